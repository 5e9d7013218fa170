/** @import { Page } from "@playwright/test" */
import { expect } from "@playwright/test";

/**
 * Waits for a service worker to have the whole site, and to take charge of the page.
 *
 * @param {Page} page
 */
export const untilKept = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
