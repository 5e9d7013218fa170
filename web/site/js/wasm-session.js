// One life of the session: a worker that holds the game, one that thinks, and one for services.

/** @import { Ask, Reply } from "../generated/messages.js" */
/** @import { Job, News } from "../workers/messages.js" */
/** @import { Module } from "./wasm-modules.js" */
import { FULL, STARTER } from "./wasm-modules.js";
import { WasmWorker } from "./wasm-worker.js";

/**
 * @typedef {object} SessionListener
 * @property {() => void} onReady
 * @property {(reply: Reply) => void} onReply
 * @property {(why: string) => void} onFailure The session has ended.
 */

/** The services that `Service::call` keeps in the starter module. */
const STARTER_SERVICES = ["games", "load"];

export class WasmSession {
  #listener;
  #session;
  #thinker;
  /** @type {WasmWorker | undefined} */
  #services;
  #isThinking = false;
  /** Keeps requests in order, when one has to wait. */
  #sending = Promise.resolve();
  /** @type {Blob[]} The latest agents' files, enough for both seats. Each thinker needs them too. */
  #agents = [];

  /** @param {SessionListener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#session = this.#newWorker("session", STARTER);
    this.#session.post({ seed: Math.random() * 2 ** 32 });
    this.#thinker = this.#newWorker("thinker", STARTER);
  }

  /**
   * @param {number} id
   * @param {Ask} ask
   */
  send(id, ask) {
    this.#sending = this.#sending.then(async () => {
      this.#session.post({ request: JSON.stringify({ id, ask: await this.#forStarter(ask) }) });
    });
  }

  /**
   * @param {string} service
   * @param {Blob} input
   * @returns {Promise<Blob>}
   */
  async call(service, input) {
    if (!STARTER_SERVICES.includes(service)) {
      this.#services ??= this.#newWorker("services", FULL);
      return this.#services.call(service, input);
    }
    const output = await this.#session.call(service, input);
    if (service === "load") {
      this.#agents = [...this.#agents.slice(-1), input];
      this.#giveThinker(input);
    }
    return output;
  }

  /**
   * Version 1 of the page's storage has each game as a file, which the starter can't read.
   *
   * @param {Ask} ask
   */
  async #forStarter(ask) {
    if (!("resume" in ask) || typeof ask.resume.saved !== "string") return ask;
    const output = await this.call("read", new Blob([ask.resume.saved])).catch(() => null);
    return output
      ? { resume: { ...ask.resume, saved: JSON.parse(await output.text()).games[0].readings[0] } }
      : ask;
  }

  /**
   * @param {string} name
   * @param {Module} module
   */
  #newWorker(name, module) {
    return new WasmWorker(name, module, this.#hear, this.#fail);
  }

  #hear = (/** @type {News} */ news) => {
    if ("isReady" in news) {
      this.#listener.onReady();
    } else if ("answer" in news) {
      this.#session.post(news);
    } else if ("isDone" in news) {
      this.#isThinking = false;
    } else {
      // A flag to stop it would need shared memory, which hosts of static files don't allow.
      if (news.stops && this.#isThinking) this.#replaceThinker(this.#thinker.module);
      if (news.job) this.#think(news.job);
      if (news.reply) this.#listener.onReply(news.reply);
    }
  };

  /** @param {Job} job */
  #think({ text, suitsStarter }) {
    const module = suitsStarter ? STARTER : FULL;
    if (module !== this.#thinker.module) this.#replaceThinker(module);
    this.#isThinking = true;
    this.#thinker.post({ job: text });
  }

  /** @param {Module} module */
  #replaceThinker(module) {
    this.#thinker.end();
    this.#thinker = this.#newWorker("thinker", module);
    this.#isThinking = false;
    for (const agent of this.#agents) this.#giveThinker(agent);
  }

  /** @param {Blob} agent One that the session has loaded, so that the answer is of no interest. */
  #giveThinker(agent) {
    this.#thinker.call("load", agent).catch(() => {});
  }

  #fail = (/** @type {string} */ why) => {
    for (const worker of [this.#session, this.#thinker, this.#services]) worker?.end(why);
    this.#listener.onFailure(why);
  };
}
