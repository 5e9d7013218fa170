// The players' clocks. They count down between views, and only ever change their own text: they are
// no controls, so the guard on presses is not concerned, and a timer is not read out as it changes.

import { byId, setText } from "./dom.js";

/** @import { ClockView } from "../generated/messages.js" */

/** In milliseconds. With less than this left, a running clock draws the eye. */
const LOW = 10_000;

let nextTick = 0;

/**
 * @param {ClockView | null} clock
 * @param {number} [readAt] When it stood so.
 */
export function drawClocks(clock, readAt = performance.now()) {
  freezeClocks();
  for (const mark of /** @type {const} */ (["o", "x"])) {
    const face = byId(`clock-${mark}`);
    face.hidden = !clock;
    if (!clock) continue;
    const isRunning = clock.running === mark;
    const left = Math.max(0, clock.left_ms[mark] - (isRunning ? performance.now() - readAt : 0));
    setText(face, digits(left));
    face.classList.toggle("low", isRunning && left < LOW);
    if (isRunning && left > 0) nextTick = setTimeout(drawClocks, (left % 1000) + 1, clock, readAt);
  }
}

/** Leaves them as they are until they are next drawn. */
export function freezeClocks() {
  clearTimeout(nextTick);
}

/**
 * @param {number} milliseconds
 * @returns {string} `4:59` or `1:04:59`. It is rounded up, so that 0:00 means that none is left.
 */
function digits(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return [first, ...rest.map((part) => `${part}`.padStart(2, "0"))].join(":");
}
