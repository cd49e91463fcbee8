// What is seen, heard and felt when something happens. All of it follows public events, or this seat's own.

import { back, sign } from "./cards.js";
import { byId, memory } from "./dom.js";

const FLIGHT = 520;
const MOST_IN_FLIGHT = 6;
const CONFETTI = 28;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Each note is its pitch, its start and its length. */
const SOUNDS = {
  card: [
    [320, 0, 0.05],
    [180, 0.02, 0.07],
  ],
  penalty: [
    [233, 0, 0.16],
    [175, 0.14, 0.3],
  ],
  turn: [
    [659, 0, 0.12],
    [880, 0.11, 0.22],
  ],
  win: [
    [523, 0, 0.15],
    [659, 0.12, 0.15],
    [784, 0.24, 0.15],
    [1047, 0.36, 0.45],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sounds only once it has been touched.
document.addEventListener("click", () => {
  audio ??= new AudioContext();
  audio.resume();
});

export const soundIsOn = () => memory.sound !== "off";

export function toggleSound() {
  memory.sound = soundIsOn() ? "off" : "on";
  sound("turn");
}

/** @param {keyof typeof SOUNDS} name */
function sound(name) {
  if (!audio || !soundIsOn()) return;
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(0.2, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

/** @param {number[]} pattern */
const buzz = (...pattern) => audio && navigator.vibrate?.(pattern);

export function yourTurn() {
  sound("turn");
  buzz(40);
}

/**
 * @param {Entry[]} news
 * @param {number | undefined} you
 */
export function playOut(news, you) {
  /** @param {Entry} entry */
  const placeOf = ({ seat }) => (seat === you ? byId("hand") : byId(`seat-${seat}`));
  let flying = 0;
  for (const entry of news) {
    if (entry.kind === "play") land(placeOf(entry));
    for (let card = 0; card < entry.cards && flying < MOST_IN_FLIGHT; card++) {
      fly(placeOf(entry), entry.kind === "penalty", flying++ * 140);
    }
  }
  const kinds = news.map((entry) => entry.kind);
  if (kinds.includes("win")) celebrate();
  else if (kinds.includes("penalty")) sound("penalty");
  else if (kinds.includes("play") || kinds.includes("draw")) sound("card");
  if (news.some((entry) => entry.kind === "penalty" && entry.seat === you)) buzz(90, 60, 90);
}

export function celebrate() {
  sound("win");
  for (let piece = 0; piece < CONFETTI && !stillness.matches; piece++) {
    const falling = sign("HSDC"[piece % 4]);
    falling.classList.add("confetti");
    falling.style.left = `${Math.random() * 96}%`;
    byId("app").append(falling);
    const landed = `translate(${Math.random() * 80 - 40}px, 70vh) rotate(${Math.random() * 720 - 360}deg)`;
    const path = [{}, { opacity: 1, offset: 0.7 }, { transform: landed, opacity: 0 }];
    const timing = { duration: 1500 + Math.random() * 900, delay: Math.random() * 700, easing: "ease-in" };
    falling.animate(path, timing).onfinish = () => falling.remove();
  }
}

/**
 * The transform that puts the middle of one element on the middle of another.
 * @param {Element} from
 * @param {Element} to
 */
function between(from, to) {
  const [a, b] = [from, to].map((each) => each.getBoundingClientRect());
  return `translate(${b.x - a.x + (b.width - a.width) / 2}px, ${b.y - a.y + (b.height - a.height) / 2}px)`;
}

/** @param {HTMLElement | null} seat */
function land(seat) {
  const card = byId("pile").querySelector(".card:last-of-type");
  if (!card || !seat || stillness.matches) return;
  card.animate({ transform: [`${between(card, seat)} scale(0.6)`, "none"] }, { duration: 260, easing: "ease-out" });
}

/**
 * @param {HTMLElement | null} seat
 * @param {boolean} isPenalty
 * @param {number} delay
 */
function fly(seat, isPenalty, delay) {
  if (!seat || stillness.matches) return;
  const card = back();
  card.classList.add("flying", isPenalty ? "fine" : "dealt");
  byId("stock").append(card);
  const arrived = `${between(card, seat)} rotate(-16deg) scale(0.7)`;
  const path = [{}, { transform: arrived, opacity: 1, offset: 0.8 }, { transform: arrived, opacity: 0 }];
  card.animate(path, { duration: isPenalty ? FLIGHT * 1.6 : FLIGHT, delay, easing: "ease-in-out" }).onfinish = () =>
    card.remove();
}
