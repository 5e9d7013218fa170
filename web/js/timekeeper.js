// Has the session look at the clock of a game on this device. That lets a flag fall, keeps the
// bookmark's time fresh for a reload, and stops the clock while the game is out of sight.

import { byId } from "./dom.js";

/** @import { View } from "../generated/messages.js" */

/** In milliseconds. A tab that is closed without warning gives back at most this. */
const LONGEST_WAIT = 1000;

export class Timekeeper {
  /** Whether there is a game with a clock that is not over. */
  #isNeeded = false;
  #nextLook = 0;
  #runClock;

  /** @param {(isInSight: boolean) => void} runClock */
  constructor(runClock) {
    this.#runClock = runClock;
    document.addEventListener("visibilitychange", () => this.look());
  }

  /** @param {View} view */
  follow({ clock, turn }) {
    this.#isNeeded = Boolean(clock) && turn.kind !== "over";
    this.#lookIn(clock?.running ? clock.left_ms[clock.running] : LONGEST_WAIT);
  }

  look() {
    if (this.#isNeeded) this.#runClock(!document.hidden && !byId("game").hidden);
    this.#lookIn(LONGEST_WAIT);
  }

  /** @param {number} wait */
  #lookIn(wait) {
    clearTimeout(this.#nextLook);
    if (!this.#isNeeded) return;
    this.#nextLook = setTimeout(() => this.look(), Math.min(wait, LONGEST_WAIT));
  }
}
