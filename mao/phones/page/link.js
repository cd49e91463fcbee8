// The socket to the console. It is opened afresh at any doubt, and nothing is ever queued to be sent later.

import { memory } from "./dom.js";

const WRONG_CODE = 4001;
const WRONG_TOKEN = 4002;
// Trying again by itself would only be turned away again: see `Dismissal`, in limits.py.
const FINAL = [WRONG_CODE, 4003, 4004, 4005, 4009];
const PATIENCE = 4000;
const RETRY = 1000;

/** @typedef {{ state: (state: State) => void, lost: () => void, turnedAway: (why: string) => void, told: (text: string) => void }} Listener */

/** @type {Listener} */
let listener;
/** @type {WebSocket | null} */
let socket = null;
/** @type {((reply: Reply) => void)[]} */
let waiting = [];
let lastHeard = 0;
let stopped = true;

/** @param {Listener} to */
export function start(to) {
  listener = to;
  const wake = () => !document.hidden && !stopped && connect();
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  window.addEventListener("online", wake);
  setInterval(watch, RETRY);
  const code = location.pathname.replaceAll("/", "") || memory.code || "";
  if (code || memory.token) join(code);
  else listener.turnedAway("");
}

/** @param {string} code */
export function join(code) {
  memory.code = code;
  stopped = false;
  connect();
}

/**
 * @param {string} kind One of the messages in messages.py.
 * @param {object} fields
 * @returns {Promise<Reply>}
 */
export function send(kind, fields = {}) {
  return new Promise((resolve) => {
    if (socket?.readyState !== WebSocket.OPEN) {
      resolve({ is: "reply", refusal: "Not connected, so that was not sent." });
      return;
    }
    if (!waiting.length) lastHeard = Date.now();
    waiting.push(resolve);
    socket.send(JSON.stringify({ do: kind, ...fields }));
  });
}

function connect() {
  drop();
  lastHeard = Date.now();
  const opened = new WebSocket(`ws://${location.host}/table.ws`);
  socket = opened;
  const hello = { do: "Hello", code: memory.code ?? "", token: memory.token ?? "" };
  opened.onopen = () => opened.send(JSON.stringify(hello));
  opened.onmessage = (event) => hear(JSON.parse(event.data));
  opened.onclose = closed;
}

function drop() {
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  for (const resolve of waiting)
    resolve({ is: "reply", refusal: "The connection dropped. Look before you try again." });
  waiting = [];
}

/** @param {State | Reply} message */
function hear(message) {
  lastHeard = Date.now();
  if (message.is === "state") {
    listener.state(message);
    return;
  }
  if (message.token) memory.token = message.token;
  waiting.shift()?.(message);
}

/** @param {CloseEvent} event */
function closed({ code, reason }) {
  drop();
  if (code === WRONG_TOKEN) {
    delete memory.token;
    listener.told(reason);
    connect();
  } else if (FINAL.includes(code)) {
    stopped = true;
    if (code === WRONG_CODE) delete memory.code;
    listener.turnedAway(reason);
  } else {
    listener.lost();
  }
}

/** A socket can die with no close event, so a silence is tested with a ping. */
function watch() {
  if (stopped || (socket && Date.now() - lastHeard < PATIENCE)) return;
  if (socket?.readyState === WebSocket.OPEN && !waiting.length) {
    send("Ping");
  } else {
    listener.lost();
    connect();
  }
}
