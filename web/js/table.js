// The game on this device: it opens games in the host's session, and keeps every change to them.

import { Client, refusalIn } from "./client.js";
import { warn } from "./dom.js";
import { connect } from "./host.js";
import { isSame, keepGame, keptGame, keptGames, randomWord, read, write } from "./storage.js";
import { say, words } from "./words.js";

/** @import { Ask, BoardView, Cell, Puzzles, Reply, RowsFrom, Score, StoredGame, Update } from "../generated/messages.js" */
/** @import { Host } from "./client.js" */

/**
 * Where a game has got to. Each entry in the tab's history has one, so a reload or the back button
 * needs no storage.
 * @typedef {object} Bookmark
 * @property {StoredGame} saved
 * @property {Score} [score]
 * @property {Cell[][]} [undone] Only in version 1 of the storage.
 * @property {Puzzles | null} [puzzle]
 * @property {string} [key] Its name among the kept games, once it has one.
 * @property {BoardView} [board] What to show while it loads.
 */

/** @typedef {string | Bookmark} Source An address's query, or a game to go on with. */

const LOADED_AGENTS = /loaded-[0-9a-f]{8}\.agent/g;

export class Table {
  /** @type {Update | null} */
  latest = null;
  /** @type {Client<Ask>} */
  #client = new Client((id, ask) => this.#host.send(id, ask));
  /** @type {Host | undefined} */
  #connected;
  /** Whether the page shows something else. A computer's reply is still kept. */
  #isAside = false;
  /** @type {Map<number, { key: string, saved: StoredGame }>} How each of this session's games is kept. */
  #kept = new Map();
  /** @type {Bookmark | null} */
  bookmark = null;
  /** @type {string | null} Why there is no session, while there is none. */
  lost = null;
  #hasWarned = false;
  /** How many games are asked for and not yet open. Until the last is, none is bookmarked. */
  #opening = 0;
  /** How many have ever been asked for, so that one that waits for its agent can be overtaken. */
  #opened = 0;
  #show;
  #reopen;

  /**
   * @param {(update: Update) => void} show
   * @param {() => void} reopen Called when the host is back after a loss, with no game.
   */
  constructor(show, reopen) {
    this.#show = show;
    this.#reopen = reopen;
  }

  /** @returns {Host} Connected on first use, since a room has no need of it. */
  get #host() {
    this.#connected ??= connect({
      onReply: (reply) => {
        this.#client.settle(reply);
        if (reply.update) this.#take(reply.update);
      },
      onLost: (why) => {
        [this.lost, this.#opening] = [why, 0];
        this.#client.abandonAll();
        if (!this.#isAside) warn(why);
      },
      onBack: () => {
        this.lost = null;
        if (this.#isAside) return;
        warn("");
        this.#reopen();
      },
    });
    return this.#connected;
  }

  /** @type {Host["call"]} */
  call = (service, input) => this.#host.call(service, input);

  /**
   * @param {Ask} ask
   * @returns {Promise<Reply | null>}
   */
  async ask(ask) {
    return this.lost ? null : this.#client.ask(ask);
  }

  /**
   * @param {Source} source
   * @param {() => void} [onOpened] Called before the game is shown or bookmarked.
   * @returns {Promise<string | null>} Why it can't be opened, in which case nothing has changed.
   */
  async open(source, onOpened) {
    if (this.lost) return this.lost;
    const key = typeof source === "string" ? undefined : source.key;
    const kept = typeof source === "string" ? undefined : source.board?.rows_from;
    /** @type {RowsFrom} */
    const rows_from = (kept ?? read("rows_from")) === "bottom" ? "bottom" : "top";
    const ask =
      typeof source === "string"
        ? { start: `rows_from=${rows_from}&${source.replace(/^\?/, "")}` }
        : {
            resume: {
              saved: source.saved,
              score: source.score ?? { wins: { o: 0, x: 0 }, draws: 0 },
              undone: source.undone ?? [],
              puzzle: source.puzzle ?? null,
              rows_from,
            },
          };
    this.#opening++;
    const turn = ++this.#opened;
    const agents = JSON.stringify(ask).match(LOADED_AGENTS);
    if (agents) await (await import("./agents.js")).loadAgain(this.call, agents);
    if (turn !== this.#opened || this.lost) {
      this.#opening = Math.max(0, this.#opening - 1);
      return this.lost;
    }
    const reply = await this.#client.ask(ask, ({ update }) => {
      this.#opening--;
      if (!update) return;
      onOpened?.();
      this.#kept.clear();
      [this.bookmark, this.#isAside] = [null, false];
      if (key && ask.resume) this.#adopt(update, key, ask.resume.saved);
      // A link or a file may not be there to open again.
      else if (update.view.moves.length > 0) this.#keepOnce(update);
    });
    return reply ? refusalIn(reply) : this.lost;
  }

  /**
   * @param {Bookmark | null} bookmark
   * @returns {boolean} Whether that is the game in the session, with no other on its way.
   */
  isAt(bookmark) {
    return this.#opening === 0 && bookmark !== null && isSame(bookmark.saved, this.bookmark?.saved);
  }

  /** Stops showing and bookmarking its game, until another is opened. */
  putAside() {
    this.#isAside = true;
    if (this.latest?.view.analysis) this.ask({ command: "leave_analysis" });
  }

  /** @param {Update} update */
  #take(update) {
    const { game, view, discarded } = update;
    this.latest = update;
    if (!this.#isAside) this.#show(update);
    if (update.notice) warn(words(update.notice));
    if (update.is_changed) this.#keep(update);
    const dropped = discarded === null ? undefined : this.#ownKey(discarded);
    if (dropped) keepGame(dropped, null);

    const key = this.#kept.get(game.id)?.key;
    const isUnchanged =
      isSame(game.saved, this.bookmark?.saved) &&
      key === this.bookmark?.key &&
      isSame(view.puzzle, this.bookmark?.puzzle) &&
      view.board.rows_from === this.bookmark?.board?.rows_from;
    if (isUnchanged || this.#isAside || this.#opening > 0) return;
    this.bookmark = {
      saved: game.saved,
      score: game.score,
      puzzle: view.puzzle,
      key,
      board: view.board,
    };
    write("last", this.bookmark);
    history.replaceState(this.bookmark, "");
  }

  /**
   * Goes on keeping a game under the key that it has. One that was kept as text is kept anew, or
   * it would seem to differ from its bookmark.
   * @param {Update} update
   * @param {string} key
   * @param {StoredGame} saved
   */
  #adopt(update, key, saved) {
    this.#kept.set(update.game.id, { key, saved });
    if (typeof saved === "string" && this.#ownKey(update.game.id)) this.#keep(update);
  }

  /** @param {Update} update Of a game that may be kept already, by an earlier visit to its link. */
  #keepOnce(update) {
    const { id, saved } = update.game;
    const key = keptGames().find((game) => isSame(game.saved, saved))?.key;
    if (key) this.#kept.set(id, { key, saved });
    else this.#keep(update);
  }

  /** @param {Update} update */
  #keep({ game }) {
    const key = this.#ownKey(game.id) ?? randomWord(9);
    this.#kept.set(game.id, { key, saved: game.saved });
    if (!keepGame(key, game) && !this.#hasWarned) {
      this.#hasWarned = true;
      warn(say("problem-storage"));
    }
  }

  /**
   * @param {number} id
   * @returns {string | undefined} The key of a game, unless another tab has gone on with it.
   */
  #ownKey(id) {
    const kept = this.#kept.get(id);
    return kept && isSame(keptGame(kept.key)?.saved, kept.saved) ? kept.key : undefined;
  }
}
