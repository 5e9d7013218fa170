// `noughts serve` as the page's host. The static site has a file of its own in this one's place.

import { Socket } from "./socket.js";
import { say, words } from "./words.js";

/** @import { Host, Listener } from "./client.js" */

export const hasRooms = true;

/**
 * @param {Listener} listener
 * @returns {Host}
 */
export function connect(listener) {
  /** @type {unknown[]} Requests made before the socket first opened. */
  let early = [];
  let isLost = false;
  const socket = new Socket(() => "api/socket", {
    onOpen() {
      for (const request of early.splice(0)) socket.send(request);
      if (isLost) listener.onBack();
      isLost = false;
    },
    onMessage: listener.onReply,
    onClose(why) {
      early = [];
      if (!isLost) listener.onLost(say("problem-game-is-kept", { why }));
      isLost = true;
    },
  });
  return {
    send(id, ask) {
      if (socket.isOpen) socket.send({ id, ask });
      else if (!isLost) early.push({ id, ask });
    },
    async call(service, body) {
      const response = await fetch(`api/${service}`, { method: "POST", body }).catch(() => null);
      if (response?.ok) return response.blob();
      // What is not JSON comes from a proxy, and not from the server.
      const refusal = await response?.json().catch(() => null);
      throw new Error(refusal?.key ? words(refusal) : say("problem-unreachable"));
    },
  };
}
