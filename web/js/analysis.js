// What the game screen has only on the analysis board: the bar for the chances, and the best moves.

import { noteFor } from "./board.js";
import { byId, html, setText } from "./dom.js";
import { say, words } from "./words.js";

/** @import { Decoration } from "./board.js" */
/** @import { AnalysisView, Captions, Cell, Command, RatedMove } from "../generated/messages.js" */

export class AnalysisPanel {
  #isOpen = false;
  #isInView = true;
  /** What the session was last told. */
  #isWatched = true;
  #send;

  /** @param {(command: Command) => void} send */
  constructor(send) {
    this.#send = send;
    byId("candidates").addEventListener("click", ({ target }) => {
      const cell = target instanceof Element && target.closest("button")?.value;
      if (cell) send({ play: cell });
    });
    document.addEventListener("visibilitychange", () => this.#reportWatching());
    new IntersectionObserver((entries) => {
      this.#isInView = entries[entries.length - 1].isIntersecting;
      this.#reportWatching();
    }).observe(byId("game"));
  }

  /**
   * @param {AnalysisView | null} analysis
   * @param {Captions} captions
   */
  draw(analysis, captions) {
    this.#isOpen = Boolean(analysis);
    this.#isWatched ||= !analysis;
    this.#reportWatching();
    byId("analysis").hidden = !analysis;
    if (!analysis) return;
    const chances = byId("chances");
    chances.classList.toggle("unknown", analysis.chance_of_o === null);
    if (analysis.chance_of_o !== null)
      chances.style.setProperty("--of-o", `${analysis.chance_of_o}%`);
    setText(byId("standing"), words(captions.standing ?? ""));
    setText(byId("depth"), analysis.depth > 0 ? say("coach-depth", { depth: analysis.depth }) : "");

    // The buttons stay while their words change, so that one keeps the focus.
    const list = byId("candidates");
    while (list.children.length < analysis.candidates.length) {
      list.append(html("li", {}, html("button", { type: "button" })));
    }
    for (const [rank, button] of [...list.querySelectorAll("button")].entries()) {
      const candidate = /** @type {RatedMove | undefined} */ (analysis.candidates[rank]);
      button.value = candidate?.cell ?? "";
      button.className = candidate ? (candidate.value ?? "unknown") : "";
      button.setAttribute("aria-disabled", `${!candidate}`);
      setText(button, words(captions.candidates[rank]?.[1] ?? "…"));
    }
  }

  #reportWatching() {
    const isWatched = this.#isInView && !document.hidden;
    if (!this.#isOpen || isWatched === this.#isWatched) return;
    this.#isWatched = isWatched;
    this.#send({ watch: isWatched });
  }
}

/**
 * @param {AnalysisView} analysis
 * @param {Captions} captions
 * @param {Cell} cell A free one.
 * @param {boolean} isLarge Whether the board is, and so has no room for a word.
 * @param {Decoration} shown
 */
export function markCandidate({ candidates, branches }, captions, cell, isLarge, shown) {
  if (branches.includes(cell)) {
    shown.looks.push("better");
    shown.says.push(say("page-tried-before"));
  }
  const rank = candidates.findIndex((candidate) => candidate.cell === cell);
  if (rank < 0) return;
  const { value, percent } = candidates[rank];
  shown.looks.push("candidate", value ?? "unknown", ...(rank === 0 ? ["first-choice"] : []));
  shown.says.push(say("page-choice", { rank: rank + 1 }), words(captions.candidates[rank][0]));
  shown.note = percent === null ? noteFor(value, isLarge) : `${percent}`;
}
