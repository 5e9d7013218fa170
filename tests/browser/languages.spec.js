import { expect, test } from "./support/fixtures.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Makes English a third longer, and puts Cyrillic letters in place of its own.
 * @param {Page} page
 */
function stretchEnglish(page) {
  const stretch = `
    const odd = (letter) => String.fromCharCode(letter.toLowerCase().charCodeAt(0) + 975).repeat("aeiou".includes(letter) ? 2 : 1);
    const stretch = (parts) => parts.map((it) => typeof it === "string" ? it.replace(/[a-z]/gi, odd)
      : { ...it, variants: it.variants?.map(([name, inner]) => [name, stretch(inner)]) });
    for (const key in messages) messages[key] = stretch(messages[key]);`;
  return page.route("**/words/en.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()) + stretch });
  });
}

/** Runs in the page. It lists any English that is on show or is read aloud, and any text that is cut off. */
function faultsOnShow() {
  const faults = [];
  // Dates are in the browser's words for the page's language, which here is still English.
  for (const element of document.querySelectorAll("body *")) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility() || element.closest("#language, textarea")) continue;
    const own = [...element.childNodes]
      .filter((it) => it instanceof Text)
      .map((it) => it.data)
      .join("")
      .trim();
    const said = [
      own,
      ...["aria-label", "placeholder", "alt"].map((it) => element.getAttribute(it) ?? ""),
    ];
    faults.push(
      ...(said
        .join(" ")
        .replace(/\S+\.agent|http:\S+|\w+ \d+, \d{4}.*[AP]M/g, "")
        .match(/\b[A-Za-z]{2,}\b/g) ?? []),
    );
    if (element instanceof HTMLSelectElement) {
      const pen = /** @type {CanvasRenderingContext2D} */ (
        document.createElement("canvas").getContext("2d")
      );
      pen.font = getComputedStyle(element).font;
      const chosen = element.selectedOptions[0]?.text ?? "";
      if (pen.measureText(chosen).width > box.width) faults.push(`cut off: #${element.id}`);
    }
    // What is only for a screen reader has a box of one pixel.
    if (!own || box.width <= 1 || element.closest("svg, option")) continue;
    const text = document.createRange();
    text.selectNodeContents(element);
    const { left, right } = text.getBoundingClientRect();
    const frame = (element.closest("button, label") ?? element).getBoundingClientRect();
    if (left < Math.max(0, frame.left) - 1 || right > Math.min(innerWidth, frame.right) + 1) {
      faults.push(`cut off: ${element.outerHTML.slice(0, 90)}`);
    }
  }
  return faults;
}

test("in a longer language, no screen has English left or anything cut off at 320 pixels", async ({
  page,
  game,
  host,
}) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 640 });
  await stretchEnglish(page);
  /** @type {(name: string) => Promise<void>} */
  const read = async (name) => expect.soft(await page.evaluate(faultsOnShow), name).toEqual([]);
  /** @type {(id: string, shown: string) => Promise<void>} */
  const visit = async (id, shown) => {
    if (await page.locator("#more[aria-expanded=false]").isVisible())
      await page.locator("#more").click();
    await page.locator(`#${id}, [href="#${id}"]`).click();
    await expect(page.locator(shown).first()).toBeVisible();
    await read(id);
    if (shown === "dialog[open]") await page.keyboard.press("Escape");
  };
  await game.open("vs=auto&moves=b2a1");
  await read("a new game");
  for (const id of ["new-game", "share", "text", "earlier", "show-progress", "resign"])
    await visit(id, "dialog[open]");
  await visit("teach", "#teach-stage .cell");
  await game.open("moves=b2b1a1a2c3");
  await read("a finished game");
  await visit("review", "#retry");
  await game.open("size=15&rule=renju&moves=h8i9");
  await visit("threats", "#threats");
  await visit("analyse", "#leave-review");
  await game.open("size=15&opening_rule=swap2&clock=5m&moves=h8i9h9");
  await read("an opening rule's question");
  await game.open("puzzle=1");
  await expect(page.locator("#next-puzzle")).toBeEnabled();
  await read("a puzzle");
  // Under `serve` that opens a room, and on the static site a game by link.
  await game.open("vs=link");
  if (host === "serve") await page.waitForURL(/room=/);
  else await expect(page.locator("dialog[open]")).toBeVisible();
  await read("an invitation");
  await page.keyboard.press("Escape");
  await page.getByRole("gridcell").nth(4).click();
  await read("a game with someone far away");
  if (host === "serve") await visit("share", "dialog[open]");
});

test("the switch keeps the game, and only the languages in use are loaded", async ({
  page,
  game,
}) => {
  /** @type {Set<string | undefined>} */
  const loaded = new Set();
  page.on("request", (it) => it.url().includes("/words/") && loaded.add(it.url().split("/").pop()));
  await game.open();
  await game.play("b2");
  if (await game.button("More").isVisible()) await game.press("More");
  await page.getByLabel("Language").selectOption({ label: "Русский" });
  await expect(game.status).toContainText("Ход 2");
  await page.reload();
  await expect(game.status).toContainText("Ход 2");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  expect([...loaded].sort()).toEqual(["en.js", "languages.js", "ru.js"]);
});

test("a language that can't be fetched gives way to English", async ({ page, game }) => {
  await page.route("**/words/de.js", (route) => route.abort());
  await game.open("lang=de");
  await game.play("b2");
  await expect(game.status).toContainText("Move 2");
});

for (const [locale, query, tag] of [
  ["zh-TW", "", "zh-Hant"],
  ["is", "", "en"],
  ["de", "lang=pt_BR", "pt"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser in ${locale} that opens "?${query}" reads ${tag}`, async ({ page, game }) => {
      await game.open(query);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
    });
  });
}
