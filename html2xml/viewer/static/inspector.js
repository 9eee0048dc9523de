// What is known about the value or cell that the user points at, and why it was read so.

const SCALE_NAMES = { 3: "thousands", 6: "millions", 9: "billions", 12: "trillions" };

function inspect({ cell, value }, table, cells, xpath, isPinned) {
  const claimsOf = (ids) => ids.flatMap((id) => cells.get(id).claims);
  const decided = (id) => table.grid.claims[id].won;
  let parts = [element("p", { class: "faint" }, "Point at a cell to see how it was read.")];
  let claims = [];
  if (value) {
    parts = [valueHeading(value, isPinned), valueFacts(value, xpath)];
    claims = claimsOf([...value.cells, ...value.headers]).filter(decided);
  } else if (cell) {
    parts = [element("h2", {}, cell.text, chip(ROLE_NAMES[cell.role]))];
    claims = cell.claims;
  }
  const reasons = [...new Set(claims)].map((id) => table.grid.claims[id]).sort(rowsFirst);
  fill(byId("inspector"), [
    element("div", {}, parts),
    element("div", {}, element("h3", {}, "Why"), explanation([...reasons, ...table.claims])),
  ]);
}

function rowsFirst(one, other) {
  const [[part, number], [otherPart, otherNumber]] = [one, other].map((c) => c.target.split(" "));
  return otherPart.localeCompare(part) || number - otherNumber;
}

const chip = (text) => text && element("span", { class: "chip" }, text);
const entry = (name, ...content) => [element("dt", {}, name), element("dd", {}, ...content)];

function valueHeading({ text, type, total, repeated }, isPinned) {
  const chips = [type, total && "total", repeated && "repeated from a span"];
  const hint = element("small", {}, isPinned ? "Pinned" : "Click a cell to pin it here");
  return element("h2", {}, element("span", { class: "text" }, text), chips.map(chip), hint);
}

function valueFacts(value, xpath) {
  const copyable = (id, label, text) => [element("code", { id }, text), copyButton(id, label)];
  const facts = [
    (value.type === "number" || value.type === "date") && entry("Value", typedValue(value)),
    entry("XPath", xpath ? copyable("xpath", "XPath", xpath) : "…"),
    entry("Long name", copyable("long-name", "long name", value.longName)),
    value.notes.length && entry("Notes", value.notes.map(noteText).join(" ")),
    value.concept && entry("Concept", value.concept),
    value.links.length && entry("Links", value.links.join(" ")),
  ];
  return element("dl", {}, facts.filter(Boolean).flat());
}

function typedValue({ value, unit, scale }) {
  const named = (name, text) => [element("span", { class: "faint" }, ` · ${name} `), text];
  const words = SCALE_NAMES[scale] ? ` (${SCALE_NAMES[scale]})` : "";
  return [
    element("code", {}, value),
    ...(unit ? named("unit", unit) : []),
    ...(scale ? named("scale", `${scale}${words}`) : []),
  ];
}

/** The winning claims, and those that lost with another role. */
function explanation(claims) {
  const won = claims.filter((claim) => claim.won);
  const agrees = (claim) => won.some((w) => w.target === claim.target && w.role === claim.role);
  const overruled = claims.filter((claim) => !agrees(claim));
  const lines = [...won, ...overruled].flatMap(({ target, role, reason, rule, tier, won }) =>
    entry(
      target[0].toUpperCase() + target.slice(1),
      element(
        "span",
        won ? {} : { class: "overruled" },
        element("b", {}, role),
        `${won ? "" : " (overruled)"}: ${reason} `,
        rule && element("code", { class: "rule", title: `Tier: ${tier}` }, rule),
      ),
    ),
  );
  return element("dl", {}, lines);
}
