// Two phones take turns by sending each other the address.

/** @import { Browser } from "@playwright/test" */
import { expect, test } from "../support/fixtures.js";
import { Game, hurry } from "../support/game.js";

/** @param {Browser} browser */
async function anotherPhone(browser) {
  const context = await browser.newContext();
  await hurry(context);
  return new Game(await context.newPage());
}

/**
 * @param {Game} from
 * @param {Game} to
 */
async function send(from, to) {
  await expect(from.button("Send the link")).toBeVisible();
  await to.page.goto(from.page.url());
  await to.untilReady();
}

test("each phone plays its own side, and keeps one game and one score", async ({
  browser,
  game,
}) => {
  const phones = [game, await anotherPhone(browser)];
  await game.open();
  await game.play("a1");
  await game.press("Invite");
  await expect(game.dialog).toContainText(/Send this link to your friend.*noughts serve/s);
  await game.press("Close");
  const firstLink = game.page.url();
  await game.cell("c3").click();
  await expect(game.status).toContainText("It is X's turn");
  for (const [index, cell] of ["a2", "b1", "b2", "c1"].entries()) {
    const [sender, mover] = index % 2 ? [phones[1], phones[0]] : phones;
    await send(sender, mover);
    await expect(mover.status).toContainText(/[OX] plays/);
    await mover.play(cell);
  }
  await send(game, phones[1]);
  await expect(phones[1].status).toContainText("O has made a line");
  await game.press("Play again");
  await game.expectMarks({});
  await send(game, phones[1]);
  await phones[1].play("b2");
  await send(phones[1], game);
  for (const phone of phones) {
    await phone.expectScore(/1 win for O, 0 wins for X/);
    expect(await phone.earlierGames()).toEqual(["3x3, after 1 move", "3x3, O won in 5 moves"]);
  }
  await phones[1].page.goto(firstLink);
  await expect(phones[1].status).toContainText("O wins in 5 moves.");
});

test("whoever resigns loses, even after their own move", async ({ browser, game }) => {
  const friend = await anotherPhone(browser);
  await game.open("vs=link");
  await game.press("Close");
  await game.play("b2");
  await game.use("Resign");
  await game.press("Yes, resign");
  await expect(game.status).toContainText("O resigns.");
  await send(game, friend);
  await expect(friend.status).toContainText("X wins in 1 move. O resigns.");
  await expect(friend.button("Undo")).toBeDisabled();
});

test("a friend who is invited takes the computer's side", async ({ browser, game }) => {
  const friend = await anotherPhone(browser);
  await game.open("vs=best&moves=a1b2");
  await game.press("Invite");
  await game.press("Close");
  await game.play("c3");
  await send(game, friend);
  await friend.play("b1");
  await friend.expectMarks({ O: "a1 c3", X: "b1 b2" });
});
