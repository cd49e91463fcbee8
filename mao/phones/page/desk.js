// A seat's cards, and the move that is being put together from taps and words.

import { back, face, withCards, written } from "./cards.js";
import { choice, closeDialog, openDialog, toast } from "./dialog.js";
import { byId, classes, counted, el, redraw, settle } from "./dom.js";
import { stand } from "./door.js";
import { send } from "./link.js";
import { drawOptions } from "./sheet.js";

// The least of each card, in pixels, that is left showing to be tapped.
const NARROWEST = 25;
const words = /** @type {HTMLInputElement} */ (byId("words"));

/** @type {State & { table: Table, own: Own } | null} */
let now = null;
/**
 * Places in the hand, in the order of play.
 * @type {number[]}
 */
let picked = [];
let grouping = false;
let sending = false;
// The question that has been put already, and when the table last heard that a move is begun.
let asked = "";
let lastTold = 0;

words.addEventListener("input", changed);
byId("stock").addEventListener("click", () => play("draw"));
byId("move").addEventListener("submit", (event) => {
  event.preventDefault();
  if (picked.length || words.value.trim()) play(pickedLine());
});
// Tapping a card or a phrase leaves the on-screen keyboard as it is, so that nothing jumps under the thumb.
byId("desk").addEventListener("mousedown", (event) => event.target !== words && event.preventDefault());
window.addEventListener("resize", draw);

/** @param {State} state */
export function drawDesk(state) {
  const { table, own } = state;
  const held = pickedCards();
  if (table?.number !== now?.table.number) clear();
  now = table && own && { ...state, table, own };
  picked = placesOf(held);
  byId("desk").hidden = !now;
  byId("stock").toggleAttribute("disabled", !own?.buttons.some(({ line }) => line === "draw"));
  draw();

  const question = (!state.sheet && own?.question) || null;
  const key = question ? JSON.stringify(question) : "";
  if (question && key !== asked) ask(question);
  else if (asked && !key) closeDialog();
  asked = key;
}

const pickedCards = () => picked.flatMap((place) => now?.own.cards?.[place] ?? []);

/**
 * A card that arrives moves the others along, so a pick follows its card and not its place.
 * @param {Card[]} cards
 */
function placesOf(cards) {
  const codes = (now?.own.cards ?? []).map((card) => card.code);
  return cards.flatMap(({ code }, order) => {
    const place = codes[picked[order]] === code ? picked[order] : codes.indexOf(code);
    codes[place] = "";
    return place < 0 ? [] : [place];
  });
}

function pickedLine() {
  const cards = pickedCards()
    .map((card) => card.code)
    .join("+");
  return cards && `${now?.own.giving ? "give" : "play"} ${cards}`;
}

function draw() {
  if (!now) return;
  const { own, table, onward } = now;
  const cards = pickedCards();
  byId("desk").className = classes({ on_turn: own.on_turn, over: table.over });
  redraw(byId("advice"), own.advice, () => withCards(own.advice));
  drawHand(own);

  const mayName = table.secret && cards.length > 0;
  const mayGroup = own.may_group && cards.length > 0;
  redraw(byId("chips"), [table.heard, table.secret, own.may_group, cards, grouping], () => [
    table.secret && chip("Name the card", mayName && (() => add(cards.map((card) => card.name).join(", "))), "tool"),
    ...table.heard.map((phrase) => chip(phrase, () => add(phrase))),
    own.may_group && chip(grouping ? "Tap the next card" : "Add a card", mayGroup && startGroup, "tool"),
  ]);

  const verb = own.giving ? "Give" : "Play";
  const label = cards.length ? `${verb} ${cards.map((card) => written(card.code)).join("+")}` : "Send";
  redraw(byId("send"), label, () => withCards(label));
  byId("send").toggleAttribute("disabled", !cards.length && !words.value.trim());

  redraw(byId("buttons"), [own.buttons, own.may_put_down, own.is_new, own.mau, own.question, onward], () =>
    onward ? drawOptions(onward) : drawButtons(own),
  );
}

/**
 * A button that is off duty keeps its place, so that no other slides under the thumb.
 * @param {Own} own
 */
function drawButtons({ buttons, may_put_down, is_new, mau, question }) {
  const mayEndTurn = buttons.some(({ line }) => line === "draw" || line === "pass");
  return [
    is_new
      ? el("button", { class: "quiet", click: stand }, "Not you?")
      : el("button", { class: "quiet", disabled: !may_put_down, click: () => send("PutDown") }, "Put down"),
    !(mayEndTurn || question) && el("button", { disabled: true }, "Draw"),
    question && el("button", { class: "primary", click: () => ask(question) }, "Answer"),
    ...buttons.map(({ label, line }) => el("button", { click: () => play(line) }, label)),
    mau && el("button", { class: "mau", click: () => play(pickedLine(), true) }, `${mau}!`),
  ];
}

