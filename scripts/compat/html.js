// The elements and attributes that a page uses.

/** @import { Use } from "./tables.js" */

/**
 * @param {string} text
 * @returns {Use[]}
 */
export function usesInHtml(text) {
  return [...text.matchAll(/<([a-z]\w*)([^>]*)>/g)].flatMap(
    ({ 1: tag, 2: rest, index: offset }) => {
      const attributes = [...rest.matchAll(/([\w-]+)(?:="[^"]*")?/g)].flatMap(([, name]) => [
        `html.elements.${tag}.${name}`,
        `html.global_attributes.${name}`,
      ]);
      return [`html.elements.${tag}`, ...attributes].map((feature) => ({ feature, offset }));
    },
  );
}
