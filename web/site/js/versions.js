// Moves the page to each new version of the site, at a moment when a reload loses nothing.

/** How long the page must have gone without a press. What that one did is stored by then. */
const LULL_MS = 2000;
/** What a reload would take from someone: a dialog, the tools, a review, a lesson or a move. */
const BUSY = "dialog[open], .with-tools, .reviewing, .teaching, .aimed, .waiting";
const VERSION = document.querySelector("meta[name=version]")?.getAttribute("content") ?? "";

/** @param {ServiceWorkerRegistration} registration */
export function followVersions(registration) {
  let isOutdated = false;
  let timer = 0;

  function moveOn() {
    if (document.querySelector(BUSY)) return moveOnAfterLull();
    if (isOutdated) location.reload();
    else registration.waiting?.postMessage("take over");
  }

  function moveOnAfterLull() {
    clearTimeout(timer);
    timer = setTimeout(moveOn, LULL_MS);
  }

  function watchArrival() {
    registration.installing?.addEventListener("statechange", moveOnAfterLull);
    moveOnAfterLull();
  }

  /** Even a first worker may hold another version, if one was published while the page loaded. */
  async function compareWithKept() {
    const keptPage = await (await fetch(registration.scope)).text();
    isOutdated = !keptPage.includes(VERSION);
    if (isOutdated) moveOn();
  }

  navigator.serviceWorker.addEventListener("controllerchange", compareWithKept);
  registration.addEventListener("updatefound", watchArrival);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, moveOnAfterLull, true);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    // An app on a home screen may go for weeks without a reload. Offline, the check just fails.
    registration.update().catch(() => {});
    // Another tab that held up a new version may have closed.
    moveOnAfterLull();
  });
  watchArrival();
  if (navigator.serviceWorker.controller) compareWithKept();
}
