// Lists whatever a folder uses that one of the oldest browsers lacks: `main.js [FOLDER TSCONFIG...]`.
// A comment with `compat: FEATURE` allows that feature, and those under it, throughout its file.

/** @import { Use } from "./tables.js" */
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { usesInCss } from "./css.js";
import { usesInHtml } from "./html.js";
import { usesInScripts } from "./js.js";
import { browsersWithout } from "./tables.js";

const given = process.argv.slice(2);
const [folder, ...projects] = given.length
  ? given
  : ["web", "tsconfig.json", "web/site/tsconfig.json"];
const scripts = usesInScripts(projects.map((it) => resolve(it)));

/** @type {Record<string, (text: string, path: string) => Use[]>} */
const READERS = {
  ".css": usesInCss,
  ".html": usesInHtml,
  ".js"(_, path) {
    const uses = scripts.get(resolve(path).replaceAll("\\", "/"));
    if (!uses) throw new Error(`${path} is in no tsconfig.json, and so can't be checked.`);
    return uses;
  },
};

for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
  if (!(extname(name) in READERS)) continue;
  const path = join(folder, name);
  const text = readFileSync(path, "utf8");
  const allowed = [...text.matchAll(/compat: ([\w.-]*\w)/g)].map(([, feature]) => `${feature}.`);
  for (const { feature, offset } of READERS[extname(name)](text, path)) {
    const browsers = browsersWithout(feature);
    if (browsers.length === 0 || allowed.some((it) => `${feature}.`.startsWith(it))) continue;
    const line = text.slice(0, offset).split("\n").length;
    console.log(`${path}:${line}: ${feature} is not in ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
