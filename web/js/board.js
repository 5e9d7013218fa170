// A board that knows no rules. It draws what it is given, and says which cell was pressed.

import { html, svg } from "./dom.js";
import { onEveryPress } from "./presses.js";
import { say, series } from "./words.js";

/** @import { BoardView, Cell, Mark, Value } from "../generated/messages.js" */

/**
 * What a cell shows besides its mark.
 * @typedef {object} Decoration
 * @property {string[]} looks Classes for `board.css`.
 * @property {string[]} says What a screen reader adds to its name.
 * @property {string} [note] Text in the middle.
 * @property {number} [number]
 * @property {Mark} [ghost] A mark that is not played yet.
 */

/** A board with a longer side is drawn as squared paper. */
const LONGEST_SMALL_SIDE = 6;

/** In rem, as is the next. */
const GUTTER = 1.05;
const LARGEST_CELL = 13;

/** The strokes of each mark, as a hand would make them. */
const STROKES = {
  o: ["M50 23C34 23 23 35 23 51c0 15 12 26 27 26 16 0 27-12 27-28C77 34 65 23 49 23"],
  x: ["M27 26Q51 48 74 75", "M73 26Q48 50 27 75"],
};

/** @type {Record<string, [number, number]>} Rows down, and columns across. */
const KEY_STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class Board {
  element = html("div");
  isLarge = false;
  #stage;
  /** The size, and the edge that rows count from. */
  #shape = "";
  /** @type {string[]} What a person calls each cell. */
  #labels = [];
  #rows = 0;
  #columns = 0;
  /** @type {HTMLButtonElement[]} */
  #cells = [];
  /** @type {string[]} What each cell was last drawn from, so that a move redraws only two. */
  #drawn = [];
  #strikes = svg("svg");
  #struck = "";
  /** The index of the one cell that Tab stops at. */
  #stop = 0;

  /**
   * @param {HTMLElement} stage
   * @param {(cell: Cell, isTouch: boolean, index: number) => void} onPress
   */
  constructor(stage, onPress) {
    this.#stage = stage;
    stage.append(this.element);
    new ResizeObserver(() => this.#fit()).observe(stage);
    onEveryPress(this.element, (target, isTouch) => {
      const index = this.#indexAt(target);
      if (index < 0) return;
      this.#moveStop(index);
      onPress(this.#name(index), isTouch, index);
    });
    this.element.addEventListener("keydown", (event) => this.#steer(event));
  }

  /** @returns {number} In CSS pixels. */
  get cellWidth() {
    return this.element.clientWidth / this.#columns;
  }

  /** Makes the cells as large as the stage allows, with room for their labels. */
  #fit() {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [width, height] = [this.#stage.clientWidth, this.#stage.clientHeight].map(
      (side) => side - 2 * GUTTER * Math.min(rem, 18),
    );
    const cell = Math.min(width / this.#columns, height / this.#rows, LARGEST_CELL * rem);
    if (cell > 0) this.element.style.setProperty("--cell", `${cell}px`);
  }

  focus() {
    this.#cells[this.#stop]?.focus({ preventScroll: true });
  }

  /**
   * @param {BoardView} board
   * @param {(cell: Cell, index: number, isFree: boolean) => Decoration} decorate
   * @param {boolean} [isReply] Whether the last move came too fast to be seen on its own.
   */
  draw(board, decorate, isReply = false) {
    const isNew = `${board.size} ${board.rows_from}` !== this.#shape;
    if (isNew) this.#build(board);
    const winning = board.lines.flat();
    board.marks.forEach((mark, index) => {
      const name = this.#name(index);
      const shown = decorate(name, index, !mark);
      if (mark) shown.looks.push("taken");
      if (winning.includes(name)) {
        shown.looks.push("winning");
        shown.says.push(say("page-in-winning-line"));
        this.#cells[index].style.setProperty("--place", `${winning.indexOf(name)}`);
      } else if (name === board.last) {
        shown.looks.push("last");
        shown.says.push(say("page-last-move"));
      }
      const entrance = isNew || name !== board.last ? "" : isReply ? "fresh reply" : "fresh";
      this.#drawCell(index, mark, shown, entrance);
    });
    this.element.classList.toggle("won", winning.length > 0);
    this.#strike(board.lines, isReply);
  }

  /**
   * @param {number} index
   * @param {Mark | null} mark
   * @param {Decoration} shown
   * @param {string} entrance The classes with which a new mark arrives.
   */
  #drawCell(index, mark, shown, entrance) {
    const isBare =
      !mark && !shown.ghost && !shown.note && !shown.looks.length && !shown.says.length;
    const state = isBare ? "" : JSON.stringify([mark, shown]);
    if (state === this.#drawn[index]) return;
    this.#drawn[index] = state;
    const cell = this.#cells[index];
    const held = mark ? mark.toUpperCase() : say("page-free");
    cell.setAttribute("aria-label", series([this.#labels[index], held, ...shown.says]));
    cell.className = isBare ? "cell" : ["cell drawn", ...shown.looks].join(" ");
    // A mark that is there already stays, since it may still be being drawn.
    const kept = mark && cell.querySelector(`.mark.${mark}:not(.ghost)`);
    for (const child of [...cell.children]) if (child !== kept) child.remove();
    if (mark && !kept) cell.append(drawMark(mark, index, entrance));
    if (!mark && shown.ghost) cell.append(drawMark(shown.ghost, index, "ghost"));
    else if (shown.note) cell.append(html("span", { class: "note" }, shown.note));
    if (shown.number !== undefined) {
      cell.append(html("span", { class: "number" }, `${shown.number}`));
    }
  }

  /**
   * @param {Cell[][]} lines
   * @param {boolean} isReply
   */
  #strike(lines, isReply) {
    if (lines.join() === this.#struck) return;
    this.#struck = lines.join();
    this.#strikes.classList.toggle("reply", isReply);
    const strokes = lines.map((line) => {
      const [[x1, y1], [x2, y2]] = [line[0], line[line.length - 1]].map(centreOf);
      const [over, down] = [Math.sign(x2 - x1) * 0.36, Math.sign(y2 - y1) * 0.36];
      const d = `M${x1 - over} ${y1 - down}L${x2 + over} ${y2 + down}`;
      return svg("path", { d, pathLength: 1 });
    });
    this.#strikes.replaceChildren(...strokes);
  }

  /** @param {BoardView} board */
  #build(board) {
    const [rows, columns] = board.size.split("x").map(Number);
    const hadFocus = this.element.contains(document.activeElement);
    [this.#rows, this.#columns, this.isLarge] = [rows, columns, isLarge(board)];
    this.#shape = `${board.size} ${board.rows_from}`;
    this.#labels = times(rows * columns, (index) => labelOf(this.#name(index), board));
    [this.#drawn, this.#struck, this.#stop] = [[], "", 0];
    // The screen's layout follows the board's shape too.
    this.#stage.parentElement?.style.setProperty("--rows", `${rows}`);
    this.#stage.parentElement?.style.setProperty("--columns", `${columns}`);
    this.element.classList.add("board");
    this.element.classList.toggle("large", this.isLarge);
    this.#stage.classList.toggle("large-stage", this.isLarge);

    this.#cells = times(rows * columns, () =>
      html("button", { type: "button", role: "gridcell", tabindex: "-1" }),
    );
    const cellsOf = (/** @type {number} */ row) =>
      html("div", { role: "row" }, ...this.#cells.slice(row * columns, (row + 1) * columns));
    const end = this.isLarge ? 0 : 0.06;
    const down = times(columns - 1, (x) => `M${x + 1} ${end}V${rows - end}`);
    const across = times(rows - 1, (y) => `M${end} ${y + 1}H${columns - end}`);
    const crossings = [
      ...times(columns, (x) => `M${x + 0.5} .5V${rows - 0.5}`),
      ...times(rows, (y) => `M.5 ${y + 0.5}H${columns - 0.5}`),
    ];
    const canvas = { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" };
    this.#strikes = svg("svg", { ...canvas, class: "strikes" });
    this.element.replaceChildren(
      svg(
        "svg",
        { ...canvas, class: "lines" },
        path("squares", [...down, ...across]),
        path("crossings", crossings),
      ),
      labels("letters", times(columns, letterOf)),
      labels(
        "numerals",
        times(rows, (row) => this.#labels[row * columns].slice(1)),
      ),
      html(
        "div",
        { class: "cells", role: "grid", "aria-label": say("page-board") },
        ...times(rows, cellsOf),
      ),
      this.#strikes,
    );
    this.#moveStop(Math.floor(rows / 2) * columns + Math.floor(columns / 2));
    this.#fit();
    if (hadFocus) this.focus();
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const [step, index] = [KEY_STEPS[event.key], this.#indexAt(event.target)];
    if (!step || index < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    const row = clamp(Math.floor(index / this.#columns) + step[0], this.#rows - 1);
    const column = clamp((index % this.#columns) + step[1], this.#columns - 1);
    this.#moveStop(row * this.#columns + column);
    this.focus();
  }

  /** @param {number} index */
  #moveStop(index) {
    this.#cells[this.#stop].tabIndex = -1;
    this.#stop = index;
    this.#cells[index].tabIndex = 0;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number} The index of the cell that it is in, or -1.
   */
  #indexAt(target) {
    const cell = target instanceof Element && target.closest("button");
    return cell ? this.#cells.indexOf(cell) : -1;
  }

  /**
   * @param {number} index
   * @returns {Cell}
   */
  #name(index) {
    return `${letterOf(index % this.#columns)}${Math.floor(index / this.#columns) + 1}`;
  }
}

/**
 * @param {Mark} mark
 * @param {number} index Gives each cell's mark a tilt of its own.
 * @param {string} looks
 * @returns {SVGElement}
 */
function drawMark(mark, index, looks) {
  const tilt = (((index * 37) % 11) - 5) * (mark === "o" ? 9 : 1);
  const transform = `rotate(${tilt} 50 50)`;
  const strokes = STROKES[mark].map((d) => svg("path", { d, transform, pathLength: 1 }));
  const attributes = { class: `mark ${mark} ${looks}`, viewBox: "0 0 100 100" };
  return svg("svg", { ...attributes, "aria-hidden": "true" }, ...strokes);
}

/**
 * @param {string} look
 * @param {string[]} texts
 * @returns {HTMLElement}
 */
function labels(look, texts) {
  const spans = texts.map((text) => html("span", {}, text));
  return html("div", { class: `labels ${look}`, "aria-hidden": "true" }, ...spans);
}

/** @type {(board: { size: string }) => boolean} */
export const isLarge = ({ size }) =>
  size.split("x").some((side) => Number(side) > LONGEST_SMALL_SIDE);

/**
 * @param {Cell} cell
 * @param {BoardView} board
 * @returns {string} What a person calls it.
 */
export function labelOf(cell, { size, rows_from }) {
  const fromBottom = Number.parseInt(size, 10) + 1 - Number(cell.slice(1));
  return rows_from === "bottom" ? `${cell[0]}${fromBottom}` : cell;
}

/** @type {(board: BoardView, cell: Cell) => Mark | null | undefined} */
export const markAt = ({ size, marks }, cell) =>
  marks[(Number(cell.slice(1)) - 1) * Number(size.split("x")[1]) + cell.charCodeAt(0) - 97];

/** @type {(value: Value | null, isLarge: boolean) => string} What stands for a value in a cell. */
export const noteFor = (value, isLarge) =>
  value ? say(isLarge ? "coach-value-sign" : "coach-value", { value }) : "";

/** @type {(look: string, strokes: string[]) => SVGElement} */
const path = (look, strokes) => svg("path", { class: look, d: strokes.join("") });

/** @type {(column: number) => string} */
const letterOf = (column) => String.fromCharCode(97 + column);

/** @type {(cell: Cell) => [number, number]} */
const centreOf = (cell) => [cell.charCodeAt(0) - 97 + 0.5, Number(cell.slice(1)) - 0.5];

/** @type {(value: number, most: number) => number} */
const clamp = (value, most) => Math.max(0, Math.min(value, most));

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
