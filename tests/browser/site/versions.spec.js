/** @import { Page } from "@playwright/test" */
import { createHash } from "node:crypto";
import { appendFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { SITE } from "../support/places.js";
import { serveFolders } from "../support/static-server.js";
import { untilKept } from "./kept.js";

test.use({ serviceWorkers: "allow" });

/** A copy of the site whose version is called "next". */
async function nextVersion() {
  const folder = test.info().outputPath("next");
  await cp(SITE, folder, { recursive: true });
  const [index, worker] = [join(folder, "index.html"), join(folder, "service-worker.js")];
  const [page, script] = [await readFile(index, "utf8"), await readFile(worker, "utf8")];
  const version = /"version": "(\w+)"/.exec(script)?.[1] ?? "";
  const nextPage = page.replace(version, "next");
  const hash = (/** @type {string} */ text) => createHash("sha256").update(text).digest("base64");
  await writeFile(index, nextPage);
  await writeFile(worker, script.replace(version, "next").replace(hash(page), hash(nextPage)));
  return folder;
}

/** @param {Page} page */
const expectNext = (page) =>
  expect(page.locator("meta[name=version]")).toHaveAttribute("content", "next");

/** @param {Page} page */
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** @param {Page} page */
const comeBackTo = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/**
 * @param {Page} page
 * @returns {Promise<string>} The state that the new worker ends in.
 */
const lookForVersion = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing;
    if (next) await new Promise((resolve) => next.addEventListener("statechange", resolve));
    return (next ?? registration.waiting)?.state ?? "redundant";
  });

/**
 * Gives a new version every chance to take over, and checks that it still waits.
 *
 * @param {Page} page With its clock installed.
 */
async function expectToWait(page) {
  for (let chance = 0; chance < 3; chance++) {
    await comeBackTo(page);
    await page.clock.runFor(10_000);
    expect(await lookForVersion(page)).toBe("installed");
  }
}

test("a new version takes over, with the game and other copies intact", async ({ page, game }) => {
  const folders = { "/site/": SITE, "/site-2/": SITE };
  const server = await serveFolders(folders);
  await page.goto(`${server.origin}/site-2/`);
  await untilKept(page);
  const [neighbour] = await cacheNames(page);
  await page.goto(`${server.origin}/site/?vs=human`);
  await untilKept(page);
  await game.play("a1 b2");

  folders["/site/"] = await nextVersion();
  await comeBackTo(page);
  await expectNext(page);
  await game.expectMarks({ O: "a1", X: "b2" });
  expect(await cacheNames(page)).toEqual([neighbour, expect.stringContaining("/site/ next")]);
  server.close();
});

test("a new version waits while someone is analysing", async ({ page, game }) => {
  const folders = { "/": SITE };
  const server = await serveFolders(folders);
  await page.clock.install();
  await page.goto(server.origin);
  await untilKept(page);
  await game.use("Analyse");
  await game.press("More");

  folders["/"] = await nextVersion();
  await expectToWait(page);
  await game.press("Done");
  await expectNext(page);
  server.close();
});

test("a new version waits for other tabs to close", async ({ context, page }) => {
  const folders = { "/": SITE };
  const server = await serveFolders(folders);
  await page.clock.install();
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(server.origin);
    await untilKept(tab);
  }

  folders["/"] = await nextVersion();
  await expectToWait(page);
  await other.close();
  await comeBackTo(page);
  await expectNext(page);
  server.close();
});

test("a version that is published during a first visit replaces the page", async ({ page }) => {
  const server = await serveFolders({ "/": await nextVersion() });
  server.impostors.set("/", await readFile(join(SITE, "index.html"), "utf8"));
  await page.goto(server.origin);
  await expectNext(page);
  server.close();
});

/** @type {Record<string, (file: string) => Promise<void>>} */
const FLAWS = { missing: rm, "from another version": (file) => appendFile(file, "// Later.") };

for (const [flaw, spoil] of Object.entries(FLAWS)) {
  test(`a version is not taken if a file is ${flaw}`, async ({ context, page, game }) => {
    const folders = { "/": SITE };
    const server = await serveFolders(folders);
    await page.goto(server.origin);
    await untilKept(page);
    const kept = await cacheNames(page);

    folders["/"] = await nextVersion();
    await spoil(join(folders["/"], "js/host.js"));
    // Or the browser's own copy of the file would do.
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    expect(await lookForVersion(page)).toBe("redundant");
    expect(await cacheNames(page)).toEqual(kept);
    server.close();
    await page.goto(`${server.origin}/?vs=best&moves=a1`);
    await game.expectCell("b2", "X");
  });
}
