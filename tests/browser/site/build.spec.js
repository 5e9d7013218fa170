import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT, SITE } from "../support/places.js";

/**
 * @param {Record<string, string>} files What the folder has beforehand.
 */
function buildAmong(files) {
  const folder = test.info().outputPath("site");
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const python = process.env.PYTHON ?? "python3";
  const run = spawnSync(python, ["scripts/site.py", folder], { cwd: ROOT, encoding: "utf8" });
  /** @param {string} name */
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return { ...run, folder, read };
}

test("a build replaces an earlier one, and leaves other files", () => {
  const { status, folder, read } = buildAmong({
    "service-worker.js": 'const BUILD = {"files": ["index.html", "old.js", "../outside"]};',
    "index.html": "old",
    "old.js": "old",
    CNAME: "mine",
    "../outside": "mine",
  });
  expect(status).toBe(0);
  expect(existsSync(join(folder, "old.js"))).toBe(false);
  expect([read("CNAME"), read("../outside")]).toEqual(["mine", "mine"]);
  expect(read("index.html")).toContain("default-src 'none'");
  // The same source gives the same version, so that nobody is sent it twice.
  expect(read("service-worker.js")).toBe(readFileSync(join(SITE, "service-worker.js"), "utf8"));
});

test("a build writes nothing where it would replace someone's file", () => {
  const { status, stderr, folder, read } = buildAmong({ "index.html": "mine" });
  expect(status).toBe(1);
  expect(stderr).toContain("index.html is not from an earlier build");
  expect([readdirSync(folder), read("index.html")]).toEqual([["index.html"], "mine"]);
});
