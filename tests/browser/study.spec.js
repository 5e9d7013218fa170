import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

test.beforeEach(async ({ page, game }) => {
  await game.open("moves=b2a1");
  await game.use("Analyse");
  await game.press("Previous move");
  await game.expectMarks({ O: "b2" });
  await game.play("b1");
  await page.getByRole("textbox", { name: "Comment" }).fill("An <b>edge</b> {loses}.");
  await game.play("c1");
});

test("variations and comments outlast a reload, and go into a link and a file", async ({
  page,
  game,
}) => {
  await page.waitForURL(/loses.*c1/);
  const link = page.url();
  const file = await game.download(() => game.use("Download"));
  expect(readFileSync(file, "utf8")).toContain("b2 (a1) (b1 {An <b>edge</b> {loses\\}.} c1)");
  for (const reopen of [
    () => page.reload(),
    () => page.evaluate(() => localStorage.clear()).then(() => page.goto(link)),
    () => game.openFile(file),
  ]) {
    await reopen();
    await game.expectMarks({ O: "b2", X: "a1" });
    await game.press("Variations and comments");
    await game.press(/^1 O b2/);
    await game.press("b1");
    await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue(
      "An <b>edge</b> {loses}.",
    );
    await expect(game.button("2 X b1, has variations, has a comment")).toBeVisible();
  }
});

test("a variation can be deleted, brought back and made the main line", async ({ page, game }) => {
  await game.press("Previous move");
  await game.expectMarks({ O: "b2", X: "b1" });
  await game.press("Delete variation");
  await game.expectMarks({ O: "b2" });
  await expect(game.button("Delete variation")).toBeDisabled();
  await page.waitForURL((url) => !url.searchParams.has("study"));
  await game.press("Undo delete");
  await game.press("Make main line");
  await game.press("Done");
  await game.expectMarks({ O: "c1 b2", X: "b1" });
  await game.press("Undo");
  await expect(page.getByText("An <b>edge</b> {loses}.")).toBeVisible();
  expect(new URL(page.url()).searchParams.get("study")).toMatch(/^b2 \(b1 .* c1\) \(a1\)$/);
});
