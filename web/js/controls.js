// What stands round the board: the players, the buttons and the moves.

import { byId, enable, html, setText } from "./dom.js";

/** @import { Mark, MoveView, View } from "./protocol.js" */

const MARKS = /** @type {const} */ (["o", "x"]);
const UNNAMED = { o: "Noughts", x: "Crosses" };
export const FAULTS = {
  losing_move: ["??", "losing move"],
  missed_win: ["?!", "missed win"],
  doubt: ["?", "doubtful"],
};

/**
 * @param {View} view
 * @param {Mark} first
 */
export function drawPlayers(view, first) {
  for (const mark of MARKS) {
    const [card, side] = [byId(`side-${mark}`), view.sides[mark]];
    const [name, role, wins] = card.querySelectorAll(".name, small, .wins");
    const level = side.computer?.replace(/^./, (letter) => letter.toUpperCase());
    setText(name, side.name ?? level ?? UNNAMED[mark]);
    setText(role, side.computer ? "computer" : "");
    setText(wins, side.wins);
    card.classList.toggle("to-play", (view.turn.person ?? view.turn.computer) === mark);
    card.classList.toggle("starter", first === mark);
    card.classList.toggle("thinking", view.turn.computer === mark && !view.review);
  }
  setText(byId("draws"), view.draws);
  byId("score").setAttribute("aria-label", view.score);
}

/** @param {View} view */
export function drawButtons({ board, open, review, analysis, turn, puzzle, shows_values }) {
  const isLooking = Boolean(review || analysis);
  byId("rows-from").setAttribute("aria-pressed", `${board.rows_from === "bottom"}`);
  byId("game").classList.toggle("reviewing", isLooking);
  byId("game").classList.toggle("analysing", Boolean(analysis));
  for (const id of ["step-back", "step-on", "leave-review"]) byId(id).hidden = !isLooking;
  byId("retry").hidden = !review || !open.retry;
  byId("rematch").hidden = isLooking || !open.rematch || Boolean(puzzle);
  byId("next-puzzle").hidden = isLooking || !puzzle;
  byId("next-puzzle").classList.toggle("loud", Boolean(turn.over));
  enable("next-puzzle", open.rematch);
  byId("review").hidden = isLooking || !turn.over || !open.review;
  enable("step-back", analysis ? open.undo : Boolean(review?.has_earlier));
  enable("step-on", analysis ? open.redo : Boolean(review?.has_later));
  for (const id of /** @type {const} */ (["undo", "redo", "hint", "threats", "resign"])) {
    enable(id, open[id]);
  }
  enable("review-so-far", open.review);
  enable("analyse", open.analyse);
  byId("analyse").setAttribute("aria-pressed", `${Boolean(analysis)}`);
  enable("values", !analysis && (open.values || shows_values));
  byId("values").setAttribute("aria-pressed", `${shows_values}`);
}

/**
 * @param {HTMLButtonElement} button
 * @param {MoveView} move
 */
export function drawMove(button, { number, mark, cell, fault }) {
  const [sign, meaning] = fault ? FAULTS[fault] : [];
  const name = `${number} ${mark.toUpperCase()} ${cell}${fault ? ` ${sign}, ${meaning}` : ""}`;
  if (button.getAttribute("aria-label") === name) return;
  button.setAttribute("aria-label", name);
  button.value = `${number}`;
  button.replaceChildren(
    html("small", {}, `${number} `),
    html("b", { class: mark }, mark.toUpperCase()),
    ` ${cell} `,
    html("b", {}, sign ?? ""),
  );
}
