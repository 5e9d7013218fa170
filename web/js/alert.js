// Trouble and other notices, which stand below the game so that the board never moves for them.

import { byId, setText } from "./dom.js";
import { beforeChange } from "./guard.js";
import { words } from "./words.js";

/** @import { Phrase } from "../generated/messages.js" */

/**
 * Shows a notice until it is dismissed or replaced.
 * @param {Phrase | null} notice Nothing, to take it away.
 * @param {[label: string, act: () => unknown]} [offer] Something to do about it.
 */
export function warn(notice, offer) {
  if (!notice && byId("alert").hidden) return;
  beforeChange(true);
  byId("alert").hidden = !notice;
  setText(byId("alert-words"), words(notice ?? ""));
  const button = byId("alert-offer");
  button.hidden = !offer;
  setText(button, offer?.[0] ?? "");
  button.onclick = offer?.[1] ?? null;
}

/** Takes away a notice that offers something, since the game has moved on. */
export function withdrawOffer() {
  if (!byId("alert-offer").hidden) warn(null);
}
