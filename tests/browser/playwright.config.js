/** @import { Options } from "./support/fixtures.js" */
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { launchOptions, TARGET } from "./support/places.js";

export default defineConfig(
  /** @type {import("@playwright/test").PlaywrightTestConfig<{}, Options>} */ ({
    outputDir: join(TARGET, "browser-tests"),
    fullyParallel: true,
    forbidOnly: true,
    workers: 2,
    reporter: "dot",
    // Nothing is timed. These only end a test that has hung, so they allow for a busy machine.
    timeout: 180_000,
    expect: { timeout: 30_000 },
    use: { launchOptions, actionTimeout: 30_000, reducedMotion: "reduce" },
    projects: [
      // axe is slow, and both hosts have the same styles, so one scheme will do for this one.
      {
        name: "site",
        use: { host: "site" },
        testIgnore: ["browser/serve/*", "browser/engines/*"],
        grepInvert: /axe.* dark/,
      },
      {
        name: "serve",
        use: { host: "serve" },
        testIgnore: ["browser/site/*", "browser/engines/*"],
      },
      // One after another, so that each browser is started only once.
      { name: "engines", testMatch: "browser/engines/*.spec.js", fullyParallel: false },
    ],
  }),
);
