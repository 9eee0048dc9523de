// Joins the panes: what is chosen, what is loaded, and what is pointed at.

const givenFor = (number) => index.tables.find((table) => table.number === number).given;
const keptFor = (number) => (memory.tables[number] ??= { overrides: {}, page: 0, pin: null });

/** A table keeps its own overrides. The shape and `typed` are the same for all. */
function choiceFor(number) {
  const given = givenFor(number);
  const { shape, typed } = memory;
  return { table: number, ...given, ...keptFor(number).overrides, shape, typed: typed ?? given.typed };
}

const isOverridden = (number) => Object.keys(memory.tables[number]?.overrides ?? {}).length > 0;
const overriddenTables = () => index.tables.map(({ number }) => number).filter(isOverridden);

/** The entries of `settings` that are not as the command line gave them. */
function changesIn(settings, number) {
  const given = givenFor(number);
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => value !== given[name]));
}

class App {
  constructor() {
    document.title = `${index.source.split(/[/\\]/).pop()} – html2xml`;
    document.body.classList.toggle("exported", isExported);
    document.body.classList.toggle("one-table", index.tables.length === 1);
    byId("source").textContent = index.source;

    this.load = lastOnly((isStale) => this.reporting(() => this.loadTable(isStale), isStale));
    this.loadXml = lastOnly((isStale) => this.reporting(() => this.loadXmlOf(this.table), isStale));
    this.pointer = new Pointer(
      (target, origin) => this.point(target, origin),
      (target) => (keptFor(this.table.number).pin = target && this.grid.nameOf(target)),
    );
    this.grid = new Grid(this.pointer);
    this.tree = new Tree(this.pointer);
    this.xml = new XmlPane(this.pointer);
    this.query = new QueryPane(() => this.choice);
    this.tabs = new Tabs(() => this.showResult(null));
    this.pager = new Pager((page, place) => this.turn(page, this.rowFocuser(place)));
    this.overrides = new Overrides(
      (settings) => this.set(this.choice.table, settings),
      () => this.show(this.choice.table, givenFor(this.choice.table)),
    );
    this.list = new TableList(index.tables, (number) => this.choose(number));
    new Downloads((...chosen) => this.download(...chosen));

    byId("next-doubt").addEventListener("click", () => this.showNextDoubt());
    byId("reload").addEventListener("click", () => location.reload());
    addEventListener("focus", () => this.checkInput());
    addEventListener("popstate", () => this.followAddress());
    this.followAddress();
    this.updateOverridden();
  }

  /** An address that was typed or pasted sets the controls. One of ours only names the table. */
  followAddress() {
    const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    const { table, page, ...settings } = fields;
    const named = index.tables.find(({ number }) => `${number}` === table);
    const { number } = named ?? index.tables.find(({ skipped }) => !skipped) ?? index.tables[0];
    if (history.state?.isOurs && number in memory.tables) return this.show(number, choiceFor(number));
    keptFor(number).page = Math.min(Math.max(parseInt(page) - 1 || 0, 0), 1e9);
    this.show(number, { ...givenFor(number), ...(isExported ? { shape: settings.shape } : settings) });
  }

  writeAddress() {
    const { table, ...settings } = this.choice;
    const { page } = keptFor(table);
    const fields = { table, ...changesIn(settings, table), ...(page && { page: page + 1 }) };
    const pairs = Object.entries(fields).map(([name, value]) => [name, value ?? ""]);
    history.replaceState({ isOurs: true }, "", `#${new URLSearchParams(pairs)}`);
  }

  /** Each table is a step in the browser's history. */
  choose(number) {
    if (number !== this.choice.table) history.pushState(null, "");
    this.show(number, choiceFor(number));
  }

  show(number, settings) {
    this.overrides.show(settings);
    this.list.choose(number);
    this.set(number, this.overrides.read());
  }

  set(number, settings) {
    const { shape, typed, ...own } = settings;
    Object.assign(memory, { shape, typed });
    keptFor(number).overrides = changesIn(own, number);
    this.choice = choiceFor(number);
    byId("restore").hidden = !Object.keys(changesIn(settings, number)).length;
    byId("command").textContent = "…";
    this.query.followControls();
    this.turn(keptFor(number).page);
  }

  /** `then` is called when the page is shown, unless another is asked for first. */
  turn(page, then) {
    keptFor(this.choice.table).page = page;
    this.onLoad = then;
    this.setBusy(true);
    this.writeAddress();
    this.load();
  }

  rowFocuser(place) {
    return () => place !== undefined && this.grid.focusRow(this.table.grid.rows, place);
  }

  setBusy(isBusy) {
    document.querySelector(".workspace").setAttribute("aria-busy", isBusy);
    byId("status").textContent = isBusy ? "Reading…" : "";
  }

