// Starts the page. Whatever isn't needed for the first move is loaded when it is asked for.

import { byId, onPress, warn } from "./dom.js";
import { Page } from "./page.js";
import { fillDocument } from "./words.js";

fillDocument();
const page = new Page();

onPress("dismiss", () => warn(""));
onPress("new-game", async () => (await import("./setup.js")).ask(page));
onPress("invite", () => page.invite());
onPress("puzzle", () => page.setPuzzle());
for (const id of ["share", "share-room"]) onPress(id, () => page.share());
onPress("download", async () => (await import("./library.js")).downloadGame(page));
onPress("download-picture", async () => (await import("./library.js")).downloadPicture(page));
onPress("earlier", async () => (await import("./library.js")).listGames(page));
for (const id of ["open-file", "open-agent"]) onPress(id, () => byId("file").click());
byId("file").addEventListener("change", async () => (await import("./library.js")).openFile(page));
onPress("rows-from", () => page.turnRowsOver());
onPress("edit", async () => (await import("./editor.js")).edit(page));
onPress("text", async () => (await import("./as-text.js")).show(page));
document.addEventListener("paste", async ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text").trim();
  if (!text || target instanceof HTMLInputElement || document.querySelector("dialog[open]")) return;
  warn((await (await import("./as-text.js")).openText(page, text)) ?? "");
});
onPress("resign", () => /** @type {HTMLDialogElement} */ (byId("resigning")).showModal());

/** @type {HTMLInputElement} */
const ownName = byId("own-name");
ownName.addEventListener("change", async () => {
  warn((await page.rename({ o: ownName.value, x: ownName.value })) ?? "");
});

for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
