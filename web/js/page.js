// Decides from the address and the tab's history what is on the page: a game on this device, a
// room, or the screen for teaching.

import { refusalIn } from "./client.js";
import { byId, warn } from "./dom.js";
import { GameScreen } from "./game.js";
import { hasRooms } from "./host.js";
import { isSame, keptGame, read, write } from "./storage.js";
import { Table } from "./table.js";

/** @import { BoardView, ByMark, Command, Reply, Update } from "../generated/messages.js" */
/** @import { Room } from "./room.js" */
/** @import { Bookmark, Source } from "./table.js" */

export class Page {
  #screen = new GameScreen((command) => this.#send(command), expectedBoard(sources()[0]));
  table = new Table(
    (update) => this.#screen.show(update),
    () => this.#openWhatIsHere(),
  );
  /** @type {Room | null} */
  #room = null;
  /** @type {Room | null} One that is still being entered. */
  #nextRoom = null;
  /** Goes up with each move to another place, so that a slower one can't come out on top. */
  #journey = 0;

  constructor() {
    window.addEventListener("popstate", () => this.#onHistoryMoved());
    this.#openWhatIsHere();
    this.#showScreen();
  }

  /** @returns {Update | null} The game on show. */
  get present() {
    return (this.#room ?? this.table).latest;
  }

  /**
   * Opens another game, from which the back button returns to this one.
   * @param {Source} source
   * @returns {Promise<string | null>} Why it can't be opened.
   */
  goTo(source) {
    return this.#open(source, (address) => {
      history.pushState(null, "", address ?? location.pathname);
      this.#screen.taps.forget();
      warn("");
      this.#showScreen();
    });
  }

  /** Makes a room for the present board, or offers a link if there is a room already, or can't be. */
  async invite() {
    if (this.#room || !hasRooms) return this.share(true);
    await this.#startOnThisBoard({ o_name: this.present?.view.sides.o.name ?? "", vs: "link" });
  }

  setPuzzle() {
    return this.#startOnThisBoard({ puzzle: "any" });
  }

  /** @param {Record<string, string>} others The rest of the address. */
  async #startOnThisBoard(others) {
    const view = this.present?.view;
    const board = {
      size: view?.board.size ?? "",
      k: `${view?.rules.in_a_row ?? ""}`,
      rule: view?.rules.rule ?? "",
      rows_from: view?.board.rows_from ?? "",
      numbering: view?.numbering ?? "",
    };
    warn((await this.goTo(`?${new URLSearchParams({ ...board, ...others })}`)) ?? "");
  }

  /** Counts rows from the other edge, in this game and the next. */
  turnRowsOver() {
    const edge = this.present?.view.board.rows_from === "bottom" ? "top" : "bottom";
    write("rows_from", edge);
    this.table.ask({ count_rows: edge });
  }

  /** @param {boolean} [wantsRoom] */
  async share(wantsRoom) {
    (await import("./sharing.js")).share(this.present, wantsRoom);
  }

