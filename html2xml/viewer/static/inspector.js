// What is known about the value or cell that the user points at, and why it was read so.

const SCALE_NAMES = { 0: "as printed", 3: "thousands", 6: "millions", 9: "billions", 12: "trillions" };

/** `xpath` is null while the XML is being written. */
function inspect({ cell, value }, grid, cells, xpath, isPinned) {
  const claimsOf = (ids) => ids.flatMap((id) => cells.get(id).claims);
  const hint = element("small", {}, isPinned ? "Pinned" : "Click it to pin and copy");
  let parts = [element("p", { class: "faint" }, "Point at a cell to see how it was read.")];
  let claims = [];
  if (value) {
    const chips = [value.type, value.total && "total", value.repeated && "repeated from a span"];
    parts = [heading(value.text, chips, hint), valueFacts(value, xpath, isPinned)];
    claims = claimsOf([...value.cells, ...value.headers]).filter((id) => grid.claims[id].won);
  } else if (cell) {
    parts = [heading(cell.text, [ROLE_NAMES[cell.role]], isPinned && hint)];
    claims = cell.claims;
  }
  // A cell's id begins with the number of the table that prints it.
  const table = (cell?.id ?? value?.cells[0])?.split(".")[0];
  claims = [...claims, ...(grid.table_claims[table] ?? Object.values(grid.table_claims)[0])];
  const reasons = [...new Set(claims)].map((id) => grid.claims[id]);
  fill(byId("inspector"), [
    element("div", {}, parts),
    element("div", {}, element("h3", {}, "Why"), claimList(reasons)),
  ]);
}

function heading(text, chips, hint) {
  const chip = (name) => name && element("span", { class: "chip" }, name);
  return element("h2", {}, element("span", { class: "text" }, text), chips.map(chip), hint);
}

/** Only a pinned value can be copied: on its way to a button, the mouse passes over others. */
function valueFacts(value, xpath, isPinned) {
  const copyable = (id, label, text) => [
    element("code", { id, title: text }, text),
    isPinned && copyButton(id, label),
  ];
  const isTyped = value.type === "number" || value.type === "date";
  const hasScale = value.scale || value.scale_reason;
  const facts = [
    ...value.doubts.map((doubt) => entry("Doubt", doubtText(doubt))),
    isTyped && entry("Value", figure(value.value, value.unit)),
    ...value.parts.map(([role, number, unit]) => entry(capitalised(role), figure(number, unit))),
    hasScale && entry("Scale", element("span", { id: "scale" }, scaleText(value))),
    value.period && entry("Period", element("span", { id: "period" }, periodText(value.period))),
    entry("XPath", xpath ? copyable("xpath", "XPath", xpath) : "…"),
    entry("Long name", copyable("long-name", "long name", value.longName)),
    value.addends.length && entry("Sum of", sumText(value)),
    value.notes.length && entry("Notes", value.notes.map(noteText).join(" ")),
    value.concept && entry("Concept", value.concept),
    value.links.length && entry("Links", value.links.join(" ")),
  ];
  return element("dl", {}, facts.filter(Boolean).flat());
}

const figure = (number, unit) => [element("code", {}, number), unit && ` ${unit}`];
const periodText = ([start, end]) => (start ? `${start} to ${end}` : `at ${end}`);

function doubtText(doubt) {
  const text = `: it ${index.doubts[doubt]}`;
  return element("span", { class: "doubt" }, element("b", {}, doubt), text);
}

function scaleText({ scale, scale_reason: reason }) {
  const name = SCALE_NAMES[scale] ? ` (${SCALE_NAMES[scale]})` : "";
  return [`${scale}${name}`, reason && element("span", { class: "faint" }, `: ${reason}`)];
}

function sumText({ addends, addend_count: count }) {
  const terms = addends.map(([sign, label]) => `${sign < 0 ? "−" : "+"} ${label || "(no label)"}`);
  const more = count > addends.length ? ` and ${count - addends.length} more` : "";
  return terms.join(" ").replace(/^\+ /, "") + more;
}
