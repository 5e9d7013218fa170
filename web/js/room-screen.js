// What the game screen has only in a room: who is there, the invitation, and offers.

import { byId, enable, setText } from "./dom.js";

/** @import { RoomView, View } from "./protocol.js" */

const TITLE = document.title;
const PRESENCE = { vacant: "not here yet", away: "away", here: "here" };
/** In milliseconds. The second half of a double tap must not take an offer back. */
const PAUSE_AFTER_AN_OFFER = 500;

/**
 * @param {View} view
 * @param {RoomView | null} room
 */
export function drawRoom({ open, offer, review, analysis, turn }, room) {
  const seat = room?.seat;
  const isInviting = Boolean(seat) && room?.presence.x === "vacant" && !turn.over;
  const isOffering = Boolean(seat) && offer?.by === seat;
  const needsMe = room && (open.play && !analysis ? "Your turn!" : open.accept && offer?.words);
  document.title = needsMe ? `${needsMe} · ${TITLE}` : TITLE;

  for (const id of ["redo", "hint", "values", "rows-from"]) byId(id).hidden = Boolean(room);
  for (const id of ["draw", "own-name-field"]) byId(id).hidden = !seat;
  enable("draw", open.draw && !isOffering);
  byId("accept").hidden = byId("decline").hidden = !open.accept;
  if (isOffering && byId("withdraw").hidden) {
    enable("withdraw", false);
    setTimeout(() => enable("withdraw", true), PAUSE_AFTER_AN_OFFER);
  }
  byId("withdraw").hidden = !isOffering;
  if (offer) for (const id of ["rematch", "retry"]) byId(id).hidden = true;

  byId("invitation").hidden = !isInviting;
  byId("game").classList.toggle("inviting", isInviting);
  setText(
    byId("company"),
    review || analysis || !room ? "" : `${room.words}${open.play ? " Your turn!" : ""}`,
  );
  if (!room) return;
  setText(byId("room-link"), room.link);
  setText(byId("link-warning"), room.link_warning ?? "");
  if (isInviting) showCode(byId("small-code"), room);
  for (const mark of /** @type {const} */ (["o", "x"])) {
    const note = byId(`side-${mark}`).querySelector("small");
    if (note) setText(note, mark === seat ? "you" : PRESENCE[room.presence[mark]]);
  }
}

/**
 * @param {HTMLElement} image
 * @param {RoomView} room
 */
export function showCode(image, { link }) {
  const source = `api/qr${new URL(link).search}`;
  if (image.getAttribute("src") !== source) image.setAttribute("src", source);
}
