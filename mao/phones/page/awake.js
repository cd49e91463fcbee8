// Keeps the screen on. Plain HTTP has no wake lock, but no phone sleeps while a live video fills its page.

import { el } from "./dom.js";

const video = el("video", { id: "awake", playsinline: true, "aria-hidden": "true" });

export function stayAwake() {
  if (!video.srcObject) {
    const canvas = el("canvas", { width: 2, height: 2 });
    const brush = canvas.getContext("2d");
    Object.assign(video, { muted: true, srcObject: canvas.captureStream?.() });
    brush?.fillRect(0, 0, 2, 2);
    document.body.prepend(video);
  }
  // A browser that refuses only lets the phone sleep.
  if (video.paused) video.play().catch(() => {});
}
