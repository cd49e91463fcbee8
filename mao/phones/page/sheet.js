// Whatever the evening shows or asks away from the felt: scores, a choice, a rule to write, the notebook.

import { drawPack, drawProse, matches } from "./builder.js";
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
  const { id, title, draft, blocks, field, feedback, busy, note } = sheet;
  const question = draft?.question;
  const isNew = redraw(byId("sheet"), [id, title, blocks], () => [
    el(
      "div",
      { class: classes({ paper: true, building: draft, asking: question }) },
      sheet.private && el("p", { class: "kicker" }, "Only you see this"),
      busy && el("div", { class: "shuffling" }, back(), back(), back()),
      el("h2", { tabindex: -1 }, ...withCards(title)),
      draft && drawProse(sheet, draft, choose),
      Boolean(draft?.complaint) && el("p", { class: "problem", role: "alert" }, draft?.complaint),
      ...blocks.map((block) => drawBlock(block, you)),
      field && drawField(id, field),
      el("div", { id: "feedback", "aria-live": "polite" }),
      question && el("h3", {}, question.text),
      question && drawPack(sheet, choose),
      question && drawField(id, { text: question.words, hint: question.hint, submit: "OK", many_lines: false }),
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

/**
 * @param {number} sheet
 * @param {number} option
 */
const choose = async (sheet, option) => toast((await send("Choice", { sheet, option })).refusal);

/** @param {Sheet} sheet */
export function drawOptions({ id, options, may_answer }) {
  const listed = options.filter(({ group }) => !group);
  return listed.map(({ option, label, look, votes, chosen }) => {
    const click = () => choose(id, option);
    return el(
      "button",
      { class: `option ${look}`, "aria-pressed": chosen && "true", disabled: !may_answer, click },
      el("span", {}, ...withCards(label)),
      votes.length > 0 && el("small", {}, `✓ ${votes.join(", ")}`),
    );
  });
}

/** @param {Block & { kind: "pictured" }} block */
function drawPictured({ cards, text }) {
  const figures = cards.map(({ code, caption }) => el("figure", {}, face(code), el("figcaption", {}, caption)));
  const picture = cards.length > 0 && el("div", { class: "pictured", "aria-hidden": "true" }, ...figures);
  return el("div", { class: "example" }, picture, el("p", {}, ...withCards(text)));
}

/**
 * @param {Block} block
 * @param {string | null} [you]
 */
function drawBlock(block, you) {
  if (block.kind === "table") return drawTable(block.rows, you);
  if (block.kind === "pictured") return drawPictured(block);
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
    // What was made of the older text says nothing of this.
    if (many_lines) redraw(byId("feedback"), "stale", () => []);
    for (const button of document.querySelectorAll(".asking .option:not(.minor)")) {
      button.toggleAttribute("hidden", !matches(button.textContent ?? "", box.value));
    }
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
