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
  const jobs = GAMES.map(jobFor);
  const natives = jobs.map(thinkNatively);
  for (const name of ["full-simd", "full-plain"]) {
    const seconds = { native: 0, browser: 0 };
    for (const [index, job] of jobs.entries()) {
      const browser = await page.evaluate(thinkInWorker, { name, job });
      assert.deepEqual(browser.answers, natives[index].answers);
      seconds.native += natives[index].seconds;
      seconds.browser += browser.seconds;
    }
    const share = Math.round((100 * seconds.native) / seconds.browser);
    console.log(`the engine in ${name}: the same moves, at ${share}% of native speed`);
  }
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
 * @param {{ name: string, job: string }} task The module's name, and the job.
 * @returns {Promise<Thought>}
 */
async function thinkInWorker({ name, job }) {
  const module = await WebAssembly.compile(
    await (await fetch(`workers/${name}_bg.wasm`)).arrayBuffer(),
  );
  const start = performance.now();
  const worker = new Worker("workers/worker.js");
  worker.postMessage({ module, bindings: `${name}.js` });
  worker.postMessage({ job });
  const { data } = await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  });
  worker.terminate();
  return { answers: [JSON.parse(data.answer)], seconds: (performance.now() - start) / 1000 };
}
