// Tells someone who is looking at a game on this device that they also have one in a room.

import { warn } from "./alert.js";
import { keptGames } from "./kept.js";
import { Room } from "./room.js";
import { secretFor } from "./tickets.js";
import { say } from "./words.js";

/** @import { Page } from "./page.js" */

/** Only so many of the latest are asked about. */
const ROOMS_ASKED = 3;

/**
 * @param {Page} page
 * @param {string} room
 * @param {string} notice
 */
export function showWayBack(page, room, notice) {
  warn(notice, [say("page-back-to-the-room"), async () => warn(await page.goTo(`?room=${room}`))]);
}

/**
 * Leads to a room in which someone is waiting for this player, if there is one.
 * @param {Page} page
 */
export async function lookIntoRooms(page) {
  const rooms = new Set(keptGames().flatMap((game) => game.room ?? []));
  for (const room of [...rooms].slice(0, ROOMS_ASKED)) {
    const secret = secretFor(room);
    if (!secret) continue;
    const glance = new Room({ room, secret }, false, () => {}, "glance");
    await glance.entered;
    glance.leave();
    const { view, room: about } = glance.latest ?? {};
    const hasAGuest = about && !Object.values(about.presence).includes("vacant");
    if (page.present?.room || !hasAGuest || !(view?.open.play || view?.open.accept)) continue;
    return showWayBack(page, room, say("page-your-turn-in-a-room"));
  }
}
