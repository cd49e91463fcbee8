// What is laid over the page: a confirmation, the menu, and a passing message.

import { withCards } from "./cards.js";
import { byId, el } from "./dom.js";
import { changing } from "./guard.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
let fading = 0;

// The second tap of a double tap may land on the backdrop, and is not meant to close it.
dialog.addEventListener("click", (event) => {
  if (event.target === dialog && !dialog.querySelector(".top [aria-disabled]")) closeDialog();
});

/**
 * @param {string} title
 * @param {(Node | false)[]} content
 */
export function openDialog(title, content) {
  changing();
  const close = el("button", { class: "quiet", "data-key": title, click: closeDialog }, "Close");
  const heading = el("h2", { id: "dialog-title", tabindex: -1 }, title);
  dialog.replaceChildren(el("div", {}, el("div", { class: "top" }, heading, close), ...content));
  if (!dialog.open) dialog.showModal();
  heading.focus();
}

export function closeDialog() {
  changing();
  dialog.close();
}

/**
 * A button that closes the dialog, and then acts.
 * @param {string} label
 * @param {() => void} act
 */
export function choice(label, act) {
  const click = () => {
    closeDialog();
    act();
  };
  return el("button", { class: "option", click }, ...withCards(label));
}

/** @param {string | undefined} text Nothing takes the last one away. */
export function toast(text) {
  clearTimeout(fading);
  byId("toast").replaceChildren(...(text ? withCards(text) : []));
  if (text) fading = setTimeout(toast, 3000 + 40 * text.length, "");
}
