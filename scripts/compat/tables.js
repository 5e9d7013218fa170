// MDN's tables of what each browser has.

/** @import { BrowserName, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */
import { createRequire } from "node:module";

/**
 * A place in a file that uses a feature.
 *
 * @typedef {object} Use
 * @property {string} feature Its path in the tables, such as `api.Element.replaceChildren`.
 * @property {number} offset
 */

/** @type {[BrowserName, number][]} The oldest browsers that the page works in. */
const OLDEST = [
  ["safari", 15],
  ["safari_ios", 15],
  ["chrome", 91],
  ["firefox", 91],
];

const TABLES = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {string} feature
 * @returns {Identifier | undefined}
 */
export const entryFor = (feature) =>
  feature
    .split(".")
    .reduce((entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined), TABLES);

/**
 * @param {string} feature
 * @returns {string[]} Those of the oldest browsers that lack it. None lacks what isn't in the tables.
 */
export function browsersWithout(feature) {
  const support = entryFor(feature)?.__compat?.support;
  if (!support) return [];
  return OLDEST.filter(
    ([browser, version]) => ![support[browser] ?? []].flat().some((it) => covers(it, version)),
  ).map((browser) => browser.join(" "));
}

/**
 * A partial implementation counts, since most are complete but for some corner.
 *
 * @param {SimpleSupportStatement} statement
 * @param {number} version
 */
function covers({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  if (flags || prefix || alternative_name) return false;
  return numberIn(version_added) <= version && !(numberIn(version_removed) <= version);
}

/** @param {unknown} version Such as "15.4" or "≤13". Anything else is NaN, which passes no test. */
const numberIn = (version) => Number.parseFloat(`${version}`.replace("≤", ""));
