// The WebAssembly module, and the workers that run it.

import { say } from "./words.js";

const FOLDER = new URL("../workers/", import.meta.url);

/** @type {WebAssembly.Module | undefined} */
let compiled;

/**
 * Rejects with an error whose message is for the visitor.
 *
 * @returns {Promise<WebAssembly.Module>}
 */
export async function loadModule() {
  compiled ??= await compile(await download());
  return compiled;
}

/**
 * Streaming would need the right MIME type, which not every host of static files gives.
 *
 * @returns {Promise<ArrayBuffer>}
 */
async function download() {
  try {
    const response = await fetch(new URL("noughts_bg.wasm", FOLDER));
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw new Error(say("problem-not-loaded"), { cause });
  }
}

/** @param {ArrayBuffer} bytes */
async function compile(bytes) {
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    // A network's log-in page, say, can come in the module's place.
    const isModule = new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm";
    throw new Error(say(isModule ? "problem-not-supported" : "problem-not-loaded"), { cause });
  }
}

/**
 * A worker that can be sent messages at once, and gets them in order when the module has loaded.
 *
 * @template In, Out
 */
export class WasmWorker {
  #worker;
  #started;

  /**
   * @param {"session" | "thinker"} name
   * @param {Promise<WebAssembly.Module>} loading
   * @param {(message: Out) => void} onMessage
   * @param {(why: string) => void} onFailure
   */
  constructor(name, loading, onMessage, onFailure) {
    const worker = new Worker(new URL(`${name}.js`, FOLDER), { type: "module", name });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) =>
      onFailure(say(event instanceof ErrorEvent ? "problem-crashed" : "problem-not-loaded"));
    this.#worker = worker;
    this.#started = loading
      .then((module) => worker.postMessage({ module }))
      .catch((error) => worker.onerror && onFailure(error.message));
  }

  /** @param {In} message */
  post(message) {
    this.#started.then(() => this.#worker.postMessage(message));
  }

  /** Nothing more is heard from it. */
  end() {
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
  }
}
