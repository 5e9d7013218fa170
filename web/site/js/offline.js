// Fetches the rest of the site in the background, and has it kept for use offline.

import { followVersions } from "./versions.js";
import { FULL, STARTER, UNUSED } from "./wasm-modules.js";

addEventListener("load", async () => {
  try {
    // In turn, so that the first game has the connection to itself. The service worker then finds
    // both in the browser's cache, where it would otherwise race the page to download them.
    if (!navigator.serviceWorker?.controller)
      for (const module of [STARTER, FULL]) await module.load().catch(() => {});
    const script = new URL(`../service-worker.js?unused=${UNUSED}`, import.meta.url);
    followVersions(await navigator.serviceWorker.register(script));
  } catch (why) {
    // As over plain HTTP, or with storage blocked.
    console.info("The game won't be kept for use offline.", why);
  }
});
