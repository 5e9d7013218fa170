// Games and agents, in and out of files.

import { isAgent, load } from "./agents.js";
import { warn } from "./alert.js";
import { isBackup, restore } from "./backup.js";
import { asJson } from "./client.js";
import { byId, download } from "./dom.js";
import { openText } from "./reading.js";
import { say } from "./words.js";

/** @import { Page } from "./page.js" */
/** @import { Phrase } from "../generated/messages.js" */

/** In bytes. The host takes 16 MiB, with a line of choices, and this saves sending more. */
const LARGEST_FILE = 16 * 2 ** 20 - 1000;

/**
 * @param {Page} page
 * @param {"toml" | "svg"} format
 */
export function downloadGame({ present, table }, format) {
  if (!present) return;
  const type = format === "svg" ? "image/svg+xml" : "application/toml";
  table.call(format, asJson(present.game.saved)).then(
    (file) => download(new Blob([file], { type }), `game.${format}`),
    (error) => warn(error.message),
  );
}

/** @param {Page} page */
export async function openFile(page) {
  /** @type {HTMLInputElement} */
  const input = byId("file");
  const file = input.files?.[0];
  // The same file can then be chosen again.
  input.value = "";
  const notice = file && (await open(page, file).catch((error) => error.message));
  if (notice) warn(notice);
}

/**
 * @param {Page} page
 * @param {File} file
 * @returns {Promise<Phrase | null>} What there is to say.
 */
async function open(page, file) {
  const { call } = page.table;
  if (file.size > LARGEST_FILE) return say("problem-large-file");
  if (await isBackup(file)) return restore(file);
  if (await isAgent(file)) return page.goTo(await load(call, file));
  return openText(page, file);
}
