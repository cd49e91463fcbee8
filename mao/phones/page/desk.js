// A seat's cards, and the move that is being put together from taps and words.

import { back, face, withCards, written } from "./cards.js";
import { toast } from "./dialog.js";
import { byId, classes, counted, el, redraw } from "./dom.js";
import { stand } from "./door.js";
import { changing, REACTION } from "./guard.js";
import { send } from "./link.js";
import { chip, clearMessage, drawMessage, field, phrases } from "./message.js";
import { drawOptions } from "./sheet.js";

// The least of each card, in pixels, that is left showing to be tapped.
const NARROWEST = 25;
// How long, in milliseconds, one of the last two cards waits for a Mau that comes just after it.
const TIME_FOR_MAU = 1500;

/** @type {State & { table: Table, own: Own } | null} */
let now = null;
/**
 * Places in the hand, in the order of play.
 * @type {number[]}
 */
let picked = [];
let grouping = false;
let sending = false;
let saidMau = false;
/**
 * Sends the card that is waiting for a Mau.
 * @type {((mau: boolean) => void) | null}
 */
let letGo = null;
/**
 * What the table wants to know about the last move before it can take it.
 * @type {Question | null}
 */
let asked = null;
// How many events have been on show for long enough to be taken in, and when the table last heard of a move begun.
let seen = 0;
let lastTold = 0;

field.addEventListener("input", changed);
byId("stock").addEventListener("click", () => play("draw"));
byId("move").addEventListener("submit", (event) => {
  event.preventDefault();
  if (picked.length || said()) play(mainVerb());
});
// Tapping a card or a phrase leaves the on-screen keyboard as it is, so that nothing jumps under the thumb.
byId("desk").addEventListener("mousedown", (event) => event.target !== field && event.preventDefault());
window.addEventListener("resize", draw);

/** @param {State} state */
export function drawDesk(state) {
  const { table, own } = state;
  const held = pickedCards();
  if (table?.number !== now?.table.number) clear();
  if (table?.turns !== now?.table.turns || own?.on_turn !== now?.own.on_turn || table?.over) asked = null;
  saidMau &&= Boolean(own?.on_turn);
  if (table && (table.seen !== now?.table.seen || table.number !== now.table.number)) {
    setTimeout(takeIn, REACTION, table.seen);
  }
  now = table && own && { ...state, table, own };
  picked = placesOf(held);
  byId("desk").hidden = !now;
  byId("stock").toggleAttribute("disabled", !own?.buttons.some(({ move }) => move.verb === "draw"));
  draw();
}

/** @param {number} events */
function takeIn(events) {
  seen = events;
  byId("table").dataset.seen = String(seen);
}

const pickedCards = () => picked.flatMap((place) => now?.own.cards?.[place] ?? []);
const said = () => [...phrases(pickedCards()), field.value].join(" ").trim();

/** A Point of Order is only ever spoken, whatever is raised. */
const mainVerb = () => (!picked.length || /point of order/i.test(said()) ? "say" : now?.own.giving ? "give" : "play");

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

function draw() {
  if (!now) return;
  const { own, table, onward } = now;
  const cards = pickedCards();
  const question = letGo ? null : (asked ?? own.question);
  const fines = table.verdict.filter(({ kind, seat }) => kind === "penalty" && seat === own.seat);
  const { on_turn } = own;
  changing();
  byId("desk").className = classes({
    on_turn,
    over: table.over,
    secret: table.secret,
    question,
    letGo,
    fined: fines.length,
  });
  const advice =
    (letGo || saidMau ? `${own.mau}${saidMau ? "!" : "?"}` : own.advice) || (fines.length ? "You are penalised." : "");
  redraw(byId("advice"), advice, () => withCards(advice));
  drawHand(own);

  const group = chip(grouping ? "Tap the next" : "Add a card", cards.length > 0 && startGroup, "tool");
  drawMessage(table, cards, own.may_group ? group : null, changed);
  redraw(byId("question"), question, () => (question ? drawQuestion(question) : []));

  const verb = mainVerb();
  const label =
    verb === "say" ? "Say" : `${verb === "give" ? "Give" : "Play"} ${cards.map(({ code }) => written(code)).join("+")}`;
  redraw(byId("send"), label, () => withCards(label));
  byId("send").toggleAttribute("disabled", !cards.length && !said());

  redraw(byId("buttons"), [own.buttons, own.may_put_down, own.is_new, own.mau, onward], () =>
    onward ? drawOptions(onward) : drawButtons(own),
  );
}

/**
 * A button that is off duty keeps its place, so that no other slides under the thumb.
 * @param {Own} own
 */
function drawButtons({ buttons, may_put_down, is_new, mau }) {
  const mayEndTurn = buttons.some(({ move }) => move.verb === "draw" || move.verb === "pass");
  return [
    is_new
      ? el("button", { class: "quiet", click: stand }, "Not you?")
      : el("button", { class: "quiet", disabled: !may_put_down, click: () => send("PutDown") }, "Put down"),
    !mayEndTurn && el("button", { disabled: true }, "Draw"),
    ...buttons.map(({ label, move }) => el("button", { click: () => play(move.verb) }, label)),
    mau && el("button", { id: "mau", click: sayMau }, `${mau}!`),
  ];
}

