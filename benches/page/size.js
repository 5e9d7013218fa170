// The size of the whole site, and of what the board and a first game need.

/** @import { Page } from "@playwright/test" */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Game } from "../../tests/browser/support/game.js";
import { SITE } from "../../tests/browser/support/places.js";

/** @param {Page} page */
export async function measureSize(page) {
  const everything = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const files = everything.filter((name) => statSync(join(SITE, name)).isFile());
  const withSimd = files.filter((name) => !name.includes("full-plain"));
  console.log(`the whole site, for a browser with SIMD, gzipped: ${kilobytes(withSimd)}`);

  const game = new Game(page);
  const board = await loadedWithout(page, "**/workers/**", async () => {
    await page.goto("/");
    await game.expectCell("b2", "free");
  });
  console.log(`loaded before the board shows, gzipped: ${kilobytes(board)}`);

  const firstGame = await loadedWithout(page, "**/workers/full-*", async () => {
    await game.open("vs=best");
    await game.play("a1");
    await game.expectCell("b2", "X");
  });
  console.log(`loaded for a 3x3 game against the computer, gzipped: ${kilobytes(firstGame)}`);
}

/**
 * @param {Page} page
 * @param {string} heldBack A pattern for files that never arrive, to show that they aren't needed.
 * @param {() => Promise<void>} visit
 * @returns {Promise<string[]>} Every other file that arrived.
 */
async function loadedWithout(page, heldBack, visit) {
  const context = page.context();
  const paths = new Set(["/index.html"]);
  await context.route("**/*.*", (route) => {
    paths.add(new URL(route.request().url()).pathname);
    return route.continue();
  });
  await context.route(heldBack, () => {});
  await visit();
  await page.goto("about:blank");
  await context.unrouteAll();
  return [...paths];
}

/** @param {string[]} files */
function kilobytes(files) {
  const sizes = files.map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  return `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(1)} KB in ${files.length} files`;
}
