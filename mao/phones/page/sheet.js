// Whatever the evening shows or asks away from the felt: scores, a choice, a rule to write, the notebook.

import { face, withCards } from "./cards.js";
import { toast } from "./dialog.js";
import { byId, classes, el, redraw } from "./dom.js";
import { send } from "./link.js";

// A field's text is sent to be read back once the typing pauses for this long.
const PAUSE = 250;

/** @param {Sheet} sheet */
export function drawSheet(sheet) {
  const { id, title, cards, blocks, field, reading, busy, note } = sheet;
  const isNew = redraw(byId("sheet"), [id, title, blocks], () => [
    el(
      "div",
      { class: "paper" },
      sheet.private && el("p", { class: "kicker" }, "Only you see this"),
      busy && el("div", { class: "shuffling" }, el("i"), el("i"), el("i")),
      el("h2", { tabindex: -1 }, ...withCards(title)),
      el("div", { class: "pictured", "aria-hidden": "true" }, ...cards.map(drawPictured)),
      ...blocks.map(drawBlock),
      field && drawField(id, field),
      el("div", { id: "reading", "aria-live": "polite" }),
      el("div", { id: "options", class: "options" }),
      el("p", { id: "note", role: "status" }),
    ),
  ]);
  byId("sheet").classList.toggle("busy", busy);
  byId("reading").className = reading?.mood ?? "";
  redraw(byId("reading"), reading, () => (reading ? drawReading(reading) : []));
  redraw(byId("options"), [sheet.options, sheet.may_answer], () => drawOptions(sheet));
  redraw(byId("note"), note, () => [note]);
  if (isNew) {
    byId("sheet").scrollTop = 0;
    byId("sheet").querySelector("h2")?.focus({ preventScroll: true });
  }
}

/** @param {Sheet} sheet */
export function drawOptions({ id, options, way_back, field, may_answer }) {
  return options.map(({ option, label, votes, chosen }) => {
    // Among equal answers, such as a vote's, none is made to look like the right one.
    const primary = !field && option === 0 && (options.length === 1 || (way_back !== null && way_back < 2));
    const click = async () => toast((await send("Choice", { sheet: id, option })).refusal);
    return el(
      "button",
      { class: classes({ option: true, primary, chosen }), disabled: !may_answer, click },
      el("span", {}, ...withCards(label)),
      votes.length > 0 && el("small", {}, `✓ ${votes.join(", ")}`),
    );
  });
}

/** @param {Sheet["cards"][number]} card */
const drawPictured = ({ code, caption }) => el("figure", {}, face(code), el("figcaption", {}, caption));

/** @param {Block} block */
function drawBlock(block) {
  if (block.kind === "table") {
    const rows = block.rows.map(([head, ...cells]) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, ...withCards(head)),
        ...cells.map((cell) => el("td", {}, ...withCards(cell))),
      ),
    );
    const figures = block.rows.slice(1).every((row) => row.slice(1).every((cell) => cell.length < 6));
    return el("div", { class: classes({ rows: true, figures }), tabindex: 0 }, el("table", {}, ...rows));
  }
  if (block.kind === "heading") return el("h3", {}, ...withCards(block.text));
  const marks = { wrong: block.text.startsWith("✗"), right: block.text.startsWith("✓") };
  return el("p", { class: classes({ [block.kind]: true, ...marks }) }, ...withCards(block.text));
}

/**
 * @param {number} sheet
 * @param {NonNullable<Sheet["field"]>} field
 */
function drawField(sheet, { text, hint, submit, long }) {
  const plain = { autocomplete: "off", autocapitalize: "off", maxlength: 2000 };
  const box = el(long ? "textarea" : "input", {
    id: "field",
    placeholder: hint,
    "aria-label": hint,
    rows: long && 3,
    ...plain,
  });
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
  return el("form", { class: classes({ long }), submit: done }, box, el("button", { class: "primary" }, submit));
}

/** @param {NonNullable<Sheet["reading"]>} reading */
function drawReading({ blocks, offers }) {
  /** @param {string} text */
  const take = (text) => {
    const box = /** @type {HTMLInputElement} */ (byId("field"));
    box.value = text;
    box.dispatchEvent(new Event("input"));
  };
  const buttons = offers.map(({ label, line }) => el("button", { class: "offer", click: () => take(line) }, label));
  return [...blocks.map(drawBlock), ...buttons];
}
