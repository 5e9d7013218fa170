import { expect, test } from "./support/fixtures.js";
import { O_WINS } from "./support/game.js";

test("it opens on a 3x3 board that can be played at once", async ({ page, game }) => {
  await game.open();
  await expect(page.getByRole("gridcell", { name: /^[a-c][1-3], free/ })).toHaveCount(9);
  await expect(game.button("Download")).toBeHidden();
  await game.play("b2");
  await game.expectCell("b2", "O");
});

test("a win is struck through and scored, and X starts the rematch", async ({ page, game }) => {
  await game.open("vs=human");
  await game.play(O_WINS);
  await expect(game.status).toContainText("O wins in 5 moves.");
  await game.expectCell("b1", "O, in the winning line");
  await expect(page.locator(".strikes path")).toHaveCount(1);
  await expect(page.getByRole("group", { name: /1 win for O, 0 wins for X/ })).toBeVisible();
  await game.press("Play again");
  await game.expectMarks({});
  await game.play("c1");
  await game.expectMarks({ X: "c1" });
});

test("moves are listed, undone and redone", async ({ page, game }) => {
  await game.open("vs=human&moves=a1b2");
  await game.press("Undo");
  await game.expectMarks({ O: "a1" });
  await game.press("Redo");
  await game.expectMarks({ O: "a1", X: "b2" });
  await game.press("More");
  await expect(page.getByRole("listitem")).toHaveText([/1 O a1/, /2 X b2/]);
});

test("a taken cell is refused, and resigning asks first", async ({ game }) => {
  await game.open("vs=human&moves=b2");
  await game.cell("b2").click();
  await expect(game.status).toContainText("taken");
  await game.use("Resign");
  await game.press("Play on");
  await game.play("a1");
  await game.use("Resign");
  await expect(game.dialog).toContainText("Does Noughts (O) give up");
  await game.press("Yes, resign");
  await expect(game.status).toContainText("O resigns.");
});

test("a result after no move or one is told in good English", async ({ game }) => {
  await game.open("ending=x-resignation");
  await expect(game.status).toContainText("X wins. O resigns.");
  await game.open("moves=b2&ending=o-resignation");
  await expect(game.status).toContainText("O wins in 1 move.");
});

test("each other way to play is one tap on its picture, or two in mid-game", async ({
  page,
  game,
}) => {
  await game.open();
  await game.press("Computer");
  await expect(page.locator("#side-x")).toContainText("Just right");
  await game.press("Gomoku");
  await expect(page.getByRole("gridcell")).toHaveCount(225);
  await game.press("6×6");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await game.play("c3");
  await expect(game.status).toContainText("Move 3");
  await game.press("Friend");
  await game.press("Start");
  await game.play("a1 b1");
  await game.expectMarks({ O: "a1", X: "b1" });
});

test("the computer has its own name, and people keep theirs", async ({ page, game }) => {
  await game.open("o_name=Ann&x_name=Dad");
  await game.startNew("Easy");
  await expect(page.locator("#side-x .name")).toHaveText("Easy");
  await page.reload();
  await game.untilReady();
  await game.startNew("Someone beside you");
  await expect(page.locator(".side .name")).toHaveText(["Ann", "Dad"]);
});

test("the look and the sound that are chosen are kept", async ({ page, game }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      console.log("note");
      start.call(this, time);
    };
  });
  let notes = 0;
  page.on("console", (it) => (notes += Number(it.text() === "note")));
  await game.open();
  await game.play("a1 a2 b1");
  await expect.poll(() => notes).toBeGreaterThan(0);
  await game.press("Sound");
  await game.press("More");
  await page.getByRole("radio", { name: "Chalk" }).check();
  await page.reload();
  notes = 0;
  await game.play("b2 c1");
  await expect(page.locator("#stage")).toHaveAttribute("data-look", "chalk");
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
  expect(notes).toBe(0);
});

test("the dialog sets the opponent, the board and who starts", async ({ page, game }) => {
  await game.open();
  await game.startNew("Easy", "4×4", "X");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(game.status).toContainText("Move 2, O to play");
});

test("the magic square shows its numbers and its sum", async ({ game }) => {
  await game.open();
  await game.startNew("Someone beside you", "Magic");
  await game.expectCell("b2", "free, number 5");
  await game.play(O_WINS);
  await expect(game.status).toContainText(/\d \+ \d \+ \d = 15/);
});

test("names stay text, and can be changed in mid-game", async ({ page, game }) => {
  await game.open("vs=human&moves=a1b2");
  await game.press("New game");
  await page.getByLabel("O’s name").fill("<b>Zoë</b>");
  await game.press("Just rename");
  await expect(game.status).toContainText("Move 3, <b>Zoë</b> (O) to play");
});

test("renaming is not offered where it would throw away another choice", async ({ page, game }) => {
  await game.open("vs=human");
  await game.press("New game");
  await page.getByLabel("O’s name").fill("Ann");
  await expect(page.getByText("Just rename")).toBeVisible();
  await page.getByLabel("A computer that fits you").check();
  await page.getByLabel("O’s name").fill("Anna");
  await expect(page.getByText("Just rename")).toBeHidden();
});

test("the address sets up a game", async ({ page, game }) => {
  await game.open("size=9x12&k=4&vs=human&first=x&moves=e5l9&utm_source=chat");
  await expect(page.getByRole("gridcell")).toHaveCount(108);
  await game.expectMarks({ O: "l9", X: "e5" });
  await expect(game.status).toContainText("4 in a row wins");
  await game.open("vs=best&moves=a1");
  await game.expectMarks({ O: "a1", X: "b2" });
});

test("an undo or a new game overtakes the computer's thinking", async ({ game }) => {
  await game.open("size=15&vs=best&moves=h8i9");
  await game.play("j7");
  await game.press("Undo");
  await game.expectMarks({ O: "h8", X: "i9" });
  await game.play("g7");
  await game.startNew("3×3");
  await game.play("a1");
  await game.expectMarks({ O: "a1", X: "b2" });
});

test("every board fits every screen", async ({ page, game }) => {
  for (const [size, corner] of [
    ["3", "c3"],
    ["26", "z26"],
    ["3x26", "z3"],
    ["26x3", "c26"],
  ]) {
    await game.open(`size=${size}`);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [820, 1180],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      const widest = () => page.evaluate(() => document.documentElement.scrollWidth);
      await expect.poll(widest, `${size} on ${width}x${height}`).toBeLessThanOrEqual(width);
      for (const name of ["a1", corner]) await game.cell(name).click({ trial: true });
    }
  }
});
