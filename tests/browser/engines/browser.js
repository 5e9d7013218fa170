// Firefox or WebKit, driven by WebDriver, since Playwright can drive only its own builds of them.

/** @import { AddressInfo } from "node:net" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findProgram } from "../support/places.js";

/**
 * @typedef {object} Engine
 * @property {string[]} driver Its command, which takes `--port`.
 * @property {object} capabilities
 * @property {boolean} isInstalled
 */

const firefox = findProgram("firefox-esr", "firefox");

/** @type {Record<"Firefox" | "WebKit", Engine>} */
export const ENGINES = {
  Firefox: {
    driver: ["geckodriver", "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
    isInstalled: Boolean(firefox && findProgram("geckodriver")),
  },
  WebKit: {
    // It has no headless mode.
    driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: {},
    isInstalled: Boolean(findProgram("xvfb-run") && findProgram("WebKitWebDriver")),
  },
};

export class Browser {
  #session;

  /** @param {string} session Its address. */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {Engine} engine
   * @param {(browser: Browser) => Promise<void>} use
   */
  static async during({ driver: [program, ...flags], capabilities }, use) {
    const [port, home] = [await freePort(), await mkdtemp(join(tmpdir(), "noughts-"))];
    // In a process group of its own, so that all that it starts can be ended with it.
    const driver = spawn(program, [...flags, `--port=${port}`], {
      detached: true,
      env: { ...process.env, HOME: home, TMPDIR: home },
      stdio: "ignore",
    });
    await once(driver, "spawn");
    try {
      const origin = `http://127.0.0.1:${port}`;
      await expect(() => ask(`${origin}/status`)).toPass({ timeout: 30_000 });
      const wanted = { capabilities: { alwaysMatch: capabilities } };
      const { sessionId } = await ask(`${origin}/session`, wanted);
      await use(new Browser(`${origin}/session/${sessionId}`));
    } finally {
      process.kill(-Number(driver.pid));
      await rm(home, { recursive: true, maxRetries: 10 });
    }
  }

  /** @param {string} url */
  async visit(url) {
    await ask(`${this.#session}/url`, { url });
  }

  /** @returns {Promise<string>} */
  address() {
    return ask(`${this.#session}/url`);
  }

  /**
   * @param {string} script The body of a function.
   * @returns {Promise<any>} What it returns in the page.
   */
  run(script) {
    return ask(`${this.#session}/execute/sync`, { script, args: [] });
  }

  /** @param {string} selector */
  async click(selector) {
    const found = await ask(`${this.#session}/element`, { using: "css selector", value: selector });
    await ask(`${this.#session}/element/${Object.values(found)[0]}/click`, {});
  }
}

/**
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function ask(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(
    url,
    body && { method: "POST", headers, body: JSON.stringify(body) },
  );
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** WebKit's driver can't be left to choose one, since it doesn't say which. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
