/** @import { Page } from "@playwright/test" */
import { expect, test } from "../support/fixtures.js";

/**
 * @param {Page} page
 * @param {string} name
 */
async function workerNamed(page, name) {
  const workers = page.workers();
  // One that is being ended has no name.
  const names = workers.map((it) => it.evaluate(() => self.name).catch(() => null));
  return workers[(await Promise.all(names)).indexOf(name)];
}

for (const file of ["starter_bg.wasm", "worker.js", "starter.js"]) {
  test(`a failure to load ${file} is told, and then mended`, async ({ context, page, game }) => {
    await context.route(`**/workers/${file}`, (route) => route.abort());
    await page.goto("?vs=human&moves=a1");
    await expect(page.getByText("The game couldn't be loaded").first()).toBeVisible();
    await context.unrouteAll();
    await game.expectCell("a1", "O");
    await game.play("b2");
  });
}

test("a crash in either worker loses nothing", async ({ page, game }) => {
  await game.open("vs=human");
  for (const [name, cell] of [
    ["session", "a1"],
    ["thinker", "b2"],
  ]) {
    await game.play(cell);
    const named = () => workerNamed(page, name);
    await expect.poll(named).toBeDefined();
    const [crashing, replaced] = [await named(), page.waitForEvent("worker")];
    await crashing?.evaluate(() => void setTimeout(() => reportError(new Error("on purpose"))));
    await replaced;
  }
  await game.play("c3");
  await game.expectMarks({ O: "a1 c3", X: "b2" });
});

test("an undo ends a worker that is thinking, and no other", async ({ page, game }) => {
  let started = 0;
  page.on("worker", () => started++);
  await game.open("vs=best");
  await expect.poll(() => workerNamed(page, "thinker")).toBeDefined();
  const thinker = await workerNamed(page, "thinker");
  await expect.poll(() => thinker.evaluate(() => self.onmessage !== null)).toBe(true);
  await thinker.evaluate(() => (self.onmessage = null));
  await game.play("c3");
  await game.press("Undo");
  await game.expectMarks({});
  await game.play("a1");
  await game.expectMarks({ O: "a1", X: "b2" });
  await game.press("Undo");
  await game.expectMarks({});
  await expect.poll(() => page.workers().length).toBe(2);
  expect(started).toBe(3);
});

test("3x3 needs no full module, and a larger board waits for it", async ({ context, game }) => {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(null)));
  await context.route("**/full-*", (route) => released.then(() => route.continue()));
  await game.open("vs=best&moves=a1");
  await game.expectCell("b2", "X");
  await game.startNew();
  await game.open("size=15&k=5&vs=best&moves=h8");
  await game.expectMarks({ O: "h8" });
  release();
  await expect.poll(() => game.marks("X")).toMatch(/^\w+$/);
});

test("every computer moves on 3x3 without the full module", async ({ context, game }) => {
  await context.route("**/full-*", () => {});
  for (const rule of ["freestyle", "misere"]) {
    for (const who of ["auto", "easy", "medium", "hard", "best", "strength:90"]) {
      await game.open(`vs=${who}&rule=${rule}&moves=a1`);
      await expect.poll(() => game.marks("X")).toMatch(/^\w+$/);
      await game.startNew();
    }
  }
});

test("a browser with no WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(self, "WebAssembly"));
  await page.goto("./");
  await expect(page.getByText("This browser can't run the game").first()).toBeVisible();
});
