// The searchable list of the document's tables.

const sizeOf = (table) => `${counted(table.rows, "row")} × ${counted(table.columns, "column")}`;
const titleOf = (table) => (table.title === "TABLE" ? "Untitled" : table.title);

class TableList {
  constructor(tables, showSkipped, onChoose) {
    this.list = byId("list");
    this.skipped = byId("show-skipped");
    this.entries = tables.map((table) => ({
      table,
      button: this.button(table),
      words: `${table.title} ${table.text}`.toLowerCase(),
    }));
    fill(this.list, this.entries.map(({ button }) => element("li", {}, button)));

    const skipped = tables.filter((table) => table.skipped).length;
    byId("skipped-label").hidden = !skipped;
    byId("skipped-label").lastElementChild.textContent = `Show ${skipped} skipped`;
    this.skipped.checked = showSkipped;
    this.skipped.addEventListener("change", () => this.filter());
    byId("search").addEventListener("input", () => this.filter());
    byId("search").addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.shown[0]?.click();
    });
    byId("list-toggle").addEventListener("click", () => this.toggle());
    this.list.addEventListener("click", (event) => {
      const button = event.target.closest("button");
      if (!button) return;
      this.toggle(false);
      onChoose(Number(button.value));
    });
    onKeys(this.list, "button", (button) => listMoves(this.shown, button));
    this.filter();
  }

  button(table) {
    const isUntitled = table.title === "TABLE";
    const name = isUntitled && table.text ? table.text.slice(0, 80) : titleOf(table);
    const about = table.skipped ? `Skipped: ${table.skipped}` : `${table.rows} × ${table.columns} `;
    const warnings = table.warnings.length;
    const hint = [titleOf(table), table.skipped ?? sizeOf(table), ...table.warnings].join("\n");
    return element(
      "button",
      { value: table.number, class: table.skipped ? "skipped" : "", tabindex: -1, title: hint },
      element("span", { class: "number" }, `${table.number} `),
      element("span", { class: isUntitled ? "name faint" : "name" }, name),
      element(
        "span",
        { class: "about" },
        about,
        warnings && element("span", { class: "chip warning" }, counted(warnings, "warning")),
      ),
    );
  }

  /** A table is found by its number, or if it has every word of the search. */
  filter() {
    const search = byId("search").value.trim().toLowerCase();
    const words = search.split(/\s+/);
    const offered = this.entries.filter(({ table }) => this.skipped.checked || !table.skipped);
    const found = offered.filter(
      (entry) => `${entry.table.number}` === search || words.every((w) => entry.words.includes(w)),
    );
    this.shown = found.map((entry) => entry.button);
    const shown = new Set(this.shown);
    for (const { button } of this.entries) button.parentElement.hidden = !shown.has(button);
    const count = counted(offered.length, "table");
    byId("list-count").textContent = search ? `${found.length} of ${count}` : count;
    tabStop(this.list, shown.has(this.current) ? this.current : this.shown[0]);
  }

  choose(number) {
    const { table, button } = this.entries.find((entry) => entry.table.number === number);
    this.current?.removeAttribute("aria-current");
    this.current = button;
    button.setAttribute("aria-current", true);
    if (table.skipped) this.skipped.checked = true;
    this.filter();
    reveal(button);
  }

  /** In a narrow window the list is folded away. */
  toggle(open) {
    const isOpen = document.body.classList.toggle("list-open", open);
    byId("list-toggle").setAttribute("aria-expanded", isOpen);
    if (isOpen) reveal(this.current);
  }
}
