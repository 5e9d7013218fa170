// The features that a style sheet uses.

/** @import { Block, CssNode } from "css-tree" */
/** @import { Use } from "./tables.js" */
import { parse, walk } from "css-tree";
import { entryFor } from "./tables.js";

/** @type {[RegExp, string][]} The tables list these units in groups. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** The tables have some functions under the type that they make. */
const TYPES = ["", "color.", "image.", "gradient.", "basic-shape.", "transform-function."];

/**
 * Leaves out whatever is inside `@supports`, which is its own guard.
 *
 * @param {string} text
 * @returns {Use[]}
 */
export function usesInCss(text) {
  /** @type {Use[]} */
  const uses = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Declaration" && isExcused(node.property, this.block)) return walk.skip;
    const features = featuresOf(node, this.declaration?.property);
    // The parser leaves a nested rule raw unless it starts with "&".
    const isRule =
      ["Rule", "Atrule", "Raw"].includes(node.type) && !this.declaration && !this.selector;
    if (isRule && this.rule) features.push("css.selectors.nesting");
    uses.push(...features.map((feature) => ({ feature, offset: node.loc?.start.offset ?? 0 })));
  });
  return uses;
}

/**
 * A prefixed property is meant for some browsers only, and stands in for its plain twin there. A
 * phone has no cursor.
 *
 * @param {string} property
 * @param {Block | null} block
 */
function isExcused(property, block) {
  const isTwin = (/** @type {CssNode} */ it) =>
    it.type === "Declaration" && it.property === `-webkit-${property}`;
  return /^-[a-z]|^cursor$/.test(property) || block?.children.some(isTwin);
}

/**
 * @param {CssNode} node
 * @param {string} [property] The one whose value it is in.
 * @returns {string[]}
 */
function featuresOf(node, property) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`css.properties.${property}.${node.name}`];
    case "Function":
      return TYPES.map((type) => `css.types.${type}${node.name}`)
        .filter(entryFor)
        .slice(0, 1);
    case "Dimension":
      return [`css.types.length.${UNITS.find(([it]) => it.test(node.unit))?.[1] ?? node.unit}`];
    default:
      return [];
  }
}
