// The ways in which online board games are known to lose a move, a seat or a result.

import { O_WINS } from "../support/game.js";
import { Server } from "../support/server.js";
import { expect, takeTurns, test } from "./devices.js";

test("a host who is away sending the link doesn't miss the first move", async ({
  device,
  address,
}) => {
  const [o, x] = [await device(), await device()];
  await o.visit(`${address}?vs=link&first=x`);
  await o.page.waitForURL(/room=/);
  o.network = "silent";
  await x.visit(o.page.url());
  await x.play("b2");
  await o.reconnect();
  await o.expectMarks({ X: "b2" });
  await takeTurns(o, x, "a1");
});

test("a phone that slept finds out by itself that the game has ended", async ({ room }) => {
  const { o, x } = room;
  await takeTurns(o, x, "a1 a2 b1 b2");
  x.network = "silent";
  await o.play("c1");
  await expect(x.alert).toContainText("Your seat is kept");
  x.network = "sound";
  await expect(x.status).toContainText("O wins in 5 moves.");
  await expect(x.alert).toBeHidden();
});

test("a move that is sent twice, or whose answer is lost, is played once", async ({ room }) => {
  const { o, x } = room;
  o.network = "stuttering";
  await takeTurns(o, x, "b2 a1");
  o.network = "deaf";
  await o.cell("c3").click();
  await x.expectCell("c3", "O");
  await x.use("Undo");
  await x.play("a3");
  await o.reconnect();
  for (const side of [o, x]) await side.expectMarks({ O: "b2 c3", X: "a1 a3" });
  await expect(o.status).toContainText("O to play");
});

test("two quick taps play one move, however soon the answer comes", async ({ room: { o, x } }) => {
  o.network = "deaf";
  await o.cell("a1").click();
  await o.cell("b1").click();
  await x.expectCell("a1", "O");
  await x.play("c3");
  await o.reconnect();
  await o.expectCell("c3", "X");
  await takeTurns(o, x, "a3");
  await x.expectMarks({ O: "a1 a3", X: "c3" });
});

test("leaving a finished game doesn't change its winner", async ({ room: { o, x, link } }) => {
  await takeTurns(o, x, O_WINS);
  await o.page.goto("about:blank");
  await x.expectToRead("O is away.");
  await x.page.reload();
  await o.visit(link);
  for (const side of [o, x]) await expect(side.status).toContainText("O wins in 5 moves.");
});

test("a game goes on without a tap after the server is killed", ({ device }) =>
  Server.during(async (server) => {
    const [o, x] = [await device(), await device()];
    await o.visit(`${server.address}?vs=link`);
    await o.page.waitForURL(/room=/);
    await x.visit(o.page.url());
    await x.press("Join");
    await x.expectToRead("You are X.");
    await takeTurns(o, x, "b2");
    await server.kill();
    await expect(x.alert).toContainText("Your seat is kept");
    await x.cell("a1").click();
    await server.start();
    await o.expectMarks({ O: "b2", X: "a1" });
  }));

test("while the server is down, one move waits, and Start and Cancel mean what they say", ({
  device,
}) =>
  Server.during(async (server) => {
    const o = await device();
    for (const query of ["vs=human", "vs=link"]) {
      await o.visit(`${server.address}?${query}`);
      await o.page.waitForLoadState("networkidle");
      await server.kill();
      await expect(o.alert).toContainText("can’t be reached");
      await o.press("New game");
      await o.choose("Someone by link");
      await o.choose("4×4");
      await o.press("Start");
      await expect(o.dialog).toContainText("can’t be reached");
      await o.press("Cancel");
      for (const name of ["a1", "b1", "c1"]) await o.cell(name).click();
      await o.expectCell("c1", "free, waiting");
      await server.start();
      await o.expectMarks({ O: "c1" });
      await expect(o.page.getByRole("gridcell")).toHaveCount(9);
    }
  }));

test("Cancel cancels a Start that has had no answer", async ({ device, address }) => {
  const o = await device();
  await o.visit(`${address}?moves=b2`);
  o.network = "deaf";
  await o.press("New game");
  await o.choose("Someone by link");
  await o.press("Start");
  await o.press("Cancel");
  await o.reconnect();
  await o.play("a1");
  await o.expectMarks({ O: "b2", X: "a1" });
  expect(o.page.url()).not.toContain("room=");
});

test("after a restart an offer is said to have lapsed, and a dismissed notice stays away", ({
  device,
}) =>
  Server.during(async (server) => {
    const [o, x] = [await device(), await device()];
    await o.visit(`${server.address}?vs=link`);
    await o.page.waitForURL(/room=/);
    await x.visit(o.page.url());
    await x.press("Join");
    await x.expectToRead("You are X.");
    await x.use("Offer draw");
    await expect(o.button("Accept")).toBeVisible();
    await server.kill();
    await o.press("Dismiss");
    await o.press("Accept");
    await o.page.waitForEvent("websocket", { timeout: 1500 }).catch(() => {});
    await expect(o.alert).toBeHidden();
    await server.start();
    for (const side of [o, x]) await expect(side.status).toContainText("The offer has lapsed.");
  }));
