// The dialog for a new game. It makes an address's query, and the session does the rest.

import { otherThan, seatOf } from "./address.js";
import { warn } from "./alert.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { byId, html, onPress, setText } from "./dom.js";
import { hasRooms } from "./host.js";
import { read, write } from "./storage.js";
import { say, words } from "./words.js";

/** @import { Page } from "./page.js" */
/** @import { Games, Phrase, Update } from "../generated/messages.js" */

const MOST_EXTRA_MARKS = 6;

/** @type {HTMLFormElement} */
const form = byId("setup-form");
/** @type {HTMLFieldSetElement} */
const ownBoard = byId("own-board");
/** @type {HTMLFieldSetElement} */
const puzzleLength = byId("puzzle-length");
/** @type {HTMLFieldSetElement} */
const dial = byId("dial");
/** @type {HTMLInputElement} */
const agent = byId("agent-choice");
/** @type {Page} */
let page;
let isStarting = false;
/** Whether anything but a name has been changed, which just renaming would throw away. */
let asksForAnotherGame = false;

/** @param {Page} asking */
export function ask(asking) {
  page = asking;
  fillIn(page.present);
  show();
}

/**
 * Starts a game like the present one but for one choice. It asks first if that would end a game.
 * @param {Page} asking
 * @param {HTMLButtonElement} way Has the name and the value of one of the dialog's choices.
 */
export async function change(asking, way) {
  page = asking;
  fillIn(page.present);
  const view = page.present?.view;
  const isChosen = way.getAttribute("aria-current") === "true";
  asksForAnotherGame = !isChosen;
  const level = read("level") ?? "auto";
  if (!isChosen && way.value === "computer") chooseComputer(level);
  else if (!isChosen) field(way.name).value = way.value;
  if (way.name === "board" && agent.checked) chooseComputer(level);
  if (way.name === "board") countRowsAsUsual();
  // The list of rules comes later, so a board of one's own needs the dialog.
  const isPlain = field("board").value !== "own";
  if (isChosen || view?.mark_count || !isPlain) return show();
  reflect();
  const refusal = await start();
  if (refusal) warn(refusal);
}

/** @param {string} name A level's, `auto`, or one such as `strength:40`. */
function chooseComputer(name) {
  const [kind, strength] = name.split(":");
  field("vs").value = kind;
  if (kind === "strength") field("strength").value = strength;
}

/** @returns {string} */
const opponent = () => (dial.hidden ? field("vs").value : `strength:${field("strength").value}`);

function show() {
  reflect();
  openDialog("setup");
  // Without the session there are no ready-made games, and Start says why.
  if (!byId("ready-made").firstChild) offerReadyMade().catch(() => {});
}

async function offerReadyMade() {
  /** @type {Games} */
  const games = JSON.parse(await (await page.table.call("games", new Blob())).text());
  const choices = games.ready_made.flatMap(({ rules, opening_rule, rows_from }) => {
    const value = boardValue(rules.size, rules.in_a_row, rules.rule, opening_rule);
    const rule = opening_rule ?? rules.rule;
    if (form.querySelector(`[value="${value}"]`)) return [];
    const button = html("input", { type: "radio", name: "board", value, "data-rows": rows_from });
    const about = html("small", {}, say("game-about-ready-made", { rule }));
    return html(
      "label",
      {},
      button,
      html("span", {}, say("game-ready-made", { rule })),
      " ",
      about,
    );
  });
  byId("ready-made").append(...choices);
  offerRules(games.rules);
  offerOpeningRules(games.opening_rules);
  offerClocks(games.clocks);
  if (!ownBoard.hidden) field("board").value = ownBoardValue();
  reflect();
}

/** @param {string[]} rules */
function offerRules(rules) {
  const chosen = field("rule").value;
  const option = (/** @type {string} */ rule) =>
    html("option", { value: rule }, say("game-rule", { rule }));
  byId("rule").replaceChildren(...rules.map(option));
  if (chosen) field("rule").value = chosen;
}

