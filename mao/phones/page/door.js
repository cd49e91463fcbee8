// The way in: the join code, picking a seat, and waiting for the first deal.

import { face } from "./cards.js";
import { choice, openDialog, toast } from "./dialog.js";
import { AS_TYPED, byId, el, memory, redraw } from "./dom.js";
import { join, send } from "./link.js";

const SEAT_LOST = `Is the seat that is away yours? Open this address in the browser that you first used, which may be
  inside your QR scanner. Or have the seat freed at the console: /phones, then Change a seat.`;
const NO_SOCKET = `The page has loaded, but its connection to the table won't open. Check that you are on the table's
  Wi-Fi, and open this address in the phone's own browser. On an iPhone, turn off iCloud Private Relay, or try another browser.`;

/**
 * @param {unknown} data What it is redrawn for.
 * @param {string} title
 * @param {string} motto
 * @param {() => (Node | false)[]} content
 */
function drawDoor(data, title, motto, content = () => []) {
  const crest = () => el("div", { class: "crest" }, ...["KS", "AH", "QC"].map(face));
  redraw(byId("door"), [data, title, motto], () => [
    el(
      "div",
      { class: "paper" },
      el("div", { class: "baize" }, crest(), el("h1", { dir: "auto" }, title), el("p", {}, motto)),
      ...content(),
    ),
  ]);
}

/**
 * @param {Record<string, unknown>} attributes
 * @param {string} label
 * @param {(text: string) => void} act
 */
function oneLine(attributes, label, act) {
  const box = el("input", { required: true, ...AS_TYPED, autocapitalize: "words", ...attributes });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    act(box.value);
  };
  return el("form", { submit }, box, el("button", { class: "primary" }, label));
}

/** @param {string} why */
export function askForCode(why) {
  const attributes = {
    id: "code",
    "aria-label": "Join code",
    placeholder: "Code",
    autocapitalize: "characters",
    maxlength: 12,
  };
  // A phone that still holds a good code or a seat has only to knock again.
  const known = memory.token || memory.code;
  drawDoor([why, Date.now()], "Mao", "The only rule we can tell you is this one.", () => [
    el(
      "p",
      { class: why && "problem", role: "alert" },
      why || "Type the five letters at the end of the address on the console.",
    ),
    known
      ? el("button", { class: "option primary", click: () => join(memory.code ?? "") }, "Come back in")
      : oneLine(attributes, "Join", join),
  ]);
}

export const drawKnocking = (isInVain = false) =>
  drawDoor(isInVain, "Mao", "Looking for the table…", () => [
    isInVain && el("p", { class: "problem", role: "alert" }, NO_SOCKET),
  ]);

/**
 * @param {State} state
 * @param {() => void} watch
 */
export function drawSeats({ title, company, no_room }, watch) {
  /** @param {string} name */
  const sit = async (name) => toast((await send("Sit", { name })).refusal);
  /** @param {string} name */
  const confirm = (name) => {
    const answers = [choice(`Yes, I am ${name}`, () => sit(name)), choice("No, go back", () => {})];
    openDialog(`Are you ${name}?`, [
      el("p", {}, "The table is told when a phone takes a seat."),
      el("div", { class: "options" }, ...answers),
    ]);
  };
  // Only the list is redrawn as others sit down, so that a name that is being typed stays.
  drawDoor(["seats", no_room], title, "Who are you?", () => [
    el("ul", { id: "company", class: "company" }),
    no_room
      ? el("p", { class: "problem" }, no_room)
      : oneLine({ "aria-label": "A new name", placeholder: "A new name", maxlength: 20 }, "Sit down", sit),
    el("p", { id: "seat-lost", class: "remark" }, SEAT_LOST),
    el("button", { class: "quiet", click: watch }, "Just watch"),
  ]);
  byId("seat-lost").hidden = !company.some(({ where }) => where === "away");
  redraw(byId("company"), company, () =>
    company.map(({ name, where, free }) =>
      free
        ? el("li", { class: "free" }, el("button", { click: () => confirm(name) }, ...person(name, "Sit here")))
        : el("li", {}, ...person(name, where)),
    ),
  );
}

/** Gives back a seat that was taken by mistake. */
export function stand() {
  const answers = [choice("Leave the seat", () => send("Stand")), choice("No, it is mine", () => {})];
  openDialog("Not you?", [el("div", { class: "options" }, ...answers)]);
}

/** @param {State} state */
export function drawWaiting({ you, begun, company, notice }) {
  drawDoor(company, begun || !you ? "One moment" : `You're in, ${you}`, notice, () => [
    el(
      "ul",
      { class: "company" },
      ...company.map(({ name, where }) => el("li", {}, ...person(name, name === you ? "you" : where))),
    ),
    Boolean(you) && el("button", { class: "quiet", click: stand }, "Not you?"),
  ]);
}

/**
 * @param {string} name
 * @param {string} where
 */
const person = (name, where) => [el("b", { dir: "auto" }, name), el("span", {}, where)];
