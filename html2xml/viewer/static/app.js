// Joins the panes: what is chosen, what is loaded, and what is pointed at.

class App {
  constructor() {
    document.title = `${index.source.split(/[/\\]/).pop()} – html2xml`;
    document.body.classList.toggle("exported", isExported);
    document.body.classList.toggle("one-table", index.tables.length === 1);
    byId("source").textContent = index.source;

    this.remembered = new Map();
    this.load = lastOnly((isStale) => this.reporting(() => this.loadTable(isStale), isStale));
    this.pointer = new Pointer((target, origin) => this.point(target, origin));
    this.grid = new Grid(this.pointer);
    this.tree = new Tree(this.pointer);
    this.xml = new XmlPane(this.pointer);
    this.query = new QueryPane(() => this.choice);
    this.tabs = new Tabs(() => this.showResult());
    this.pager = new Pager((page, row) => this.turn(page, row));
    this.overrides = new Overrides(index.given, (settings) => this.set(this.choice.table, settings));
    this.list = new TableList(index.tables, index.show_skipped, (number) => this.choose(number));
    this.loadXml = lastOnly((isStale) => this.reporting(() => this.loadXmlOf(this.table), isStale));

    byId("downloads").addEventListener("click", ({ target }) => {
      if (target.value) this.reporting(() => download(this.choice, target.value));
    });
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  /** The address keeps the table and its overrides, so that a reload shows the same. */
  followAddress() {
    const { table, ...settings } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    const named = index.tables.find(({ number }) => `${number}` === table);
    const first = index.tables.find(({ skipped }) => !skipped) ?? index.tables[0];
    const usable = isExported ? { shape: settings.shape } : settings;
    this.choose((named ?? first).number, { ...index.given, ...usable });
  }

  /** A table keeps its own overrides. The shape is the same for all. */
  choose(number, settings) {
    const { shape, typed } = this.choice ?? {};
    this.overrides.show(settings ?? { ...(this.remembered.get(number) ?? index.given), shape, typed });
    this.list.choose(number);
    this.page = 0;
    this.set(number, this.overrides.read());
  }

  set(number, settings) {
    this.choice = { table: number, ...settings };
    this.remembered.set(number, settings);
    const changed = Object.entries(this.choice).filter(([name, value]) => value !== index.given[name]);
    history.replaceState(null, "", `#${new URLSearchParams(changed.map(([k, v]) => [k, v ?? ""]))}`);
    byId("restore").hidden = changed.length === 1;
    byId("command").textContent = "…";
    this.query.clear();
    this.turn(this.page);
  }

  turn(page, row) {
    this.page = page;
    this.wantedRow = row;
    this.setBusy(true);
    this.load();
  }

  setBusy(isBusy) {
    document.querySelector(".workspace").setAttribute("aria-busy", isBusy);
    byId("status").textContent = isBusy ? "Reading…" : "";
  }

  /** Run `task`, and show its error if it fails and still matters. */
  async reporting(task, isStale = () => false) {
    byId("failure").hidden = true;
    try {
      await task();
    } catch (error) {
      if (isStale()) return;
      byId("status").textContent = "";
      Object.assign(byId("failure"), { hidden: false, textContent: error.message });
    }
  }

  async loadTable(isStale) {
    const choice = this.choice;
    const table = await backend.table(choice, this.page);
    if (isStale()) return;
    const isSamePage = table.number === this.table?.number && table.page === this.table.page;
    const pinned = isSamePage && this.pointer.shown.value;
    this.table = { ...table, choice };
    this.values = new Map(table.grid.values.map((value) => [value.id, value]));
    for (const { value, label, long_name: longName } of table.tree) {
      if (longName) Object.assign(this.values.get(value), { label, longName });
    }
    byId("command").textContent = table.commands[choice.shape];
    this.showHeading(table);
    this.grid.show(table);
    this.tree.show(table.tree, this.values);
    this.xml.show(null);
    this.pager.show(table);
    if (!isSamePage) for (const pane of document.querySelectorAll(".scroll")) pane.scrollTo(0, 0);
    const same = pinned && this.grid.values.get(pinned.cells[0])?.[0];
    this.pointer.reset({ value: same || table.grid.values[0] });
    if (this.wantedRow) this.grid.focusRow(table.grid.rows, this.wantedRow);
    this.setBusy(false);
    this.loadXml();
  }

  /** The XML of a large table takes longer than its grid, so it comes second. */
  async loadXmlOf(table) {
    const xml = await backend.xml(table.choice, table.page);
    if (table !== this.table || table.choice !== this.choice) return;
    this.xml.show(xml, this.values);
    const [first] = table.grid.values;
    this.query.suggest(first, first && this.xml.xpathOf(first));
    this.showResult();
  }

  showHeading(table) {
    byId("title").textContent = titleOf(table);
    const facts = [`Table ${table.number}`, sizeOf(table), table.kind];
    if (table.continues) facts.push(`continues table ${table.continues}`);
    byId("facts").textContent = facts.join(" · ");
    const notices = [
      table.skipped && `Skipped: ${table.skipped}. This is what --table ${table.number} makes of it.`,
      ...[...index.warnings, ...table.warnings].map((text) => `Warning: ${text}`),
    ];
    fill(byId("notices"), notices.map((text) => text && element("p", { class: "notice" }, text)));
  }

  showResult() {
    if (this.tabs.current === "tab-xml") this.xml.draw();
    if (this.table) this.point(this.pointer.shown, this.grid.table);
  }

  /** Every pane but the one that the user is in scrolls to the target. */
  point(target, origin) {
    this.grid.point(target, origin !== this.grid.table);
    this.tree.point(target, origin !== this.tree.tree);
    this.xml.point(target, origin !== this.xml.pane);
    const xpath = target.value && this.xml.xpathOf(target.value);
    inspect(target, this.table, this.grid.cells, xpath, this.pointer.showsPinned);
  }
}

new App();