/** @param {string[]} rules */
function offerOpeningRules(rules) {
  const chosen = field("opening_rule").value;
  const option = (/** @type {string} */ rule) =>
    html("option", { value: rule }, say("opening-rule", { rule }));
  byId("opening-rule").replaceChildren(...["", ...rules].map(option));
  field("opening_rule").value = chosen;
}

/** @param {Games["clocks"]} clocks Each takes the place of any that is offered by its bare value. */
function offerClocks(clocks) {
  const chosen = field("clock").value;
  for (const [value, name] of clocks) {
    clockOption(value)?.remove();
    byId("clock").append(html("option", { value }, words(name)));
  }
  field("clock").value = chosen;
}

/** @type {(value: string) => Element | null} */
const clockOption = (value) => byId("clock").querySelector(`[value="${value}"]`);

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
  const view = present?.view;
  const [size, k] = [view?.board.size ?? "3x3", view?.rules.in_a_row ?? 3];
  const [[rows, columns], rule] = [size.split("x"), view?.rules.rule ?? "freestyle"];
  const opening_rule = view?.opening?.rule ?? "";
  if (!byId("ready-made").firstChild) {
    offerRules([rule]);
    offerOpeningRules(opening_rule ? [opening_rule] : []);
  }
  // An address may have set any clock.
  const clock = view?.clock?.control ?? "";
  if (!clockOption(clock)) offerClocks([[clock, clock]]);
  const computer = view?.sides[seatOf("x", view)].computer;
  const hasAgent = Boolean(computer?.startsWith("agent:"));
  [agent.value, byId("agent-label").hidden] = [hasAgent ? `${computer}` : "", !hasAgent];
  // Whoever starts the next game is O in it.
  const own = present?.side ?? (view ? seatOf("o", view) : "o");
  const usual = { vs: "human", board: "own" };
  const chosen = {
    vs: present?.room || present?.side ? "link" : view?.puzzle ? "puzzle" : (computer ?? usual.vs),
    board: boardValue(size, k, rule, view?.numbering === "magic" ? "magic" : opening_rule),
    rule,
    opening_rule,
    rows_from: view?.board.rows_from ?? "top",
    first: "o",
    head_start: view?.head_start ?? "",
    clock,
    puzzle: `${view?.puzzle?.win_in ?? 2}`,
    rows,
    columns,
    k: `${k}`,
    o_name: view?.sides[own].name ?? "",
    // Whoever played X is remembered while the computer has that side.
    x_name: (computer ? read("friend") : view?.sides[otherThan(own)].name) ?? "",
  };
  // A radio group ignores a value that it doesn't have, and so stays on the usual one.
  for (const [name, value] of [...Object.entries(usual), ...Object.entries(chosen)]) {
    field(name).value = value;
  }
  if (computer?.startsWith("strength:")) chooseComputer(computer);
  byId("rename").hidden = true;
  asksForAnotherGame = false;
}

/** @returns {boolean} */
const isForTwo = () => ["human", "link"].includes(field("vs").value);

/**
 * The value of a board's button: its size, the length of a line, its rule, and last any opening rule
 * or `magic`.
 * @type {(...parts: (string | number | null)[]) => string}
 */
const boardValue = (...parts) => parts.filter(Boolean).join(" ");

/** @returns {string} */
const ownBoardValue = () =>
  boardValue(
    `${field("rows").value}x${field("columns").value}`,
    ...["k", "rule", "opening_rule"].map((name) => field(name).value),
  );

function countRowsAsUsual() {
  const board = form.querySelector("[name=board]:checked");
  field("rows_from").value = board?.getAttribute("data-rows") ?? "top";
}

function reflect() {
  ownBoard.hidden = ownBoard.disabled = field("board").value !== "own";
  puzzleLength.hidden = puzzleLength.disabled = field("vs").value !== "puzzle";
  dial.hidden = dial.disabled = field("vs").value !== "strength";
  byId("head-start-choice").hidden = !puzzleLength.hidden;
  byId("starter").hidden = !puzzleLength.hidden || Boolean(field("head_start").value);
  byId("clock-choice").hidden = !puzzleLength.hidden || (!hasRooms && field("vs").value === "link");
  byId("x-name").hidden = !isForTwo();
  byId("new-link").hidden = !page.present?.room || field("vs").value !== "link";
  complain(null);
}

