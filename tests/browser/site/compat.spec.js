// The linter that holds the page to the oldest browsers.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/places.js";

/** Lines of each file, with the feature that is too new in each, if any. */
const SAMPLES = {
  "a.js": [
    ["[1].findLast(Boolean);", "javascript.builtins.Array.findLast"],
    ["new Uint8Array(1).at(0);", "javascript.builtins.TypedArray.at"],
    ["Object.hasOwn({}, 'a');", "javascript.builtins.Object.hasOwn"],
    ["new Intl.Segmenter();", "javascript.builtins.Intl.Segmenter"],
    ["structuredClone(1);", "api.structuredClone"],
    ["window.structuredClone(1);", "api.structuredClone"],
    ["crypto.randomUUID();", "api.Crypto.randomUUID"],
    ["AbortSignal.timeout(1);", "api.AbortSignal.timeout_static"],
    ["document.querySelector('dialog')?.showModal();", "api.HTMLDialogElement.showModal"],
    ["document.body.ariaLabel = '';", "api.Element.ariaLabel"],
    ["const { inert } = document.body;", "api.HTMLElement.inert"],
    ['new Worker("a", { type: "module" });', "api.Worker.Worker.ecmascript_modules"],
    ["/(?<=a)b/;", "javascript.regular_expressions.lookbehind_assertion"],
    ["class A { static {} }", "javascript.classes.static.initialization_blocks"],
    ["({ at: () => 1 }).at(); document.body.replaceChildren();"],
    ["navigator.locks; // compat: api.Navigator.locks"],
  ],
  "a.css": [
    ["a { scale: 2 }", "css.properties.scale"],
    ["a { overflow: clip }", "css.properties.overflow.clip"],
    ["a { --b: 1dvh }", "css.types.length.viewport_percentage_units_dynamic"],
    ["a { color: color-mix(in srgb, red, blue) }", "css.types.color.color-mix"],
    ["a:has(b) {}", "css.selectors.has"],
    ["a { b { top: 0 } }", "css.selectors.nesting"],
    ["a { & b { top: 0 } }", "css.selectors.nesting"],
    ["@layer a;", "css.at-rules.layer"],
    ["@media (width < 1px) {}", "css.at-rules.media.range_syntax"],
    ["a { appearance: none }", "css.properties.appearance"],
    ["a { -webkit-appearance: none; appearance: none }"],
    ["@supports (height: 1dvh) { a { height: 1dvh } }"],
    ["@media (min-width: 1px) { a:is(b) { aspect-ratio: 1; gap: min(1px, 1vw) } }"],
  ],
  "a.html": [
    ["<dialog></dialog>", "html.elements.dialog"],
    ['<p title="popover" inert></p>', "html.global_attributes.inert"],
  ],
};

test("the linter names what is too new, and nothing else", () => {
  const folder = test.info().outputPath("web");
  mkdirSync(folder);
  const project = join(folder, "tsconfig.json");
  writeFileSync(project, JSON.stringify({ extends: join(ROOT, "tsconfig.json"), include: ["."] }));
  const expected = Object.entries(SAMPLES).flatMap(([name, lines]) => {
    writeFileSync(join(folder, name), lines.map(([line]) => line).join("\n"));
    return lines.flatMap(([, feature], index) =>
      feature ? `${name}:${index + 1}: ${feature}` : [],
    );
  });
  const linter = join(ROOT, "scripts/compat/main.js");
  const run = spawnSync(process.execPath, [linter, folder, project], { encoding: "utf8" });
  expect(run.stderr).toBe("");
  expect(run.stdout.match(/a\.\w+:\d+: \S+/g)?.sort()).toEqual(expected.sort());
  expect(run.status).toBe(1);
});
