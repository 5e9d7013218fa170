// A game as text: to copy out, or to paste in.

import { asJson } from "./client.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { byId, download, onPress, setText } from "./dom.js";
import { openText } from "./reading.js";
import { words } from "./words.js";

/** @import { Phrase } from "../generated/messages.js" */
/** @import { Page } from "./page.js" */

/** @type {(id: string) => HTMLInputElement} */
const field = byId;
/** @type {Page} */
let page;

/** @param {Page} asking */
export function show(asking) {
  page = asking;
  field("move-list").value = page.present?.view.move_list ?? "";
  field("position-text").value = page.present?.view.position ?? "";
  field("pasted").value = "";
  setText(byId("text-problem"), "");
  openDialog("as-text");
}

/**
 * @param {Page} page
 * @param {string} text
 * @returns {Promise<Phrase | null>} Why it can't be opened.
 */
export async function openPasted(page, text) {
  // Only the query is taken, so a link from any copy of the page opens here.
  const query = /(?:^|https?:\/\/[^\s?]*)(\?[^\s#]*=[^\s#]*)/.exec(text.trim())?.[1];
  if (query && !/^\s*[(<#]|\n\w+ *=/.test(text)) return page.goTo(query);
  return openText(page, new Blob([text]));
}

onPress("open-text", async () => {
  const refusal = await openPasted(page, field("pasted").value);
  if (refusal) setText(byId("text-problem"), words(refusal));
  else closeDialog("as-text");
});

onPress("download-sgf", () => {
  page.table.call("sgf", asJson(page.present?.game.saved)).then(
    (sgf) => download(sgf, "game.sgf"),
    (error) => setText(byId("text-problem"), error.message),
  );
});
