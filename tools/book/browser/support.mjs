// Opens the built book from its files in Chromium, as a reader would.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const site = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "book/site");

/** @type {BrowserContextOptions} */
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true };

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
assert(executablePath, "the browser tests need `chromium` on the PATH");

const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/**
 * Opens a page until the test ends. The test fails if a script throws, or if a file does not load.
 * @param {TestContext} test
 * @param {string} address such as `docs/guide/2-nim.html`
 * @param {BrowserContextOptions} options
 * @returns {Promise<Page>}
 */
export async function open(test, address, options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ offline: true, permissions, ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(urlOf(address));
  return page;
}

/** @param {string} address */
export function urlOf(address) {
  return new URL(address, pathToFileURL(`${site}/`)).href;
}

/**
 * The addresses of the built pages that match a pattern. There must be some.
 * @param {RegExp} pattern
 */
export function addresses(pattern) {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" });
  const found = files.filter((file) => pattern.test(file)).sort();
  assert(found.length > 0, `no page matches ${pattern}`);
  return found;
}
