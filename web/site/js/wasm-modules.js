// The WebAssembly modules. Each is downloaded and compiled once, when it is first asked for.

import { say } from "./words.js";

/** A module with one SIMD instruction, which only a browser that has them finds valid. */
const SIMD_SAMPLE =
  "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\n\b\x01\x06\0A\0\xfd\x0f\v";
const hasWasm = typeof WebAssembly === "object";
const hasSimd =
  hasWasm && WebAssembly.validate(Uint8Array.from(SIMD_SAMPLE, (it) => it.charCodeAt(0)));

class WasmModule {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #loading;

  /** @param {string} name */
  constructor(name) {
    this.address = new URL(`../workers/${name}_bg.wasm`, import.meta.url).href;
    this.bindings = new URL(`../workers/${name}.js`, import.meta.url).href;
  }

  /**
   * Rejects with an error whose message is for the visitor, and can then be tried again.
   *
   * @returns {Promise<WebAssembly.Module>}
   */
  load() {
    this.#loading ??= fetchAndCompile(this.address).catch((error) => {
      this.#loading = undefined;
      throw error;
    });
    return this.#loading;
  }
}

/** @typedef {WasmModule} Module */

/** Holds the game, and moves on the smallest boards. It is small, so that a first game starts soon. */
export const STARTER = new WasmModule("starter");
/** Thinks fast on any board, and has every service. */
export const FULL = new WasmModule(hasSimd ? "full-simd" : "full-plain");
/** The name of the full module that is for other browsers. */
export const UNUSED = hasSimd ? "full-plain" : "full-simd";

/** @param {string} address */
async function fetchAndCompile(address) {
  if (!hasWasm) throw new Error(say("problem-not-supported"));
  // A network's log-in page, say, can come in the module's place, and stay in the browser's cache.
  const bytes = (await download(address, "no-cache")) ?? (await download(address, "reload"));
  if (!bytes) throw new Error(say("problem-not-loaded"));
  return WebAssembly.compile(bytes).catch(() => {
    throw new Error(say("problem-not-supported"));
  });
}

/**
 * Streaming would need the right MIME type, which not every host of static files gives.
 *
 * @param {string} address
 * @param {RequestCache} cache
 * @returns {Promise<ArrayBuffer | null>} Null unless a module arrives.
 */
async function download(address, cache) {
  try {
    const bytes = await (await fetch(address, { cache })).arrayBuffer();
    return new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm" ? bytes : null;
  } catch {
    return null;
  }
}
