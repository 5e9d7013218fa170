/** @import { Page } from "@playwright/test" */
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { O_WINS } from "./support/game.js";

/**
 * @param {Page} page
 * @param {string} screen
 */
async function audit(page, screen) {
  // The other mode opens a page for each run, for the sake of frames, and there are none.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((it) => `${id}: ${it.target} ${it.failureSummary}`),
  );
  expect.soft(faults, screen).toEqual([]);
}

for (const [colorScheme, width] of /** @type {const} */ ([
  ["light", 1280],
  ["dark", 360],
])) {
  test.describe(`axe finds nothing in the ${colorScheme} scheme`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("on the game", async ({ page, game }) => {
      await game.open("size=99");
      await audit(page, "the start, with a warning");
      await game.open("vs=human&numbering=magic&moves=a1a2b1b2");
      await game.use("Show values");
      await game.press("Hint");
      await game.expectCell("c1", "free, .*the hint, win");
      await audit(page, "the coach");
      await game.play("c1");
      await audit(page, "the result");
      await game.press("Review");
      await game.expectCell("b2", "free, .*a better move");
      await audit(page, "the review");
      await game.open("size=9&vs=human&moves=e5d4");
      await audit(page, "a large board");
    });

    test("on the dialogs", async ({ page, game }) => {
      await game.open("vs=human");
      await game.play("b2");
      for (const name of [
        "New game",
        "Share a link",
        "Earlier games",
        "Resign",
        "Copy or paste moves",
        "Set up a position",
      ]) {
        await game.use(name);
        await expect(game.dialog).toBeVisible();
        if (name === "New game") await game.choose("Your own");
        await audit(page, name);
        await page.keyboard.press("Escape");
      }
    });

    test("in a room", async ({ page, game }) => {
      await game.open("vs=link");
      await audit(page, "the invitation, or why there is none");
      await page.keyboard.press("Escape");
      await game.play("b2");
      await game.use("Undo");
      await audit(page, "an offer");
    });

    test("on the lesson", async ({ page, game }) => {
      await page.addInitScript(() => {
        localStorage["noughts.1.lesson"] = JSON.stringify({ seed: 7, episodes: 900, points: [] });
      });
      await page.goto("#teach");
      await game.play("a1 b2 b1");
      await audit(page, "teaching");
    });
  });
}

test("a game can be set up, played and reviewed by keyboard alone", async ({ page, game }) => {
  /** @param {string} keys */
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  /** @param {import("@playwright/test").Locator} target */
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 30; presses++) {
      if (await target.evaluate((it) => it === document.activeElement)) break;
      await type("Tab");
    }
    await expect(target).toBeFocused();
  };
  await game.open("vs=easy");
  await tabTo(game.button("New game"));
  await type("Enter");
  await tabTo(page.getByRole("radio", { name: "Easy" }));
  await type("ArrowLeft ArrowLeft Enter");
  await expect(game.dialog).toBeHidden();

  await tabTo(game.cell("b2"));
  // Only one move ever waits, so they are typed two at a time.
  await type("ArrowUp ArrowLeft Enter ArrowDown Space");
  await game.expectMarks({ O: "a1", X: "a2" });
  await type("ArrowUp ArrowRight Enter ArrowDown Enter");
  await game.expectMarks({ O: "a1 b1", X: "a2 b2" });
  await type("Control+z");
  await game.expectCell("b2", "free");
  await type("Control+y");
  await game.expectCell("b2", "X");
  await type("PageUp End Enter");
  await expect(game.status).toContainText("O wins in 5 moves.");

  await tabTo(game.button("Review"));
  await type("Enter");
  await game.expectCell("b2", "free, a better move");
  await type("ArrowRight");
  await game.expectCell("b1", "O");
  await type("Escape");
  await expect(game.cell("c1")).toBeFocused();
});

test("marks move only for those who don't mind", async ({ page, game }) => {
  const durations = () =>
    page
      .locator(".mark, .mark path, .strikes path")
      .evaluateAll((parts) =>
        parts.map((it) => Number.parseFloat(getComputedStyle(it).animationDuration)),
      );
  await game.open("vs=human");
  await game.play(O_WINS);
  expect(Math.max(...(await durations()))).toBeLessThan(0.01);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(Math.max(...(await durations()))).toBeGreaterThan(0.01);
});
