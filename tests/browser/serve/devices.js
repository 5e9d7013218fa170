// People at devices of their own, whose networks can fail.

/** @import { Browser, WebSocketRoute } from "@playwright/test" */
import { test as base, expect } from "../support/fixtures.js";
import { Game, hurry } from "../support/game.js";

export class Device extends Game {
  /** @type {"sound" | "silent" | "deaf" | "stuttering"} */
  network = "sound";
  /** @type {WebSocketRoute[]} */
  #sockets = [];

  /** @param {Browser} browser */
  static async in(browser) {
    const context = await browser.newContext();
    await hurry(context);
    const device = new Device(await context.newPage());
    await context.routeWebSocket(/api\/room/, (near) => device.#carry(near));
    return device;
  }

  /** @param {string} link */
  async visit(link) {
    await this.page.goto(link);
    await this.untilReady();
  }

  /** @param {string} words */
  expectToRead(words) {
    return expect(this.page.getByText(words).first()).toBeVisible();
  }

  /** Closes its sockets, and lets new ones work. */
  async reconnect() {
    this.network = "sound";
    await Promise.all(this.#sockets.splice(0).map((socket) => socket.close()));
  }

  /** @param {WebSocketRoute} near */
  #carry(near) {
    this.#sockets.push(near);
    const far = near.connectToServer();
    // A socket that has fallen silent stays so, as after a change of network.
    let isDead = false;
    near.onMessage((message) => {
      isDead ||= this.network === "silent";
      if (!isDead) far.send(message);
      if (!isDead && this.network === "stuttering") far.send(message);
    });
    far.onMessage((message) => {
      isDead ||= this.network === "silent";
      if (!isDead && this.network !== "deaf") near.send(message);
    });
  }
}

/**
 * @typedef {object} Fixtures
 * @property {() => Promise<Device>} device
 * @property {{ o: Device, x: Device, link: string }} room Two people in a new 3x3 room.
 */

/** @type {Parameters<typeof base.extend<Fixtures>>[0]} */
const fixtures = {
  async device({ browser }, use) {
    /** @type {Device[]} */
    const devices = [];
    /** @type {Error[]} */
    const errors = [];
    await use(async () => {
      const device = await Device.in(browser);
      device.page.on("pageerror", (error) => errors.push(error));
      devices.push(device);
      return device;
    });
    await Promise.all(devices.map(({ page }) => page.context().close()));
    expect(errors).toEqual([]);
  },
  async room({ device, address }, use) {
    const [o, x] = [await device(), await device()];
    await o.visit(`${address}?vs=link`);
    await o.page.waitForURL(/room=/);
    await x.visit(o.page.url());
    await x.press("Join");
    await o.expectToRead("X is here.");
    await use({ o, x, link: o.page.url() });
  },
};

export const test = base.extend(fixtures);
export { expect };

/**
 * @param {Game} first
 * @param {Game} second
 * @param {string} cells
 */
export async function takeTurns(first, second, cells) {
  for (const [index, cell] of cells.split(" ").entries()) {
    const [mover, other] = index % 2 ? [second, first] : [first, second];
    await mover.play(cell);
    await other.expectCell(cell, "[OX]");
  }
}
