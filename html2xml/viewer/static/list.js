// The searchable list of the document's tables.

const sizeOf = (table) => `${counted(table.rows, "row")} × ${counted(table.columns, "column")}`;
const titleOf = (table) => (table.title === "TABLE" ? "Untitled" : table.title);

/** What a keyboard gives for a text as it is printed: no case, accents, or typographic marks. */
const folded = (text) =>
  text
    .replace(/[‘’‚‛ʼ′´`]/g, "'")
    .replace(/[“”„«»″]/g, '"')
    .normalize("NFKD")
    .replace(/\p{Dash}/gu, "-")
    .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, "")
    .toLowerCase()
    .replaceAll("ß", "ss");

class TableList {
  constructor(tables, onChoose) {
    this.list = byId("list");
    this.entries = new Map();
    for (const table of tables) {
      const button = element("button", { value: table.number, tabindex: -1 });
      this.entries.set(table.number, { button, item: element("li", {}, button), text: folded(table.text) });
      this.describe(table);
    }
    this.bind("search", "value", "search");
    this.bind("show-skipped", "checked", "showSkipped");
    this.bind("only-doubted", "checked", "onlyDoubted");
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

  bind(id, property, remembered) {
    byId(id)[property] = memory[remembered];
    byId(id).addEventListener("input", ({ target }) => {
      memory[remembered] = target[property];
      this.filter();
    });
  }

  /** The table has been read anew, perhaps with overrides. */
  update(table, isOverridden) {
    this.describe(table, isOverridden);
    this.entries.get(table.number).isRead = true;
    this.filter();
  }

  describe(news, isOverridden) {
    const entry = this.entries.get(news.number);
    const { title, rows, columns, warnings, skipped, doubts } = news;
    const text = news.text ?? entry.table.text;
    const table = { number: news.number, title, rows, columns, warnings, skipped, doubts, text };
    Object.assign(entry, { table, title: title === "TABLE" ? "" : folded(title) });
    const isUntitled = title === "TABLE";
    const name = isUntitled && text ? text.slice(0, 80) : titleOf(table);
    const chip = (kind, label) => element("span", { class: `chip ${kind}` }, label);
    const about = [
      skipped ? `Skipped: ${skipped}` : `${rows} × ${columns}`,
      !skipped && doubts && chip("doubt", counted(doubts, "doubt")),
      !skipped && warnings.length && chip("warning", counted(warnings.length, "warning")),
      isOverridden && chip("", "overridden"),
    ];
    entry.button.className = skipped ? "skipped" : "";
    entry.button.title = [titleOf(table), skipped ?? sizeOf(table), ...warnings].join("\n");
    fill(entry.button, [
      element("span", { class: "number" }, `${table.number} `),
      element("span", { class: isUntitled ? "name faint" : "name" }, name),
      element("span", { class: "about" }, about),
    ]);
  }

  /** The titles of skipped tables cost a second reading, so they come when they are wanted. */
  async fetchSkipped() {
    this.hasSkippedTitles = true;
    for (const table of await backend.skipped().catch(() => [])) {
      if (!this.entries.get(table.number).isRead) this.describe(table);
    }
    this.filter();
  }

  /** The table with that number, then those with all the words in the title, then in the cells. */
  found(search) {
    const entries = [...this.entries.values()];
    const words = search.split(/\s+/);
    const numbered = this.entries.get(Number(search.match(/^(?:table\s*|#)?(\d+)$/)?.[1]));
    const has = (text) => words.every((word) => text.includes(word));
    const byTitle = entries.filter(({ title }) => has(title));
    const byCells = entries.filter(({ title, text }) => has(`${title} ${text}`));
    return { numbered, found: [...new Set([numbered, ...byTitle, ...byCells])].filter(Boolean) };
  }

  filter() {
    const search = folded(memory.search).trim();
    const { numbered, found } = this.found(search);
    const all = [...this.entries.values()];
    const isOffered = ({ table }) => memory.showSkipped || !table.skipped;
    const isWanted = (entry) => isOffered(entry) && (entry.table.doubts || !memory.onlyDoubted);
    const shown = found.filter((entry) => entry === numbered || isWanted(entry));
    this.shown = shown.map(({ button }) => button);
    // Filling the list again would take the focus from it.
    const items = shown.map(({ item }) => item);
    const now = this.list.children;
    if (items.length !== now.length || items.some((item, at) => item !== now[at])) fill(this.list, items);
    tabStop(this.list, this.shown.includes(this.current) ? this.current : this.shown[0]);

    const count = counted(all.filter(isOffered).length, "table");
    byId("list-count").textContent = search || memory.onlyDoubted ? `${shown.length} of ${count}` : count;
    const hasSkipped = all.some(({ table }) => table.skipped);
    const skipped = found.filter(({ table }) => table.skipped).length;
    const doubted = all.filter((entry) => entry.table.doubts && isOffered(entry)).length;
    this.label("skipped-label", hasSkipped, `Show ${skipped} skipped`);
    this.label("doubted-label", doubted || memory.onlyDoubted, `Only the ${doubted} with doubts`);
    if (hasSkipped && (search || memory.showSkipped) && !this.hasSkippedTitles) this.fetchSkipped();
  }

  label(id, isShown, text) {
    byId(id).hidden = !isShown;
    byId(id).lastElementChild.textContent = text;
  }

  choose(number) {
    const { table, button } = this.entries.get(number);
    this.current?.removeAttribute("aria-current");
    this.current = button;
    button.setAttribute("aria-current", true);
    if (table.skipped) byId("show-skipped").checked = memory.showSkipped = true;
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
