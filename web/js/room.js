// A game in a room on the server. Whatever becomes of the connection, it gets the same seat and
// the present board back, and sends each command until it is answered.

import { warn } from "./alert.js";
import { Client } from "./client.js";
import { asKept, keep, keptGame, roundOf } from "./kept.js";
import { Socket } from "./socket.js";
import { isSame, randomWord, read, write } from "./storage.js";
import { say } from "./words.js";

/** @import { Command, Phrase, Reply, RoomAsk, SavedGame, Update } from "../generated/messages.js" */

/**
 * What the tab's history holds for a room. Unlike the address, it is never shared.
 * @typedef {object} Ticket
 * @property {string} room
 * @property {string} secret
 * @property {string} [create] The query to make the room from, until it is made.
 */

/** In bytes, for a room's id and a seat's secret. */
const UNGUESSABLE = 16;

/**
 * @param {URLSearchParams} query One that names a room, or asks for a new one.
 * @param {Partial<Ticket> | null} held What this place in the history has already.
 * @returns {Ticket}
 */
export function ticketFor(query, held) {
  // A link that ends a sentence often arrives with the full stop.
  const named = query.get("room")?.replace(/[^\w-]+$/, "");
  const room = named ?? randomWord(UNGUESSABLE);
  const secret =
    (held?.room === room ? held.secret : null) ?? read(`seat.${room}`) ?? randomWord(UNGUESSABLE);
  // Stored before it is used, so that no seat is ever held by a secret that was lost.
  write(`seat.${room}`, secret);
  return { room, secret, create: named === undefined ? `${query}` : undefined };
}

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
  /** @type {(refusal: Phrase | null) => void} */
  #onEntered = () => {};
  #show;

  /**
   * @param {Ticket} ticket
   * @param {boolean} isPatient Whether to keep trying, if the server can't be reached at first.
   * @param {(update: Update, isSurprise: boolean) => void} show
   */
  constructor(ticket, isPatient, show) {
    this.ticket = ticket;
    this.#show = show;
    this.entered = new Promise((resolve) => {
      this.#onEntered = resolve;
    });
    this.#socket = new Socket(`api/room?room=${encodeURIComponent(ticket.room)}`, {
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
        this.#hasWarned = true;
        warn(say("room-seat-is-kept", { why }));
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
    const reply = await this.#client.ask({ enter: { secret, create } });
    if (!reply) return;
    if (this.#hasWarned || (reply.refusal && this.latest)) warn(reply.refusal);
    this.#hasWarned = false;
    this.ticket.create = undefined;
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
    [this.latest, this.#isIn] = [update, true];
    if (hasChanged) this.#keep(update);
    if (!this.#hasLeft) this.#show(update, isSurprise);
  }

  /** @param {Update} update */
  #keep({ game, view, room }) {
    const { saved, score } = game;
    const key = `${this.ticket.room}.${roundOf(score)}`;
    if (saved.study) {
      // The room doesn't keep one person's analysis, so that becomes a game of their own.
      const own = this.#study?.key.startsWith(`${key}.`) ? this.#study : null;
      this.#study = { key: keep(asKept(own?.key ?? `${key}.study`, game), own?.saved).key, saved };
    } else if (room?.seat) {
      // The room has the last word on its moves, but not on anything that was written about them.
      const there = keptGame(key)?.saved;
      const seen = typeof there === "object" && there.study ? undefined : there;
      keep(
        { ...asKept(key, game), room: view.turn.kind === "over" ? undefined : this.ticket.room },
        seen,
      );
    }
  }
}
