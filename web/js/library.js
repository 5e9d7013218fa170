// Other games: those that were played here before, and games and agents in files.

import { isAgent, load } from "./agents.js";
import { asJson } from "./client.js";
import { byId, download, html, setText, warn } from "./dom.js";
import { keptGames } from "./storage.js";
import { say, series } from "./words.js";

/** @import { Page } from "./page.js" */
/** @import { KeptGame } from "./storage.js" */

const GAMES_AT_A_TIME = 50;
/** In bytes. The host refuses more, and this saves sending it. */
const LARGEST_FILE = 16 * 2 ** 20;

/** @type {HTMLDialogElement} */
const dialog = byId("library");

/** @param {Page} page */
export function listGames(page) {
  const [games, list] = [keptGames(), byId("library-games")];
  const note = games.length ? say("page-kept-here") : say("page-no-game-yet");
  setText(byId("library-note"), note);
  const showMore = () => {
    const next = games.splice(0, GAMES_AT_A_TIME);
    list.append(...next.map((game) => entry(page, game)));
    byId("older-games").hidden = games.length === 0;
  };
  byId("older-games").onclick = showMore;
  list.replaceChildren();
  showMore();
  dialog.showModal();
}

/**
 * @param {Page} page
 * @param {KeptGame & { key: string }} game
 * @returns {HTMLElement}
 */
function entry(page, game) {
  const time = new Date(game.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const words = [
    html("b", {}, game.description),
    " ",
    html("small", { class: "faint" }, game.room ? series([time, say("page-by-link")]) : time),
  ];
  const button = html("button", { type: "button" }, ...words);
  button.addEventListener("click", async () => {
    dialog.close();
    report(await page.goTo(game.room ? `?room=${game.room}` : game));
  });
  return html("li", {}, button);
}

/** @param {Page} page */
export function downloadGame({ present, table }) {
  if (!present) return;
  table.call("toml", asJson(present.game.saved)).then(
    (file) => download(file, "game.toml"),
    (error) => warn(error.message),
  );
}

/** @param {Page} page */
export function downloadPicture({ present, table }) {
  if (!present) return;
  table.call("svg", asJson([present.game.saved, present.view.board.rows_from])).then(
    (picture) => download(new Blob([picture], { type: "image/svg+xml" }), "game.svg"),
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
  if (!file) return;
  if (file.size > LARGEST_FILE) return warn(say("problem-large-file"));
  try {
    const { call } = page.table;
    const source = (await isAgent(file))
      ? await load(call, file)
      : { saved: JSON.parse(await (await call("read", file)).text()) };
    report(await page.goTo(source));
  } catch (error) {
    report(/** @type {Error} */ (error).message);
  }
}

/** @param {string | null} refusal */
function report(refusal) {
  if (refusal) warn(refusal);
  else window.scrollTo(0, 0);
}
