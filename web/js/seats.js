// What a player can do about a room's seats.

import { warn } from "./alert.js";
import { askWhich, openDialog } from "./dialogs.js";
import { byId, setText } from "./dom.js";
import { privateLink } from "./tickets.js";
import { say } from "./words.js";

/** @import { SeatAsk } from "../generated/messages.js" */
/** @import { Room } from "./room.js" */

/**
 * @param {Room} room
 * @param {SeatAsk} seat All but joining can't be taken back, so those are asked about first.
 */
export function askAboutSeat(room, seat) {
  const act = async () => {
    const reply = await room.deliver({ seat });
    if (reply?.refusal) warn(reply.refusal);
  };
  if (seat === "join") act();
  else askWhich(say("page-really", { seat }), [[say("page-yes"), act]]);
}

/** @param {Room} room */
export async function showPrivateLink({ ticket, latest }) {
  if (!latest?.room) return;
  /** @type {HTMLInputElement} */ (byId("private-link")).value = privateLink(
    latest.room.link,
    ticket,
  );
  setText(byId("private-copied"), "");
  byId("private-code").replaceChildren();
  openDialog("carrying");
  const request = { method: "POST", body: ticket.secret };
  const response = await fetch(`api/qr?room=${ticket.room}`, request).catch(() => null);
  if (!response?.ok) return;
  const picture = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  byId("private-code").replaceChildren(picture.documentElement);
}

byId("copy-private-link").addEventListener("click", () => {
  /** @type {HTMLInputElement} */ (byId("private-link")).select();
  const isCopied = document.execCommand("copy");
  setText(byId("private-copied"), isCopied ? say("page-copied") : say("page-link-selected"));
});
