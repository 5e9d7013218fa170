import { expect, test } from "./support/fixtures.js";

test.use({
  hasTouch: true,
  isMobile: true,
  viewport: { width: 360, height: 720 },
  isHurried: false,
});

// With the page's clock stopped, taps are as quick as can be, however busy the machine is.
test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
});

test("a touch on a small cell takes a second one, and a click doesn't", async ({ game }) => {
  await game.open("size=15&vs=human");
  await game.cell("g7").tap();
  await game.cell("h8").tap();
  await game.expectCell("h8", "free, touch again to play");
  await game.expectMarks({});
  await game.cell("h8").tap();
  await game.expectMarks({ O: "h8" });
  await game.cell("a1").tap();
  await game.button("Play a1").tap();
  await game.expectCell("a1", "X");
  await game.cell("o15").click();
  await game.expectMarks({ O: "h8 o15", X: "a1" });
});

test("a double tap plays once, and quick taps on other cells all count", async ({ game }) => {
  await game.open("vs=human");
  for (const name of ["a1", "a1", "b2", "c3", "c3"]) await game.cell(name).tap();
  await game.expectMarks({ O: "a1 c3", X: "b2" });
  await expect(game.status).not.toContainText("taken");
});

test("while the computer thinks, one move waits on show, and a new tap replaces it", async ({
  game,
}) => {
  await game.open("size=15&vs=best&moves=h8i9");
  for (const name of ["j7", "a1", "o1", "a15"]) await game.cell(name).click();
  await game.expectCell("a15", "(free, waiting|O)");
  await game.expectCell("a15", "O");
  await expect(game.status).toContainText("Move 7");
  expect(await game.marks("O")).toBe("j7 h8 a15");
});

test("a finger that drags across the board plays nothing", async ({ page, game }) => {
  await game.open("vs=human");
  const { x = 0, y = 0 } = (await game.cell("b2").boundingBox()) ?? {};
  const devtools = await page.context().newCDPSession(page);
  const touches = /** @type {const} */ ([
    ["touchStart", [{ x: x + 20, y: y + 60 }]],
    ["touchMove", [{ x: x + 20, y: y + 20 }]],
    ["touchEnd", []],
  ]);
  for (const [type, points] of touches) {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [...points] });
  }
  await game.cell("a1").tap();
  await game.expectMarks({ O: "a1" });
});

/**
 * Taps a control, and then the same spot again once `isDone`.
 * @param {import("@playwright/test").Locator} control
 * @param {() => Promise<unknown>} isDone
 */
async function doubleTap(control, isDone) {
  const page = control.page();
  await page.clock.runFor(1000);
  await control.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await isDone();
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 3);
  await page.clock.runFor(1000);
}

for (const name of ["Start", "Cancel"]) {
  test(`a double tap on ${name} presses nothing under the dialog`, async ({ game }) => {
    await game.open("vs=human&moves=a1b2");
    await game.button("New game").tap();
    await doubleTap(game.button(name), () => expect(game.dialog).toBeHidden());
    await game.cell("c3").tap();
    await game.expectMarks(name === "Start" ? { O: "c3" } : { O: "a1 c3", X: "b2" });
    await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "true");
    await expect(game.status).not.toContainText("Hint");
  });
}

test("a double tap on a move's button doesn't skip the result", async ({ game }) => {
  await game.open("vs=human&moves=h8a1i8a3j8a5k8a7");
  await game.cell("l8").tap();
  await doubleTap(game.button("Play l8"), () => game.expectCell("l8", "O"));
  // Requests are answered in order, so a rematch would have come before this.
  await game.button("Undo").tap();
  await game.expectMarks({ O: "h8 i8 j8 k8", X: "a1 a3 a5 a7" });
});

test("a double tap on the analysis board plays one move", async ({ page, game }) => {
  await game.open("vs=human&moves=h8i9");
  await game.button("More").tap();
  await page.clock.runFor(1000);
  await game.button("Analyse").tap();
  await expect(game.status).toContainText("Analysis");
  await page.clock.runFor(1000);
  await game.cell("f8").tap();
  await doubleTap(game.button("Play f8"), () => game.expectCell("f8", "O"));
  await game.cell("a1").click();
  await game.expectMarks({ O: "f8 h8", X: "a1 i9" });
});

/**
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<() => void>} Lets the session load.
 */
async function holdUpSession(page) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(null)));
  await page.context().route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.routeWebSocket(/./, (socket) => released.then(() => socket.connectToServer()));
  return release;
}

test("a tap counts while the page is still loading", async ({ page, game }) => {
  const release = await holdUpSession(page);
  await page.goto("?vs=human");
  for (const name of ["a1", "b2"]) await game.cell(name).tap();
  await game.expectCell("b2", "free, waiting");
  release();
  await game.expectMarks({ O: "b2" });
});

test("a link that is still loading says so, and has no board to tap", async ({ page, game }) => {
  const release = await holdUpSession(page);
  await page.goto("?moves=a1");
  await expect(page.getByText("Loading the game")).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(0);
  release();
  await game.expectMarks({ O: "a1" });
});
