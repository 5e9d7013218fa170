import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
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

test("what one tab takes back, another still has", async ({ context, page, game }) => {
  await game.open();
  await game.play("a1 a2 b1 b2");
  const other = new Game(await context.newPage());
  await other.open();
  await other.press("Undo");
  await other.press("Undo");
  await other.expectMarks({ O: "a1", X: "a2" });
  await page.reload();
  await game.expectMarks({ O: "a1 b1", X: "a2 b2" });
  await game.untilReady();
  await other.play("c3");
  await expect
    .poll(async () => (await other.earlierGames()).sort())
    .toEqual(["3x3, after 3 moves", "3x3, after 4 moves"]);
});

test("the score and the way rows count go with a game", async ({ page, game }) => {
  await game.open("rows_from=bottom");
  await game.play(O_WINS);
  await game.press("Play again");
  await game.play("a3");
  const link = page.url();
  await game.startNew("4×4");
  await page.goBack();
  await game.expectScore(/1 win for O/);
  await game.startNew("4×4");
  await game.use("Earlier games");
  await game.press(/after 1 move/);
  await game.expectMarks({ X: "a3" });
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await game.expectScore(/1 win for O/);
  await game.expectMarks({ X: "a3" });
});

test("a link that has been played on from offers to go on", async ({ context, game }) => {
  await game.open("moves=b2");
  await game.play("a1 c3");
  const later = new Game(await context.newPage());
  await later.open("moves=b2");
  await later.expectMarks({ O: "b2" });
  await later.press("Go on from there");
  await later.expectMarks({ O: "b2 c3", X: "a1" });
  expect(await later.earlierGames()).toEqual(["3x3, after 3 moves"]);
});

test("an address that sets up nothing, or no puzzle, leaves the game", async ({ game }) => {
  await game.open();
  await game.play("b2");
  await game.open("utm_source=x");
  await game.expectMarks({ O: "b2" });
  await game.open("puzzle=6");
  await expect(game.alert).toContainText("No puzzle");
  await game.expectMarks({ O: "b2" });
});

test("moves outlast a reload when storage is full", async ({ page, game }) => {
  await game.open();
  await game.play("a1");
  await page.evaluate(() => {
    for (let size = 2 ** 22, name = 0; size >= 1; name++) {
      try {
        localStorage[name] = "x".repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await game.play("b2 c3");
  await expect(game.alert).toContainText("full");
  await page.reload();
  await game.expectMarks({ O: "a1 c3", X: "b2" });
});

test("earlier games can be removed, saved to a file and brought back", async ({ page, game }) => {
  await game.open("ending=x-resignation");
  await game.open("moves=a1b2");
  await game.use("Earlier games");
  await game.press("Remove");
  await game.dialog.getByRole("button", { name: "Undo" }).click();
  const file = await game.download(() => game.press("Save all to a file"));
  await game.press("Remove");
  await game.press("Close");
  expect(await game.earlierGames()).toEqual([]);
  for (const each of [file, file, fileURLToPath(new URL("data/games-v1.json", import.meta.url))]) {
    await game.openFile(each);
    await expect(game.alert).toContainText("among the earlier games");
    await game.press("Dismiss");
  }
  await page.reload();
  expect(await game.earlierGames()).toEqual(["3x3, after 2 moves", "3x3, after 1 move"]);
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
