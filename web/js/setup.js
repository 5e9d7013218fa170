// The dialog for a new game. It makes an address's query, and the session does the rest.

import { byId, html, onPress, setText } from "./dom.js";
import { write } from "./storage.js";
import { say } from "./words.js";

/** @import { Page } from "./page.js" */
/** @import { Games, Update } from "../generated/messages.js" */

/** @type {HTMLDialogElement} */
const dialog = byId("setup");
/** @type {HTMLFormElement} */
const form = byId("setup-form");
/** @type {HTMLFieldSetElement} */
const ownBoard = byId("own-board");
/** @type {HTMLFieldSetElement} */
const puzzleLength = byId("puzzle-length");
/** @type {Page} */
let page;

/** @param {Page} asking */
export async function ask(asking) {
  page = asking;
  // Without the session there are no ready-made games, and Start says why.
  if (!byId("ready-made").firstChild) await offerReadyMade().catch(() => {});
  fillIn(page.present);
  reflect();
  dialog.showModal();
}

async function offerReadyMade() {
  /** @type {Games} */
  const games = JSON.parse(await (await page.table.call("games", new Blob())).text());
  const choices = games.ready_made.map(({ rules: { size, in_a_row, rule }, rows_from }) => {
    const value = `${size} ${in_a_row} ${rule}`;
    const button = html("input", { type: "radio", name: "board", value, "data-rows": rows_from });
    const about = html("small", {}, say("game-about-ready-made", { rule }));
    return html("label", {}, button, say("game-ready-made", { rule }), " ", about);
  });
  byId("ready-made").replaceChildren(...choices);
  const rules = games.rules.map((rule) =>
    html("option", { value: rule }, say("game-rule", { rule })),
  );
  byId("rule").replaceChildren(...rules);
}

/**
 * @param {string} name
 * @returns {{ value: string }} A text field, or a group of radio buttons.
 */
function field(name) {
  return /** @type {HTMLInputElement | RadioNodeList} */ (form.elements.namedItem(name));
}

/**
 * Starts from the present game, so that one change takes one tap.
 * @param {Update | null} present
 */
function fillIn(present) {
  const [size, k] = [present?.view.board.size ?? "3x3", present?.view.rules.in_a_row ?? 3];
  const magic = present?.view.numbering === "magic" ? " magic" : "";
  const rule = present?.view.rules.rule ?? "freestyle";
  const [rows, columns] = size.split("x");
  const usual = { vs: "human", board: "own" };
  const opponent = present?.view.puzzle ? "puzzle" : present?.view.sides.x.computer;
  const chosen = {
    vs: present?.room ? "link" : (opponent ?? usual.vs),
    board: `${size} ${k} ${rule}${magic}`,
    rule,
    rows_from: present?.view.board.rows_from ?? "top",
    first: "o",
    puzzle: `${present?.view.puzzle?.win_in ?? 2}`,
    rows,
    columns,
    k: `${k}`,
    o_name: present?.view.sides.o.name ?? "",
    x_name: present?.view.sides.x.computer ? "" : (present?.view.sides.x.name ?? ""),
  };
  // A radio group ignores a value that it doesn't have, and so stays on the usual one.
  for (const [name, value] of [...Object.entries(usual), ...Object.entries(chosen)]) {
    field(name).value = value;
  }
  byId("rename").hidden = true;
}

function reflect() {
  ownBoard.hidden = ownBoard.disabled = field("board").value !== "own";
  puzzleLength.hidden = puzzleLength.disabled = field("vs").value !== "puzzle";
  byId("starter").hidden = !puzzleLength.hidden;
  byId("new-link").hidden = !page.present?.room || field("vs").value !== "link";
  setText(byId("setup-problem"), "");
}

/** @returns {string} */
function query() {
  const own = [
    `${field("rows").value}x${field("columns").value}`,
    field("k").value,
    field("rule").value,
  ];
  const [size, k, rule, numbering = ""] = ownBoard.hidden ? field("board").value.split(" ") : own;
  const players = puzzleLength.hidden ? ["vs", "first", "x_name"] : ["puzzle"];
  const others = [...players, "rows_from", "o_name"].map((name) => [name, field(name).value]);
  return `?${new URLSearchParams({ size, k, rule, numbering, ...Object.fromEntries(others) })}`;
}

/** @param {string | null} refusal */
function finish(refusal) {
  if (refusal) setText(byId("setup-problem"), refusal);
  else dialog.close();
}

form.addEventListener("input", ({ target }) => {
  reflect();
  const { name, value, dataset } = /** @type {HTMLInputElement} */ (target);
  if (name === "board" && value !== "own") field("rows_from").value = dataset.rows ?? "top";
  if (name === "o_name" || name === "x_name") byId("rename").hidden = false;
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  write("rows_from", field("rows_from").value);
  finish(await page.goTo(query()));
});

onPress("rename", async () => {
  finish(await page.rename({ o: field("o_name").value, x: field("x_name").value }));
});
