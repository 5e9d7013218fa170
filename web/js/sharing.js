// Handing over a link: a room's, or one that holds the moves.

import { byId, onPress, setText } from "./dom.js";
import { showCode } from "./room-screen.js";
import { say, words } from "./words.js";

/** @import { Update } from "../generated/messages.js" */

/** @type {HTMLDialogElement} */
const dialog = byId("sharing");
/** @type {HTMLInputElement} */
const link = byId("link");

/**
 * @param {Update | null} present
 * @param {boolean} [wantsRoom] Whether a room was asked for, where there are none.
 */
export function share(present, wantsRoom = false) {
  const room = present?.room;
  link.value = room?.link ?? new URL(`?${present?.game.link ?? ""}`, location.href).href;
  const about = room
    ? "page-link-leads-to-room"
    : wantsRoom
      ? "page-no-rooms"
      : "page-link-holds-moves";
  setText(byId("sharing-words"), words(room?.link_warning ?? say(about)));
  setText(byId("copied"), "");
  byId("code").hidden = !room;
  if (room) showCode(byId("code"), room);
  byId("send-link").hidden = !navigator.share;
  dialog.showModal();
  link.select();
}

onPress("copy-link", () => {
  link.select();
  // `navigator.clipboard` needs HTTPS, which a home network doesn't have.
  const isCopied = document.execCommand("copy");
  setText(byId("copied"), isCopied ? say("page-copied") : say("page-link-selected"));
});

onPress("send-link", () => {
  // It is refused only if the person changes their mind.
  navigator.share({ title: say("page-title"), url: link.value }).catch(() => {});
});
