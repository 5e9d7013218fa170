// What the game screen has only in a room: who is there, the invitation, and offers.

import { byId, enable, setText } from "./dom.js";
import { say, sentences, words } from "./words.js";

/** @import { Captions, RoomView, View } from "../generated/messages.js" */

/** In milliseconds. The second half of a double tap must not take an offer back. */
const PAUSE_AFTER_AN_OFFER = 500;

/**
 * @param {View} view
 * @param {Captions} captions
 * @param {RoomView | null} room
 */
export function drawRoom({ open, offer, review, analysis, turn }, captions, room) {
  const seat = room?.seat;
  const isInviting = Boolean(seat) && room?.presence.x === "vacant" && turn.kind !== "over";
  const isOffering = Boolean(seat) && offer?.[0] === seat;
  const myTurn = room && open.play && !analysis ? say("page-your-turn") : "";
  const needsMe = myTurn || (open.accept && words(captions.news));
  document.title = needsMe ? `${needsMe} · ${say("page-title")}` : say("page-title");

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
  const company = review || analysis || !room ? "" : words(room.company);
  setText(byId("company"), company && myTurn ? sentences(company, myTurn) : company);
  if (!room) return;
  setText(byId("room-link"), room.link);
  setText(byId("link-warning"), words(room.link_warning ?? ""));
  if (isInviting) showCode(byId("small-code"), room);
  for (const mark of /** @type {const} */ (["o", "x"])) {
    const note = byId(`side-${mark}`).querySelector("small");
    const presence = mark === seat ? "you" : room.presence[mark];
    if (note) setText(note, say("page-presence", { presence }));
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
