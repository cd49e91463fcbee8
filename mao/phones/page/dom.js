// Small helpers. Text only ever reaches the page as text nodes, so nothing that a player types is markup.

import { changing } from "./guard.js";

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes A function is a listener. False and null leave an attribute out.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, /** @type {EventListener} */ (value));
    else if (value !== false && value !== null) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {Record<string, unknown>} names The classes, each with whether it applies. */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Redraws an element only if its data has changed, so that a tap or a screen reader doesn't lose its place.
 * Returns whether it did.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Child[]} children
 */
export function redraw(element, data, children) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return false;
  drawn.set(element, key);
  changing();
  const buttons = () => [...element.querySelectorAll("button")];
  const focused = buttons().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  element.replaceChildren(...present(children()));
  buttons()[focused]?.focus({ preventScroll: true });
  return true;
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export const setText = (element, text) => redraw(element, text, () => [text]);

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** The attributes of a field whose words are judged, and so must not be corrected: "mau" would become "may". */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/** What this phone remembers. A browser may forbid storage, and then it is only kept until a reload. */
export const memory = (() => {
  try {
    return window.localStorage ?? {};
  } catch {
    return /** @type {Record<string, string>} */ ({});
  }
})();