/** @param {Question} question Each answer is a whole move, which holds any words that went with the first try. */
function drawQuestion({ title, answers }) {
  const cancel = () => {
    asked = null;
    draw();
  };
  const look = classes({ options: true, suits: answers.every(({ label }) => /^[♣♦♥♠]/.test(label)) });
  const options = answers.map(({ label, move }) => el("button", { click: () => make(move) }, ...withCards(label)));
  return [
    el(
      "div",
      { class: "top" },
      el("h2", {}, title),
      asked && el("button", { class: "quiet", click: cancel }, "Cancel"),
    ),
    el("div", { class: look }, ...options),
  ];
}

/** @param {Own} own */
function drawHand({ cards, count, may_pick_up }) {
  const hand = byId("hand");
  hand.classList.toggle("down", !cards);
  redraw(hand, [cards, count, may_pick_up], () => (cards ? cards.map(drawHeld) : [drawDown(count, may_pick_up)]));
  const room = hand.clientWidth - (hand.querySelector(".held")?.clientWidth ?? 0) - 8;
  const rows = Math.ceil(count / (Math.floor(Math.max(room, 0) / NARROWEST) + 1));
  hand.style.setProperty("--overlapped", "var(--step) ".repeat(count && Math.ceil(count / rows) - 1));
  hand.style.setProperty("--held", String(count));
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
  return el("button", { class: look, "data-key": code, "aria-label": label, click: () => pick(place) }, face(code));
}

/**
 * @param {number} count
 * @param {boolean} mayPickUp
 */
function drawDown(count, mayPickUp) {
  const fan = el("span", { class: "fan" }, ...Array.from({ length: Math.min(count, 7) }, back));
  const label = mayPickUp ? `Pick up ${counted(count, "card")}` : "Cards down";
  const click = () => submit({ verb: "look" });
  const attributes = { id: "pick-up", "data-key": label, class: !mayPickUp && "resting", click };
  return el("button", attributes, fan, el("span", { class: "label" }, label));
}

/** @param {number} place */
function pick(place) {
  if (letGo) return;
  if (picked.includes(place)) picked = picked.filter((each) => each !== place);
  else picked = grouping ? [...picked, place] : [place];
  [grouping, asked] = [false, null];
  changed();
}

function startGroup() {
  grouping = !grouping;
  changed();
}

/** While a move is being put together, the clock and the bots wait a little for it. */
function changed() {
  const begun = picked.length > 0 || said() !== "";
  if (!begun || Date.now() - lastTold > 1000) {
    send("Compose", { begun });
    lastTold = begun ? Date.now() : 0;
  }
  draw();
}

function clear() {
  [picked, grouping, saidMau, asked, lastTold] = [[], false, false, null, 0];
  clearMessage();
}

/** Mau goes with the card that has just been played, or is raised, or else is said now and goes with the next. */
function sayMau() {
  if (letGo) return letGo(true);
  const cards = pickedCards();
  const goesWithThem = !asked && mainVerb() === "play" && cards[0].playable && leavesOne(cards);
  saidMau = goesWithThem || Boolean(now?.own.on_turn);
  if (goesWithThem) play("play");
  else submit({ verb: "say", mau: true });
  draw();
}

/** @param {unknown[]} cards */
const leavesOne = (cards) => cards.length > 0 && (now?.own.count ?? 0) - cards.length <= 1;

/** @param {string} verb Makes this move, with the raised cards if it takes any, and the words. */
function play(verb) {
  const cards = ["play", "give"].includes(verb) ? pickedCards() : [];
  const words = verb === "call" ? {} : { phrases: phrases(cards), typed: field.value };
  make({ verb, cards: cards.map(({ code }) => code), ...words });
}

/** @param {Partial<Move>} move */
async function make(move) {
  if (letGo) return;
  const asSeen = seen;
  const mayOweMau = move.verb === "play" && Boolean(now?.own.mau) && leavesOne(move.cards ?? []);
  if (mayOweMau && !saidMau) {
    saidMau = await new Promise((resolve) => {
      letGo = resolve;
      setTimeout(resolve, TIME_FOR_MAU, false);
      draw();
    });
    letGo = null;
  }
  if (await submit({ ...move, mau: mayOweMau && saidMau }, asSeen)) {
    clear();
    // This puts the keyboard away, and takes a screen reader back to the cards.
    byId("hand").focus({ preventScroll: true });
  }
  draw();
}

/**
 * Returns whether the table took it.
 * @param {Partial<Move>} move
 */
async function submit(move, asSeen = seen) {
  if (sending) return false;
  sending = true;
  const reply = await send("Play", {
    cards: [],
    phrases: [],
    target: null,
    typed: "",
    mau: false,
    ...move,
    seen: asSeen,
  });
  sending = false;
  asked = reply.question ?? asked;
  toast(reply.question ? "" : reply.refusal);
  draw();
  return !reply.refusal;
}