/** @returns {string} The name that goes with X's side. */
const nameOfX = () =>
  isForTwo() ? field("x_name").value : agent.checked ? say("page-your-agent") : "";

/** @returns {string} */
function query() {
  const board = ownBoard.hidden ? field("board").value : ownBoardValue();
  const [size, k, rule, last = ""] = board.split(" ");
  const numbering = last === "magic" ? last : "";
  const opening = last && !numbering && puzzleLength.hidden ? [["opening_rule", last]] : [];
  const players = puzzleLength.hidden ? ["first", "clock", "head_start"] : ["puzzle"];
  const others = [...players, "rows_from", "o_name"].map((name) => [name, field(name).value]);
  const pairs = {
    size,
    k,
    rule,
    numbering,
    x_name: nameOfX(),
    vs: puzzleLength.hidden ? opponent() : "",
    ...Object.fromEntries([...others, ...opening]),
  };
  return `?${new URLSearchParams(pairs)}`;
}

/** @returns {Promise<Phrase | null>} Why not. */
function start() {
  if (field("x_name").value || isForTwo()) write("friend", field("x_name").value);
  if (!dial.hidden || form.querySelector(".levels :checked, .level:checked"))
    write("level", opponent());
  return page.goTo(query());
}

/**
 * Says what is wrong beside the field that has it, or else beside the buttons.
 * @param {Phrase | null} refusal
 */
function complain(refusal) {
  const args =
    typeof refusal === "object" && refusal?.key === "problem-in-address" ? refusal.args : {};
  const names = /** @type {Record<string, string>} */ ({
    size: "rows",
    k: "k",
    puzzle: "puzzle",
    opening_rule: "opening_rule",
    head_start: "head_start",
  });
  const culprit = form.querySelector(
    `fieldset:not([hidden]) > label > [name="${names[`${args.key}`]}"]`,
  );
  const problem = byId("setup-problem");
  for (const input of form.querySelectorAll("[aria-invalid]"))
    input.removeAttribute("aria-invalid");
  setText(problem, args.why ? say("page-cannot-start", args) : words(refusal ?? ""));
  if (!(culprit instanceof HTMLElement)) return byId("setup-foot").prepend(problem);
  culprit.closest("fieldset")?.before(problem);
  culprit.setAttribute("aria-invalid", "true");
  culprit.focus({ preventScroll: true });
  problem.scrollIntoView({ block: "start" });
}

/** @param {Phrase | null} refusal */
function finish(refusal) {
  if (refusal) complain(refusal);
  else closeDialog("setup");
}

for (const side of ["o", "x"]) {
  for (let marks = 1; marks <= MOST_EXTRA_MARKS; marks++) {
    const name = say("page-extra-marks", { marks, mark: side.toUpperCase() });
    byId("head-start").append(html("option", { value: side + marks }, name));
  }
}

form.addEventListener("input", ({ target }) => {
  reflect();
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "board" && value !== "own") countRowsAsUsual();
  asksForAnotherGame ||= name !== "o_name" && name !== "x_name";
  byId("rename").hidden = asksForAnotherGame;
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isStarting) return;
  isStarting = true;
  const refusal = await start();
  if (!isStarting) return;
  isStarting = false;
  finish(refusal);
});

byId("setup").addEventListener("close", () => {
  if (isStarting) page.cancel();
  isStarting = false;
});

onPress("rename", async () => {
  if (!page.present) return;
  const { view, side } = page.present;
  const own = side ?? seatOf("o", view);
  const { computer, name } = view.sides[otherThan(own)];
  const x = computer ? (name ?? "") : field("x_name").value;
  const o = field("o_name").value;
  finish(await page.rename(own === "x" ? { o: x, x: o } : { o, x }));
});
