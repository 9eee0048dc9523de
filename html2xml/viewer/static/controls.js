// The overrides, the pager, the tabs and the downloads.

const COUNTS = ["header_rows", "row_headers"];
const SWITCHES = ["transpose", "typed"];

class Overrides {
  constructor(given, onChange) {
    this.given = given;
    this.form = byId("controls");
    this.fields = this.form.elements;
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", () => this.form.checkValidity() && onChange(this.read()));
    byId("restore").addEventListener("click", () => {
      this.show(given);
      onChange(this.read());
    });
  }

  read() {
    const settings = { shape: this.fields.shape.value || "tree" };
    for (const name of COUNTS) {
      settings[name] = this.fields[name].value === "" ? null : this.fields[name].valueAsNumber;
    }
    for (const name of SWITCHES) settings[name] = this.fields[name].checked;
    return settings;
  }

  show(settings) {
    this.fields.shape.value = "tree";
    this.fields.shape.value = settings.shape;
    for (const name of COUNTS) this.fields[name].value = settings[name] ?? "";
    for (const name of SWITCHES) this.fields[name].checked = `${settings[name]}` === "true";
    if (!this.form.checkValidity()) this.show(this.given);
  }
}

class Pager {
  /** `onTurn(page, row)` has a row where the user asked for one. */
  constructor(onTurn) {
    this.form = byId("pager");
    const { previous, next, row } = this.form.elements;
    previous.addEventListener("click", () => onTurn(this.table.page - 1));
    next.addEventListener("click", () => onTurn(this.table.page + 1));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      const number = row.valueAsNumber;
      if (number) onTurn(Math.floor((number - 1) / this.table.rows_per_page), number);
    });
  }

  show(table) {
    this.table = table;
    const { page, rows_per_page: size, source_rows: total } = table;
    const pages = Math.min(table.pages, index.exported_pages ?? Infinity);
    const { previous, next, row } = this.form.elements;
    this.form.hidden = table.pages === 1;
    previous.disabled = page === 0;
    next.disabled = page === pages - 1;
    row.max = Math.min(total, pages * size);
    const [first, last, all, held] = [page * size + 1, (page + 1) * size, total, row.max].map(
      (number) => Math.min(number, total).toLocaleString("en"),
    );
    const cut = pages < table.pages ? `; this report holds the first ${held}` : "";
    byId("page-rows").textContent = `Rows ${first}–${last} of ${all}${cut}`;
  }
}

class Tabs {
  constructor(onOpen) {
    const bar = byId("tabs");
    this.tabs = [...bar.children].filter((tab) => !(isExported && tab.matches(".served")));
    this.open(this.tabs[0]);
    onKeys(bar, "button", (tab) => listMoves(this.tabs, tab, "ArrowLeft", "ArrowRight"));
    for (const type of ["click", "focusin"]) {
      bar.addEventListener(type, ({ target }) => {
        if (!this.tabs.includes(target)) return;
        this.open(target);
        onOpen();
      });
    }
  }

  open(chosen) {
    this.current = chosen.id;
    byId("fold").hidden = chosen.id !== "tab-tree";
    for (const tab of byId("tabs").children) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
  }
}

async function download(choice, kind) {
  const href = URL.createObjectURL(await backend.download(choice, kind));
  const file = index.source.split(/[?#]/)[0].split(/[/\\]/).pop();
  const stem = file.replace(/(\.\w+)?(\.gz)?$/, "").replace(/^-?$/, "page");
  element("a", { href, download: `${stem}-table-${choice.table}.${kind}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
