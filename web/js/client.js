// How the page talks to a host: each request is paired with its reply.

/** @import { Ask, Reply, Service } from "../generated/messages.js" */

/**
 * What runs the session: `noughts serve` over a socket, or WebAssembly in a worker.
 *
 * @typedef {object} Host
 * @property {(id: number, ask: Ask) => void} send May be called before the host is ready.
 * @property {(service: Service, input: Blob) => Promise<Blob>} call
 *   Rejects with an error whose message says why.
 */

/**
 * How a host reaches the page.
 *
 * @typedef {object} Listener
 * @property {(reply: Reply) => void} onReply
 * @property {(why: string) => void} onLost The session has gone, with any request unanswered.
 * @property {() => void} onBack After a loss, there is a new session with no game.
 */

/** @type {(input: unknown) => Blob} */
export const asJson = (input) => new Blob([JSON.stringify(input)]);

/** @template Question */
export class Client {
  /** @type {Map<number, (reply: Reply | null) => void>} */
  #awaited = new Map();
  #latestId = 0;
  #send;

  /** @param {(id: number, ask: Question) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {Question} ask
   * @param {(reply: Reply) => void} [first] Sees the reply before any later message is handled.
   * @returns {Promise<Reply | null>} Null if the host is lost before it replies.
   */
  ask(ask, first) {
    const id = ++this.#latestId;
    return new Promise((resolve) => {
      this.#awaited.set(id, (reply) => {
        if (reply) first?.(reply);
        resolve(reply);
      });
      this.#send(id, ask);
    });
  }

  /** @param {Reply} reply */
  settle(reply) {
    this.#awaited.get(reply.to ?? 0)?.(reply);
    this.#awaited.delete(reply.to ?? 0);
  }

  abandonAll() {
    for (const resolve of this.#awaited.values()) resolve(null);
    this.#awaited.clear();
  }
}
