import type { Fact } from "../src/output/explain.ts";

type Child = Node | string | false | undefined;

/** Strings become text nodes, so nothing from a file is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children.filter((child) => child !== false && child !== undefined));
  return created;
}

export function button(className: string, onclick: () => void, ...children: Child[]): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, ...children);
}

/** The outcome's heading takes the focus, so that a screen reader says it and Tab leads on from there. */
export function heading(text: string): HTMLElement {
  return element("h2", { tabIndex: -1 }, text);
}

export function factList(facts: Fact[], className = "facts"): HTMLElement {
  const rows = facts.map(([label, text]) => element("div", {}, element("dt", {}, label), element("dd", {}, text)));
  return element("dl", { className }, ...rows);
}

export function byId<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}
