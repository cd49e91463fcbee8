// Whatever the evening shows or asks away from the felt: scores, a choice, a rule to write, the notebook.

import { drawPack, drawProse } from "./builder.js";
import { back, face, withCards } from "./cards.js";
import { toast } from "./dialog.js";
import { byId, classes, el, redraw } from "./dom.js";
import { celebrate } from "./effects.js";
import { catchUp, drawField, retype, typed } from "./field.js";
import { send } from "./link.js";

/** @type {Sheet} */
let latest;

/**
 * @param {Sheet} sheet
 * @param {string | null} you
 */
export function drawSheet(sheet, you) {
  latest = sheet;
  const { id, title, draft, blocks, field, busy, note } = sheet;
  const question = draft?.question;
  const feedback = el("div", { id: "feedback", "aria-live": "polite" });
  const isNew = redraw(byId("sheet"), [id, title, blocks], () => [
    el(
      "div",
      { class: classes({ paper: true, building: draft, asking: question }) },
      sheet.private && !draft && el("p", { class: "kicker" }, "Only you see this"),
      busy && el("div", { class: "shuffling" }, back(), back(), back()),
      el("h2", { tabindex: -1 }, ...withCards(title)),
      draft && el("div", { id: "draft" }),
      Boolean(draft?.complaint) && el("p", { class: "problem", role: "alert" }, draft?.complaint),
      question && feedback,
      ...(question
        ? [el("h3", {}, question), el("div", { id: "pack" })]
        : blocks.map((block) => drawBlock(block, you))),
      field && drawField(id, field, () => drawSheet(latest, you)),
      el("div", { id: "options", class: "options" }),
      !question && feedback,
      el("footer", {}, el("p", { id: "note", role: "status" }), el("div", { id: "foot", class: "options" })),
    ),
  ]);
  byId("sheet").classList.toggle("busy", busy);
  // What was made of an older text says nothing of this one. A draft's outlook isn't about the text.
  const made = catchUp(sheet) || draft ? sheet.feedback : null;
  byId("feedback").className = made?.tone ?? "";
  redraw(byId("feedback"), made, () => (made ? drawFeedback(made) : []));
  const listing = [sheet.options, sheet.may_answer, draft && field?.text];
  if (draft) redraw(byId("draft"), listing, () => drawProse(sheet, draft, button));
  if (question) redraw(byId("pack"), listing, () => drawPack(sheet, button));
  // The foot stays in sight. It has the ways on and out, and all of a field's few options.
  const atTheFoot = sheet.options.filter((each) => each.look === "primary" || each.is_way_out || (field && !draft));
  redraw(byId("options"), listing, () =>
    drawOptions(
      sheet,
      sheet.options.filter((each) => !atTheFoot.includes(each)),
    ),
  );
  redraw(byId("foot"), listing, () => drawOptions(sheet, atTheFoot));
  redraw(byId("note"), note, () => [note]);
  if (isNew) {
    if (sheet.celebrate) celebrate();
    byId("sheet").scrollTop = 0;
    byId("sheet").querySelector("h2")?.focus({ preventScroll: true });
  }
}

/**
 * Gives the attributes of a control that picks an option. In the builder, the options are those that a text found.
 * @param {Sheet} sheet
 * @param {SheetOption} option
 */
function button({ id, draft, field }, { option, label, chosen, group }) {
  const text = () => (!field ? "" : draft ? field.text : typed());
  const click = async () => toast((await send("Choice", { sheet: id, option, text: text() })).refusal);
  return { "data-key": `${id} ${label}`, "aria-pressed": (chosen || group !== "") && String(chosen), click };
}

/** @param {Sheet} sheet */
export function drawOptions(sheet, options = sheet.options) {
  /** @param {SheetOption} option */
  const drawOption = (option) => {
    const look = classes({ option: true, [option.look]: option.look, "back-out": option.is_way_out });
    return el(
      "button",
      { class: look, disabled: !sheet.may_answer, ...button(sheet, option) },
      el("span", {}, ...withCards(option.label)),
      option.votes.length > 0 && el("small", {}, `✓ ${option.votes.join(", ")}`),
    );
  };
  return options.filter(({ group }) => !group).map(drawOption);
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

/** @param {NonNullable<Sheet["feedback"]>} feedback */
function drawFeedback({ blocks, offers }) {
  const buttons = offers.map(({ label, line }) => el("button", { class: "offer", click: () => retype(line) }, label));
  return [...blocks.map((block) => drawBlock(block)), ...buttons];
}
