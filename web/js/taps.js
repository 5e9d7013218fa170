// From presses on the board to moves: none is lost, and none is made twice or by accident.

/** @import { Cell, View } from "../generated/messages.js" */

/** In CSS pixels. A touch on a smaller cell only aims at it. */
const FINGERTIP = 40;
/** In milliseconds. A second press on a cell within this is part of the first. */
const DOUBLE_TAP = 600;
/** In milliseconds. A move that takes longer to be played is shown as waiting. */
const USUAL_WAIT = 80;

export class Taps {
  /** @type {Cell | null} The cell that a second touch will play. */
  aimed = null;
  /** @type {Cell[]} Moves that wait for the game to load, or for their turn. */
  waiting = [];
  /** @type {View | null} */
  #view = null;
  /** Whether the other side is far away. Its turn may last, so no tap waits for it to end. */
  #isInRoom = false;
  #isSending = false;
  #last = { cell: "", time: -Infinity };
  #play;
  #redraw;

  /**
   * @param {(cell: Cell) => Promise<boolean>} play Resolves to false if the move never arrived.
   * @param {() => void} redraw
   */
  constructor(play, redraw) {
    this.#play = play;
    this.#redraw = redraw;
  }

  /**
   * @param {Cell} cell
   * @param {boolean} isTouch
   * @param {number} cellWidth
   */
  press(cell, isTouch, cellWidth) {
    const time = performance.now();
    const isRepeat = cell === this.#last.cell && time - this.#last.time < DOUBLE_TAP;
    if (isRepeat || this.waiting.includes(cell) || this.#isClosed()) return;
    if (this.#isInRoom && this.waiting.length > 0) return;
    if (isTouch && cellWidth < FINGERTIP && cell !== this.aimed) {
      this.aimed = cell;
    } else {
      this.aimed = null;
      this.#last = { cell, time };
      this.waiting.push(cell);
      this.#sendNext();
    }
    // The answer mostly comes within a frame, and drawing one without it would only hold it up.
    if (this.aimed) this.#redraw();
    else setTimeout(() => this.waiting.length > 0 && this.#redraw(), USUAL_WAIT);
  }

  /** Drops whatever was meant for the board as it was. */
  forget() {
    this.aimed = null;
    this.waiting = [];
    this.#last.cell = "";
  }

  /**
   * @param {View} view
   * @param {boolean} isInRoom
   */
  follow(view, isInRoom) {
    // A tap for the analysis board must never reach the game.
    if (this.#view?.analysis && !view.analysis) this.forget();
    [this.#view, this.#isInRoom] = [view, isInRoom];
    if (this.#isClosed()) this.forget();
    this.#sendNext();
  }

  /** @returns {boolean} */
  #isClosed() {
    // A tap that waited would be made in a puzzle, or after a reply, that its maker has not seen.
    if (this.#view?.analysis || this.#view?.puzzle) return !this.#view.open.play;
    return this.#view?.turn.kind === "over" || Boolean(this.#view?.review);
  }

  async #sendNext() {
    const [cell] = this.waiting;
    if (!cell || this.#isSending || !this.#view) return;
    if (this.#view.turn.kind === "computer" && !this.#view.analysis) return;
    this.#isSending = true;
    const hasArrived = await this.#play(cell);
    this.#isSending = false;
    if (!hasArrived) return;
    this.waiting = this.waiting.filter((other) => other !== cell);
    this.#redraw();
    this.#sendNext();
  }
}
