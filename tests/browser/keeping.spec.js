import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { Game, O_WINS } from "./support/game.js";

test("a reload, the back button and a closed tab lose nothing", async ({ context, page, game }) => {
  await game.open("vs=human&moves=a1");
  await game.play("b2");
  await page.reload();
  await game.expectMarks({ O: "a1", X: "b2" });

  await game.untilReady();
  await game.startNew("4×4");
  await game.play("d4");
  await page.goBack();
  await game.expectMarks({ O: "a1", X: "b2" });
  await page.goForward();
  await game.expectMarks({ O: "d4" });

  await page.close();
  const later = new Game(await context.newPage());
  await later.open();
  await later.play("a1");
  await later.expectMarks({ O: "d4", X: "a1" });
});

test("an earlier game can be reopened", async ({ game }) => {
  await game.open("vs=human");
  await game.play(O_WINS);
  await game.startNew();
  await game.play("c3");
  await game.use("Earlier games");
  await expect(game.dialog.getByRole("listitem")).toHaveText([/after 1 move/, /O won in 5 moves/]);
  await game.press(/O won in 5 moves/);
  await game.expectMarks({ O: "a1 b1 c1", X: "a2 b2" });
});

test("two tabs that go on from one game keep both", async ({ context, game }) => {
  await game.open("vs=human");
  await game.play("a1");
  const other = new Game(await context.newPage());
  await other.open();
  await other.play("b2 c3");
  await game.play("a2");
  await game.use("Earlier games");
  await expect(game.dialog.getByRole("listitem")).toHaveText([/after 2 moves/, /after 3 moves/]);
});

for (const version of [1, 2]) {
  test(`what version ${version} of the page stored still opens whole`, async ({ page, game }) => {
    const sample = readFileSync(new URL(`data/storage-v${version}.json`, import.meta.url), "utf8");
    await page.addInitScript((stored) => Object.assign(localStorage, stored), JSON.parse(sample));
    await game.open();
    await game.expectMarks({ O: "c3", X: "b2" });
    await expect(game.status).toContainText("Move 3, Bo (X) to play");
    await expect(page.getByRole("group", { name: /1 win for Zoë \(O\), 0 wins/ })).toBeVisible();
    await game.use("Earlier games");
    await game.press(/O won in 5 moves, Zoë against Bo/);
    await game.expectMarks({ O: "a1 b1 c1", X: "a2 b2" });
    await page.getByRole("link", { name: "Teach an agent" }).click();
    await expect(page.getByText("3 games played")).toBeVisible();
  });
}

test("damaged storage doesn't stop play", async ({ page, game }) => {
  await page.addInitScript(() => {
    localStorage["noughts.1.last"] = '{"saved": "moves = ["}';
    localStorage["noughts.1.game.cut"] = '{"saved';
  });
  await game.open();
  await expect(game.alert).toContainText("can't be opened");
  await game.play("b2");
  await game.use("Earlier games");
  await expect(game.dialog.getByRole("listitem")).toHaveCount(1);
});

test("blocked storage doesn't stop play", async ({ page, game }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await game.open("vs=human");
  await game.play(O_WINS);
  await expect(game.alert).toContainText("storage is blocked");
  await page.reload();
  await expect(game.status).toContainText("O wins in 5 moves.");
});
