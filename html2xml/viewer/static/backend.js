// Where the data comes from: the server or, in an exported report, the page itself.

const embedded = (key) => JSON.parse(byId(`data-${key}`).textContent);
const index = embedded("index");
const isExported = "exported_pages" in index;

async function request(route, fields, method = "GET") {
  const form = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null));
  const sent = method === "GET" ? fetch(`${route}?${form}`) : fetch(route, { method, body: form });
  const response = await sent.catch(() => {
    throw new Error("The viewer has stopped; run html2xml view again.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

const server = {
  table: async (choice, page) => (await request("table", { ...choice, page })).json(),
  xml: async (choice, page) => (await request("xml", { ...choice, page })).json(),
  download: async (choice, kind) => (await request("download", { ...choice, kind })).blob(),
  query: async (choice, query) => (await request("query", { ...choice, ...query }, "POST")).json(),
  stop: () => request("stop", {}, "POST"),
};

const report = {
  table: async (choice, page) => embedded(`table-${choice.table}-${page}`),
  xml: async (choice, page) => embedded(`xml-${choice.table}-${page}-${choice.shape}`),

  /** The XML is put together from the lines that its pages show. */
  async download(choice) {
    const lines = new Map();
    let xml;
    for (let page = 0; byId(`data-table-${choice.table}-${page}`); page++) {
      xml = await this.xml(choice, page);
      for (const [first, run] of xml.runs) run.forEach((line, at) => lines.set(first + at, line));
    }
    if (lines.size < xml.length) {
      throw new Error("This report holds only part of the XML; the command line gives it all.");
    }
    return new Blob(Array.from({ length: xml.length }, (_, at) => `${lines.get(at + 1)}\n`));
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
