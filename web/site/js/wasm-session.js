// One life of the session: a worker that holds the game, and another that thinks.

/** @import { Reply } from "../generated/messages.js" */
/** @import { FromSession, FromThinker, ToSession, ToThinker } from "../workers/messages.js" */
import { loadModule, WasmWorker } from "./wasm-worker.js";
import { words } from "./words.js";

/**
 * @typedef {object} SessionListener
 * @property {() => void} onReady
 * @property {(reply: Reply) => void} onReply
 * @property {(why: string) => void} onFailure The session has ended.
 */

export class WasmSession {
  #loading = loadModule();
  #listener;
  /** @type {WasmWorker<ToSession, FromSession>} */
  #session;
  #thinker;
  #isThinking = false;
  /** @type {Map<number, { resolve: (output: Blob) => void, reject: (why: Error) => void }>} */
  #calls = new Map();
  #callsMade = 0;
  /** @type {Blob[]} The latest agents' files, enough for both seats. Each thinker needs them too. */
  #agents = [];

  /** @param {SessionListener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#session = new WasmWorker("session", this.#loading, this.#fromSession, this.#fail);
    this.#thinker = this.#newThinker();
  }

  /** @param {string} request */
  send(request) {
    this.#session.post({ request });
  }

  /**
   * @param {string} service
   * @param {Blob} input
   * @returns {Promise<Blob>}
   */
  async call(service, input) {
    const call = this.#callsMade++;
    this.#session.post({ call, service, input });
    const output = await new Promise((resolve, reject) =>
      this.#calls.set(call, { resolve, reject }),
    );
    if (service === "load") {
      this.#agents = [...this.#agents.slice(-1), input];
      this.#thinker.post({ agent: input });
    }
    return output;
  }

  /** @returns {WasmWorker<ToThinker, FromThinker>} */
  #newThinker() {
    const thinker = new WasmWorker("thinker", this.#loading, this.#fromThinker, this.#fail);
    for (const agent of this.#agents) thinker.post({ agent });
    return thinker;
  }

  #fromSession = (/** @type {FromSession} */ message) => {
    if ("isReady" in message) {
      this.#listener.onReady();
    } else if ("call" in message) {
      const caller = this.#calls.get(message.call);
      this.#calls.delete(message.call);
      if ("output" in message) caller?.resolve(message.output);
      else caller?.reject(new Error(words(message.refusal)));
    } else {
      if (message.stops) this.#stopThinking();
      if (message.job) this.#think(message.job);
      if (message.reply) this.#listener.onReply(message.reply);
    }
  };

  #fromThinker = (/** @type {FromThinker} */ message) => {
    if ("answer" in message) this.#session.post(message);
    else this.#isThinking = false;
  };

  /** @param {string} job */
  #think(job) {
    this.#isThinking = true;
    this.#thinker.post({ job });
  }

  /** A flag would need shared memory, which hosts of static files don't allow. */
  #stopThinking() {
    if (!this.#isThinking) return;
    this.#thinker.end();
    this.#thinker = this.#newThinker();
    this.#isThinking = false;
  }

  #fail = (/** @type {string} */ why) => {
    this.#session.end();
    this.#thinker.end();
    for (const { reject } of this.#calls.values()) reject(new Error(why));
    this.#listener.onFailure(why);
  };
}
