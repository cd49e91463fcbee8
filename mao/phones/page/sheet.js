// Whatever the evening shows or asks away from the felt: scores, a choice, a rule to write, the notebook.

import { back, face, withCards } from "./cards.js";
import { toast } from "./dialog.js";
import { byId, classes, el, redraw } from "./dom.js";
import { celebrate } from "./effects.js";
import { send } from "./link.js";

// A field's text is sent to be read back once the typing pauses for this long.
const PAUSE = 250;

/**
 * @param {Sheet} sheet
 * @param {string | null} you
 */
export function drawSheet(sheet, you) {
  const { id, title, cards, blocks, field, feedback, busy, note } = sheet;
  const isNew = redraw(byId("sheet"), [id, title, blocks], () => [
    el(
      "div",
      { class: "paper" },
      sheet.private && el("p", { class: "kicker" }, "Only you see this"),
      busy && el("div", { class: "shuffling" }, back(), back(), back()),
      el("h2", { tabindex: -1 }, ...withCards(title)),
      el("div", { class: "pictured", "aria-hidden": "true" }, ...cards.map(drawPictured)),
      ...blocks.map((block) => drawBlock(block, you)),
      field && drawField(id, field),
      el("div", { id: "feedback", "aria-live": "polite" }),
      el("footer", {}, el("p", { id: "note", role: "status" }), el("div", { id: "options", class: "options" })),
    ),
  ]);
  byId("sheet").classList.toggle("busy", busy);
  byId("feedback").className = feedback?.tone ?? "";
  redraw(byId("feedback"), feedback, () => (feedback ? drawFeedback(feedback) : []));
  redraw(byId("options"), [sheet.options, sheet.may_answer], () => drawOptions(sheet));
  redraw(byId("note"), note, () => [note]);
  if (isNew) {
    if (sheet.celebrate) celebrate();
    byId("sheet").scrollTop = 0;
    byId("sheet").querySelector("h2")?.focus({ preventScroll: true });
  }
}

/** @param {Sheet} sheet */
export function drawOptions({ id, options, may_answer }) {
  return options.map(({ option, label, look, votes, chosen }) => {
    const click = async () => toast((await send("Choice", { sheet: id, option })).refusal);
    return el(
      "button",
      { class: `option ${look}`, "aria-pressed": chosen && "true", disabled: !may_answer, click },
      el("span", {}, ...withCards(label)),
      votes.length > 0 && el("small", {}, `✓ ${votes.join(", ")}`),
    );
  });
}

/** @param {Sheet["cards"][number]} card */
const drawPictured = ({ code, caption }) => el("figure", {}, face(code), el("figcaption", {}, caption));

/**
 * @param {Block} block
 * @param {string | null} [you]
 */
function drawBlock(block, you) {
  if (block.kind === "table") return drawTable(block.rows, you);
  if (block.kind === "heading") return el("h3", {}, ...withCards(block.text));
  return el("p", { class: block.kind, "data-mark": block.text[0] }, ...withCards(block.text));
}

/**
 * A table of figures has headings in its first row.
 * @param {string[][]} rows
 * @param {string | null} [you]
 */
function drawTable(rows, you) {
  const figures = rows.slice(1).every((row) => row.slice(1).every((cell) => /^[-\d·]*$/.test(cell)));
  const crowded = rows[0].length > 5;
  /** @param {string} cell */
  const heading = (cell) =>
    el(
      cell ? "th" : "td",
      { scope: Boolean(cell) && "col", class: crowded && cell.length > 4 && "sideways" },
      el("span", {}, cell),
    );
  const drawn = rows.map(([head, ...cells], place) =>
    figures && place === 0
      ? el("tr", {}, ...[head, ...cells].map(heading))
      : el(
          "tr",
          { class: head === you && "you" },
          head ? el("th", { scope: "row" }, head) : el("td"),
          ...cells.map((cell) => el("td", {}, cell)),
        ),
  );
  return el("div", { class: classes({ rows: true, figures }), tabindex: 0 }, el("table", {}, ...drawn));
}

/**
 * @param {number} sheet
 * @param {NonNullable<Sheet["field"]>} field
 */
function drawField(sheet, { text, hint, submit, many_lines }) {
  const plain = { autocomplete: "off", autocapitalize: "off", maxlength: 2000 };
  const shape = many_lines ? { rows: 3 } : { rows: 2, enterkeyhint: "done" };
  const box = el("textarea", { id: "field", placeholder: hint, "aria-label": hint, ...plain, ...shape });
  box.value = text;
  let pausing = 0;
  /** @param {boolean} done */
  const tell = (done) => {
    clearTimeout(pausing);
    return send("Text", { sheet, text: box.value, done });
  };
  box.addEventListener("input", () => {
    clearTimeout(pausing);
    pausing = setTimeout(tell, PAUSE, false);
  });
  /** @param {Event} event */
  const done = async (event) => {
    event.preventDefault();
    toast((await tell(true)).refusal);
  };
  box.addEventListener("keydown", (event) => event.key === "Enter" && !many_lines && !event.isComposing && done(event));
  return el("form", { submit: done }, box, el("button", { class: "primary" }, submit));
}

/** @param {NonNullable<Sheet["feedback"]>} feedback */
function drawFeedback({ blocks, offers }) {
  /** @param {string} text */
  const take = (text) => {
    const box = /** @type {HTMLInputElement} */ (byId("field"));
    box.value = text;
    box.dispatchEvent(new Event("input"));
  };
  const buttons = offers.map(({ label, line }) => el("button", { class: "offer", click: () => take(line) }, label));
  return [...blocks.map((block) => drawBlock(block)), ...buttons];
}
