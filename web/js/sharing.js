// Handing over a link: a room's, or one that holds the moves.
// compat: api.Navigator.share, whose button is hidden if it is missing.

import { openDialog } from "./dialogs.js";
import { byId, onPress, setText } from "./dom.js";
import { hasRooms } from "./host.js";
import { showCode } from "./room-screen.js";
import { say, sentences, words } from "./words.js";

/** @import { Update } from "../generated/messages.js" */

const THIS_DEVICE = /^(127\.[\d.]+|(.*\.)?localhost|\[::1\]|0\.0\.0\.0)$/;

/** @type {HTMLInputElement} */
const link = byId("link");

/**
 * @param {Update | null} present
 * @param {string} query Of a link that holds its moves.
 */
export function share(present, query) {
  const { room, side, view } = present ?? {};
  link.value = room?.link ?? new URL(query || "?", location.href).href;
  const step = view?.turn.kind === "over" ? "over" : view?.open.play ? "move" : "send";
  const about = room
    ? "page-link-leads-to-room"
    : side
      ? "page-link-takes-turns"
      : "page-link-holds-moves";
  const isForHere = !room && THIS_DEVICE.test(location.hostname);
  const onlyHere = isForHere && say(hasRooms ? "room-only-here" : "page-site-only-here");
  const warning = words(room?.link_warning ?? (onlyHere || ""));
  setText(byId("sharing-words"), warning && !side ? "" : say(about, { step }));
  const isCut = !side && !room && view?.has_study && !new URLSearchParams(query).has("study");
  setText(
    byId("sharing-warning"),
    isCut ? sentences(warning, say("page-study-left-out")) : warning,
  );
  byId("about-rooms").hidden = hasRooms || !side;
  setText(byId("copied"), "");
  byId("code").hidden = !room;
  if (room) showCode(byId("code"), room);
  byId("send-link").hidden = !navigator.share;
  openDialog("sharing");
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
