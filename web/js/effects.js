// What is heard and seen when a move is played or a game ends, beyond the marks themselves.

import { byId, html } from "./dom.js";
import { playSound } from "./sounds.js";

/** @import { Update, View } from "../generated/messages.js" */

const CONFETTI = 28;
/** In seconds, as in `board.css`: how long a quick reply is held back, and then the line. */
const REPLY_DELAY = 0.4;
const LINE_DELAY = 0.45;

/**
 * @param {View} before
 * @param {Update} update Of the same game.
 * @param {boolean} isReply Whether a computer has answered too fast to be heard on its own.
 */
export function react(before, { view, side }, isReply) {
  const [delay, last] = [isReply ? REPLY_DELAY : 0, view.moves[view.moves.length - 1]];
  if (view.review || before.review) return;
  if (view.mark_count > before.mark_count && last) playSound(last.mark, delay);
  if (view.turn.kind !== "over" || before.turn.kind === "over") return;
  const result = view.turn.side;
  if (result === "draw") return playSound("draw", delay + LINE_DELAY);
  const isWonHere = side ? side === result : !view.sides[result].computer;
  playSound(isWonHere ? "win" : "loss", delay + LINE_DELAY);
  if (isWonHere) celebrate();
}

function celebrate() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = html("i");
    piece.style.setProperty("--angle", `${(index / CONFETTI) * 360}deg`);
    piece.style.setProperty("--reach", `${16 + 26 * Math.random()}vmin`);
    return piece;
  });
  const burst = html("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
  byId("stage").querySelector(".confetti")?.remove();
  byId("stage").append(burst);
  burst.addEventListener("animationend", () => burst.remove());
}
