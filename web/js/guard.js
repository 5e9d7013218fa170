// A press means what was on the screen when the finger came down. So a press is ignored if what it
// lands on has only just taken the place of something else. This one guard covers every control.

/** In milliseconds. Nobody can see a change and answer it sooner. */
const PAUSE = 500;
/** In CSS pixels. The two halves of a double tap land within this of each other. */
const FINGER = 48;
/** A board counts as one control, so that quick taps on different cells all count. */
const CONTROLS = "a[href], button, input, select, textarea, .board, [role=slider]";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ element: HTMLElement, meaning: string, box: DOMRect }} Control
 * @typedef {object} Screen
 * @property {number} time Until when it was on show.
 * @property {Control[]} controls
 * @property {Point | null} finger Where a finger was. Null if one may be on its way anywhere.
 */

/** @type {Screen[]} */
let screens = [];
/** @type {Point} */
let finger = { x: -Infinity, y: -Infinity };
let cameDownAt = 0;

/**
 * Takes note of the screen before it changes.
 * @param {boolean} [isSurprise] Whether the change is anything but the answer to a press.
 */
export function beforeChange(isSurprise = false) {
  const time = performance.now();
  // A finger may stay down for a while.
  screens = screens.filter(
    (screen) => screen.time > Math.max(cameDownAt - PAUSE, time - 10 * PAUSE),
  );
  screens.push({ time, controls: controlsOnShow(), finger: isSurprise ? null : finger });
}

/** @returns {Control[]} Any that lies over another comes before it. */
function controlsOnShow() {
  const elements = controlsIn(document.querySelector("dialog[open]") ?? document.body);
  return elements.reverse().flatMap((element) => {
    const box = element.getBoundingClientRect();
    // A list that scrolls has some of its buttons out of sight.
    const list = element.closest(".moves, .tools")?.getBoundingClientRect() ?? box;
    const isInSight = box.width > 0 && box.bottom > list.top && box.top < list.bottom;
    return isInSight ? [{ element, box, meaning: meaningOf(element, box) }] : [];
  });
}

/**
 * This runs several times in a tap, so it steps round most of the page: a board's cells, and all
 * that is hidden.
 * @param {Element} part
 * @returns {HTMLElement[]}
 */
function controlsIn(part) {
  if (part.matches(CONTROLS)) return [/** @type {HTMLElement} */ (part)];
  const shown = [...part.children].filter((it) => !it.matches("[hidden], dialog"));
  return shown.flatMap(controlsIn);
}

/**
 * A control means what it says, unless it has a `value` or a `data-meaning`.
 * @param {HTMLElement & { value?: string }} element
 * @param {DOMRect} box
 * @returns {string}
 */
function meaningOf(element, box) {
  // If a board moves or changes size, another cell comes under the finger.
  if (element.matches(".board")) {
    return [element.dataset.meaning, box.x, Math.round(box.y + scrollY), box.width].join();
  }
  const state = ["aria-pressed", "aria-expanded"].map((name) => element.getAttribute(name));
  return [element.dataset.meaning ?? (element.value || element.textContent), ...state].join();
}

/** @type {(controls: Control[], point: Point) => Control | undefined} */
const controlAt = (controls, { x, y }) =>
  controls.find(({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);

/**
 * @param {Point} point
 * @returns {boolean} Whether a press there may have been meant for something that has gone.
 */
function isStale(point) {
  const now = controlAt(screens[screens.length - 1].controls, point);
  return screens.some(({ time, controls, finger }) => {
    if (time <= cameDownAt - PAUSE) return false;
    if (finger && Math.hypot(point.x - finger.x, point.y - finger.y) > FINGER) return false;
    const then = controlAt(controls, point);
    return then && (then.element !== now?.element || then.meaning !== now.meaning);
  });
}

/** @param {MouseEvent} event */
function check(event) {
  // A click that a key or a screen reader makes has no count, and goes where the focus is.
  if (event.type === "click" && event.detail === 0) return;
  finger = { x: event.clientX, y: event.clientY };
  if (event.type === "pointerdown") cameDownAt = performance.now();
  beforeChange();
  if (!isStale(finger)) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardPresses() {
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "pointerup", "click"])) {
    window.addEventListener(type, check, { capture: true });
  }
}
