// A live document as HTML that needs no script and no stylesheet: each element carries the
// styles that the browser worked out for it.
() => {
  const LEFT_OUT = new Set(["script", "style", "link", "noscript", "template", "iframe", "frame"]);
  const VOID = new Set(["area", "base", "br", "col", "embed", "hr", "img", "input", "meta",
    "source", "track", "wbr"]);
  // Written where they differ from the parent's, or where the tag or a class may imply them.
  const INHERITED = ["visibility", "font-weight", "font-style", "font-family", "font-size",
    "white-space", "text-align", "text-indent"];
  // Written where they differ from these.
  const INITIAL = Object.entries({
    "display": "", "position": "static", "top": "auto", "left": "auto", "clip": "auto",
    "clip-path": "none", "opacity": "1", "overflow": "visible", "float": "none",
    "vertical-align": "baseline", "text-decoration-line": "none", "flex-direction": "row",
    "padding-left": "0px", "margin-left": "0px",
  });
  const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

  function styleOf(element, parent) {
    const style = getComputedStyle(element);
    const of = (name) => style.getPropertyValue(name);
    const isPlain = /^(td|tr|tbody|div|span)$/.test(element.localName) && !element.className;
    const names = INHERITED.filter((name) => !isPlain || of(name) !== parent?.getPropertyValue(name));
    for (const [name, initial] of INITIAL) if (of(name) !== initial) names.push(name);
    for (const side of ["border-top", "border-bottom"]) {
      if (of(`${side}-style`) !== "none") names.push(side);
    }
    if (of("overflow") !== "visible" || of("display") === "inline-block") names.push("width", "height");
    return [style, names.map((name) => `${name}:${of(name)}`).join(";")];
  }

  function attributesOf(element, style) {
    const attributes = new Map([...element.attributes].map(({ name, value }) => [name, value]));
    attributes.delete("hidden"); // The style says whether it is.
    attributes.set("style", style);
    // What a script sets on a control is in no attribute.
    if (element.localName === "input") attributes.set("value", element.value);
    for (const state of ["checked", "selected"]) {
      if (element[state] === true) attributes.set(state, "");
      if (element[state] === false) attributes.delete(state);
    }
    return [...attributes].map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  }

  const html = ["<!DOCTYPE html>"];
  const pending = [[document.documentElement, null]];
  const queue = (nodes, parent) => [...nodes].reverse().forEach((n) => pending.push([n, parent]));
  while (pending.length) {
    const [node, parent] = pending.pop();
    if (typeof node === "string") html.push(node);
    else if (node?.nodeType === Node.TEXT_NODE) html.push(escaped(node.data));
    else if (node?.nodeType === Node.COMMENT_NODE) html.push(`<!--${node.data}-->`);
    else if (node?.nodeType === Node.ELEMENT_NODE && !LEFT_OUT.has(node.localName)) {
      const [style, declarations] = styleOf(node, parent);
      html.push(`<${node.localName}${attributesOf(node, declarations)}>`);
      if (!VOID.has(node.localName)) pending.push([`</${node.localName}>`]);
      queue(node.childNodes, style);
      if (node.shadowRoot) {
        queue(['<template shadowrootmode="open">', ...node.shadowRoot.childNodes, "</template>"], style);
      }
    }
  }
  return html.join("");
}
