// A WebSocket that finds out when it is dead, and opens itself again.

import { say } from "./words.js";

/** In milliseconds, as are the rest. */
const HEARTBEAT = 2500;
/** A phone that changes network doesn't close its sockets. They only fall silent. */
const LONGEST_SILENCE = 8000;
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 3000;
/** The server allows 20 messages a second after a burst, and a held key sends more. */
const PACE = 60;
const BURST = 60;

/**
 * @typedef {object} SocketListener
 * @property {() => void} onOpen
 * @property {(message: any) => void} onMessage
 * @property {(why: string) => void} onClose Also called when an attempt to open fails.
 */

export class Socket {
  #path;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** When the oldest unanswered ping, or the attempt to open, was made. */
  #askedAt = Infinity;
  #retryIn = FIRST_RETRY;
  #retry = 0;
  /** @type {string[]} */
  #outbox = [];
  /** When the messages sent so far would all have gone, at the steady pace. */
  #pacedUntil = 0;
  #stopped = new AbortController();

  /**
   * @param {() => string} path Relative to the page.
   * @param {SocketListener} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    const { signal } = this.#stopped;
    const heartbeat = setInterval(() => this.#check(), HEARTBEAT);
    signal.addEventListener("abort", () => clearInterval(heartbeat));
    const wake = () => (this.#socket ? this.#check() : this.#open());
    document.addEventListener("visibilitychange", wake, { signal });
    window.addEventListener("online", wake, { signal });
    this.#open();
  }

  /** @returns {boolean} */
  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {unknown} message Dropped if the socket closes first. */
  send(message) {
    if (this.isOpen && this.#outbox.push(JSON.stringify(message)) === 1) this.#flush();
  }

  /** Closes it for good, without telling the listener. */
  stop() {
    this.#stopped.abort();
    clearTimeout(this.#retry);
    this.#drop();
  }

  #flush() {
    while (this.isOpen && this.#outbox.length > 0) {
      const now = performance.now();
      if (this.#pacedUntil > now + BURST * PACE) return void setTimeout(() => this.#flush(), PACE);
      this.#pacedUntil = Math.max(this.#pacedUntil, now) + PACE;
      this.#socket?.send(this.#outbox.shift() ?? "");
    }
  }

  #open() {
    clearTimeout(this.#retry);
    this.#socket = new WebSocket(new URL(this.#path(), location.href).href.replace(/^http/, "ws"));
    this.#askedAt = Date.now();
    this.#socket.onopen = () => {
      this.#askedAt = Infinity;
      this.#listener.onOpen();
    };
    this.#socket.onmessage = ({ data }) => {
      this.#askedAt = Infinity;
      // Only a socket that has lasted shows that the server is well again.
      if (data === "pong") this.#retryIn = FIRST_RETRY;
      else this.#listener.onMessage(JSON.parse(data));
    };
    this.#socket.onclose = ({ reason }) => this.#lose(reason);
  }

  #check() {
    if (this.#socket && Date.now() - this.#askedAt > LONGEST_SILENCE) this.#lose();
    if (!this.isOpen) return;
    this.#askedAt = Math.min(this.#askedAt, Date.now());
    this.#socket?.send("ping");
  }

  /** @param {string} [reason] The key of a message, if the server gave one. */
  #lose(reason) {
    this.#drop();
    // Spread out, so that a restarted server isn't met by everyone at once.
    this.#retry = setTimeout(() => this.#open(), this.#retryIn * (0.5 + Math.random()));
    this.#retryIn = Math.min(this.#retryIn * 2, SLOWEST_RETRY);
    this.#listener.onClose(say(reason || "problem-unreachable"));
  }

  #drop() {
    const socket = this.#socket;
    [this.#socket, this.#outbox] = [null, []];
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
