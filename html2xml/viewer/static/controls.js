// The overrides, the tabs and the downloads.

/** Each with what an empty box means. */
const COUNTS = { header_rows: null, row_headers: null, skip_rows: 0, scale: null };
const SWITCHES = ["transpose", "typed"];

class Overrides {
  constructor(onChange, onReset) {
    this.form = byId("controls");
    this.fields = this.form.elements;
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", () => onChange(this.read()));
    byId("restore").addEventListener("click", onReset);
  }

  /** A box with a wrong number counts as empty, and says so, while the others go on working. */
  read() {
    const settings = { shape: this.fields.shape.value || "tree" };
    const mistakes = [];
    for (const [name, empty] of Object.entries(COUNTS)) {
      const box = this.fields[name];
      settings[name] = box.value && box.validity.valid ? box.valueAsNumber : empty;
      if (!box.validity.valid) mistakes.push(mistakeIn(box));
    }
    for (const name of SWITCHES) settings[name] = this.fields[name].checked;
    say("mistake", mistakes.join(" "));
    return settings;
  }

  /** The settings may be the texts of an address. */
  show(settings) {
    this.fields.shape.value = "tree";
    this.fields.shape.value = settings.shape;
    for (const [name, empty] of Object.entries(COUNTS)) {
      this.fields[name].value = settings[name] === empty ? "" : settings[name];
    }
    for (const name of SWITCHES) this.fields[name].checked = `${settings[name]}` === "true";
  }
}

function mistakeIn(box) {
  const name = box.previousElementSibling.textContent;
  const most = box.validity.rangeOverflow ? `to ${Number(box.max).toLocaleString("en")}` : "up";
  return `${name} takes a whole number from 0 ${most}, so ${box.value || "that"} is not used.`;
}

class Tabs {
  constructor(onOpen) {
    const bar = byId("tabs");
    this.tabs = [...bar.children].filter((tab) => !(isExported && tab.matches(".served")));
    this.open(this.tabs.find((tab) => tab.id === memory.tab) ?? this.tabs[0]);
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
    this.current = memory.tab = chosen.id;
    document.body.classList.toggle("querying", chosen.id === "tab-query");
    byId("fold").hidden = chosen.id !== "tab-tree";
    for (const tab of byId("tabs").children) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
  }
}

class Downloads {
  /** `onChoose(kind, suffix, isOfAll)`. A report has only the XML. */
  constructor(onChoose) {
    const menu = byId("download-menu");
    const offered = index.downloads.filter(([kind]) => !isExported || kind === "xml");
    const button = ([kind, name, suffix, isOfAll]) => {
      const node = element("button", { value: kind }, name, element("code", {}, suffix));
      node.addEventListener("click", () => {
        this.close();
        onChoose(kind, suffix, isOfAll);
      });
      return node;
    };
    const group = (name, areOfAll) => {
      const buttons = offered.filter(([, , , isOfAll]) => isOfAll === areOfAll).map(button);
      const attributes = { role: "group", "aria-label": name };
      return buttons.length && element("div", attributes, element("p", {}, name), buttons);
    };
    const hasSeveral = index.tables.length > 1;
    fill(byId("downloads"), [group("This table", false), hasSeveral && group("All tables", true)]);
    addEventListener("click", ({ target }) => menu.contains(target) || (menu.open = false));
    menu.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  close() {
    byId("download-menu").open = false;
    byId("download-menu").firstElementChild.focus();
  }
}

function save(blob, ending) {
  const href = URL.createObjectURL(blob);
  const file = index.source.split(/[?#]/)[0].split(/[/\\]/).pop();
  const stem = file.replace(/(\.\w+)?(\.gz)?$/, "").replace(/^-?$/, "page");
  element("a", { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
