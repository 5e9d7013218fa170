// Runs one module, to hold a session, to think or to answer services. Whatever it throws is a crash,
// which the host hears of. It is a classic script, since Firefox 91 has no module workers.

/** @import { Phrase } from "../../generated/messages.js" */
/** @import { FromWorker, ToWorker } from "./messages.js" */

/** @type {wasm_bindgen.Visit} */
let visit;

/** @param {FromWorker} message */
const tell = (message) => self.postMessage(message);

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("module" in data) {
    start(data.module, data.bindings);
  } else if ("seed" in data) {
    visit = new wasm_bindgen.Visit(data.seed);
    tell({ isReady: true });
  } else if ("request" in data) {
    tell(JSON.parse(visit.receive(data.request)));
  } else if ("answer" in data) {
    tell(JSON.parse(visit.receiveAnswer(data.answer)));
  } else if ("job" in data) {
    wasm_bindgen.think(data.job, (answer) => tell({ answer }));
    tell({ isDone: true });
  } else {
    tell({ call: data.call, ...serve(data.service, data.input) });
  }
};

/**
 * @param {WebAssembly.Module} module
 * @param {string} bindings
 */
function start(module, bindings) {
  try {
    importScripts(bindings);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    // The network has failed, which is no crash.
    self.onmessage = null;
    return tell({ isUnloaded: true });
  }
  wasm_bindgen.initSync({ module });
}

/**
 * @param {string} service
 * @param {Blob} input
 * @returns {{ output: Blob } | { refusal: Phrase }}
 */
function serve(service, input) {
  try {
    // One byte past the limit is enough to be refused.
    const enough = input.slice(0, wasm_bindgen.largestInput() + 1);
    const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(enough));
    return { output: new Blob([wasm_bindgen.call(service, bytes)]) };
  } catch (error) {
    if (error instanceof DOMException)
      return { refusal: { key: "problem-unreadable-file", args: {} } };
    // A trap is one of Error's subclasses, and leaves the module unfit to go on.
    if (error instanceof Error && error.constructor === Error)
      return { refusal: JSON.parse(error.message) };
    throw error;
  }
}
