// A live document as HTML that needs none of its scripts and stylesheets:
// each element carries the styles that the browser worked out for it.
() => {
  const LEFT_OUT = new Set(["script", "style", "link", "noscript", "template", "iframe", "frame"]);
  const VOID = new Set(["area", "base", "br", "col", "embed", "hr", "img", "input", "meta",
    "source", "track", "wbr"]);
  const INHERITED = ["visibility", "font-weight", "font-style", "font-family", "font-size",
    "white-space", "text-align", "text-indent"];
  const INITIAL = Object.entries({
    "display": "", "position": "static", "top": "auto", "left": "auto", "clip": "auto",
    "clip-path": "none", "opacity": "1", "overflow": "visible", "float": "none",
    "vertical-align": "baseline", "text-decoration-line": "none", "flex-direction": "row",
    "padding-left": "0px", "margin-left": "0px", "padding-right": "0px", "margin-right": "0px",
    "transform": "none",
  });
  const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

  function styleOf(element, parent) {
    const style = getComputedStyle(element);
    const of = (name) => style.getPropertyValue(name);
    // Where neither tag nor class may imply a style, what goes without saying is left out.
    const isPlain = /^(td|tr|tbody|div|span)$/.test(element.localName) && !element.className;
    const usual = [...INITIAL, ...INHERITED.map((name) => [name, parent?.getPropertyValue(name)])];
    const names = usual.filter(([name, value]) => !isPlain || of(name) !== value).map(([n]) => n);
    for (const side of ["border-top", "border-bottom"]) {
      if (of(`${side}-style`) !== "none") names.push(side);
    }
    const isBox = of("overflow") !== "visible" || of("display") === "inline-block";
    if (isBox) names.push("width", "height");
    return [style, names.map((name) => `${name}:${of(name)}`).join(";")];
  }

  // No attribute can hold the text of `::before` or `::after`, so each distinct one gets a rule.
  const generated = new Map();
  function markGenerated(element, attributes) {
    for (const side of ["before", "after"]) {
      const { content, display } = getComputedStyle(element, `::${side}`);
      if (!content.startsWith('"') || content === '""' || display === "none") continue;
      const rule = `::${side}{content:${content.replaceAll("<", "\\3c ")}}`;
      if (!generated.has(rule)) generated.set(rule, `data-generated-${generated.size}`);
      attributes.set(generated.get(rule), "");
    }
  }

  function attributesOf(element, style) {
    const attributes = new Map([...element.attributes].map(({ name, value }) => [name, value]));
    attributes.delete("hidden"); // The style says whether it is.
    attributes.set("style", style);
    markGenerated(element, attributes);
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
        const inside = node.shadowRoot.childNodes;
        queue(['<template shadowrootmode="open">', ...inside, "</template>"], style);
      }
    }
  }
  for (const [rule, mark] of generated) html.push(`<style>[${mark}]${rule}</style>`);
  return html.join("");
}
