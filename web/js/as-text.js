// A game as text: to copy out, or to paste in.

import { asJson } from "./client.js";
import { byId, download, onPress, setText } from "./dom.js";

/** @import { Paste } from "../generated/messages.js" */
/** @import { Page } from "./page.js" */

/** @type {HTMLDialogElement} */
const dialog = byId("as-text");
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
  dialog.showModal();
}

/**
 * @param {Page} page
 * @param {string} text
 * @returns {Promise<string | null>} Why it can't be opened.
 */
export async function openText(page, text) {
  if (!page.present) return null;
  const { rules, board } = page.present.view;
  /** @type {Paste} */
  const paste = { text, rules, rows_from: board.rows_from };
  return page.table.call("paste", asJson(paste)).then(
    async (saved) => page.goTo({ saved: JSON.parse(await saved.text()) }),
    (error) => error.message,
  );
}

onPress("open-text", async () => {
  const refusal = await openText(page, field("pasted").value);
  if (refusal) setText(byId("text-problem"), refusal);
  else dialog.close();
});

onPress("download-sgf", () => {
  page.table.call("sgf", asJson(page.present?.game.saved)).then(
    (sgf) => download(sgf, "game.sgf"),
    (error) => setText(byId("text-problem"), error.message),
  );
});
