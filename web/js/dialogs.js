// Dialogs, which keep the focus and stay above a phone's keyboard. Safari before 15.4 and Firefox
// before 98 know nothing of `<dialog>`, so there this does the browser's part too.
// compat: api.HTMLDialogElement

import { byId, html, setText } from "./dom.js";
import { beforeChange } from "./guard.js";
import { say } from "./words.js";

const IS_NATIVE = "HTMLDialogElement" in window;
const AS_IF_MODAL = { open: "", role: "dialog", "aria-modal": "true" };

/** @type {Element | null} */
let opener = null;

/** @type {() => HTMLDialogElement | null} */
export const dialogOnShow = () => document.querySelector("dialog[open]");

/** @param {string} id */
export function openDialog(id) {
  /** @type {HTMLDialogElement} */
  const dialog = byId(id);
  closeDialog();
  beforeChange();
  opener = document.activeElement;
  fitAboveKeyboard();
  if (IS_NATIVE) dialog.showModal();
  else for (const [name, value] of Object.entries(AS_IF_MODAL)) dialog.setAttribute(name, value);
  dialog.scrollTop = 0;
  if (!IS_NATIVE) stopsIn(dialog)[0].focus();
}

/** @param {string} [id] It closes only this one. */
export function closeDialog(id) {
  const dialog = dialogOnShow();
  if (!dialog || (id && dialog.id !== id)) return;
  beforeChange();
  if (IS_NATIVE) return dialog.close();
  dialog.removeAttribute("open");
  dialog.dispatchEvent(new Event("close"));
  if (opener instanceof HTMLElement) opener.focus();
}

/**
 * Asks a question. If it is put aside, nothing happens.
 * @param {string} question
 * @param {[label: string, act: () => unknown][]} answers
 * @param {string} [refusal] The label of the way out.
 */
export function askWhich(question, answers, refusal = say("page-cancel")) {
  /** @type {(label: string, look: string, act?: () => unknown) => HTMLElement} */
  const button = (label, look, act) => {
    const element = html("button", { class: look, type: "button" }, label);
    element.addEventListener("click", () => {
      closeDialog();
      act?.();
    });
    return element;
  };
  setText(byId("question-title"), question);
  const buttons = answers.map(([label, act]) => button(label, "pill loud", act));
  byId("answers").replaceChildren(button(refusal, "pill"), ...buttons);
  openDialog("question");
}

/**
 * @param {HTMLElement} dialog
 * @returns {HTMLElement[]} What Tab goes through.
 */
function stopsIn(dialog) {
  const all = /** @type {NodeListOf<HTMLInputElement>} */ (
    dialog.querySelectorAll("button, input, select, textarea")
  );
  const isPassedOver = (/** @type {HTMLInputElement} */ it) =>
    it.tabIndex < 0 || it.offsetWidth === 0 || (it.type === "radio" && !it.checked);
  return [...all].filter((it) => !isPassedOver(it));
}

/** @param {KeyboardEvent} event */
function keepFocus(event) {
  const dialog = dialogOnShow();
  if (event.key === "Escape" && dialog) {
    event.preventDefault();
    closeDialog();
  }
  if (event.key !== "Tab" || !dialog) return;
  const stops = event.shiftKey ? stopsIn(dialog).reverse() : stopsIn(dialog);
  const isLeaving = document.activeElement === stops[stops.length - 1];
  if (!isLeaving && dialog.contains(document.activeElement)) return;
  event.preventDefault();
  stops[0].focus();
}

/** @param {Event} event */
function keepPresses(event) {
  const [dialog, { target }] = [dialogOnShow(), event];
  if (!dialog || !(target instanceof Element)) return;
  if (target.closest("[data-closes]") && event.type === "click") return closeDialog();
  if (dialog.contains(target)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A phone's keyboard covers the page without making it any shorter. */
function fitAboveKeyboard() {
  const [{ style }, view] = [document.documentElement, window.visualViewport];
  if (view?.scale !== 1) return;
  style.setProperty("--visible-height", `${view.height}px`);
  style.setProperty("--covered", `${Math.max(0, innerHeight - view.height - view.offsetTop)}px`);
  if (dialogOnShow()) document.activeElement?.scrollIntoView({ block: "nearest" });
}

export function watchDialogs() {
  document.addEventListener("keydown", keepFocus, { capture: true });
  for (const type of ["pointerup", "click"]) {
    document.addEventListener(type, keepPresses, { capture: true });
  }
  for (const type of ["resize", "scroll"]) {
    window.visualViewport?.addEventListener(type, fitAboveKeyboard);
  }
}
