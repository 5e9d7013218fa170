// The static site's host, which takes the place of the socket's. It runs the session as
// WebAssembly, and starts another if that one fails.

/** @import { Host, Listener } from "./client.js" */
import { WasmSession } from "./wasm-session.js";

export const hasRooms = false;

/** The wait doubles with each failure, so that one that always recurs doesn't drain a battery. */
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 8000;

/**
 * @param {Listener} listener
 * @returns {Host}
 */
export function connect(listener) {
  /** @type {WasmSession | null} */
  let session = null;
  /** @type {string | null} */
  let whyLost = null;
  let wait = FIRST_WAIT_MS;

  function start() {
    session = new WasmSession({
      onReady() {
        if (whyLost === null) return;
        whyLost = null;
        listener.onBack();
      },
      onReply: (reply) => listener.onReply(reply),
      onFailure(why) {
        session = null;
        whyLost = why;
        setTimeout(start, wait);
        wait = Math.min(2 * wait, LONGEST_WAIT_MS);
        listener.onLost(why);
      },
    });
  }

  start();
  return {
    send(id, ask) {
      // After a loss, the next session is promised to have no game.
      if (whyLost === null) session?.send(id, ask);
    },
    call: (service, input) =>
      session?.call(service, input) ?? Promise.reject(new Error(whyLost ?? undefined)),
  };
}
