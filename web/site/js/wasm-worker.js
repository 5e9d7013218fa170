// The page's end of a worker.

/** @import { FromWorker, News, ToWorker } from "../workers/messages.js" */
/** @import { Module } from "./wasm-modules.js" */
import { say, words } from "./words.js";

const SCRIPT = new URL("../workers/worker.js", import.meta.url);

/** A worker that can be sent messages at once, and gets them in order when its module has loaded. */
export class WasmWorker {
  #worker;
  #started;
  /** @type {Map<number, { resolve: (output: Blob) => void, reject: (why: Error) => void }>} */
  #calls = new Map();
  #callsMade = 0;

  /**
   * @param {string} name For a debugger.
   * @param {Module} module
   * @param {(news: News) => void} onNews
   * @param {(why: string) => void} onFailure
   */
  constructor(name, module, onNews, onFailure) {
    this.module = module;
    const worker = new Worker(SCRIPT, { name });
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("isUnloaded" in data) onFailure(say("problem-not-loaded"));
      else if ("call" in data) this.#settle(data);
      else onNews(data);
    };
    worker.onerror = (event) =>
      onFailure(say(event instanceof ErrorEvent ? "problem-crashed" : "problem-not-loaded"));
    this.#worker = worker;
    this.#started = module
      .load()
      .then((compiled) => worker.postMessage({ module: compiled, bindings: module.bindings }))
      .catch((error) => worker.onerror && onFailure(error.message));
  }

  /** @param {ToWorker} message */
  post(message) {
    this.#started.then(() => this.#worker.postMessage(message));
  }

  /**
   * @param {string} service
   * @param {Blob} input
   * @returns {Promise<Blob>}
   */
  call(service, input) {
    const call = this.#callsMade++;
    this.post({ call, service, input });
    return new Promise((resolve, reject) => this.#calls.set(call, { resolve, reject }));
  }

  /**
   * Nothing more is heard from it.
   *
   * @param {string} [why] For any call that is still unanswered.
   */
  end(why) {
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
    for (const { reject } of this.#calls.values()) reject(new Error(why));
  }

  /** @param {Extract<FromWorker, { call: number }>} result */
  #settle(result) {
    const caller = this.#calls.get(result.call);
    this.#calls.delete(result.call);
    if ("output" in result) caller?.resolve(result.output);
    else caller?.reject(new Error(words(result.refusal)));
  }
}
