// The worker that does jobs. It can't receive a message while it thinks, so it is stopped by ending it.

/** @import { FromThinker, Start, ToThinker } from "./messages.js" */
import { call, initSync, think } from "./noughts.js";

/** @param {FromThinker} message */
const tell = (message) => self.postMessage(message);

self.onmessage = (/** @type {MessageEvent<Start | ToThinker>} */ { data }) => {
  if ("module" in data) {
    initSync(data);
  } else if ("agent" in data) {
    call("load", new Uint8Array(new FileReaderSync().readAsArrayBuffer(data.agent)));
  } else {
    think(data.job, (answer) => tell({ answer }));
    tell({ isDone: true });
  }
};
