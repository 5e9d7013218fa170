// A game in a room on the server. Whatever becomes of the connection, it gets the same seat and
// the present board back, and sends each command until it is answered.

import { Client } from "./client.js";
import { warn } from "./dom.js";
import { askForThreats, ReviewCopy } from "./review-copy.js";
import { Socket } from "./socket.js";
import { keepGame, randomWord, read, write } from "./storage.js";

/** @import { Command, Reply, RoomAsk, Update } from "./protocol.js" */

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
  /** @type {Promise<string | null>} Why the room can't be entered. */
  entered;
  ticket;
  /** @type {Client<RoomAsk>} */
  #client = new Client((id, ask) => this.#socket.send({ id, ask }));
  #socket;
  #review = new ReviewCopy(() => this.#draw());
  /** @type {{ news: string, marked: string[] } | null} Until the room next changes. */
  #threats = null;
  /** @type {((isIn: boolean) => void)[] | null} Who waits for the connection, while it is down. */
  #waiting = [];
  #hasWarned = false;
  #hasLeft = false;
  /** @type {(refusal: string | null) => void} */
  #onEntered = () => {};
  #show;

  /**
   * @param {Ticket} ticket
   * @param {(update: Update) => void} show
   */
  constructor(ticket, show) {
    this.ticket = ticket;
    this.#show = show;
    this.entered = new Promise((resolve) => {
      this.#onEntered = resolve;
    });
    this.#socket = new Socket(`api/room?room=${encodeURIComponent(ticket.room)}`, {
      onOpen: () => this.#enter(),
      onMessage: (/** @type {Reply} */ reply) => {
        if (reply.update) this.#take(reply.update);
        this.#client.settle(reply);
      },
      onClose: (why) => {
        this.#waiting ??= [];
        this.#client.abandonAll();
        this.#hasWarned = true;
        warn(`${why} Your seat is kept, and the game will go on when it can.`);
      },
    });
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply | null>}
   */
  async send(command) {
    if (!this.latest?.room) return null;
    const { view, game, room } = this.latest;
    if (command === "threats") return this.#tellThreats(this.latest);
    if (view.turn.over && this.#review.takes(command))
      return this.#review.send(game, view.board, command);
    return this.#deliver({ command: { command, version: room.version, offers: room.offers } });
  }

  /**
   * @param {string} name
   * @returns {Promise<Reply | null>}
   */
  rename(name) {
    return this.#deliver({ rename: name });
  }

  leave() {
    this.#hasLeft = true;
    this.#socket.stop();
    this.#client.abandonAll();
    this.#review.close();
    this.#release(false);
    this.#onEntered(null);
  }

  /**
   * @param {RoomAsk} ask
   * @returns {Promise<Reply | null>} Null if the room is left first.
   */
  async #deliver(ask) {
    while (!this.#hasLeft) {
      if (this.#waiting && !(await new Promise((resolve) => this.#waiting?.push(resolve)))) break;
      const reply = await this.#client.ask(ask);
      if (reply) return reply;
    }
    return null;
  }

  /**
   * @param {Update} asked
   * @returns {Promise<Reply | null>}
   */
  async #tellThreats(asked) {
    const reply = await askForThreats(asked.game, asked.view.board);
    if (reply?.update && asked.game.saved === this.latest?.game.saved) {
      const { news, marked } = reply.update.view;
      this.#threats = { news, marked };
      this.#draw();
    }
    return reply;
  }

  async #enter() {
    const { secret, create = null } = this.ticket;
    const reply = await this.#client.ask({ enter: { secret, create } });
    if (!reply) return;
    if (this.#hasWarned || (reply.refusal && this.latest)) warn(reply.refusal ?? "");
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

  /** @param {Update} update */
  #take(update) {
    const { game, view, room } = update;
    const hasChanged = game.saved !== this.latest?.game.saved;
    if (room?.version !== this.latest?.room?.version) this.#review.close();
    [this.latest, this.#threats] = [update, null];
    if (hasChanged && room?.seat) {
      const round = game.score.wins.o + game.score.wins.x + game.score.draws;
      const id = this.ticket.room;
      keepGame(`${id}.${round}`, game, view.turn.over ? undefined : id);
    }
    this.#draw();
  }

  #draw() {
    if (!this.latest || this.#hasLeft) return;
    const { view } = this.latest;
    const review = Boolean(view.turn.over) && view.moves.length > 0;
    const open = { ...view.open, review, analyse: review, threats: !view.turn.over };
    const own = this.#review.view ?? { ...view, ...this.#threats, open };
    // An offer has to reach someone who is looking at the review.
    const shown = { ...own, offer: view.offer, open: { ...own.open, accept: view.open.accept } };
    this.#show({ ...this.latest, view: shown });
  }
}
