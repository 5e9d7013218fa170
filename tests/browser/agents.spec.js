import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";

const NETWORK = "crates/noughts-learn/tests/data/network-v3.agent";

/**
 * @param {import("@playwright/test").Page} page
 * @param {Buffer} buffer
 */
const choose = (page, buffer) =>
  page.locator("#file").setInputFiles({ name: "my.agent", mimeType: "", buffer });

test.beforeEach(async ({ page, game }) => {
  await page.goto("?size=5");
  await expect(game.status).toContainText("O to play");
});

test("an agent from a file plays, and goes on after a reload", async ({ page, game }) => {
  await choose(page, readFileSync(NETWORK));
  await expect(page.getByText("Your agent").first()).toBeVisible();
  await game.play("a1");
  await game.expectCell("b2", "X");
  await page.reload();
  await expect(game.status).toContainText("Move 3");
  await game.play("b1");
  await game.expectCell("c1", "X");
});

test("a released pattern agent brings its own board", async ({ page, game }) => {
  await choose(page, readFileSync("crates/noughts-learn/tests/data/patterns-v1.agent"));
  await expect(game.status).toContainText("3 in a row wins");
  await game.play("d4");
  await expect(game.status).toContainText("Move 3");
});

test("a damaged agent is refused, and the game stays", async ({ page, game }) => {
  await choose(page, readFileSync(NETWORK).subarray(0, 999));
  await expect(page.getByText(/can't be opened: it is damaged or cut short/)).toBeVisible();
  await game.expectCell("e5", "free");
});
