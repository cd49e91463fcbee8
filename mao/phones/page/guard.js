// A control that has just appeared, moved or been tapped ignores taps for a moment, since they can't be meant.

/** The least time, in milliseconds, in which somebody could see a change and act on it. */
export const REACTION = 400;
const NEARBY = 16;
const CONTROL = "button, [role=button]";
const HELD = '[aria-disabled="true"]';

let isChanging = false;

document.addEventListener(
  "click",
  (event) => {
    const control = event.detail > 0 && event.target instanceof Element && event.target.closest(CONTROL);
    if (!control) return;
    if (control.matches(HELD)) {
      event.preventDefault();
      event.stopPropagation();
    } else hold(control);
  },
  true,
);

/** Lists the controls that a thumb could reach. Each is known by its `data-key`, its id or its label. */
function controls() {
  const layer = document.querySelector("dialog[open]") ?? document;
  return [...layer.querySelectorAll(CONTROL)]
    .filter((control) => control.getClientRects().length)
    .map((control) => {
      const { right, left, top } = control.getBoundingClientRect();
      return { control, key: control.getAttribute("data-key") || control.id || control.textContent, left, right, top };
    });
}

/** To be called just before the page changes. */
export function changing() {
  if (isChanging) return;
  isChanging = true;
  const before = controls();
  queueMicrotask(() => {
    isChanging = false;
    for (const { control, key, left, right, top } of controls()) {
      const wasThere = before.some(
        (old) =>
          old.key === key &&
          (old.control === control || !old.control.matches(HELD)) &&
          Math.abs(old.top - top) < NEARBY &&
          Math.min(Math.abs(old.left - left), Math.abs(old.right - right)) < NEARBY,
      );
      if (!wasThere) hold(control);
    }
  });
}

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {Element} control */
function hold(control) {
  control.setAttribute("aria-disabled", "true");
  clearTimeout(timers.get(control));
  const release = () => control.removeAttribute("aria-disabled");
  timers.set(control, setTimeout(release, REACTION));
}
