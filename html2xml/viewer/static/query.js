// The query tab.

class QueryPane {
  /** `currentChoice()` gives the table and overrides that a query runs on. */
  constructor(currentChoice) {
    this.currentChoice = currentChoice;
    this.form = byId("query");
    this.fields = this.form.elements;
    this.examples = {};
    const { text, stop, language, scope } = this.fields;
    language.value = memory.language;
    scope.value = memory.scope;
    this.showText();
    text.addEventListener("input", () => (memory.drafts[language.value] = text.value));
    text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.form.requestSubmit();
    });
    this.form.addEventListener("change", (event) => {
      if (event.target === text) return;
      Object.assign(memory, { language: language.value, scope: scope.value });
      this.showText();
      this.followControls();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run();
    });
    stop.addEventListener("click", () => this.stop("The query was stopped."));
    addEventListener("pagehide", () => this.running && this.stop());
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
    const text = memory.drafts[language] ?? this.examples[language] ?? "";
    if (this.fields.text.value !== text) this.fields.text.value = text;
  }

  /** All that an answer depends on, but for the query's text. */
  get subject() {
    const { language, scope } = this.fields;
    const choice = this.currentChoice();
    return JSON.stringify([language.value, scope.value === "all" ? choice.shape : choice]);
  }

  /** Answers about another table, or another reading of it, would mislead. */
  followControls() {
    if (this.asked === this.subject) return;
    this.stop(this.running && "The query was stopped, since the controls changed.");
  }

  /** End the query that runs, if one does, and show `remark` in place of any answer. */
  stop(remark) {
    if (this.running) backend.stop(this.running).catch(() => {});
    this.setRunning(null);
    fill(byId("answers"), [remark && element("p", { class: "faint" }, remark)]);
  }

  setRunning(name) {
    this.running = name;
    if (!name && document.activeElement === this.fields.stop) this.fields.run.focus();
    this.fields.stop.hidden = !name;
  }

  async run() {
    const name = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.stop("Running…");
    this.setRunning(name);
    this.asked = this.subject;
    const query = { ...Object.fromEntries(new FormData(this.form)), name };
    const failed = (error) => ({ error: error.message });
    const result = await backend.query(this.currentChoice(), query).catch(failed);
    if (name !== this.running) return;
    this.setRunning(null);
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
    reveal(byId("answers").querySelector("td, .error"));
  }
}

/** Of several columns, the last says where an answer is. It goes below, to leave them the width. */
function answers({ count, hint, names, rows }) {
  const width = Math.max(names.length - 1, 1);
  const line = (tag, texts) =>
    element("tr", {}, texts.slice(0, width).map((text) => element(tag, {}, text)));
  const place = (text) =>
    element("tr", { class: "place" }, element("td", { colspan: width, title: text }, text));
  const answer = (row) => element("tbody", {}, line("td", row), row[width] && place(row[width]));
  const cut = count > rows.length ? `; the first ${rows.length} are shown` : "";
  return [
    hint && element("p", { class: "notice" }, hint),
    element("p", { class: "faint" }, counted(count, "result") + cut),
    element("table", {}, element("thead", {}, line("th", names)), rows.map(answer)),
  ];
}
