// What is laid over the page: a short question, the menu, and a passing message.

import { withCards } from "./cards.js";
import { byId, el } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
let fading = 0;
/** @type {(() => void) | undefined} */
let onBackingOut;

dialog.addEventListener("click", (event) => event.target === dialog && backOut());
dialog.addEventListener("cancel", backOut);

function backOut() {
  dialog.close();
  onBackingOut?.();
}

/**
 * @param {string} title
 * @param {(Node | false)[]} content
 * @param {() => void} [backingOut]
 */
export function openDialog(title, content, backingOut) {
  onBackingOut = backingOut;
  const close = el("button", { class: "quiet", click: backOut }, "Close");
  const heading = el("h2", { id: "dialog-title", tabindex: -1 }, title);
  dialog.replaceChildren(el("div", {}, el("div", { class: "top" }, heading, close), ...content));
  if (!dialog.open) dialog.showModal();
  heading.focus();
}

export const closeDialog = () => dialog.close();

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
