// Where the things under test are. `scripts/test.py` builds them.

import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(TARGET, "site");
export const PROGRAM = join(TARGET, "debug", "noughts");

const folders = (process.env.PATH ?? "").split(delimiter);

/**
 * @param {...string} names
 * @returns {string | undefined} The first of these programs that is on the PATH.
 */
export const findProgram = (...names) =>
  names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

const installed = findProgram("chromium", "chromium-browser", "google-chrome");

/** With no path, Playwright takes its own Chromium. */
export const launchOptions = { executablePath: process.env.NOUGHTS_CHROMIUM || installed };
