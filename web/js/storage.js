// What the page keeps between visits. `docs/file-formats.md` describes it. Storage may be blocked
// or full, so nothing here throws.

/** Every version of the storage has the same names. */
const PREFIX = "noughts.1.";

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

/**
 * @param {string} start
 * @returns {string[]} The rest of each name that starts so.
 */
export function namesAfter(start) {
  const names = new Set([...storedNames(), ...unstored.keys()]);
  return [...names].flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []));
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

/** @param {(name: string) => void} listener Hears of what another tab has written. */
export function onWrittenElsewhere(listener) {
  window.addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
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
