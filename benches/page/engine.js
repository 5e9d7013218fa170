// The same jobs in the site's worker and natively, which must give the same moves.

/** @import { Page } from "@playwright/test" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { ROOT } from "../../tests/browser/support/places.js";

const NODES = 1_000_000;
const GAMES = [
  { size: "15x15", in_a_row: 5, moves: ["h8", "i9", "j8", "i8"] },
  { size: "15x15", in_a_row: 5, moves: ["h8", "h9", "j10", "i9", "g9", "i7"] },
  { size: "9x9", in_a_row: 5, moves: ["e5", "d4", "f4", "d6"] },
  { size: "6x6", in_a_row: 5, moves: ["c3", "d4"] },
];

/** @param {Page} page */
export async function measureEngine(page) {
  await page.goto("/");
  const seconds = { native: 0, browser: 0 };
  for (const [seed, game] of GAMES.entries()) {
    const job = jobFor(game, seed);
    const [native, browser] = [thinkNatively(job), await page.evaluate(thinkInWorker, job)];
    assert.deepEqual(browser.answers, native.answers);
    seconds.native += native.seconds;
    seconds.browser += browser.seconds;
    const times = `${native.seconds.toFixed(2)} s natively, ${browser.seconds.toFixed(2)} s here`;
    console.log(`  ${game.size}: ${native.answers[0].finding.move} on both, in ${times}`);
  }
  const share = Math.round((100 * seconds.native) / seconds.browser);
  console.log(`the engine in the browser: ${share}% of native speed`);
}

/**
 * @param {(typeof GAMES)[number]} game
 * @param {number} seed
 */
function jobFor({ size, in_a_row, moves }, seed) {
  const game = { rules: { size, in_a_row, rule: "freestyle" }, first: "o", set_up: [], moves };
  const question = { number: 1, round: 0, task: { move: "best" }, game, limits: { nodes: NODES } };
  return JSON.stringify({ question, seed });
}

/**
 * @typedef {{ answers: { finding: { move: string } }[], seconds: number }} Thought
 *
 * @param {string} job
 * @returns {Thought}
 */
function thinkNatively(job) {
  const run = ["run", "--quiet", "--release", "--package=noughts-wasm", "--example=think", job];
  return JSON.parse(execFileSync("cargo", run, { cwd: ROOT, encoding: "utf8" }));
}

/**
 * Runs in the page. The time includes starting a worker, as it does after an undo.
 *
 * @param {string} job
 * @returns {Promise<Thought>}
 */
async function thinkInWorker(job) {
  const module = await WebAssembly.compile(
    await (await fetch("workers/noughts_bg.wasm")).arrayBuffer(),
  );
  const start = performance.now();
  const worker = new Worker("workers/thinker.js", { type: "module" });
  worker.postMessage({ module });
  worker.postMessage({ job });
  const { data } = await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  });
  worker.terminate();
  return { answers: [JSON.parse(data.answer)], seconds: (performance.now() - start) / 1000 };
}
