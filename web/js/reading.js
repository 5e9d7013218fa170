// Opens what is in a file or in pasted text, and asks about whatever that leaves open.

import { warn } from "./alert.js";
import { askWhich, closeDialog, openDialog } from "./dialogs.js";
import { byId, html, setText } from "./dom.js";
import { say, words } from "./words.js";

/** @import { Page } from "./page.js" */
/** @import { Choices, Contents, GameInFile, Games, Phrase, RowsFrom, Rule, SavedGame } from "../generated/messages.js" */

/**
 * @param {Page} page
 * @param {Blob} text
 * @returns {Promise<Phrase | null>} Why it can't be opened.
 */
export function openText(page, text) {
  const view = page.present?.view;
  const reading = new Reading(
    page,
    text,
    view ? { shown: [view.rules, view.board.rows_from] } : {},
  );
  return reading.begin().catch((error) => error.message);
}

class Reading {
  #page;
  #text;
  #choices;
  #areLists = false;

  /**
   * @param {Page} page
   * @param {Blob} text
   * @param {Choices} choices
   */
  constructor(page, text, choices) {
    this.#page = page;
    this.#text = text;
    this.#choices = choices;
  }

  /** @returns {Promise<Phrase | null>} */
  async begin() {
    const contents = await this.#read(0);
    if (contents.count === 1) return this.#open(contents.games[0], 0);
    setText(byId("collection-note"), say("page-games-in-file", { count: contents.count }));
    /** @type {HTMLInputElement} */
    const from = byId("collection-from");
    [from.value, from.max] = ["", `${contents.count}`];
    from.onchange = () =>
      from.value && from.checkValidity() && this.#listFrom(from.valueAsNumber - 1);
    this.#list(contents, 0);
    openDialog("collection");
    return null;
  }

  /**
   * @param {number} skipped
   * @param {Choices["chosen"]} [chosen]
   * @returns {Promise<Contents>}
   */
  async #read(skipped, chosen) {
    const input = new Blob([
      JSON.stringify({ ...this.#choices, skipped, chosen }),
      "\n",
      this.#text,
    ]);
    const contents = JSON.parse(await (await this.#page.table.call("readas", input)).text());
    this.#areLists = contents.are_lists;
    return contents;
  }

  /** @param {number} skipped */
  #listFrom(skipped) {
    this.#read(skipped).then(
      (contents) => this.#list(contents, skipped),
      (error) => setText(byId("collection-note"), error.message),
    );
  }

  /**
   * @param {Contents} contents
   * @param {number} skipped
   */
  #list({ count, games }, skipped) {
    const entries = games.map((game, place) => {
      const { description, readings } = game;
      const label = say("page-game-in-file", { number: skipped + place + 1, description });
      const looks = { class: "open", type: "button", "aria-disabled": `${readings.length === 0}` };
      const button = html("button", looks, label);
      button.addEventListener("click", async () => {
        if (readings.length === 0) return;
        closeDialog();
        const refusal = await this.#open(game, skipped + place);
        if (refusal) warn(refusal);
      });
      return html("li", {}, button);
    });
    byId("collection-games").replaceChildren(...entries);
    byId("collection").scrollTop = 0;
    byId("collection-next").hidden = skipped + games.length >= count;
    byId("collection-next").onclick = () => this.#listFrom(skipped + games.length);
  }

  /**
   * @param {Pick<GameInFile, "readings" | "warning">} game It has a reading under each rule that fits.
   * @param {number} skipped
   * @returns {Promise<Phrase | null>}
   */
  async #open({ readings, warning }, skipped) {
    if (readings.length > 1) {
      /** @type {(saved: SavedGame) => [string, () => unknown]} */
      const answer = (saved) => [
        ruleName(saved.game.rules.rule),
        () => this.#open({ readings: [saved], warning }, skipped),
      ];
      askWhich(say("page-which-rule"), readings.map(answer));
      return null;
    }
    const [saved] = readings;
    const refusal = await this.#page.goTo({ saved });
    if (!refusal && warning) warn(warning);
    if (refusal || !this.#areLists) return refusal;
    const assumed = { rule: ruleName(saved.game.rules.rule), edge: saved.rows_from };
    warn(say("page-assumed", assumed), [
      say("page-change"),
      () => this.#askAboutList(saved, skipped),
    ]);
    return null;
  }

  /**
   * @param {SavedGame} saved
   * @param {number} skipped
   */
  async #askAboutList(saved, skipped) {
    /** @type {HTMLSelectElement[]} */
    const [rule, rows] = [byId("list-rule"), byId("list-rows")];
    /** @type {Games} */
    const { rules } = JSON.parse(await (await this.#page.table.call("games", new Blob())).text());
    rule.replaceChildren(...rules.map((value) => html("option", { value }, ruleName(value))));
    [rule.value, rows.value] = [saved.game.rules.rule, saved.rows_from];
    setText(byId("list-problem"), "");
    byId("read-again").onclick = async () => {
      const chosen = /** @type {[Rule, RowsFrom]} */ ([rule.value, rows.value]);
      const refusal = await this.#read(skipped, chosen).then(
        ({ games: [it] }) => (it.readings.length > 0 ? this.#open(it, skipped) : it.description),
        (error) => error.message,
      );
      if (refusal) setText(byId("list-problem"), words(refusal));
      else closeDialog("list");
    };
    openDialog("list");
  }
}

/** @type {(rule: Rule) => string} */
const ruleName = (rule) => say("game-rule", { rule });
