import { expect, test } from "./support/fixtures.js";

/** @type {(page: import("@playwright/test").Page, mark: string) => import("@playwright/test").Locator} */
const clockOf = (page, mark) => page.getByRole("timer", { name: `Time left for ${mark}` });

test("a flag falls by itself, and only then is there a review", async ({ page, game }) => {
  await game.open("clock=1s&moves=b2");
  await expect(game.status).toContainText(/O wins in 1 move\..*X is out of time\./);
  await expect(clockOf(page, "X")).toHaveText("0:00");
  await expect(game.button("Review")).toBeVisible();
});

test("New game sets a clock, which ticks without a word or a lost press", async ({
  page,
  game,
}) => {
  await game.open();
  await expect(page.getByRole("timer")).toHaveCount(0);
  await game.press("New game");
  await game.dialog.getByLabel("Clock").selectOption({ label: "10 min + 5 s" });
  await game.press("Start");
  await expect(clockOf(page, "X")).toHaveText("10:00");
  await expect(game.button("Hint")).toBeDisabled();

  const status = await game.status.innerText();
  await game.cell("b2").hover();
  await page.mouse.down();
  const before = await clockOf(page, "O").innerText();
  await expect(clockOf(page, "O")).not.toHaveText(before);
  expect(await game.status.innerText()).toBe(status);
  await page.mouse.up();
  await game.expectMarks({ O: "b2" });
});

test("a game goes on from the time that it was left with", async ({ page, game }) => {
  await game.open("clock=10m+5m");
  await game.play("b2");
  await page.waitForFunction(() => history.state.saved.clock.spent_ms > 1000);
  await page.reload();
  await expect(clockOf(page, "O")).toHaveText(/^1[45]:/);
  expect(await clockOf(page, "X").innerText()).toMatch(/^9:/);
});

test("the clock stops while the game is out of sight", async ({ page, game }) => {
  await game.open("clock=10m&moves=b2");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const spent = () => page.evaluate(() => history.state.saved.clock.spent_ms);
  await page.waitForTimeout(1500);
  const stoppedAt = await spent();
  await page.waitForTimeout(1500);
  expect(await spent()).toBe(stoppedAt);
});

test("a game that is played by sending links has no clock", async ({ page, game }) => {
  await game.open("clock=5m&side=o");
  await expect(page.getByRole("timer")).toHaveCount(0);
});
