// The rules that decided how a table is read.

const entry = (name, ...content) => [element("dt", {}, name), element("dd", {}, ...content)];

function claimEntry({ target, role, reason, rule, tier, won }) {
  return entry(
    capitalised(target),
    element(
      "span",
      won ? {} : { class: "overruled" },
      element("b", {}, role),
      `${won ? "" : " (overruled)"}: ${reason} `,
      rule && element("code", { class: "rule", title: `Tier: ${tier}` }, rule),
    ),
  );
}

/** The winning claims, and those that lost with another role. */
function claimList(claims) {
  const won = claims.filter((claim) => claim.won);
  const agrees = (claim) => won.some((w) => w.target === claim.target && w.role === claim.role);
  const overruled = claims.filter((claim) => !agrees(claim));
  return element("dl", {}, [...won, ...overruled].flatMap(claimEntry));
}

/** The tab with the lines of `tables --explain`. */
function showRules({ won, overruled, agreeing }) {
  const entries = (lines, won) =>
    lines.flatMap(([target, role, tier, rule, reason]) =>
      claimEntry({ target, role, tier, rule, reason, won }),
    );
  fill(byId("panel-rules"), [
    element("dl", {}, entries(won, true), entries(overruled, false)),
    agreeing.length && element("p", { class: "faint" }, `Also in favour: ${agreeing.join(", ")}`),
  ]);
}
