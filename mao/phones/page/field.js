// A sheet's text field. The console keeps a copy, so that it outlasts a reload, and says what it makes of it.

import { toast } from "./dialog.js";
import { AS_TYPED, byId, el, redraw } from "./dom.js";
import { send } from "./link.js";

// The text is sent once the typing pauses for this long.
const PAUSE = 150;

let pausing = 0;

const box = () => /** @type {HTMLTextAreaElement | null} */ (byId("field"));

export const typed = () => box()?.value ?? "";

/**
 * The field lies over a copy of its text, which gives it its height and shows the marks.
 * @param {number} sheet
 * @param {NonNullable<Sheet["field"]>} field
 * @param {() => void} input
 */
export function drawField(sheet, { text, hint, submit, many_lines }, input) {
  /** @param {Event} event */
  const done = async (event) => {
    event.preventDefault();
    if (submit) toast((await send("Text", { sheet, text: typed(), done: true })).refusal);
  };
  /** @param {KeyboardEvent} event */
  const keydown = (event) => event.key === "Enter" && !many_lines && !event.isComposing && done(event);
  const shape = { rows: 1, maxlength: 2000, enterkeyhint: !many_lines && "done" };
  const area = el(
    "textarea",
    { id: "field", placeholder: hint, "aria-label": hint, ...AS_TYPED, ...shape, input, keydown },
    text,
  );
  return el(
    "form",
    { class: many_lines && "tall", submit: done },
    el("div", { class: "field" }, el("div", { id: "marks", "aria-hidden": "true" }), area),
    submit && el("button", { class: "primary", "data-key": sheet }, submit),
  );
}

/**
 * Sends the text if the console's copy is behind, as after a key or a network cut. Returns whether it is up to date.
 * @param {Sheet} sheet
 */
export function catchUp({ id, field, feedback }) {
  clearTimeout(pausing);
  if (!field) return true;
  const isKnown = typed() === field.text;
  if (!isKnown) pausing = setTimeout(() => send("Text", { sheet: id, text: typed(), done: false }), PAUSE);
  const pieces = isKnown && feedback?.marked.length ? feedback.marked : [{ text: typed(), mark: false }];
  redraw(byId("marks"), pieces, () => pieces.map(({ text, mark }) => (mark ? el("mark", {}, text) : text)));
  return isKnown;
}

/** @param {string} text */
export function retype(text) {
  Object.assign(box() ?? {}, { value: text });
  box()?.dispatchEvent(new Event("input"));
}
