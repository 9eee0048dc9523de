// The source grid, each cell in the style of its role.

const ROLE_NAMES = {
  title: "Title",
  corner: "Corner",
  column: "Column header",
  row: "Row header",
  section: "Section",
  value: "Value",
  total: "Total",
  note: "Note",
};
const ARIA_ROLES = { column: "columnheader", row: "rowheader", section: "rowheader" };
const MOST_INDENT = 48;
const WORDY = 24;

const isDoubted = (value) => value.doubts.length > 0;

class Grid {
  /** `pointer` is told what the user points at: a cell with, if it is part of one, its value. */
  constructor(pointer) {
    this.table = byId("grid");
    this.light = marker("lit");
    this.frame = marker("pointed");
    this.places = new Map();
    pointer.watch(this.table, (node) => this.places.get(node.closest("td"))?.target);
    onKeys(this.table, "td", (node) => this.moves(this.places.get(node)));
    new ResizeObserver(() => requestAnimationFrame(() => this.freeze())).observe(byId("grid-scroll"));
  }

  show({ grid, notes, hidden_columns: hiddenColumns }) {
    this.values = new Map();
    for (const value of grid.values) {
      for (const id of value.cells) this.values.set(id, [...(this.values.get(id) ?? []), value]);
    }
    this.cells = new Map();
    this.nodes = new Map();
    this.places = new Map();
    this.slots = grid.rows.map(() => []);
    const cells = grid.rows.flatMap((row) => row.cells);
    for (const cell of cells) if (cell.text) this.cells.set(cell.id, cell);
    const labels = cells.filter((cell) => cell.role === "row" || cell.role === "section");
    this.leastIndent = Math.min(...labels.map((cell) => cell.indent));

    this.showRows(grid);
    tabStop(this.table, this.nodes.get(grid.values[0]?.cells[0]) ?? this.slots[0]?.[0]);
    this.showLegend(new Set(cells.map((cell) => cell.role)), grid.values.some(isDoubted));
    const remarks = [
      !grid.rows.length && "There is no text here.",
      hiddenColumns && `${counted(hiddenColumns, "more column")}: see the downloads.`,
      ...notes.map(noteText),
    ];
    fill(byId("notes"), remarks.map((text) => text && element("li", {}, text)));
  }

  /** A line tells where the rows of another table begin, under `--join`. */
  showRows({ rows, columns }) {
    const nodes = rows.map((row, y) => this.row(row, y));
    let length = rows.findIndex((row) => row.role !== "header" && row.role !== "title");
    if (length < 0 || this.slots[length].some((node) => this.places.get(node).y < length)) length = 0;
    const divider = ({ table }) => {
      const name = element("div", {}, `Table ${table}`);
      return element("tr", { class: "part" }, element("th", { colspan: columns.length + 1 }, name));
    };
    const body = nodes.slice(length).flatMap((node, at) => {
      const [above, row] = [rows[length + at - 1], rows[length + at]];
      return above && above.table !== row.table ? [divider(row), node] : [node];
    });
    fill(this.table, [element("thead", {}, nodes.slice(0, length)), element("tbody", {}, body)]);
    this.freeze();
  }

  /** The header rows and the row headers stay in sight, unless they would fill the pane. */
  freeze() {
    const [pane, head] = [this.table.parentElement, this.table.tHead];
    if (!head) return;
    const height = head.offsetHeight <= pane.clientHeight / 2.5 ? head.offsetHeight : 0;
    head.classList.toggle("fixed", height > 0);

    const places = [...this.places];
    for (const [node] of places) node.classList.remove("frozen");
    const valueColumns = places.filter(([, { role }]) => role === "value" || role === "total");
    const labels = valueColumns.reduce((least, [, { x }]) => Math.min(least, x), Infinity);
    const frozen = places
      .filter(([, { x, width }]) => valueColumns.length && x + width <= labels)
      .map(([node]) => [node, node.offsetLeft, node.offsetLeft + node.offsetWidth])
      .filter(([, , right]) => right <= pane.clientWidth * 0.65);
    for (const [node, left] of frozen) {
      node.classList.add("frozen");
      node.style.setProperty("--left", `${left}px`);
    }
    const margin = this.table.rows[0]?.cells[0].offsetWidth ?? 0;
    const width = frozen.reduce((most, [, , right]) => Math.max(most, right), margin);
    for (const [name, size] of Object.entries({ head: height, margin, frozen: width })) {
      pane.style.setProperty(`--${name}`, `${size}px`);
    }
  }

