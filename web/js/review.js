// What the game screen has only in a review: the graph of the chances, and a fault's two lines.

import { FAULT_SIGNS } from "./controls.js";
import { byId, enable, onPress, svg } from "./dom.js";
import { say } from "./words.js";

/** @import { Command, GraphPoint, ReviewView, View } from "../generated/messages.js" */

const SIDELINES = /** @type {const} */ (["punishment", "better"]);
const [WIDTH, HEIGHT, TOP, BOTTOM] = [360, 64, 6, 44];
/** The gravest first. */
const FAULTS = /** @type {const} */ (["losing_move", "missed_win", "doubt"]);
/** The width of the widest sign under the graph, with a little space. */
const SIGN_WIDTH = 16;

export class ReviewPanel {
  /** @type {ReviewView | null} */
  #review = null;
  /** The numbers of the game's first move and its last. */
  #span = [1, 1];

  /** @param {(command: Command) => void} send */
  constructor(send) {
    const graph = byId("graph");
    graph.addEventListener("click", ({ clientX }) => {
      const [{ left, width }, [first, last]] = [graph.getBoundingClientRect(), this.#span];
      const column = Math.floor(((clientX - left) / width) * (last - first + 1));
      send({ show: Math.max(first, Math.min(first + column, last)) });
    });
    for (const kind of SIDELINES) {
      onPress(kind, () => {
        send(
          this.#review?.following?.kind === kind ? { show: this.#review.number } : { follow: kind },
        );
      });
    }
  }

  /** @param {View} view */
  draw({ review, moves }) {
    const hasMoved = placeIn(review) !== placeIn(this.#review);
    this.#review = review;
    byId("review-panel").hidden = !review;
    // A review's words can scroll, by keys too, and each move's are read from their start.
    const words = /** @type {HTMLElement} */ (byId("status").parentElement);
    if (hasMoved) words.scrollTo(0, 0);
    if (!review) return words.removeAttribute("tabindex");
    words.tabIndex = 0;
    this.#span = [moves[0].number, moves[moves.length - 1].number];
    for (const kind of SIDELINES) {
      enable(kind, review.sidelines.includes(kind));
      byId(kind).setAttribute("aria-pressed", `${review.following?.kind === kind}`);
    }
    const shown = review.graph.find((point) => point.number === review.number);
    const [valuemin, valuemax] = this.#span;
    const valuetext = shown ? inWords(shown) : say("page-move-number", { number: review.number });
    const state = { valuemin, valuemax, valuenow: review.number, valuetext };
    for (const [name, value] of Object.entries(state)) {
      byId("graph").setAttribute(`aria-${name}`, `${value}`);
    }
    byId("graph").replaceChildren(drawGraph(review, this.#span));
  }
}

/** @type {(review: ReviewView | null) => string} */
const placeIn = (review) => `${review?.number} ${review?.following?.played}`;

/** @type {(point: GraphPoint) => string} */
const inWords = ({ number, chance_of_o, is_proved }) =>
  say("page-chance-after-move", { number, percent: chance_of_o, is_proved: `${is_proved}` });

/**
 * @param {ReviewView} review
 * @param {number[]} span
 * @returns {SVGElement}
 */
function drawGraph({ graph, number }, [first, last]) {
  const column = WIDTH / (last - first + 1);
  const radius = Math.min(3.5, Math.max(1, column / 3));
  /** @type {(number: number) => number} */
  const x = (number) => (number - first + 0.5) * column;
  /** @type {(chance: number) => number} */
  const y = (chance) => BOTTOM - ((BOTTOM - TOP) * chance) / 100;
  /** @type {(point: GraphPoint) => SVGElement} */
  const dot = ({ number, chance_of_o, is_proved }) => {
    const [cx, cy, side] = [x(number), y(chance_of_o), 2 * radius];
    const look = chance_of_o === 50 ? "" : chance_of_o > 50 ? "o" : "x";
    return is_proved
      ? svg("rect", { class: look, x: cx - radius, y: cy - radius, width: side, height: side })
      : svg("circle", { class: look, cx, cy, r: radius });
  };
  const places = graph.map((point) => `${x(point.number)},${y(point.chance_of_o)}`);
  const band = Math.max(column, 4);
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    svg("rect", { class: "shown", x: x(number) - band / 2, width: band, height: HEIGHT }),
    svg("path", { d: `M0 ${y(50)}H${WIDTH}` }),
    svg("polyline", { points: places.join(" ") }),
    ...graph.map(dot),
    ...signs(graph, number, x),
  );
}

/**
 * Where signs would overprint, that of the move on show has the place, or else the graver one.
 * @param {GraphPoint[]} graph
 * @param {number} shown The number of the move on show.
 * @param {(number: number) => number} x
 * @returns {SVGElement[]}
 */
function signs(graph, shown, x) {
  const byGravity = FAULTS.flatMap((fault) => graph.filter((point) => point.fault === fault));
  /** @type {number[]} */
  const taken = [];
  return [...graph.filter((point) => point.number === shown), ...byGravity].flatMap((point) => {
    const place = Math.max(SIGN_WIDTH / 2, Math.min(x(point.number), WIDTH - SIGN_WIDTH / 2));
    if (!point.fault || taken.some((other) => Math.abs(other - place) < SIGN_WIDTH)) return [];
    taken.push(place);
    return svg("text", { x: place, y: HEIGHT - 4 }, FAULT_SIGNS[point.fault]);
  });
}
