// Small DOM helpers. All text goes in as text: no script here ever parses markup.

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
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

/** Scroll the node's own pane up or down to it, and leave the window where it is. */
function reveal(node) {
  const pane = node?.closest(".scroll, #list");
  if (!pane) return;
  const inner = node.getBoundingClientRect();
  const outer = pane.getBoundingClientRect();
  const covered = parseFloat(getComputedStyle(pane).scrollPaddingTop) || 0;
  if (inner.height && (inner.top < outer.top + covered - 1 || inner.bottom > outer.bottom)) {
    pane.scrollTop += inner.top - (outer.top + covered) - (outer.height - covered) / 3;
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
