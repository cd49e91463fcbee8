// Chooses which view to show for the latest state, and runs the header and the menu.

import { aloud } from "./cards.js";
import { drawDesk } from "./desk.js";
import { choice, closeDialog, openDialog, toast } from "./dialog.js";
import { byId, el, setText, settle } from "./dom.js";
import { askForCode, drawKnocking, drawSeats, drawWaiting, stand } from "./door.js";
import { playOut, soundIsOn, toggleSound, yourTurn } from "./effects.js";
import { drawFelt, drawLog } from "./felt.js";
import { send, start } from "./link.js";
import { drawSheet } from "./sheet.js";

const HELP = [
  "Get rid of your cards: match the top card's suit or rank, or else draw.",
  "Tap a card, add any words, then Play. Words go with a draw too, or can be sent alone.",
  "A gesture goes between stars, as in *nod*.",
  "The phrases on offer are those that this table has heard. Everybody is offered the same.",
  "Picking your cards up is a look, and the table sees it. A blue edge marks a card that is new.",
];

/** @type {State | null} */
let latest = null;
let watching = false;

/**
 * A screen reader starts again from the top of a new view.
 * @param {"door" | "table" | "sheet"} view
 */
function showView(view) {
  if (!byId(view).hidden) return;
  for (const id of ["door", "table", "sheet"]) byId(id).hidden = id !== view;
  byId(view).focus({ preventScroll: true });
}

/** @param {State} state */
function draw(state) {
  const { you, table, own, sheet } = state;
  const before = latest;
  latest = state;
  watching &&= !you;
  const isIn = Boolean(you) || watching;
  const waiting = isIn && !sheet && !table;

  byId("app").classList.remove("lost");
  byId("header").hidden = !isIn;
  drawHeader(state);
  // While waiting it is written on the door, and is here only to be spoken.
  showNotice(isIn ? state.notice : "", waiting);
  showView(!isIn || waiting ? "door" : sheet ? "sheet" : "table");
  if (!isIn) drawSeats(state, () => setWatching(true));
  else if (sheet) drawSheet(sheet, you);
  else if (waiting) drawWaiting(state);
  if (before && sheet?.id !== before.sheet?.id) {
    closeDialog();
    settle();
  }
  if (table) drawFelt(table, own?.seat);
  drawDesk(state);
  if (isIn && before) tellNews(before, state);
}

/** @param {string} notice */
function showNotice(notice, unseen = false) {
  byId("notice").className = unseen ? "unseen" : "";
  setText(byId("notice"), notice);
}

/** @param {State} state */
function drawHeader({ title, you, table }) {
  const clock = table?.clock ?? null;
  const time = clock === null ? "" : `${Math.floor(clock / 60)}:${String(clock % 60).padStart(2, "0")}`;
  document.title = you ? `${you} · ${title}` : title;
  setText(byId("title"), title);
  setText(byId("facts"), table ? table.facts.join(" · ") : (you ?? ""));
  setText(byId("clock"), [table?.banner, time, time && table?.clock_is_held && "held"].filter(Boolean).join(" "));
  byId("felt").classList.toggle("halted", Boolean(table?.banner));
  byId("clock").classList.toggle("urgent", Boolean(table?.banner) || (clock !== null && clock <= 5));
}

/**
 * @param {State} before
 * @param {State} state
 */
function tellNews(before, { table, own, sheet }) {
  if (!table) return;
  const known = before.table?.number === table.number ? (before.table.log.at(-1)?.at ?? -1) : -1;
  const news = table.log.filter((entry) => entry.at > known).slice(-8);
  if (news.length) {
    const text = news.map((entry) => entry.text).join(" ");
    byId("spoken").append(el("p", {}, aloud(text)));
    while (byId("spoken").childElementCount > 5) byId("spoken").firstChild?.remove();
    playOut(news, own?.seat);
    // Play goes on behind the notebook.
    if (sheet?.private) toast(text);
  }
  if (own?.on_turn && !before.own?.on_turn) yourTurn();
}

/** @param {boolean} value */
function setWatching(value) {
  watching = value;
  if (latest) draw(latest);
}

const openLog = () =>
  openDialog("This hand", [el("div", { class: "log", tabindex: 0 }, drawLog(latest?.table?.log ?? []))]);

function openMenu() {
  /** @param {Action} command */
  const run = ({ label, line }) => choice(label, async () => toast((await send("Command", { line })).refusal));
  const help = () =>
    openDialog(
      "How to play",
      HELP.map((text) => el("p", {}, text)),
    );
  openDialog(latest?.you ?? "Watching", [
    el(
      "div",
      { class: "options menu" },
      watching && choice("Take a seat", () => setWatching(false)),
      ...(latest?.commands ?? []).map(run),
      choice("How to play", help),
      Boolean(latest?.you) && choice("Not you? Leave this seat", stand),
      choice(soundIsOn() ? "Turn sound off" : "Turn sound on", toggleSound),
    ),
  ]);
}

/** An iPhone lays its keyboard over the page, so the page is fitted to what is left in sight. */
function fit() {
  if (visualViewport?.scale !== 1) return;
  document.documentElement.style.setProperty("--in-sight", `${visualViewport.height}px`);
  window.scrollTo(0, 0);
}

byId("open-menu").addEventListener("click", openMenu);
byId("verdict").addEventListener("click", openLog);
visualViewport?.addEventListener("resize", fit);

drawKnocking();
showView("door");
start({
  state: draw,
  told: toast,
  lost() {
    byId("app").classList.add("lost");
    showNotice("The table is out of reach. Trying again…");
  },
  turnedAway(why) {
    latest = null;
    byId("header").hidden = true;
    byId("app").classList.remove("lost");
    showNotice("");
    closeDialog();
    askForCode(why);
    showView("door");
  },
});