  /**
   * @param {ByMark<string>} names In a room, only one's own side is renamed.
   * @returns {Promise<string | null>} Why not.
   */
  async rename(names) {
    const seat = this.present?.room?.seat ?? "o";
    const reply = await (this.#room?.deliver({ rename: names[seat] }) ??
      this.table.ask({ rename: names }));
    return refusalIn(reply);
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply | null>}
   */
  async #send(command) {
    const game = this.#room?.latest?.game;
    // Trying again is done on a copy, on this device.
    if (game && typeof command === "object" && "retry" in command) {
      await this.goTo({ saved: game.saved });
    }
    return this.#room ? this.#room.send(command) : this.table.ask({ command });
  }

  async #openWhatIsHere() {
    for (const source of sources()) {
      const journey = this.#journey + 1;
      const refusal = await this.#open(source, (address) => {
        if (address) history.replaceState(null, "", address + location.hash);
      });
      if (!refusal || this.table.lost || journey !== this.#journey) return;
      this.#screen.taps.forget();
      warn(refusal);
    }
  }

  /**
   * @param {Source} source
   * @param {(address?: string) => void} onOpened Told a room's address, which is to be shown.
   * @returns {Promise<string | null>} Why it can't be opened, in which case nothing has changed.
   */
  async #open(source, onOpened) {
    const journey = ++this.#journey;
    this.#nextRoom?.leave();
    this.#nextRoom = null;
    const query = new URLSearchParams(typeof source === "string" ? source : "");
    const wantsRoom = query.has("room") || query.get("vs")?.toLowerCase() === "link";
    if (wantsRoom && hasRooms) return this.#enter(query, journey, onOpened);
    const refusal = await this.table.open(source, () => {
      this.#leaveRoom();
      onOpened();
    });
    if (wantsRoom && !refusal) this.share(true);
    return refusal;
  }

  /**
   * @param {URLSearchParams} query
   * @param {number} journey
   * @param {(address: string) => void} onOpened
   * @returns {Promise<string | null>}
   */
  async #enter(query, journey, onOpened) {
    const { Room, ticketFor } = await import("./room.js");
    if (journey !== this.#journey) return null;
    const ticket = ticketFor(query, history.state);
    // With the ticket in the history already, a reload from now on comes back to the same seat.
    if (query.has("room") && location.search.includes(ticket.room))
      history.replaceState(ticket, "");
    const room = new Room(ticket, (update) => {
      if (journey === this.#journey && this.#room !== room) {
        this.#leaveRoom();
        [this.#room, this.#nextRoom] = [room, null];
        this.table.putAside();
        this.#screen.taps.forget();
        onOpened(`?room=${ticket.room}`);
        history.replaceState({ room: ticket.room, secret: ticket.secret }, "");
      }
      if (this.#room === room) this.#screen.show(update);
      else room.leave();
    });
    this.#nextRoom = room;
    return room.entered;
  }

  #leaveRoom() {
    this.#room?.leave();
    this.#room = null;
  }

  #onHistoryMoved() {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const [bookmark, ticket] = [asBookmark(history.state), this.#room?.ticket];
    if (history.state === null && location.hash) {
      // A link within the page adds an entry with no game, and it stands for the same one.
      history.replaceState(ticket ?? this.table.bookmark, "");
    } else if (ticket ? history.state?.room !== ticket.room : !this.table.isAt(bookmark)) {
      this.#openWhatIsHere();
    }
    this.#screen.taps.forget();
    this.#showScreen();
  }

  async #showScreen() {
    const isTeaching = location.hash === "#teach";
    const wasTeaching = !byId("teach-screen").hidden;
    byId("game").hidden = isTeaching;
    byId("teach-screen").hidden = !isTeaching;
    if (isTeaching !== wasTeaching) (await import("./teach.js")).setVisible(this, isTeaching);
  }
}

/** @returns {Source[]} What this place in the history stands for, and then what else would do. */
function sources() {
  const bookmarks = [history.state, read("last")].map(asBookmark);
  const here = [bookmarks[0], location.search];
  // A game in a room's place only stood in for it, while it couldn't be entered.
  if (new URLSearchParams(location.search).has("room")) here.reverse();
  return [...here, bookmarks[1], "?"].flatMap((source) => source || []);
}

/**
 * @param {any} stored
 * @returns {Bookmark | null}
 */
function asBookmark(stored) {
  if (!stored?.saved) return null;
  // The game may have gone on since, at another place in the history.
  const kept = keptGame(stored.key);
  return kept && !isSame(kept.saved, stored.saved) ? { ...kept, key: stored.key } : stored;
}

/**
 * A guess that can be tapped while the session loads. It is the session that checks the size.
 * @param {Source} source
 * @returns {BoardView}
 */
function expectedBoard(source) {
  if (typeof source !== "string" && source.board?.marks && source.board.lines) return source.board;
  const size = typeof source === "string" && new URLSearchParams(source).get("size");
  const sides = /^([1-9]|1\d|2[0-6])(?:x([1-9]|1\d|2[0-6]))?$/i.exec(size || "");
  const [, rows = 3, columns = rows] = sides ?? [];
  const marks = Array(Number(rows) * Number(columns)).fill(null);
  return {
    size: `${rows}x${columns}`,
    marks,
    last: null,
    lines: [],
    forbidden: [],
    rows_from: "top",
  };
}