/** @param {Own} own */
function drawHand({ cards, count, may_pick_up }) {
  const hand = byId("hand");
  const room = hand.clientWidth - parseFloat(getComputedStyle(hand).getPropertyValue("--card")) - 8;
  const rows = Math.ceil(count / (Math.floor(Math.max(room, 0) / NARROWEST) + 1));
  hand.style.setProperty("--across", String(cards ? Math.ceil(count / rows) || 1 : 1));
  hand.style.setProperty("--held", String(count));
  hand.classList.toggle("down", !cards);
  redraw(hand, [cards, count, may_pick_up], () => (cards ? cards.map(drawHeld) : [drawDown(count, may_pick_up)]));
  hand.querySelectorAll(".held").forEach((button, place) => {
    button.ariaPressed = String(picked.includes(place));
  });
}

/**
 * @param {HeldCard} card
 * @param {number} place
 */
function drawHeld({ code, name, playable, fresh }, place) {
  const label = [name, playable && "playable", fresh && "new"].filter(Boolean).join(", ");
  const look = classes({ held: true, playable, fresh });
  return el("button", { class: look, "aria-label": label, click: () => pick(place) }, face(code));
}

/**
 * @param {number} count
 * @param {boolean} mayPickUp
 */
function drawDown(count, mayPickUp) {
  const fan = el("span", { class: "fan" }, ...Array.from({ length: Math.min(count, 7) }, back));
  const label = mayPickUp ? `Pick up ${counted(count, "card")}` : "Cards down";
  const attributes = { id: "pick-up", class: !mayPickUp && "resting", click: () => submit("look", "") };
  return el("button", attributes, fan, el("span", { class: "label" }, label));
}

/**
 * @param {string} label
 * @param {(() => void) | false} click
 * @param {string} look
 */
const chip = (label, click, look = "") => el("button", { class: `chip ${look}`, click, disabled: !click }, label);

/** @param {number} place */
function pick(place) {
  if (picked.includes(place)) picked = picked.filter((each) => each !== place);
  else picked = grouping ? [...picked, place] : [place];
  grouping = false;
  changed();
}

function startGroup() {
  grouping = !grouping;
  changed();
}

/** @param {string} phrase */
function add(phrase) {
  words.value = [words.value.trim(), phrase].filter(Boolean).join(", ");
  words.scrollLeft = words.scrollWidth;
  changed();
}

/** While a move is being put together, the clock and the bots wait a little for it. */
function changed() {
  const begun = picked.length > 0 || words.value !== "";
  if (!begun || Date.now() - lastTold > 1000) {
    send("Compose", { begun });
    lastTold = begun ? Date.now() : 0;
  }
  draw();
}

function clear() {
  [picked, grouping, words.value, lastTold] = [[], false, "", 0];
}

/**
 * A move, with the words that are in the field.
 * @param {string} line
 */
async function play(line, mau = false) {
  if (await submit(line, words.value, mau)) {
    clear();
    // These buttons stay live, so a double tap would be a second move.
    if (mau || line === "draw" || line === "pass") settle();
    // This puts the keyboard away, and takes a screen reader back to the cards.
    byId("hand").focus({ preventScroll: true });
    draw();
  }
}

/**
 * Returns whether the table took it.
 * @param {string} line
 * @param {string} said
 */
async function submit(line, said, mau = false) {
  if (!now || sending) return false;
  sending = true;
  const reply = await send("Play", { picked: line, words: said, mau, seen: now.table.seen });
  sending = false;
  if (reply.question) ask(reply.question);
  else toast(reply.refusal);
  return !reply.refusal;
}

/** @param {Question} question Each answer is a whole move, which holds any words that were typed. */
function ask({ title, answers, otherwise }) {
  /** @param {string} line */
  const answer = async (line) => {
    if (await submit(line, "")) clear();
    draw();
  };
  const options = answers.map(({ label, line }) => choice(label, () => answer(line)));
  const look = classes({ options: true, suits: answers.every(({ label }) => /^[♣♦♥♠]/.test(label)) });
  openDialog(title, [el("div", { class: look }, ...options)], otherwise ? () => answer(otherwise) : undefined);
  settle();
}
