// Small DOM helpers. All text goes in as text: no script here ever parses markup.

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
const noteText = ([mark, text]) => (mark ? `(${mark}) ${text}` : text);

/** Children are nodes or strings, or one level of arrays of them. False and null are left out. */
function element(name, attributes = {}, ...children) {
  const node = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

function fill(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) if (child) fragment.append(child);
  parent.replaceChildren(fragment);
}

/** A function that gives `name` as a class to the nodes it is passed, and to no earlier ones. */
function marker(name) {
  let marked = [];
  return (nodes) => {
    for (const node of marked) node.classList.remove(name);
    marked = nodes.filter(Boolean);
    for (const node of marked) node.classList.add(name);
  };
}

/** Make `node` the one place in `container` where the Tab key stops. */
function tabStop(container, node) {
  container.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
  node?.setAttribute("tabindex", 0);
}

/** `moves(node)` maps keys to functions that give the node to focus, if any. */
function onKeys(container, selector, moves) {
  container.addEventListener("keydown", (event) => {
    const node = event.target.closest(selector);
    const move = node && !event.altKey && !event.metaKey && moves(node)[event.key];
    if (!move) return;
    event.preventDefault();
    move()?.focus();
  });
  container.addEventListener("focusin", (event) => {
    if (event.target.matches(selector)) tabStop(container, event.target);
  });
}

/** The keys for moving through a list of `nodes` from `node`. */
function listMoves(nodes, node, back = "ArrowUp", on = "ArrowDown") {
  const at = nodes.indexOf(node);
  return {
    [back]: () => nodes[at - 1],
    [on]: () => nodes[at + 1],
    Home: () => nodes[0],
    End: () => nodes.at(-1),
  };
}

/** Show `text` in a notice, or hide the notice if there is none. */
function say(id, text) {
  Object.assign(byId(id), { hidden: !text, textContent: text || "" });
}

/** Scroll the node's own pane to it, clear of what sticks to the edges. The window stays put. */
function reveal(node) {
  const pane = node?.closest(".scroll, #list");
  const inner = node?.getBoundingClientRect();
  if (!pane || !inner.height) return;
  const { top, left } = pane.getBoundingClientRect();
  const style = getComputedStyle(pane);
  const distance = (start, end, edge, padding, size) => {
    const covered = parseFloat(padding) || 0;
    if (start >= edge + covered - 1 && end <= edge + size + 1) return 0;
    return start - edge - covered - Math.max(size - covered - (end - start), 0) / 3;
  };
  if (!node.closest("thead.fixed")) {
    pane.scrollTop += distance(inner.top, inner.bottom, top, style.scrollPaddingTop, pane.clientHeight);
  }
  if (!node.matches(".frozen")) {
    pane.scrollLeft += distance(inner.left, inner.right, left, style.scrollPaddingLeft, pane.clientWidth);
  }
}

/** A button with `data-copies` copies the text of the element that has that id. */
document.addEventListener("click", async ({ target: button }) => {
  if (!button.dataset?.copies) return;
  const source = byId(button.dataset.copies);
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(source);
    button.textContent = "Press Ctrl+C";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
});

const copyButton = (id, label) =>
  element("button", { "data-copies": id, "aria-label": `Copy the ${label}` }, "Copy");
