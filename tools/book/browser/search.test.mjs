import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { addresses, open, root, urlOf } from "./support.mjs";

/** @import { Page } from "playwright-core" */

/**
 * Types a query, and gives the address of each page that is listed.
 * @param {Page} page
 * @param {string} query
 */
async function search(page, query) {
  await page.fill("#search input", query);
  await page.waitForSelector("#results");
  return page.$$eval("#found-pages li > a:first-child", (links) =>
    links.map((link) => /** @type {HTMLAnchorElement} */ (link).href),
  );
}

const FIRST_RESULTS = {
  "docs/guide/1-winning-and-losing": ["必败点", "必胜点"],
  "docs/guide/15-a-game-of-your-own": ["C++", "c++ template"],
  "docs/guide/2-nim": ["nim", "尼姆游戏", "misere play", "异或"],
  "docs/guide/3-sprague-grundy": [
    "sprague grundy",
    "SpragueGrundy",
    "mex",
    "SG函数",
    "sg 函数",
    "Sprague-Grundy function",
    "Grundy number",
  ],
  "docs/guide/5-wythoff-and-fibonacci": ["威佐夫", "威 佐 夫 博弈", "wythoff", "Zeckendorf"],
  "problems/poj1704/index": ["poj1704", "POJ 1704", "ｐｏｊ１７０４", "georgia and bob", "P10507"],
  "problems/p3185/index": ["3185", "分裂游戏", "洛谷P3185", "luogu 3185"],
  "problems/cf1147f/index": ["CF 1147 F", "codeforces 1147f"],
  "problems/abc278g/index": ["abc278_g"],
};

for (const suffix of [".html", ".zh.html"]) {
  test(`a term, a title or an id leads first to its page, from index${suffix}`, async (t) => {
    const page = await open(t, `index${suffix}`);
    for (const [address, queries] of Object.entries(FIRST_RESULTS)) {
      for (const query of queries) {
        assert.equal((await search(page, query))[0], urlOf(address + suffix), query);
      }
    }
  });
}

test("every id leads first to its statement", async (t) => {
  const page = await open(t, "docs/guide/2-nim.html");
  for (const address of addresses(/^problems\/[^/]+\/index\.html$/)) {
    assert.equal((await search(page, address.split("/")[1]))[0], urlOf(address));
  }
});

test("every term of the glossary leads first to its chapter", async (t) => {
  const page = await open(t, "index.html");
  const glossary = readFileSync(join(root, "docs/guide/glossary.md"), "utf8");
  const rows = [...glossary.matchAll(/^\| ([^|]+) \| ([^|]+) (?:\|.*)?\| \[\d+\]\(([^)#]+)\.md/gm)];
  assert(rows.length > 40);
  for (const [, english, chinese, chapter] of rows) {
    for (const term of `${english}, ${chinese}`.split(", ")) {
      assert.equal((await search(page, term))[0], urlOf(`docs/guide/${chapter}.html`), term);
    }
  }
});

test("Enter opens the top of the first result", async (t) => {
  const page = await open(t, "problems/p2197/index.html");
  await page.fill("#search input", "威佐夫");
  await page.press("#search input", "Enter");
  await page.waitForURL(urlOf("docs/guide/5-wythoff-and-fibonacci.html"));
});

test("open text is quoted, but a hint or a folded answer is not", async (t) => {
  for (const address of ["problems/p1290/index.html", "docs/guide/2-nim.html"]) {
    const page = await open(t, address);
    const excerpts = page.locator(`.excerpt[href*="${address}"]`);
    const shown = await page.locator("article > p").first().innerText();
    await search(page, shown.slice(0, 40));
    assert.equal(await excerpts.count(), 1, shown);
    const folded = (await page.locator("article details p").last().textContent()) ?? "";
    await search(page, folded.slice(0, 40));
    assert.equal(await excerpts.count(), 0, folded);
  }
});

test("an editorial is listed only in a fold, and never quoted", async (t) => {
  const page = await open(t, "index.html");
  await search(page, "165580141");
  const result = page.locator("#found-editorials a");
  assert.equal(await result.getAttribute("href"), "problems/p1290/editorial.html");
  assert(await result.isHidden());
  assert.doesNotMatch((await page.textContent("#results")) ?? "", /165580141/);
});

test("a problem's id does not list the chapter that solves it", async (t) => {
  const page = await open(t, "index.html");
  const found = await search(page, "poj1704");
  assert(!found.includes(urlOf("docs/guide/4-staircase-and-nim-k.html")));
  assert.doesNotMatch(await page.innerText("#results"), /staircase/i);
});

test("what another page says about a problem is never quoted", async (t) => {
  for (const start of ["index.html", "index.zh.html"]) {
    const page = await open(t, start);
    for (const id of ["hdu6312", "p3480", "p5675"]) {
      await search(page, id);
      const excerpts = page.locator(`.excerpt:not([href*="problems/${id}/"])`);
      assert.deepEqual(await excerpts.allTextContents(), [], id);
    }
  }
});

test("a query with symbols is only text", async (t) => {
  const page = await open(t, "index.html");
  assert.deepEqual(await search(page, "<b>(qqq[\\"), []);
  assert(await page.isVisible("#nothing-found"));
});