  showLegend(roles, hasDoubts) {
    const used = Object.entries(ROLE_NAMES).filter(([role]) => roles.has(role));
    fill(byId("legend"), [
      ...used.map(([role, name]) => element("li", { class: `role-${role}` }, name)),
      hasDoubts && element("li", { class: "doubted" }, element("span", {}, "Doubted")),
    ]);
  }

  row({ number, role, cells, place }, y) {
    const gutter = [element("span", {}, `${number}`), role !== "data" && role];
    const nodes = cells.map((cell) => this.cell(cell, y));
    const attributes = place === null ? { class: "carried", title: "From an earlier page" } : {};
    return element("tr", attributes, element("th", { scope: "row" }, gutter), nodes);
  }

  cell(cell, y) {
    const attributes = { class: `role-${cell.role}`, role: ARIA_ROLES[cell.role] ?? "gridcell" };
    const node = element("td", attributes, cell.text && element("span", {}, cell.text));
    Object.assign(node, { colSpan: cell.width, rowSpan: cell.height, tabIndex: -1 });
    const value = this.values.get(cell.id)?.[0];
    if (value) node.classList.add(...this.valueClasses(cell, value));
    if (this.values.get(cell.id)?.some(isDoubted)) {
      node.classList.add("doubted");
      node.setAttribute("aria-description", "doubted");
    }
    if (cell.text?.length > WORDY && cell.role !== "column") node.classList.add("wordy");
    if (cell.indent > this.leastIndent) {
      const indent = Math.min(cell.indent - this.leastIndent, MOST_INDENT);
      node.style.setProperty("--indent", `${indent}px`);
    }
    if (cell.text) this.nodes.set(cell.id, node);
    this.places.set(node, { ...cell, y, target: cell.text && { cell, value } });
    for (const row of this.slots.slice(y, y + cell.height)) {
      for (let x = cell.x; x < cell.x + cell.width; x++) row[x] = node;
    }
    return node;
  }

  /** Of `$`, `(1,234` and `)`, the longest is the figure and the others hug it. */
  valueClasses(cell, value) {
    if (value.type === "text") return [];
    const lengths = value.cells.map((id) => this.cells.get(id).text.replace(/[$€£%()]/g, "").length);
    const side = value.cells.indexOf(cell.id) - lengths.indexOf(Math.max(...lengths));
    return side ? ["piece", side < 0 ? "before" : "after"] : ["figure", value.type];
  }

  moves({ x, y, width, height }) {
    const at = (row, column) => () => this.slots[row]?.[column];
    return {
      ArrowLeft: at(y, x - 1),
      ArrowRight: at(y, x + width),
      ArrowUp: at(y - 1, x + width - 1),
      ArrowDown: at(y + height, x + width - 1),
      Home: at(y, 0),
      End: at(y, this.slots[y].length - 1),
      PageUp: at(Math.max(y - 10, 0), x),
      PageDown: at(Math.min(y + 10, this.slots.length - 1), x),
    };
  }

  point({ cell, value }, scroll) {
    const nodesOf = (ids) => ids.map((id) => this.nodes.get(id));
    const own = nodesOf(value?.cells ?? [cell?.id]);
    this.light([...own, ...nodesOf(value?.headers ?? [])]);
    this.frame(own);
    if (scroll) [own.at(-1), own[0]].forEach(reveal);
  }

  /** A target's name, which no override changes: its cell, and which of that cell's values. */
  nameOf({ cell, value }) {
    const id = cell?.id ?? value.cells[0];
    return { id, nth: Math.max(this.values.get(id)?.indexOf(value) ?? 0, 0) };
  }

  /** Under other overrides, a value's cell may be a header, and the other way round. */
  named({ id, nth }) {
    const [cell, values = []] = [this.cells.get(id), this.values.get(id)];
    return cell && { cell, value: values[nth] ?? values[0] };
  }

  /** Focus this row of the page's source rows, counted from 0, or the next that is shown. */
  focusRow(rows, place) {
    const y = rows.findIndex((row) => row.place !== null && row.place >= place);
    this.slots.at(y)?.[0]?.focus();
  }
}
