// Where the data comes from: the server or, in an exported report, the page itself.

const embedded = (key) => JSON.parse(byId(`data-${key}`).textContent);
const index = embedded("index");
const isExported = "exported_pages" in index;

const formOf = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null));

async function request(route, fields, method = "GET") {
  const form = formOf(fields);
  // A stop is also sent while the page closes.
  const posted = { method, body: form, keepalive: route === "stop" };
  const sent = method === "GET" ? fetch(`${route}?${form}`) : fetch(route, posted);
  const response = await sent.catch(() => {
    throw new Error("The viewer has stopped; run html2xml view again.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

const server = {
  table: async (choice, page) => (await request("table", { ...choice, page })).json(),
  xml: async (choice, page) => (await request("xml", { ...choice, page })).json(),
  download: async (choice, kind, others) =>
    (await request("download", { ...choice, kind, others: others.map(formOf).join("\n") })).blob(),
  query: async (choice, query) => (await request("query", { ...choice, ...query }, "POST")).json(),
  stop: (name) => request("stop", { name }, "POST"),
  skipped: async () => (await request("skipped", {})).json(),
  isCurrent: async () => (await request("current", { edition: index.edition })).json(),
};

const report = {
  table: async ({ table }, page) =>
    embedded(`table-${table}-${byId(`data-table-${table}-${page}`) ? page : 0}`),
  xml: async (choice, page) => embedded(`xml-${choice.table}-${page}-${choice.shape}`),
  skipped: async () => embedded("skipped"),
  isCurrent: async () => true,

  /** The XML is put together from the lines that its pages show, and the rest. */
  async download(choice) {
    if (!byId(`data-xml-${choice.table}-rest-${choice.shape}`)) {
      throw new Error("This report holds only the start of the table; the command gives it all.");
    }
    const runs = [await this.xml(choice, "rest")];
    for (let page = 0; byId(`data-table-${choice.table}-${page}`); page++) {
      runs.push((await this.xml(choice, page)).runs);
    }
    const lines = [];
    for (const [first, run] of runs.flat()) run.forEach((line, at) => (lines[first - 1 + at] = line));
    return new Blob([lines.join("\n"), "\n"]);
  },
};

const backend = isExported ? report : server;

/**
 * Run `task` for one caller at a time. Of those who call meanwhile only the last is served, and
 * `task` can ask whether there is one, so that quick clicks on a large table do not queue up.
 */
function lastOnly(task) {
  let running = false;
  let waiting = false;
  return async () => {
    waiting = true;
    if (running) return;
    running = true;
    while (waiting) {
      waiting = false;
      await task(() => waiting);
    }
    running = false;
  };
}
