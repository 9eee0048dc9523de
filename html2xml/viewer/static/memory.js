// What the user has set and typed, kept for as long as the browser's tab is open.

const memory = {
  /** By number: its `overrides`, its `page` and its `pin`. */
  tables: {},
  shape: "tree",
  typed: null,
  tab: null,
  search: "",
  showSkipped: index.show_skipped,
  onlyDoubted: false,
  language: "select",
  scope: "table",
  drafts: {},
};

/** A browser that refuses storage loses on a reload all that the address does not hold. */
function withStorage(use) {
  try {
    use(sessionStorage, `html2xml ${location.pathname}`);
  } catch {}
}

withStorage((storage, key) => Object.assign(memory, JSON.parse(storage.getItem(key))));
addEventListener("pagehide", () =>
  withStorage((storage, key) => storage.setItem(key, JSON.stringify(memory))),
);
