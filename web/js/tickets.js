// What it takes to enter a room, and the secrets by which this browser holds its seats.

import { keptGames } from "./kept.js";
import { randomWord, read, write } from "./storage.js";

/**
 * What the tab's history holds for a room. Unlike the address, it is never shared.
 * @typedef {object} Ticket
 * @property {string} room
 * @property {string} secret
 * @property {string} [create] The query to make the room from, until it is made.
 */

/** In bytes, for a room's id and a seat's secret. */
const UNGUESSABLE = 16;
const PRIVATE_LINK = "#my-private-seat=";

/** @type {(room: string) => string} An id without any server's number before it. */
export const tokenOf = (room) => room.slice(-22);

/** @type {(room: string) => string | null} */
export const secretFor = (room) => read(`seat.${tokenOf(room)}`);

/**
 * @param {URLSearchParams} query One that names a room, or asks for a new one.
 * @param {Partial<Ticket> | null} held What this place in the history has already.
 * @returns {Ticket}
 */
export function ticketFor(query, held) {
  // A link that ends a sentence often arrives with the full stop.
  const named = query.get("room")?.replace(/[^\w-]+$/, "");
  const room = named ?? randomWord(UNGUESSABLE);
  const stored = secretFor(room);
  const secret = (held?.room === room ? held.secret : null) ?? stored ?? randomWord(UNGUESSABLE);
  // Stored before it is used, so that no seat is ever held by a secret that was lost.
  if (!stored) write(`seat.${tokenOf(room)}`, secret);
  return { room, secret, create: named === undefined ? `${query}` : undefined };
}

/** @type {(invitation: string, ticket: Ticket) => string} */
export const privateLink = (invitation, { room, secret }) =>
  `${invitation.split("?")[0]}${PRIVATE_LINK}${room}.${secret}`;

/** Turns the address, if it is a private link, into its room's, with the secret out of sight. */
export function takeInPrivateLink() {
  if (!location.hash.startsWith(PRIVATE_LINK)) return;
  const [room, secret = ""] = location.hash.slice(PRIVATE_LINK.length).split(/[^\w-]/);
  // If this browser has had a seat there, that may be the other one, and must not be lost.
  const hasHadASeat = keptGames().some((game) => game.key.startsWith(`${tokenOf(room)}.`));
  const isWhole = secret.length === 22;
  if (isWhole && !hasHadASeat) write(`seat.${tokenOf(room)}`, secret);
  history.replaceState({ room, secret }, "", `${location.pathname}?room=${isWhole ? room : ""}`);
}
