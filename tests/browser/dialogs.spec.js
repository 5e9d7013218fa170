import { expect, test } from "./support/fixtures.js";

test.use({ viewport: { width: 390, height: 720 } });

test("an error stands beside its field, in view with large text and a keyboard", async ({
  page,
  game,
}) => {
  await game.open();
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "150%"));
  await game.press("New game");
  await game.choose("Your own");
  const length = game.dialog.getByRole("spinbutton", { name: "In a row" });
  await length.fill("4");
  await page.setViewportSize({ width: 390, height: 400 });
  await game.press("Start");
  await expect(game.alert).toHaveText(/4 in a row won't do on 3x3/);
  await expect(length).toBeFocused();
  for (const part of [game.alert, length, game.button("Start"), game.button("Cancel")]) {
    await part.click({ trial: true, timeout: 1000 });
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test("the heading and the board stay in view", async ({ page, game }) => {
  await game.open();
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const [title, button] = await Promise.all(
    [page.getByRole("heading", { level: 1 }), game.button("New game")].map((it) =>
      it.boundingBox(),
    ),
  );
  expect(
    title && button && (title.x + title.width <= button.x || title.y + title.height <= button.y),
  ).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.setViewportSize({ width: 1280, height: 760 });
  await game.open("moves=b2");
  await game.press("More");
  await expect(game.button("New game")).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Teach an agent" }).click();
  await expect(game.status).toContainText("beaten");
  await game.press("Play it");
  for (const name of ["a1", "c3"]) await expect(game.cell(name)).toBeInViewport({ ratio: 0.99 });
});

for (const isOld of [false, true]) {
  test(`a dialog keeps the focus${isOld ? " in a browser that has none of its own" : ""}`, async ({
    page,
    game,
  }) => {
    if (isOld) await page.addInitScript(() => Reflect.deleteProperty(window, "HTMLDialogElement"));
    await game.open("moves=b2");
    await game.use("Resign");
    for (const name of ["Yes, resign", "Play on", "Yes, resign"]) {
      await page.keyboard.press("Tab");
      await expect(game.button(name)).toBeFocused();
    }
    await page.mouse.click(195, 5);
    await page.keyboard.press("Escape");
    await expect(game.button("Resign")).toBeFocused();
    await game.startNew("4×4");
    await game.play("d4");
  });
}
