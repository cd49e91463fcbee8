// Chooses which view to show for the latest state, and runs the header and the menu.

import { stayAwake } from "./awake.js";
import { aloud } from "./cards.js";
import { drawDesk } from "./desk.js";
import { choice, closeDialog, openDialog, toast } from "./dialog.js";
import { byId, el, memory, redraw, setText } from "./dom.js";
import { askForCode, drawKnocking, drawSeats, drawWaiting, stand } from "./door.js";
import { playOut, soundIsOn, toggleSound, yourTurn } from "./effects.js";
import { drawFelt, drawLog } from "./felt.js";
import { changing } from "./guard.js";
import { send, start } from "./link.js";
import { drawSheet } from "./sheet.js";

const HELP = [
  "Get rid of your cards: match the top card's suit or rank, or else draw.",
  "Tap a card, add any words, then Play. Words go with a draw too, or can be said alone.",
  "A gesture goes between stars, as in *nod*.",
  "The phrases on offer are those that this table has heard. Tap one to add it, and tap it above your cards to take it out.",
  "Picking your cards up is a look, and the table sees it. A blue edge marks a card that is new.",
];

/** @type {State | null} */
let latest = null;

/**
 * A screen reader starts again from the top of a new view.
 * @param {"door" | "table" | "sheet"} view
 */
function showView(view) {
  if (!byId(view).hidden) return;
  changing();
  for (const id of ["door", "table", "sheet"]) byId(id).hidden = id !== view;
  byId(view).focus({ preventScroll: true });
}

/** @param {State} state */
function draw(state) {
  const { you, table, own, sheet } = state;
  const before = latest;
  latest = state;
  if (you) delete memory.watching;
  const isIn = Boolean(you) || memory.watching === memory.code;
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
  if (before && sheet?.id !== before.sheet?.id) closeDialog();
  if (before && state.told && state.told !== before.told) toast(state.told);
  if (table) drawFelt(table, own?.seat);
  drawOpenLog();
  drawDesk(state);
  if (isIn && before) tellNews(before, state);
}

/** @param {string} notice */
function showNotice(notice, unseen = false) {
  changing();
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
  if (value) memory.watching = memory.code;
  else delete memory.watching;
  if (latest) draw(latest);
}

function openLog() {
  openDialog("This hand", [el("div", { id: "open-log", class: "log", tabindex: 0 })]);
  drawOpenLog();
}

function drawOpenLog() {
  const log = latest?.table?.log ?? [];
  if (byId("open-log")) redraw(byId("open-log"), log, () => [drawLog(log)]);
}

function openMenu() {
  /** @param {Line} command */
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
      !latest?.you && choice("Take a seat", () => setWatching(false)),
      ...(latest?.commands ?? []).map(run),
      choice("How to play", help),
      Boolean(latest?.you) && choice("Not you? Leave this seat", stand),
      choice(soundIsOn() ? "Turn sound off" : "Turn sound on", toggleSound),
    ),
  ]);
}

/** An iPhone lays its keyboard over the page, where no media query sees it. So the page is fitted to what is in sight. */
function fit() {
  if (visualViewport?.scale !== 1) return;
  const { height } = visualViewport;
  document.documentElement.style.setProperty("--h", `${height / 100}px`);
  for (const most of [400, 500, 600]) document.documentElement.classList.toggle(`under-${most}`, height <= most);
  window.scrollTo(0, 0);
}

/** The browser's Back closes whatever is open, and doesn't leave the table. */
function goBack() {
  const way =
    document.querySelector("dialog[open] .top button") ??
    document.querySelector("#sheet:not([hidden]) .back-out.minor");
  if (way instanceof HTMLElement) way.click();
  else toast("You are still at the table. Go back once more to leave it.");
  if (way) history.pushState("table", "");
}

// A browser honours a step of history, and keeps its screen on, only for a page that has been touched.
document.addEventListener("click", () => {
  if (!history.state) history.pushState("table", "");
  stayAwake();
});
window.addEventListener("popstate", goBack);
byId("open-menu").addEventListener("click", openMenu);
byId("verdict").addEventListener("click", openLog);
visualViewport?.addEventListener("resize", fit);

fit();
drawKnocking();
showView("door");
start({
  state: draw,
  told: toast,
  lost() {
    if (!latest) return drawKnocking(true);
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
