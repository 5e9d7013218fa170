// Taps early and twice, reloads, opens tabs and drops the network, all at random. No move, answer or
// loss may happen that the screen didn't offer, and no game may be lost.

/** @import { Page, WebSocketRoute } from "@playwright/test" */
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

test.use({
  hasTouch: true,
  isMobile: true,
  viewport: { width: 390, height: 720 },
  isHurried: false,
});

const STEPS = 45;
/** No two of them touch, so nobody wins. */
const CELLS = [..."aceg"].flatMap((column) => [1, 3, 5, 7].map((row) => `${column}${row}`));

/** @param {number} seed */
function chance(seed) {
  return (/** @type {number} */ count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return (seed >>> 8) % count;
  };
}

/** One tab, and the moves that it should show. */
class Tab extends Game {
  /** @type {string[]} */
  moves = [];

  /** Stops the page's clock, so that taps are as quick as can be however busy the machine is. */
  static prepare = () => {
    let time = 1e6;
    performance.now = () => time;
    window.addEventListener("pause", () => (time += 700));
  };

  pause() {
    return this.page.evaluate(() => window.dispatchEvent(new Event("pause")));
  }

  /**
   * @param {ReturnType<Page["locator"]>} control
   * @param {() => Promise<unknown>} isDone
   * @param {boolean} isTwice Whether a second tap follows, once the first has changed the screen.
   */
  async tap(control, isDone, isTwice) {
    await control.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    await this.pause();
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await isDone();
    if (isTwice) await this.page.touchscreen.tap(x + width / 2 + 2, y + height / 2 + 2);
  }

  async expectItsMoves() {
    const of = (/** @type {number} */ side) =>
      this.moves.filter((_, index) => index % 2 === side).sort();
    const shown = async (/** @type {"O" | "X"} */ mark) =>
      (await this.marks(mark)).split(" ").filter(Boolean).sort();
    await expect.poll(async () => [await shown("O"), await shown("X")]).toEqual([of(0), of(1)]);
    await expect(this.status).toContainText(`Move ${this.moves.length + 1}, `);
    await expect(this.dialog).toBeHidden();
    await expect(this.button("Sound")).toHaveAttribute("aria-pressed", "true");
  }

  /** @returns {Promise<string[]>} Every kept game's moves, the undone ones too. */
  keptLines() {
    return this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((name) => name.includes(".game."))
        .map((name) => JSON.parse(localStorage[name]).saved)
        .map(({ game, undone }) => [...game.moves, ...undone].join()),
    );
  }

  /** @returns {Promise<string[]>} The moves of the game that a reload or a new tab has opened. */
  async opened() {
    await this.untilReady();
    await expect(this.status).toContainText("Move");
    return this.page.evaluate(() => history.state.saved.game.moves);
  }
}

for (const seed of [1, 2, 3]) {
  test(`nothing happens unasked and nothing is lost, with seed ${seed}`, async ({
    context,
    page,
    host,
  }) => {
    const roll = chance(seed);
    /** @type {WebSocketRoute[]} */
    const sockets = [];
    let isDown = false;
    await context.routeWebSocket(/./, (socket) => {
      if (isDown) return socket.close();
      sockets.push(socket);
      socket.connectToServer();
    });
    await context.addInitScript(Tab.prepare);
    const tabs = [new Tab(page)];
    /** @type {string[]} The games that were left for others. */
    const left = [];
    await tabs[0].open("size=7&k=4");

    for (let step = 0; step < STEPS; step++) {
      const [tab, isTwice] = [tabs[roll(tabs.length)], roll(2) === 0];
      await tab.page.bringToFront();
      const free = CELLS.filter((cell) => !tab.moves.includes(cell));
      const [cell, action] = [free[roll(free.length)], free.length > 2 ? roll(13) : 8];
      const isClosed = () => expect(tab.dialog).toBeHidden();
      const isOpen = () => expect(tab.dialog).toBeVisible();
      if (action < 5) {
        await tab.tap(tab.cell(cell), () => tab.expectCell(cell, "[OX]"), isTwice);
        tab.moves.push(cell);
      } else if (action === 5 && tab.moves.length > 0) {
        await tab.tap(tab.button("Undo"), async () => tab.moves.pop(), false);
      } else if (action === 6 || action === 7) {
        const opener = ["New game", "Computer", "Gomoku"][tab.moves.length > 0 ? roll(3) : 0];
        await tab.tap(tab.button(opener), isOpen, isTwice);
        await tab.tap(tab.button("Cancel"), isClosed, true);
      } else if (action === 8) {
        await tab.tap(tab.button("New game"), isOpen, isTwice);
        await tab.tap(tab.button("Start"), isClosed, true);
        // Another tab may go on to take these moves back, which is no loss.
        if (tabs.length === 1) left.push(tab.moves.join());
        tab.moves = [];
      } else if (action === 9 || action === 10) {
        await tab.page.reload();
        const moves = await tab.opened();
        // It may have caught up with another tab.
        expect(moves.slice(0, tab.moves.length)).toEqual(tab.moves);
        tab.moves = moves;
      } else if (action === 11 && tabs.length < 3) {
        const other = new Tab(await context.newPage());
        await other.open();
        other.moves = await other.opened();
        tabs.push(other);
      } else if (action === 12 && host === "serve") {
        isDown = true;
        await Promise.all(sockets.splice(0).map((socket) => socket.close()));
        await expect(tab.alert).toContainText("can’t be reached");
        await tab.pause();
        for (const early of [free.find((it) => it !== cell) ?? "", cell])
          await tab.cell(early).tap();
        await tab.expectCell(cell, "free, waiting");
        isDown = false;
        for (const each of tabs) await expect(each.alert).toBeHidden();
        tab.moves.push(cell);
      }
      for (const each of tabs) await each.expectItsMoves();
      const wanted = [...left, ...tabs.map((it) => it.moves.join())].filter(Boolean);
      const lost = async () => {
        const kept = await tab.keptLines();
        return wanted.filter((line) => !kept.some((it) => it.startsWith(line)));
      };
      await expect.poll(lost, `after step ${step}`).toEqual([]);
    }
  });
}
