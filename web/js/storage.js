// What the page keeps between visits. `docs/file-formats.md` describes it. Storage may be blocked
// or full, so nothing here throws.

import { words } from "./words.js";

/** @import { GameInfo, Score, StoredGame } from "../generated/messages.js" */

/**
 * @typedef {object} KeptGame
 * @property {StoredGame} saved
 * @property {Score} score
 * @property {string} description
 * @property {number} time
 * @property {string} [room] Where it is still being played.
 */

/** Every version of the storage has the same names. */
const PREFIX = "noughts.1.";
const GAME = "game.";

/** @type {Map<string, unknown>} What storage wouldn't take. It lasts as long as the page. */
const unstored = new Map();

/**
 * @param {string} name
 * @returns {any} Null if it is missing or damaged.
 */
export function read(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null removes it.
 * @returns {boolean} Whether it is stored for good.
 */
export function write(name, value) {
  unstored.delete(name);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    unstored.set(name, value);
    return false;
  }
}

/** @returns {string[]} */
function storedNames() {
  try {
    const own = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return own.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @type {(one: unknown, other: unknown) => boolean} Whether two values would be stored alike. */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {number} bytes How much chance goes into it.
 * @returns {string} Safe in an address. `crypto.randomUUID` would need HTTPS.
 */
export function randomWord(bytes) {
  const random = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(bytes)));
  return btoa(random).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} key
 * @returns {KeptGame | null}
 */
export function keptGame(key) {
  const game = read(GAME + key);
  return game?.saved ? game : null;
}

/**
 * @param {string} key
 * @param {GameInfo | null} game Null removes it.
 * @param {string} [room]
 * @returns {boolean} Whether that worked.
 */
export function keepGame(key, game, room) {
  if (!game) return write(GAME + key, null);
  const [{ saved, score }, description] = [game, words(game.description)];
  return write(GAME + key, { saved, score, description, time: Date.now(), room });
}

/** @returns {(KeptGame & { key: string })[]} The latest first. */
export function keptGames() {
  const games = [...new Set([...storedNames(), ...unstored.keys()])].flatMap((name) => {
    const key = name.slice(GAME.length);
    const game = name.startsWith(GAME) && keptGame(key);
    return game ? [{ ...game, key }] : [];
  });
  return games.sort((a, b) => b.time - a.time);
}
