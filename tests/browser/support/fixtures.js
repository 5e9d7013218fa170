// Runs each test against one of the two hosts, and fails any in which the page misbehaves.

import { test as base, expect } from "@playwright/test";
import { Game, hurry } from "./game.js";
import { SITE } from "./places.js";
import { Server } from "./server.js";
import { serveFolders } from "./static-server.js";

/**
 * @typedef {{ host: "site" | "serve" }} Options
 * @typedef {Options & { address: string }} WorkerFixtures
 * @typedef {{ game: Game, goodConduct: undefined, isHurried: boolean }} TestFixtures
 * @typedef {(address: string) => Promise<void>} UseAddress
 */

/** @param {UseAddress} use */
async function withSite(use) {
  const server = await serveFolders({ "/games/noughts/": SITE });
  await use(`${server.origin}/games/noughts/`);
  server.close();
}

/** @param {UseAddress} use */
function withProgram(use) {
  return Server.during((server) => use(server.address));
}

/** @type {Parameters<typeof base.extend<TestFixtures, WorkerFixtures>>[0]} */
const fixtures = {
  host: ["site", { option: true, scope: "worker" }],
  address: [
    ({ host }, use) => (host === "site" ? withSite : withProgram)(use),
    { scope: "worker" },
  ],
  baseURL: ({ address }, use) => use(address),
  // A service worker would hide requests from the tests that hold them up.
  serviceWorkers: "block",
  isHurried: [true, { option: true }],
  async context({ context, isHurried }, use) {
    if (isHurried) await hurry(context);
    await use(context);
  },
  game: ({ page }, use) => use(new Game(page)),
  goodConduct: [
    async ({ context }, use) => {
      /** @type {string[]} */
      const faults = [];
      context.on("weberror", (it) => faults.push(`uncaught: ${it.error().stack}`));
      context.on("console", (it) => {
        if (it.text().includes("Content Security Policy")) faults.push(it.text());
      });
      context.on("request", (it) => {
        const { hostname } = new URL(it.url());
        if (hostname && hostname !== "127.0.0.1") faults.push(`another site: ${it.url()}`);
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
};

export const test = base.extend(fixtures);
export { expect };
