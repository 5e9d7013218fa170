// The worker that holds the game and answers the services. Whatever it throws is a crash, which
// the host hears of.

/** @import { Phrase } from "../../generated/messages.js" */
/** @import { FromSession, Start, ToSession } from "./messages.js" */
import { call, initSync, largestInput, Visit } from "./noughts.js";

/** @type {Visit} */
let visit;

self.onmessage = (/** @type {MessageEvent<Start | ToSession>} */ { data }) => {
  self.postMessage(answerTo(data));
};

/**
 * @param {Start | ToSession} message
 * @returns {FromSession}
 */
function answerTo(message) {
  if ("request" in message) return JSON.parse(visit.receive(message.request));
  if ("answer" in message) return JSON.parse(visit.receiveAnswer(message.answer));
  if ("call" in message) return { call: message.call, ...serve(message.service, message.input) };
  initSync(message);
  visit = new Visit(Math.random() * 2 ** 32);
  return { isReady: true };
}

/**
 * @param {string} service
 * @param {Blob} input
 * @returns {{ output: Blob } | { refusal: Phrase }}
 */
function serve(service, input) {
  try {
    // One byte past the limit is enough to be refused.
    const bytes = new FileReaderSync().readAsArrayBuffer(input.slice(0, largestInput() + 1));
    return { output: new Blob([call(service, new Uint8Array(bytes))]) };
  } catch (error) {
    if (error instanceof DOMException)
      return { refusal: { key: "problem-unreadable-file", args: {} } };
    // A trap is one of Error's subclasses, and leaves the module unfit to go on.
    if (error instanceof Error && error.constructor === Error)
      return { refusal: JSON.parse(error.message) };
    throw error;
  }
}
