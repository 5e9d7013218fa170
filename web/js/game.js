// The game screen. It draws a view and sends commands, and every word about the game is the view's.

import { AnalysisPanel, markCandidate } from "./analysis.js";
import { Board, isLarge, labelOf } from "./board.js";
import { drawButtons, drawMove, drawPlayers } from "./controls.js";
import { byId, enable, html, onPress, setText } from "./dom.js";
import { ReviewPanel } from "./review.js";
import { drawRoom } from "./room-screen.js";
import { stonesIn } from "./stones.js";
import { read, write } from "./storage.js";
import { Taps } from "./taps.js";

/** @import { Decoration } from "./board.js" */
/** @import { BoardView, Cell, Command, Mark, Reply, Update, View, Worth } from "./protocol.js" */

/** In milliseconds. A press this soon after a game's end was meant for the game. */
const PAUSE_AT_THE_END = 500;
/** In milliseconds. A computer's move that comes sooner is held back a little. */
const QUICK_REPLY = 300;

export class GameScreen {
  /** @type {View | null} */
  #view = null;
  /** @type {BoardView} */
  #position;
  #board;
  #taps;
  #analysis = new AnalysisPanel((command) => this.obey(command));
  #review = new ReviewPanel((command) => this.obey(command));
  #send;
  /** Why the last command was refused. It stands in for the news until there is more. */
  #refusal = "";
  #movedAt = -Infinity;
  #isReply = false;
  /** @type {Mark} */
  #first = "o";
  #wantsStones = read("stones") === true;

