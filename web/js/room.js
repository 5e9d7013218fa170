// A game in a room on the server. Whatever becomes of the connection, it gets the same seat and
// the present board back, and sends each command until it is answered.

import { warn } from "./alert.js";
import { Client } from "./client.js";
import { asKept, keep, keptGame, roundOf } from "./kept.js";
import { Socket } from "./socket.js";
import { isSame } from "./storage.js";
import { tokenOf } from "./tickets.js";
import { say } from "./words.js";

/** @import { Command, Phrase, Reply, RoomAsk, SavedGame, Update, Wish } from "../generated/messages.js" */
/** @import { Ticket } from "./tickets.js" */

export class Room {
  /** @type {Update | null} */
  latest = null;
  /** @type {Promise<Phrase | null>} Why the room can't be entered. */
  entered;
  ticket;
  /** @type {Client<RoomAsk>} */
  #client = new Client((id, ask) => this.#socket.send({ id, ask }));
  #socket;
  /** @type {((isIn: boolean) => void)[] | null} Who waits for the connection, while it is down. */
  #waiting = [];
  /** @type {{ key: string, saved: SavedGame } | null} Where this visit's analysis is kept. */
  #study = null;
  #isIn = false;
  #hasWarned = false;
  #hasLeft = false;
  #hasLapsed = false;
  /** @type {(refusal: Phrase | null) => void} */
  #onEntered = () => {};
  #show;
  #wish;

  /**
   * @param {Ticket} ticket
   * @param {boolean} isPatient Whether to keep trying, if the server can't be reached at first.
   * @param {(update: Update, isSurprise: boolean) => void} show
   * @param {Wish} [wish]
   */
  constructor(ticket, isPatient, show, wish = "visit") {
    this.#wish = wish;
    this.ticket = ticket;
    this.#show = show;
    this.entered = new Promise((resolve) => {
      this.#onEntered = resolve;
    });
    // A proxy may send a new room to any of its servers.
    const path = () =>
      `api/room?room=${encodeURIComponent(ticket.room)}${ticket.create ? "&new=1" : ""}`;
    this.#socket = new Socket(path, {
      onOpen: () => this.#enter(),
      onMessage: (/** @type {Reply} */ reply) => {
        if (reply.update) this.#take(reply.update, reply.to === null);
        this.#client.settle(reply);
      },
      onClose: (why) => {
        if (!isPatient && !this.latest) return this.leave(why);
        this.#isIn = false;
        this.#waiting ??= [];
        this.#client.abandonAll();
        const about = this.latest?.room?.seat ? "room-seat-is-kept" : "room-still-watching";
        if (!this.#hasWarned) warn(say(about, { why }));
        this.#hasWarned = true;
      },
    });
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply | null>}
   */
  async send(command) {
    if (!this.latest?.room) return null;
    const { view, room } = this.latest;
    const ask = { command: { command, version: room.version, offers: room.offers } };
    // The analysis board goes with the connection, and its undo must not be sent on to the game.
    if (view.analysis) return this.#isIn ? this.#client.ask(ask) : null;
    // A move that has not set out yet waits on the board, where it can be changed.
    const isMove = typeof command === "object" && "play" in command;
    return isMove && !this.#isIn ? null : this.deliver(ask);
  }

  /** @param {Phrase | null} [why] Why it was never entered. */
  leave(why = null) {
    this.#hasLeft = true;
    this.#socket.stop();
    this.#client.abandonAll();
    this.#release(false);
    this.#onEntered(why);
  }

  /**
   * @param {RoomAsk} ask
   * @returns {Promise<Reply | null>} Null if the room is left first.
   */
  async deliver(ask) {
    while (!this.#hasLeft) {
      if (this.#waiting && !(await new Promise((resolve) => this.#waiting?.push(resolve)))) break;
      const reply = await this.#client.ask(ask);
      if (reply) return reply;
    }
    return null;
  }

  async #enter() {
    const { secret, create = null } = this.ticket;
    const reply = await this.#client.ask({ enter: { secret, create, wish: this.#wish } });
    if (!reply) return;
    if (this.#hasWarned || (reply.refusal && this.latest)) warn(reply.refusal);
    this.#hasWarned = false;
    this.#onEntered(reply.refusal);
    if (reply.refusal) this.leave();
    else this.#release(true);
  }

  /** @param {boolean} isIn */
  #release(isIn) {
    for (const resolve of this.#waiting ?? []) resolve(isIn);
    this.#waiting = null;
  }

  /**
   * @param {Update} update
   * @param {boolean} isSurprise
   */
  #take(update, isSurprise) {
    const hasChanged = !isSame(update.game.saved, this.latest?.game.saved);
    const isNewlySeated = update.room?.seat !== this.latest?.room?.seat;
    // The other side comes back at about the same time, which must not wipe the news away.
    const wasOffered = this.#isIn
      ? this.#hasLapsed && isSurprise
      : Boolean(this.latest?.view.offer);
    this.#hasLapsed = wasOffered && !update.view.offer && !hasChanged;
    if (this.#hasLapsed) update.captions.news = say("game-offer-lapsed");
    [this.latest, this.#isIn] = [update, true];
    Object.assign(this.ticket, { room: update.room?.id, create: undefined });
    if (hasChanged || isNewlySeated) this.#keep(update);
    if (!this.#hasLeft) this.#show(update, isSurprise);
  }

  /** @param {Update} update */
  #keep({ game, view, room }) {
    const { saved, score } = game;
    const key = `${tokenOf(this.ticket.room)}.${roundOf(score)}`;
    if (saved.study) {
      // The room doesn't keep one person's analysis, so that becomes a game of their own.
      const own = this.#study?.key.startsWith(`${key}.`) ? this.#study : null;
      this.#study = { key: keep(asKept(own?.key ?? `${key}.study`, game), own?.saved).key, saved };
    } else if (room?.seat) {
      // The room has the last word on its moves, but not on anything that was written about them.
      const there = keptGame(key)?.saved;
      const seen = typeof there === "object" && there.study ? undefined : there;
      keep(
        {
          ...asKept(key, game),
          from: this.ticket.room,
          room: view.turn.kind === "over" ? undefined : this.ticket.room,
        },
        seen,
      );
    }
  }
}