  /** Run `task`, and show its error if it fails and still matters. */
  async reporting(task, isStale = () => false) {
    say("failure", "");
    try {
      await task();
    } catch (error) {
      if (isStale()) return;
      byId("status").textContent = "";
      say("failure", error.message);
    }
  }

  async loadTable(isStale) {
    const [choice, kept] = [this.choice, keptFor(this.choice.table)];
    const table = await backend.table(choice, kept.page);
    if (isStale()) return;
    const isSamePage = table.number === this.table?.number && table.page === this.table.page;
    this.table = { ...table, choice };
    this.values = new Map(table.grid.values.map((value) => [value.id, value]));
    for (const { value, label, long_name: longName } of table.tree) {
      if (longName) Object.assign(this.values.get(value), { label, longName });
    }
    byId("command").textContent = table.commands[choice.shape];
    this.showHeading(table);
    this.list.update(table, isOverridden(table.number));
    this.pager.show(table);
    this.grid.show(table);
    this.tree.show(table.tree, this.values);
    this.xml.show(null);
    showRules(table.explanation);
    if (!isSamePage) for (const pane of document.querySelectorAll(".scroll")) pane.scrollTo(0, 0);
    this.pointer.reset(kept.pin && this.grid.named(kept.pin), { value: table.grid.values[0] });
    this.onLoad?.();
    this.setBusy(false);
    this.loadXml();
    this.checkInput();
  }

  /** The XML of a large table takes longer than its grid, so it comes second. */
  async loadXmlOf(table) {
    const xml = await backend.xml(table.choice, table.page);
    if (table !== this.table || table.choice !== this.choice) return;
    this.xml.show(xml, this.values);
    const [first] = table.grid.values;
    this.query.suggest(first, first && this.xml.xpathOf(first));
    this.showResult(this.grid.table);
  }

  /** After a reload, the list is to show the other tables as their overrides make them. */
  async updateOverridden() {
    for (const number of overriddenTables().filter((each) => each !== this.choice.table)) {
      const table = await backend.table(choiceFor(number), 0).catch(() => null);
      if (table && !this.list.entries.get(number).isRead) this.list.update(table, true);
    }
  }

  async checkInput() {
    byId("outdated").hidden = await backend.isCurrent().catch(() => true);
  }

  download(kind, suffix, isOfAll) {
    const choice = this.choice;
    const others = isOfAll ? overriddenTables().map(choiceFor) : [];
    const ending = isOfAll ? suffix : `-table-${choice.table}${suffix}`;
    this.reporting(async () => {
      byId("status").textContent = "Writing…";
      save(await backend.download(choice, kind, others), ending);
      byId("status").textContent = "";
    });
  }

  showHeading(table) {
    byId("title").textContent = byId("title").title = titleOf(table);
    const facts = [`Table ${table.number}`, sizeOf(table), table.kind];
    if (table.continues) facts.push(`continues table ${table.continues}`);
    byId("facts").textContent = facts.join(" · ");
    say("next-doubt", table.doubts && `Next of ${counted(table.doubts, "doubt")}`);
    const notices = [
      index.notice,
      table.skipped && `Skipped: ${table.skipped}. This is what --table ${table.number} makes of it.`,
      ...[...index.warnings, ...table.warnings].map((text) => `Warning: ${text}`),
    ];
    fill(byId("notices"), notices.map((text) => text && element("p", { class: "notice" }, text)));
  }

  /** Pin the doubted value after the pinned one, on this page or the next that has any. */
  showNextDoubt() {
    const { grid, page } = this.table;
    const pinFirst = (values) => {
      const value = values.find(isDoubted);
      if (value) this.pointer.pin({ value });
      return value;
    };
    if (pinFirst(grid.values.slice(grid.values.indexOf(this.pointer.pinned?.value) + 1))) return;
    const pages = this.table.doubted_pages.filter((each) => each < this.pager.pages);
    const next = pages.find((each) => each > page) ?? pages[0] ?? page;
    if (next === page) pinFirst(grid.values);
    else this.turn(next, () => pinFirst(this.table.grid.values));
  }

  /** A tab may change the layout, so all panes scroll to the target again, but for `origin`. */
  showResult(origin) {
    if (this.tabs.current === "tab-xml") this.xml.draw();
    if (this.table) this.point(this.pointer.shown, origin);
  }

  /** Every pane but the one that the user is in scrolls to the target. */
  point(target, origin) {
    this.grid.point(target, origin !== this.grid.table);
    this.tree.point(target, origin !== this.tree.tree);
    this.xml.point(target, origin !== this.xml.pane);
    const xpath = target.value && this.xml.xpathOf(target.value);
    inspect(target, this.table.grid, this.grid.cells, xpath, this.pointer.showsPinned);
  }
}

new App();
