// Card faces, drawn on a 100 by 140 grid from the shapes in index.html.

import { el, svg } from "./dom.js";

const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
const SPOKEN = {
  A: "ace",
  J: "jack",
  Q: "queen",
  K: "king",
  "♣": "clubs",
  "♦": "diamonds",
  "♥": "hearts",
  "♠": "spades",
};
const CARD_OR_SUIT = /((?:\b(?:10|[2-9AJQK]))?[♣♦♥♠])/g;
const [LEFT, MIDDLE, RIGHT] = [38.5, 50, 61.5];
const TURNED = "rotate(180 50 70)";

/** @param {number[]} rows */
const pairs = (...rows) =>
  rows.flatMap((y) => [
    [LEFT, y],
    [RIGHT, y],
  ]);
/** @param {number[]} rows */
const singles = (...rows) => rows.map((y) => [MIDDLE, y]);

/** @type {Record<string, number[][]>} */
const PIPS = {
  2: singles(38, 102),
  3: singles(34, 70, 106),
  4: pairs(34, 106),
  5: [...pairs(34, 106), ...singles(70)],
  6: pairs(32, 70, 108),
  7: [...pairs(30, 70, 110), ...singles(50)],
  8: [...pairs(30, 70, 110), ...singles(50, 90)],
  9: [...pairs(26, 55, 85, 114), ...singles(70)],
  10: [...pairs(24, 58, 82, 116), ...singles(41, 99)],
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size) {
  const transform = y > 70 && `rotate(180 ${x} ${y})`;
  return svg("use", { href: `#${suit}`, x: x - size / 2, y: y - size / 2, width: size, height: size, transform });
}

/** @param {string} code */
function parts(code) {
  if (code === "JK") return { rank: code, suit: "star", colour: "joker" };
  const suit = code.slice(-1);
  return { rank: code.slice(0, -1), suit, colour: "DH".includes(suit) ? "red" : "black" };
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  if (rank === "A") return [pip(suit, 50, 70, 46)];
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => pip(suit, x, y, Number(rank) < 4 ? 24 : 19));
  return [
    svg("rect", { class: "frame", x: 28, y: 14, width: 44, height: 112, rx: 3 }),
    svg("use", { href: `#${rank}` }),
    svg("use", { href: `#${rank}`, transform: TURNED }),
  ];
}

/** @param {string} code */
export function face(code) {
  const { rank, suit, colour } = parts(code);
  const narrowed = rank.length > 1 && { textLength: 25, lengthAdjust: "spacingAndGlyphs" };
  /** @param {string | false} transform */
  const corner = (transform) =>
    svg("g", { transform }, svg("text", { x: 15, y: 29, ...narrowed }, rank), pip(suit, 15, 43, 19));
  const picture = { viewBox: "0 0 100 140", class: `card ${colour}`, "aria-hidden": "true" };
  return svg("svg", picture, ...middle(rank, suit), corner(false), corner(TURNED));
}

/** @param {string} suit */
export const sign = (suit) => svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, pip(suit, 50, 50, 100));

export const back = () => el("span", { class: "card back" });

/**
 * "10H" as "10♥".
 * @param {string} code
 */
export const written = (code) => code.replace(/[CDHS]$/, (suit) => SIGNS[/** @type {keyof typeof SIGNS} */ (suit)]);

/**
 * Text for a screen reader, which would call "Q♥" "Q black heart suit".
 * @param {string} text
 */
export const aloud = (text) =>
  text.replace(CARD_OR_SUIT, (card) =>
    [card.slice(0, -1), card.slice(-1)]
      .filter(Boolean)
      .map((part) => SPOKEN[part] ?? part)
      .join(" of "),
  );

/**
 * Text in which each card and suit stands out. The variation selector keeps a phone from drawing it as an emoji.
 * @param {string} text
 */
export function withCards(text) {
  return text.split(CARD_OR_SUIT).map((part, place) => {
    if (place % 2 === 0) return part;
    // A suit's sign alone stands beside its name.
    const reading = part.length > 1 ? { role: "img", "aria-label": aloud(part) } : { "aria-hidden": "true" };
    return el("span", { class: `mini ${/[♦♥]/.test(part) ? "red" : "black"}`, ...reading }, `${part}\ufe0e`);
  });
}
