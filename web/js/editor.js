// The board editor. It only writes a position down, and the session says whether it is legal.

import { Board } from "./board.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { byId, onPress, setText } from "./dom.js";
import { say, words } from "./words.js";

/** @import { Page } from "./page.js" */
/** @import { BoardView, Mark, Update } from "../generated/messages.js" */

/** @type {HTMLFormElement} */
const form = byId("editor-form");
const board = new Board(byId("editor-stage"), (_cell, _isTouch, index) => change(index));
/** @type {Page} */
let page;
/** @type {Update} The game whose rules and players the new one takes. */
let model;
/** @type {BoardView} */
let position;

/** @param {Page} asking */
export function edit(asking) {
  if (!asking.present) return;
  [page, model] = [asking, asking.present];
  const { marks, size, rows_from } = model.view.board;
  position = { size, rows_from, marks: [...marks], last: null, lines: [], forbidden: [] };
  openDialog("editor");
  draw();
}

/** @param {number} index A cell's place among the marks. */
function change(index) {
  /** @type {(Mark | null)[]} */
  const cycle = [null, "o", "x", null];
  position.marks[index] = cycle[cycle.indexOf(position.marks[index]) + 1];
  draw();
}

function draw() {
  board.element.classList.add("in-play", "labelled");
  board.draw(position, () => ({ looks: [], says: [] }));
  setText(byId("editor-problem"), "");
}

/** @returns {string} */
function positionText() {
  const columns = Number(position.size.split("x")[1]);
  const cells = position.marks.map(
    (mark, index) => (mark ?? ".") + ((index + 1) % columns ? "" : "/"),
  );
  return `${cells.join("")} ${new FormData(form).get("side")}`;
}

onPress("editor-clear", () => {
  position.marks.fill(null);
  draw();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { view } = model;
  const rules = {
    k: `${view.rules.in_a_row}`,
    rule: view.rules.rule,
    rows_from: position.rows_from,
  };
  const query = new URLSearchParams({
    from: positionText(),
    ...rules,
    vs: view.sides.x.computer ?? "",
  });
  const refusal = await page.goTo(`?${query}`);
  if (!refusal) return closeDialog("editor");
  const why =
    typeof refusal === "object" && refusal.key === "problem-in-address" && refusal.args.why;
  setText(byId("editor-problem"), why ? say("page-cannot-start", { why }) : words(refusal));
});
