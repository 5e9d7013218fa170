// The review and the analysis of a room's finished game. They run on a copy in a session of its
// own, so that each person steps through it alone.

import { Client } from "./client.js";
import { connect } from "./host.js";

/** @import { Ask, BoardView, Command, GameInfo, Host, Reply, View } from "./protocol.js" */

const REVIEW_COMMANDS = [
  "review",
  "show",
  "step",
  "follow",
  "next_fault",
  "previous_fault",
  "leave_review",
];
const ANALYSIS_COMMANDS = ["analyse", "watch", "leave_analysis"];
const MOVING_COMMANDS = ["play", "undo", "redo"];

/** @type {ReviewCopy | null} The one that the page's second session is working for. */
let current = null;
/** @type {Host | undefined} */
let host;
let isLost = false;
/** @type {Client<Ask>} */
const client = new Client((id, ask) => {
  host ??= connect({
    onReply(reply) {
      if (reply.update) current?.follow(reply.update.view);
      client.settle(reply);
    },
    onLost() {
      isLost = true;
      client.abandonAll();
      current?.close();
    },
    onBack() {
      isLost = false;
    },
  });
  host.send(id, ask);
});

/**
 * Threats are on the board for all to see, so they can be asked for during a game too.
 * @param {GameInfo} game
 * @param {BoardView} board
 * @returns {Promise<Reply | null>}
 */
export async function askForThreats({ saved, score }, { rows_from }) {
  if (isLost) return null;
  current?.close();
  client.ask({ resume: { saved, score, rows_from } });
  return client.ask({ command: "threats" });
}

export class ReviewCopy {
  /** @type {View | null} While the review or the analysis is open. */
  view = null;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * @param {Command} command
   * @returns {boolean}
   */
  takes(command) {
    const taken = [REVIEW_COMMANDS, ANALYSIS_COMMANDS, this.view?.analysis ? MOVING_COMMANDS : []];
    return taken.flat().includes(typeof command === "string" ? command : Object.keys(command)[0]);
  }

  /**
   * @param {GameInfo} game
   * @param {BoardView} board
   * @param {Command} command
   * @returns {Promise<Reply | null>}
   */
  async send({ saved, score }, { rows_from }, command) {
    if (isLost) return null;
    if (current !== this) client.ask({ resume: { saved, score, rows_from } });
    current = this;
    return client.ask({ command });
  }

  /** @param {View} view */
  follow(view) {
    this.view = view.review || view.analysis ? view : null;
    this.#redraw();
  }

  close() {
    if (current !== this) return;
    current = null;
    // That stops the thinking.
    if (!isLost) client.ask({ command: this.view?.analysis ? "leave_analysis" : "leave_review" });
    this.view = null;
    this.#redraw();
  }
}
