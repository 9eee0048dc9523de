// The query tab.

class QueryPane {
  /** `currentChoice()` gives the table and overrides that a query runs on. */
  constructor(currentChoice) {
    this.currentChoice = currentChoice;
    this.form = byId("query");
    this.fields = this.form.elements;
    this.drafts = {};
    this.examples = {};
    this.runs = 0;
    const { text, stop } = this.fields;
    text.addEventListener("input", () => (this.drafts[this.fields.language.value] = text.value));
    text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.form.requestSubmit();
    });
    this.form.addEventListener("change", (event) => {
      if (event.target.name === "language") this.showText();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run();
    });
    stop.addEventListener("click", () => backend.stop().catch(() => {}));
  }

  /** Until the user types, each language has an example that fits the table. */
  suggest(value, xpath) {
    const name = xpath?.match(/([^/[\]]+)(\[\d+\]|\[@label=('[^']*'|"[^"]*")\])?$/)[1] ?? "*";
    const label = value?.label ? `'${value.label.replaceAll("'", "''")}'.` : "";
    this.examples = {
      select: `SELECT *.${label}X`,
      xpath: `//${name}`,
      xquery: `for $item in //${name}\nreturn concat(name($item/..), ": ", $item)`,
    };
    this.showText();
  }

  showText() {
    const language = this.fields.language.value;
    const text = this.drafts[language] ?? this.examples[language] ?? "";
    if (this.fields.text.value !== text) this.fields.text.value = text;
  }

  /** Answers about another table, or another reading of it, would mislead. */
  clear() {
    this.runs++;
    this.fields.stop.hidden = true;
    fill(byId("answers"), []);
  }

  async run() {
    const run = ++this.runs;
    this.fields.stop.hidden = false;
    fill(byId("answers"), [element("p", { class: "faint" }, "Running…")]);
    const query = Object.fromEntries(new FormData(this.form));
    const failed = (error) => ({ error: error.message });
    const result = await backend.query(this.currentChoice(), query).catch(failed);
    if (run !== this.runs) return;
    if (document.activeElement === this.fields.stop) this.fields.run.focus();
    this.fields.stop.hidden = true;
    fill(byId("answers"), [
      ...(result.error ? [element("p", { class: "notice error" }, result.error)] : answers(result)),
      result.command &&
        element(
          "div",
          { class: "command" },
          element("code", { id: "query-command" }, result.command),
          copyButton("query-command", "query's command line"),
        ),
    ]);
  }
}

function answers({ count, hint, names, rows }) {
  const line = (tag, texts) => element("tr", {}, texts.map((text) => element(tag, {}, text)));
  const cut = count > rows.length ? `; the first ${rows.length} are shown` : "";
  return [
    hint && element("p", { class: "notice" }, hint),
    element("p", { class: "faint" }, counted(count, "result") + cut),
    element(
      "table",
      {},
      element("thead", {}, line("th", names)),
      element("tbody", {}, rows.map((row) => line("td", row))),
    ),
  ];
}
