// The rule builder: a draft whose parts can be tapped, and the picture of the pack that cards are picked from.

import { el } from "./dom.js";

/** @typedef {(sheet: number, option: number) => unknown} Choose */

/** @type {Record<string, string>} */
const FACES = {
  ace: "A",
  jack: "J",
  queen: "Q",
  king: "K",
  joker: "★",
  clubs: "♣\ufe0e",
  diamonds: "♦\ufe0e",
  hearts: "♥\ufe0e",
  spades: "♠\ufe0e",
};
const RED = ["diamonds", "hearts", "red"];
const ROWS = [["rank"], ["suit"], ["colour", "sort"]];

/**
 * A part is no `button`, which couldn't break across lines as the words around it do.
 * @param {Sheet} sheet
 * @param {Draft} draft
 * @param {Choose} choose
 */
export function drawProse({ id, options }, { prose }, choose) {
  /** @param {Draft["prose"][number][number]} piece */
  const drawPiece = ({ text, option, blank }) => {
    if (option === null) return text;
    const click = () => choose(id, option);
    /** @param {KeyboardEvent} event */
    const keydown = (event) => ["Enter", " "].includes(event.key) && click();
    const pressed = options.some((each) => each.option === option && each.chosen);
    const state = { class: blank ? "part blank" : "part", "aria-pressed": String(pressed) };
    return el("span", { role: "button", tabindex: 0, ...state, click, keydown }, text);
  };
  return el("div", { class: "draft" }, ...prose.map((line) => el("p", {}, ...line.map(drawPiece))));
}

/**
 * @param {Sheet} sheet
 * @param {Choose} choose
 */
export function drawPack({ id, options }, choose) {
  /** @param {SheetOption} trait */
  const drawTrait = ({ option, label, chosen }) => {
    const state = { class: RED.includes(label) && "red", "aria-label": label, "aria-pressed": String(chosen) };
    return el("button", { ...state, click: () => choose(id, option) }, FACES[label] ?? label);
  };
  const rows = ROWS.map((groups) =>
    el("div", { class: groups[0] }, ...options.filter(({ group }) => groups.includes(group)).map(drawTrait)),
  );
  return rows.some((row) => row.childElementCount) && el("div", { class: "pack" }, ...rows);
}

/**
 * Whether each typed word starts a word of the label.
 * @param {string} label
 * @param {string} typed
 */
export function matches(label, typed) {
  /** @param {string} text */
  const words = (text) => text.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  return words(typed).every((start) => words(label).some((word) => word.startsWith(start)));
}
