// The learning curve.

import { svg } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{ episodes: number, won: number, lost: number }} Point Shares of the test games. */

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 350, 28, 168];
/** The axis grows in steps, so that the curve is seen to move along it. */
const AXIS_ENDS = [50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000];

/**
 * @param {Point[]} points
 * @returns {SVGElement}
 */
export function drawCurve(points) {
  const last = points[points.length - 1] ?? { episodes: 0, won: 0, lost: 1 };
  const end = AXIS_ENDS.find((end) => end >= last.episodes) ?? last.episodes;
  /** @type {(episodes: number) => number} */
  const x = (episodes) => LEFT + ((RIGHT - LEFT) * episodes) / end;
  /** @type {(share: number) => number} */
  const y = (share) => BOTTOM - (BOTTOM - TOP) * share;
  /** @type {(look: string, share: (point: Point) => number) => SVGElement} */
  const line = (look, share) => {
    const places = points.map((point) => `${x(point.episodes)} ${y(share(point))}`);
    return svg("path", {
      class: look,
      d: places.length ? `M${places[0]}L${places.join(" ")}` : "",
    });
  };
  const shares = { not_lost: percent(1 - last.lost), won: percent(last.won) };
  const [notLost, won] = [say("page-not-lost", shares), say("page-won", shares)];
  const label = say("page-curve", shares);
  return svg(
    "svg",
    { viewBox: "0 0 360 188", role: "img", "aria-label": label },
    ...[0, 0.5, 1].flatMap((share) => [
      svg("path", { d: `M${LEFT} ${y(share)}H${RIGHT}` }),
      text(LEFT - 6, y(share) + 4, "end", say("coach-percent", { percent: percent(share) })),
    ]),
    text(LEFT, BOTTOM + 16, "start", "0"),
    text(RIGHT, BOTTOM + 16, "end", say("page-games", { count: end })),
    text(0, 13, "start", say("page-against-easy")),
    svg("path", { class: "o", d: "M112 9h16" }),
    text(134, 13, "start", notLost),
    svg("path", { class: "x", d: "M250 9h20" }),
    text(276, 13, "start", won),
    line("x", (point) => point.won),
    line("o", (point) => 1 - point.lost),
  );
}

/** @type {(share: number) => number} Rounded down, so that 100% means every game. */
const percent = (share) => Math.floor(share * 100 + 1e-4);

/** @type {(x: number, y: number, anchor: string, words: string) => SVGElement} */
const text = (x, y, anchor, words) => svg("text", { x, y, "text-anchor": anchor }, words);
