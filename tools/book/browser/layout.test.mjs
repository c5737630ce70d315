import assert from "node:assert/strict";
import { test } from "node:test";
import { addresses, open, phone, urlOf } from "./support.mjs";

const TEXT_PAGES = /^(docs\/.*|index.*|problems\/[^/]+\/(index|editorial).*)\.html$/;
/** The width of A4 inside ordinary margins. */
const PAPER_WIDTH = "180mm";

/**
 * Runs in the page. Opens the hints and answers, and describes whatever is cut off with no sign.
 * @param {string} width of the page, in CSS
 */
function cutOff(width) {
  const root = document.body;
  root.style.width = width;
  for (const fold of document.querySelectorAll("main details:not(.file)")) {
    fold.setAttribute("open", "");
  }
  // The browser would send this a moment later.
  root.dispatchEvent(new Event("toggle"));
  const faults = root.scrollWidth > root.clientWidth ? ["the page is too wide"] : [];
  for (const scroller of document.querySelectorAll(".scroller")) {
    const sign = getComputedStyle(scroller.parentElement ?? root, "::before");
    const hasSign = sign.content.includes("→") && sign.display !== "none";
    if (scroller.scrollWidth > scroller.clientWidth + 1 && !hasSign) {
      faults.push(scroller.textContent.slice(0, 60));
    }
  }
  return faults;
}

test("nothing is cut off without a sign, on a phone or on paper", async (t) => {
  const page = await open(t, "index.html", phone);
  const faults = [];
  for (const address of [...addresses(TEXT_PAGES), "problems/p3210/src/main.rs.html"]) {
    await page.emulateMedia({ media: "screen" });
    await page.goto(urlOf(address));
    const onPhone = await page.evaluate(cutOff, "100%");
    await page.emulateMedia({ media: "print" });
    const onPaper = await page.evaluate(cutOff, PAPER_WIDTH);
    faults.push(...onPhone.map((fault) => `${address}, on a phone: ${fault}`));
    faults.push(...onPaper.map((fault) => `${address}, on paper: ${fault}`));
  }
  assert.deepEqual(faults, []);
});

test("a phone shows the table of problems and p3210's formulas whole", async (t) => {
  const page = await open(t, "docs/guide/problems.html", phone);
  await page.getByLabel("Show the topics").check();
  assert.equal(await page.locator(".scrolls").count(), 0);
  await page.goto(urlOf("problems/p3210/editorial.html"));
  assert.equal(await page.locator(".scrolls math").count(), 0);
  assert((await page.locator(".scrolls pre").count()) > 0);
});

test("a phone opens the contents with a button", async (t) => {
  const page = await open(t, "index.html", phone);
  assert(await page.isHidden("#contents"));
  await page.tap("#menu");
  await page.locator("#contents").getByText("2. Nim", { exact: true }).tap();
  await page.waitForURL(urlOf("docs/guide/2-nim.html"));
});

test("paper gets the text and nothing else, in dark ink", async (t) => {
  const page = await open(t, "problems/p3210/editorial.html", { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("header, nav, button").filter({ visible: true }).count(), 0);
  assert.equal(await page.innerText("body"), await page.innerText("article"));
  const ink = await page.$eval("article", (article) => getComputedStyle(article).color);
  assert(contrast(ink, "rgb(255, 255, 255)") >= 7);
});

/**
 * The ratio that WCAG defines.
 * @param {string[]} colours two, as `rgb(R, G, B)`
 */
function contrast(...colours) {
  const luminances = colours.map((colour) => {
    const [red, green, blue] = (colour.match(/\d+/g) ?? [])
      .map((level) => Number(level) / 255)
      .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`text has a contrast of 4.5 in the ${colorScheme} theme`, async (t) => {
    const page = await open(t, "problems/p3210/editorial.html", { colorScheme });
    /** @type {(selector: string, property: "color" | "backgroundColor") => Promise<string>} */
    const style = (selector, property) =>
      page.$eval(selector, (element, name) => getComputedStyle(element)[name], property);
    for (const text of ["article p", "article a", ".note", ".comment", ".keyword", ".literal"]) {
      for (const ground of ["body", "pre"]) {
        const ratio = contrast(await style(text, "color"), await style(ground, "backgroundColor"));
        assert(ratio >= 4.5, `${text} on ${ground}: ${ratio}`);
      }
    }
  });
}

test("the chosen theme stays, also on the page of a file", async (t) => {
  const page = await open(t, "index.html", { colorScheme: "light" });
  await page.click("#theme");
  await page.goto(urlOf("common/src/nim.rs.html"));
  assert.equal(await page.$eval("body", (body) => getComputedStyle(body).colorScheme), "dark");
});
