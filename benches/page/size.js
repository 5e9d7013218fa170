// The size of the whole site, and of what the board and a first game need.

/** @import { Page } from "@playwright/test" */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Game } from "../../tests/browser/support/game.js";
import { SITE } from "../../tests/browser/support/places.js";

const MOST_KILOBYTES = { site: 1500, firstGame: 500 };

/** @param {Page} page */
export async function measureSize(page) {
  const everything = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const files = everything.filter((name) => statSync(join(SITE, name)).isFile());
  const withSimd = files.filter((name) => !name.includes("full-plain"));
  report("the whole site, for a browser with SIMD", withSimd);
  const inEnglish = withSimd.filter((name) => !/^words.(?!en\.|languages\.)/.test(name));
  report("the same in one language", inEnglish, MOST_KILOBYTES.site);

  const game = new Game(page);
  const board = await loadedWithout(page, "**/workers/**", async () => {
    await page.goto("/");
    await game.expectCell("b2", "free");
  });
  report("loaded before the board shows", board);

  const firstGame = await loadedWithout(page, "**/workers/full-*", async () => {
    await game.open("vs=best");
    await game.play("a1");
    await game.expectCell("b2", "X");
  });
  report("loaded for a 3x3 game against the computer", firstGame, MOST_KILOBYTES.firstGame);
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

/**
 * @param {string} what
 * @param {string[]} files
 * @param {number} [limit] In kilobytes.
 */
function report(what, files, limit = Infinity) {
  const sizes = files.map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  console.log(`${what}, gzipped: ${kilobytes.toFixed(1)} KB in ${files.length} files`);
  assert.ok(kilobytes <= limit, `${what} is over its limit of ${limit} KB`);
}
