// The XML, with the line numbers that it has as a file. The DTD is folded.

const TAG = /(<[^<>]*>)/;
const ATTRIBUTE = /( [^ =]+=)("[^"]*")/;

class XmlPane {
  constructor(pointer) {
    this.pane = byId("xml");
    this.light = marker("lit");
    this.show(null);
    pointer.watch(this.pane, (node) => {
      const value = this.byLine.get(Number(node.closest("[data-line]")?.dataset.line));
      return value && { value };
    });
  }

  /** Nothing is drawn until `draw`, since most tables are looked at in another tab. */
  show(xml, values) {
    this.xml = xml;
    this.isDrawn = !xml;
    this.nodes = new Map();
    const places = Object.entries(xml?.values ?? {});
    this.byLine = new Map(places.map(([id, [line]]) => [line, values.get(Number(id))]));
    fill(this.pane, [element("p", { class: "gap" }, "Writing the XML…")]);
  }

  xpathOf(value) {
    return this.xml?.values[value.id]?.[1];
  }

  draw() {
    if (this.isDrawn) return;
    this.isDrawn = true;
    const [first, last] = this.xml.doctype;
    const size = counted(last - first + 1, "line");
    const doctype = element("details", {}, element("summary", {}, `DOCTYPE with the DTD, ${size}`));
    const parts = [];
    let number = 1;
    for (const [start, lines] of this.xml.runs) {
      if (start > number) parts.push(this.gap(start - number));
      number = start;
      for (const text of lines) {
        if (number === first) parts.push(doctype);
        const isDoctype = number >= first && number <= last;
        const node = element("div", { "data-line": number }, isDoctype ? text : coloured(text));
        node.style.setProperty("--indent", text.length - text.trimStart().length);
        this.nodes.set(number++, node);
        if (isDoctype) doctype.append(node);
        else parts.push(node);
      }
    }
    this.pane.style.setProperty("--digits", `${this.xml.length}`.length);
    fill(this.pane, parts);
  }

  gap(count) {
    return element("p", { class: "gap" }, `⋯ ${counted(count, "line")} not shown on this page`);
  }

  point({ value }, scroll) {
    const node = this.nodes.get(this.xml?.values[value?.id]?.[0]);
    this.light([node]);
    if (scroll) reveal(node);
  }
}

/** `split` with groups gives the pieces between the matches and the groups in turn. */
function coloured(line) {
  const inTag = (piece, at) =>
    at % 3 ? element("span", { class: at % 3 === 1 ? "attribute" : "string" }, piece) : piece;
  const tag = (text) => element("span", { class: "tag" }, text.split(ATTRIBUTE).map(inTag));
  return line.split(TAG).map((piece, at) => (at % 2 ? tag(piece) : piece));
}
