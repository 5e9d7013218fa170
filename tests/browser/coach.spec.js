import { expect, test } from "./support/fixtures.js";
import { O_WINS } from "./support/game.js";

test("a hint has its reason", async ({ game }) => {
  await game.open("vs=human&moves=a1b2b1");
  await game.press("Hint");
  await game.expectCell("c1", "free, the hint");
  await expect(game.status).toContainText("It blocks O's line");
});

test("every cell has its value, in words", async ({ game }) => {
  await game.open("vs=human&moves=a1");
  await game.use("Show values");
  await game.expectCell("b2", "free, draw");
  await expect(game.cell("c3")).toHaveText("loss");
  await game.play("c3");
  await game.expectCell("c1", "free, win");
  await game.use("Show values");
  await game.expectCell("c1", "free$");
});

test("a review shows a better move, which can then be tried", async ({ game }) => {
  await game.open("vs=human");
  await game.play(O_WINS);
  await game.press("Review");
  await game.expectCell("b2", "free, a better move");
  await game.expectMarks({ O: "a1", X: "a2" });
  await game.press("Next move");
  await game.expectMarks({ O: "a1 b1", X: "a2" });
  await game.use(/^2 X a2.*losing move/);
  await game.expectMarks({ O: "a1", X: "a2" });
  await game.press("Try again");
  await game.expectMarks({ O: "a1" });
  await game.expectCell("b2", "free, the hint");
  await game.play("b2");
  await game.use("Earlier games");
  await expect(game.button(/O won in 5 moves/)).toBeVisible();
});

test("the analysis board rates moves for either side, and leaves the game alone", async ({
  game,
  page,
}) => {
  await game.open("vs=easy&moves=a1b2");
  await game.use("Analyse");
  await game.play("c3 a3");
  await game.expectCell("c1", "free, choice 1, wins in 2");
  await expect(page.locator("#standing")).toHaveText("Proved: O wins.");
  await game.press(/^c1: wins in 2/);
  await game.expectMarks({ O: "a1 c1 c3", X: "b2 a3" });
  await game.press("Previous move");
  await game.press("Previous move");
  await game.play("a2");
  await expect(page.locator("#standing")).toHaveText("Proved: a draw.");
  await game.press("Done");
  await game.expectMarks({ O: "a1", X: "b2" });
});

test("a review's graph can be clicked, and a fault's lines stepped through", async ({
  game,
  page,
}) => {
  await game.open("vs=human&moves=b2b1a1a2c3");
  await game.press("Review");
  await expect(game.status).toContainText("last changed at move 2");
  const graph = page.getByRole("slider");
  await expect(graph).toHaveAttribute("aria-valuetext", "Move 2: 100% for O, proved");
  await game.press("Show why");
  for (let step = 1; step < 5; step++) await game.press("Next move");
  await expect(game.status).toContainText("O wins in 7 moves.");
  await game.press("Show better");
  await expect(game.status).toContainText("In place of move 2 (proved): 1 of 8.");
  await graph.click({ position: { x: 5, y: 20 } });
  await game.expectMarks({ O: "b2" });
  await page.keyboard.press("ArrowRight");
  await game.expectMarks({ O: "b2", X: "b1" });
});

for (const [width, height] of [
  [390, 720],
  [768, 1024],
]) {
  test(`at ${width}x${height}, a review's board, advice and buttons stay in view`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open("size=15&vs=human&moves=h8i9i8h9j8a1k8l8g8");
    await game.press("Review");
    await expect(page.locator("#status")).toContainText("was better");
    for (const button of ["Show why", "Next move", "Show better"]) {
      for (const id of ["#stage", "#status", "#step-on", "#better"]) {
        await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
      }
      await game.press(button);
    }
  });
}

test("threats are told while values are on show", async ({ game }) => {
  await game.open("vs=human&moves=a1b2b1");
  await game.use("Show values");
  await game.expectCell("c1", "free, draw");
  await game.use("Threats");
  await expect(game.status).toContainText("O can finish a line at c1");
  await game.expectCell("c1", "free, draw");
});

test("a large board shows only the values that are known", async ({ game }) => {
  await game.open("size=15&vs=human&moves=h8i9i8h9j8");
  await game.use("Show values");
  await expect(game.cell("a1")).toHaveText("−");
  await game.expectCell("g8", "free$");
});

test("a missed puzzle shows its refutation, and is reopened with its goal", async ({
  game,
  page,
}) => {
  await game.open("size=15&puzzle=2");
  await expect(game.status).toContainText("O to play and win in 2.");
  await game.cell("a1").click();
  await game.expectCell("a1", "free, where O would play");
  await expect(page.locator('[aria-label*="where X would play"]')).toBeVisible();
  await game.open("vs=human");
  await game.use("Earlier games");
  await game.dialog.locator("button.open").click();
  await expect(game.status).toContainText("Puzzle: win in 2");
});

test("threats are told, and their marks pointed at", async ({ game }) => {
  await game.open("size=15&moves=h8a1i8a3j8");
  await game.use("Threats");
  await expect(game.status).toContainText("O has an open three (h8 i8 j8)");
  await game.expectCell("i8", "O, pointed at");
});

test("a puzzle outlasts a reload, is solved, and leads to the next", async ({ game, page }) => {
  await game.open("puzzle=1");
  await expect(game.status).toContainText("O to play and win in 1.");
  await page.reload();
  await expect(game.status).toContainText("O to play and win in 1.");
  await game.press("Hint");
  await page.getByRole("gridcell", { name: /the hint/ }).click();
  await expect(game.status).toContainText("Solved: a win in 1");
  await game.press("Next puzzle");
  await expect(game.status).toContainText("O to play and win in 1.");
});

test("the dialog offers puzzles, and a board with none says so", async ({ game }) => {
  await game.open("vs=human");
  await game.startNew("A puzzle");
  await expect(game.status).toContainText("O to play and win in 2.");
  await game.open("puzzle=6");
  await expect(game.alert).toContainText("No puzzle with a win in 6");
});
