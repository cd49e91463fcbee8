// The public table: the seats, the pile, the last move and the log.

import { back, face, withCards, written } from "./cards.js";
import { byId, classes, counted, el, redraw } from "./dom.js";

// For each number of seats, their points of the compass, clockwise from the bottom.
const PLACES = [
  "s",
  "s n",
  "s nw ne",
  "s w n e",
  "s w nw ne e",
  "s w nw n ne e",
  "s sw w nw ne e se",
  "s sw w nw n ne e se",
].map((points) => points.split(" "));
// The least, in pixels, that holds the seats round the pile and the last move under it. See felt.css.
const ROOM_FOR_A_RING = 164 + 44;

const felt = byId("felt");
const resizing = new ResizeObserver(chooseLayout);
for (const id of ["table", "desk"]) resizing.observe(byId(id));

/** A long verdict scrolls, so that the seats never move when somebody is penalised. */
function chooseLayout() {
  const room = felt.offsetHeight + byId("verdict").offsetHeight - overflowOf(byId("table"));
  felt.classList.toggle("listed", felt.classList.contains("face-up") || room < ROOM_FOR_A_RING);
  byId("verdict").scrollTop = byId("verdict").scrollHeight;
}

/** @param {HTMLElement} element */
const overflowOf = (element) => element.scrollHeight - element.clientHeight;

/**
 * @param {Table} table
 * @param {number | undefined} you
 */
export function drawFelt(table, you) {
  const { seats, pile, stock, suit, verdict, log } = table;
  felt.dataset.direction = String(table.direction);
  felt.classList.toggle(
    "face-up",
    seats.some((seat) => seat.cards.length),
  );

  // You sit at the bottom, so the seat on your left is on the left.
  const first = Math.max(
    seats.findIndex((seat) => seat.seat === you),
    0,
  );
  const round = [...seats.slice(first), ...seats.slice(0, first)];
  redraw(byId("seats"), [round, verdict, you], () =>
    round.map((seat, place) => drawSeat(seat, PLACES[round.length - 1][place], verdict, you)),
  );

  const top = pile.at(-1);
  const way = table.direction && `Play goes ${table.direction > 0 ? "left" : "right"}`;
  const spoken = [top ? `Top card: ${top.name}` : "No card is turned yet", suit && `The suit is ${suit}`, way];
  byId("pile").ariaLabel = spoken.filter(Boolean).join(". ");
  redraw(byId("pile"), [pile, suit], () => [
    ...pile.slice(-3).map((card) => face(card.code)),
    suit && el("span", { id: "suit" }, ...withCards(suit)),
  ]);
  byId("stock").ariaLabel = `Stock, ${counted(stock, "card")}. Tap to draw`;
  redraw(byId("stock-top"), stock, () => [stock > 0 && back(), el("b", {}, String(stock))]);

  redraw(byId("verdict"), verdict, () => verdict.map((entry) => drawEntry("span", entry)));
  redraw(byId("log"), log, () => [drawLog(log.filter(({ at }) => at < verdict[0]?.at))]);
  chooseLayout();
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
  const { name, count, tag, on_turn, wins } = seat;
  const fined = verdict.reduce(
    (sum, each) => sum + (each.kind === "penalty" && each.seat === seat.seat ? each.cards : 0),
    0,
  );
  const spoken = [name, counted(count, "card"), on_turn && "to play", wins && counted(wins, "win"), tag];
  const shown = seat.seat === you ? [] : seat.cards;
  return el(
    "li",
    {
      id: `seat-${seat.seat}`,
      class: classes({ seat: true, [place]: true, you: seat.seat === you, [tag]: tag, on_turn, fined }),
    },
    el("span", { class: "unseen" }, [...spoken.filter(Boolean), ...shown.map((card) => card.name)].join(", ")),
    el(
      "span",
      { class: "plate", "aria-hidden": "true" },
      el("span", { class: "name", dir: "auto" }, name),
      el("span", { class: classes({ count: true, last: count === 1 }) }, back(), String(count)),
      seat.face && el("span", { class: "face" }, seat.face),
      wins > 0 && el("span", { class: "wins" }, `★${wins > 1 ? wins : ""}`),
      tag && el("span", { class: "tag" }, tag),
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
