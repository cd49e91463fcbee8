// The rule builder: a draft whose parts can be tapped, and the picture of the pack that cards are picked from.

import { el } from "./dom.js";

/** @typedef {(sheet: Sheet, option: SheetOption) => { click: () => unknown }} Button */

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
const ROWS = [["rank"], ["suit", "colour"], ["sort"]];

/**
 * A part is no `button`, which couldn't break across lines as the words around it do.
 * @param {Sheet} sheet
 * @param {Draft} draft
 * @param {Button} button
 */
export function drawProse(sheet, { prose }, button) {
  /** @param {Draft["prose"][number][number]} piece */
  const drawPiece = ({ text, option, blank }) => {
    const part = sheet.options.find((each) => each.option === option);
    if (!part) return text;
    const picks = button(sheet, part);
    /** @param {KeyboardEvent} event */
    const keydown = (event) => ["Enter", " "].includes(event.key) && picks.click();
    return el("span", { role: "button", tabindex: 0, class: blank ? "part blank" : "part", ...picks, keydown }, text);
  };
  return prose.map((line) => el("p", {}, ...line.map(drawPiece)));
}

/**
 * @param {Sheet} sheet
 * @param {Button} button
 */
export function drawPack(sheet, button) {
  /** @param {SheetOption} trait */
  const drawTrait = (trait) => {
    const { label } = trait;
    return el(
      "button",
      { class: RED.includes(label) && "red", "aria-label": label, ...button(sheet, trait) },
      FACES[label] ?? label,
    );
  };
  return ROWS.map((groups) => {
    const traits = sheet.options.filter(({ group }) => groups.includes(group));
    return traits.length > 0 && el("div", { class: groups[0] }, ...traits.map(drawTrait));
  });
}
