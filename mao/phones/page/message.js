// What a player is about to say: parts that can each be taken out again, and then whatever is being typed.

import { byId, el, redraw } from "./dom.js";

// The part that stands for the names of whichever cards are raised.
const THE_CARD = null;

export const field = /** @type {HTMLInputElement} */ (byId("words"));

/** @type {(string | null)[]} */
let parts = [];
/**
 * The phrases on offer, in the order that they came, so that none moves.
 * @type {string[]}
 */
let offered = [];

/** @param {Card[]} cards */
const wordsOf = (cards) => parts.map((part) => part ?? cards.map(({ name }) => name).join(", "));

/** @param {Card[]} cards */
export const phrases = (cards) => wordsOf(cards).filter(Boolean);

export function clearMessage() {
  [parts, field.value] = [[], ""];
}

/**
 * @param {Table} table
 * @param {Card[]} cards Those that are raised.
 * @param {Node | null} tool
 * @param {() => void} changed
 */
export function drawMessage({ heard, secret }, cards, tool, changed) {
  /** @param {string | null} part */
  const add = (part) => {
    parts.push(...[field.value.trim(), part].filter((each) => each !== ""));
    field.value = "";
    changed();
  };
  /**
   * @param {string} text
   * @param {number} place
   */
  const drawPart = (text, place) => {
    const click = () => {
      parts.splice(place, 1);
      changed();
    };
    const label = text || "the card's name";
    return el(
      "button",
      { class: "chip", "data-key": `${place}/${parts.length}`, "aria-label": `Remove ${label}`, click },
      label,
    );
  };
  redraw(byId("parts"), wordsOf(cards), () => wordsOf(cards).map(drawPart));

  offered = [...new Set([...offered.filter((phrase) => heard.includes(phrase)), ...heard])];
  redraw(byId("chips"), [offered, secret, tool?.textContent, cards.length], () => [
    secret && chip("Name the card", cards.length > 0 && (() => add(THE_CARD)), "tool"),
    tool,
    ...offered.map((phrase) => chip(phrase, () => add(phrase))),
  ]);
}

/**
 * @param {string} label
 * @param {(() => void) | false} act
 * @param {string} look
 */
export function chip(label, act, look = "") {
  return el("button", { class: `chip ${look}`, disabled: !act, click: act }, label);
}