  /**
   * @param {(command: Command) => Promise<Reply | null>} send Resolves to null if it is lost.
   * @param {BoardView} expected Shown, and open to taps, until the first view comes.
   */
  constructor(send, expected) {
    this.#send = send;
    this.#position = expected;
    this.#board = new Board(byId("stage"), (cell, isTouch) => {
      this.#taps.press(cell, isTouch, this.#board.cellWidth);
    });
    this.#taps = new Taps(
      (cell) => this.#ask({ play: cell }),
      () => this.#drawBoard(),
    );
    this.#listen();
    this.#drawBoard();
  }

  /** @param {Update} update */
  show({ view, game, room }) {
    this.#first = game.first;
    const [before, now] = [this.#view, performance.now()];
    if (view.board.size !== this.#position.size) this.#taps.forget();
    if (view.board.last !== this.#position.last) {
      this.#isReply =
        Boolean(before?.turn.computer) && !view.analysis && now - this.#movedAt < QUICK_REPLY;
      this.#movedAt = now;
    }
    if (view.turn.over && before && !before.turn.over) {
      enable("rematch", false);
      setTimeout(() => enable("rematch", true), PAUSE_AT_THE_END);
    }
    if (view.news !== before?.news || view.position !== before.position) this.#refusal = "";
    [this.#view, this.#position] = [view, view.board];
    this.#taps.follow(view, Boolean(room));

    const focused = document.activeElement;
    drawPlayers(view, game.first);
    drawButtons(view);
    drawRoom(view, room);
    this.#analysis.draw(view.analysis);
    this.#review.draw(view);
    this.#drawBoard();
    this.#drawMoves();
    if (focused instanceof HTMLElement && focused.hidden) {
      (view.review || view.analysis ? byId("step-back") : this.#board).focus();
    }
  }

  /** Drops taps that were meant for another game. */
  forgetTaps() {
    this.#taps.forget();
  }

  /** @param {Command} command */
  obey(command) {
    this.#taps.forget();
    this.#ask(command);
  }

  /**
   * @param {Command} command
   * @returns {Promise<boolean>} Whether it arrived.
   */
  async #ask(command) {
    const reply = await this.#send(command);
    this.#refusal = reply?.refusal ?? "";
    this.#drawStatus();
    return reply !== null;
  }

  #listen() {
    /** @type {Record<string, () => Command>} */
    const commands = {
      undo: () => "undo",
      redo: () => "redo",
      hint: () => "hint",
      rematch: () => "rematch",
      "next-puzzle": () => "rematch",
      threats: () => "threats",
      draw: () => "draw",
      accept: () => "accept",
      decline: () => "decline",
      withdraw: () => "decline",
      review: () => "review",
      "review-so-far": () => "review",
      "leave-review": () => (this.#view?.analysis ? "leave_analysis" : "leave_review"),
      analyse: () => (this.#view?.analysis ? "leave_analysis" : "analyse"),
      "really-resign": () => "resign",
      "step-back": () => ({ step: -1 }),
      "step-on": () => ({ step: 1 }),
      retry: () => ({ retry: this.#view?.review?.number ?? 0 }),
      values: () => ({ values: !this.#view?.shows_values }),
    };
    for (const [id, command] of Object.entries(commands)) {
      onPress(id, () => {
        this.obey(command());
        byId("stage").scrollIntoView({ block: "nearest" });
      });
    }
    onPress("confirm", () => this.#taps.aimed && this.#taps.press(this.#taps.aimed, false, 0));
    onPress("stones", () => {
      this.#wantsStones = !this.#wantsStones;
      write("stones", this.#wantsStones);
      this.#drawBoard();
    });
    onPress("more", () => this.#toggleTools());
    byId("moves").addEventListener("click", ({ target }) => {
      const move = target instanceof Element && target.closest("button");
      if (move) this.obey({ show: Number(move.value) });
    });
    document.addEventListener("keydown", (event) => this.#takeKey(event));
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (byId("game").hidden || document.querySelector("dialog[open]")) return;
    const command = commandFor(event, this.#view);
    if (!command) return;
    event.preventDefault();
    this.obey(command);
  }

  #toggleTools() {
    const tools = byId("tools");
    tools.hidden = !tools.hidden;
    byId("more").setAttribute("aria-expanded", `${!tools.hidden}`);
    this.#drawBoard();
    this.#drawMoves();
    byId(this.#view?.moves.length ? "moves" : "values").scrollIntoView({ block: "nearest" });
  }

  #drawBoard() {
    const view = this.#view;
    const worths = new Map(view?.review ? [] : view?.values?.cells);
    const { classList } = this.#board.element;
    classList.toggle(
      "in-play",
      view?.analysis ? view.open.play : !view?.review && !view?.turn.over,
    );
    classList.toggle("in-review", Boolean(view?.review));
    // Cells go by their names only once someone asks for words about them.
    const isCoached = Boolean(view?.review || view?.analysis || view?.hint || view?.puzzle);
    classList.toggle("labelled", isCoached || !byId("tools").hidden);
    const hasStones = this.#wantsStones && isLarge(this.#position);
    const stones = hasStones && view ? stonesIn(view, this.#first) : null;
    const fouls = new Map(this.#position.forbidden);
    this.#board.draw(
      this.#position,
      (cell, index, isFree) => {
        const shown = this.#decorate(cell, index, isFree, worths.get(cell), fouls.get(cell));
        return isFree || !stones ? shown : stones(cell, index, shown);
      },
      this.#isReply,
    );
    byId("game").classList.toggle("stones", hasStones);
    byId("stones").hidden = !this.#board.isLarge;
    byId("stones").setAttribute("aria-pressed", `${hasStones}`);
    const confirm = byId("confirm");
    confirm.hidden = !this.#taps.aimed;
    setText(confirm, `Play ${this.#aimedLabel()}`);
    this.#drawStatus();
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   * @param {boolean} isFree
   * @param {Worth | undefined} worth
   * @param {string | undefined} foul
   * @returns {Decoration}
   */
  #decorate(cell, index, isFree, worth, foul) {
    const view = this.#view;
    /** @type {Decoration} */
    const shown = { looks: [], says: [], number: view?.numbers?.[index] };
    const add = (/** @type {string} */ look, /** @type {string} */ words) => {
      shown.looks.push(look);
      shown.says.push(words);
    };
    if (shown.number !== undefined) shown.says.push(`number ${shown.number}`);
    if (foul) {
      add("forbidden", `forbidden: ${foul}`);
      shown.note = "⊘";
    }
    if (view?.marked.includes(cell)) add("marked", "pointed at");
    if (cell === view?.hint) add("hint", "the hint");
    if (worth) {
      add(worth, worth === "unknown" ? "not proved" : worth);
      shown.note = worth === "unknown" ? "?" : this.#board.isLarge ? worth[0] : worth;
    }
    if (isFree && view?.review?.better.includes(cell)) {
      add("better", "a better move");
      shown.note = "✓";
    }
    if (isFree && view?.analysis) markCandidate(view.analysis, cell, this.#board.isLarge, shown);
    if (cell === this.#taps.aimed) add("aimed", "touch again to play");
    if (cell === this.#taps.aimed || this.#taps.waiting[0] === cell) {
      shown.ghost =
        view?.analysis?.mover ?? view?.turn.person ?? (view?.turn.computer === "o" ? "x" : "o");
    }
    return shown;
  }

  /** @returns {string} */
  #aimedLabel() {
    return this.#taps.aimed ? labelOf(this.#taps.aimed, this.#position) : "";
  }

  #drawStatus() {
    const view = this.#view;
    if (!view) return;
    const { review, analysis, turn } = view;
    const status = byId("status");
    status.className =
      review || analysis
        ? (analysis?.mover ?? "")
        : (turn.person ?? turn.computer ?? turn.over ?? "");
    setText(
      status,
      (review ?? analysis)?.status ?? (turn.over ? null : view.puzzle) ?? view.status,
    );
    const aiming = this.#taps.aimed && `Touch ${this.#aimedLabel()} again to play there.`;
    // Where values are written out in the cells, the key to their letters would only puzzle.
    const values = this.#board.isLarge || view.hint ? undefined : view.values?.words.join(" ");
    const news =
      view.offer?.words ?? review?.comment.join(" ") ?? values ?? (analysis ? "" : view.news);
    setText(byId("news"), aiming || this.#refusal || news);
  }

  #drawMoves() {
    const [view, list] = [this.#view, byId("moves")];
    if (!view || byId("tools").hidden) return;
    byId("no-moves").hidden = view.moves.length > 0;
    while (list.children.length > view.moves.length) list.lastChild?.remove();
    const shown = (view.review ?? view.analysis)?.number;
    let current;
    for (const [index, move] of view.moves.entries()) {
      if (!list.children[index]) list.append(html("li", {}, html("button", { type: "button" })));
      const button = /** @type {HTMLButtonElement} */ (list.children[index].firstChild);
      drawMove(button, { ...move, cell: labelOf(move.cell, view.board) });
      button.setAttribute("aria-current", `${move.number === shown}`);
      if (shown === undefined || move.number === shown) current = button;
    }
    if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {View | null} view
 * @returns {Command | undefined}
 */
function commandFor({ key, ctrlKey, metaKey, shiftKey, altKey, defaultPrevented }, view) {
  if (defaultPrevented || altKey) return;
  if (ctrlKey || metaKey) {
    if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
    return key === "y" && ctrlKey ? "redo" : undefined;
  }
  /** @type {Record<string, Command>} */
  const steps = { ArrowLeft: { step: -1 }, ArrowRight: { step: 1 } };
  if (view?.analysis) return key === "Escape" ? "leave_analysis" : steps[key];
  /** @type {Record<string, Command>} */
  const inReview = {
    ...steps,
    ArrowUp: "previous_fault",
    ArrowDown: "next_fault",
    Escape: view?.review?.following ? { show: view.review.number } : "leave_review",
  };
  return view?.review ? inReview[key] : undefined;
}
