// The public table: the seats, the pile, the last move and the log.

import { back, face, withCards, written } from "./cards.js";
import { byId, classes, counted, el, redraw } from "./dom.js";

// Clockwise from the bottom, the places round the table that each number of seats takes.
const RING = ["s", "sw", "w", "nw", "n", "ne", "e", "se"];
const TAKEN = ["0", "04", "035", "0246", "02356", "023456", "0123567", "01234567"];
const RING_HEIGHT = 176;

const felt = byId("felt");
new ResizeObserver(chooseLayout).observe(felt);

function chooseLayout() {
  felt.classList.toggle("listed", felt.classList.contains("face-up") || felt.offsetHeight < RING_HEIGHT);
}

/**
 * @param {Table} table
 * @param {number | undefined} you
 */
export function drawFelt(table, you) {
  const { seats, pile, stock, suit, verdict, log } = table;
  byId("table").dataset.seen = String(table.seen);
  felt.dataset.direction = String(table.direction);
  felt.classList.toggle(
    "face-up",
    seats.some((seat) => seat.cards.length),
  );
  chooseLayout();

  // You sit at the bottom, so the seat on your left is on the left.
  const first = Math.max(
    seats.findIndex((seat) => seat.seat === you),
    0,
  );
  const round = [...seats.slice(first), ...seats.slice(0, first)];
  redraw(byId("seats"), [round, verdict, you], () =>
    round.map((seat, place) => drawSeat(seat, RING[Number(TAKEN[round.length - 1][place])], verdict, you)),
  );

  const top = pile.at(-1);
  byId("pile").ariaLabel = top ? `Top card: ${top.name}${suit && `. The suit is ${suit}`}` : "No card is turned yet";
  redraw(byId("pile"), [pile, suit], () => [
    ...pile.slice(-3).map((card) => face(card.code)),
    suit && el("span", { id: "suit" }, ...withCards(suit)),
  ]);
  const button = byId("stock");
  button.ariaLabel = `Stock, ${counted(stock, "card")}`;
  // Cards in flight are children of the stock, so only its first child is redrawn.
  if (!button.firstElementChild) button.append(el("span"));
  redraw(/** @type {HTMLElement} */ (button.firstElementChild), stock, () => [
    stock > 0 && back(),
    el("b", {}, String(stock)),
  ]);

  redraw(byId("verdict"), verdict, () => verdict.map((entry) => drawEntry("span", entry)));
  byId("verdict").scrollTop = byId("verdict").scrollHeight;
  redraw(byId("log"), log, () => [drawLog(log.filter(({ at }) => !verdict.some((entry) => entry.at === at)))]);
}

/** @param {Entry[]} log */
export const drawLog = (log) => el("ol", {}, ...log.map((entry) => drawEntry("li", entry)));

/**
 * @param {"li" | "span"} tag
 * @param {Entry} entry
 */
const drawEntry = (tag, entry) => el(tag, { class: `entry ${entry.kind}` }, ...withCards(entry.text));

/**
 * @param {Seat} seat
 * @param {string} place
 * @param {Entry[]} verdict
 * @param {number | undefined} you
 */
function drawSeat(seat, place, verdict, you) {
  const { name, count, away, on_turn, dealer, wins } = seat;
  const fined = verdict.reduce(
    (sum, each) => sum + (each.kind === "penalty" && each.seat === seat.seat ? each.cards : 0),
    0,
  );
  const tags = [away && "away", dealer && "dealer"].filter(Boolean);
  const spoken = [name, counted(count, "card"), on_turn && "to play", wins && counted(wins, "win"), ...tags];
  const shown = seat.seat === you ? [] : seat.cards;
  return el(
    "li",
    {
      id: `seat-${seat.seat}`,
      class: classes({ seat: true, [place]: true, you: seat.seat === you, away, on_turn, fined }),
    },
    el("span", { class: "unseen" }, [...spoken.filter(Boolean), ...shown.map((card) => card.name)].join(", ")),
    el(
      "span",
      { class: "plate", "aria-hidden": "true" },
      el("span", { class: "name", dir: "auto" }, name),
      el("span", { class: classes({ count: true, last: count === 1 }) }, back(), String(count)),
      seat.face && el("span", { class: "face" }, seat.face),
      wins > 0 && el("span", { class: "wins" }, `★${wins > 1 ? wins : ""}`),
      tags[0] && el("span", { class: "tag" }, tags[0]),
      fined > 0 && el("span", { class: "fine" }, `+${fined}`),
    ),
    shown.length > 0 &&
      el(
        "span",
        { class: "shown", "aria-hidden": "true" },
        ...shown.flatMap((card) => withCards(`${written(card.code)} `)),
      ),
  );
}
