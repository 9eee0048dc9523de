// The content tree. It is a flat list of items, each with its depth.

class Tree {
  constructor(pointer) {
    this.tree = byId("tree");
    this.light = marker("lit");
    this.items = new Map();
    pointer.watch(this.tree, (node) => {
      const value = this.itemAt(node)?.value;
      return value && { value };
    });
    this.tree.addEventListener("click", (event) => this.toggle(this.itemAt(event.target)));
    onKeys(this.tree, "[role=treeitem]", (node) => this.moves(this.items.get(node)));
    byId("fold").addEventListener("click", () => this.foldAll(!this.isFolded));
  }

  itemAt(node) {
    return this.items.get(node.closest("[role=treeitem]"));
  }

  show(nodes, values) {
    this.items = new Map();
    this.byValue = new Map();
    const trail = [];
    nodes.forEach(({ depth, label, value: id }, at) => {
      const value = values.get(id);
      const item = { depth, value, parent: trail[depth - 1], node: this.node(depth, label, value) };
      item.isParent = nodes[at + 1]?.depth > depth;
      trail[depth] = item;
      this.items.set(item.node, item);
      if (value) this.byValue.set(id, item);
    });
    this.foldAll(false);
    fill(this.tree, this.items.keys());
    tabStop(this.tree, trail[0].node);
  }

  node(depth, label, value) {
    const node = element(
      "div",
      { role: "treeitem", "aria-level": depth + 1, tabindex: -1 },
      element("span", value ? { class: "label" } : {}, label),
      value && element("span", { class: "text" }, ` ${value.text}`),
    );
    node.style.setProperty("--depth", depth);
    return node;
  }

  foldAll(isFolded) {
    this.isFolded = isFolded;
    byId("fold").textContent = isFolded ? "Expand all" : "Collapse all";
    for (const item of this.items.values()) item.isOpen = !isFolded || !item.parent;
    this.refresh();
  }

  toggle(item) {
    if (!item?.isParent) return;
    item.isOpen = !item.isOpen;
    this.refresh();
  }

  refresh() {
    for (const { node, parent, isParent, isOpen } of this.items.values()) {
      node.hidden = Boolean(parent) && (parent.node.hidden || !parent.isOpen);
      if (isParent) node.setAttribute("aria-expanded", isOpen);
    }
    if (this.tree.querySelector('[tabindex="0"]')?.hidden) {
      tabStop(this.tree, this.tree.firstElementChild);
    }
  }

  moves(item) {
    const moves = listMoves([...this.items.keys()].filter((node) => !node.hidden), item.node);
    const isOpen = item.isParent && item.isOpen;
    return {
      ...moves,
      ArrowRight: () => (isOpen ? moves.ArrowDown() : this.toggle(item)),
      ArrowLeft: () => (isOpen ? this.toggle(item) : item.parent?.node),
      Enter: () => this.toggle(item),
      " ": () => this.toggle(item),
    };
  }

  /** A value that is folded away lights the nearest label that is shown. */
  point({ value }, scroll) {
    let item = this.byValue.get(value?.id);
    while (item?.node.hidden) item = item.parent;
    this.light([item?.node]);
    if (scroll) reveal(item?.node);
  }
}
