import assert from "node:assert/strict";
import { test } from "node:test";
import { addresses, open, urlOf } from "./support.mjs";

test("only a statement's own link leads to an editorial", async (t) => {
  const page = await open(t, "problems/poj1704/index.html");
  assert.equal(await page.locator("a[href*='editorial']").count(), 1);
  assert(await page.isHidden("article details p"));
  const group = page.locator("#contents details:has([aria-current]) > summary");
  assert.equal(await group.innerText(), "Difficulty 3");
});

test("the page of a shared file leads back to where the reader came from", async (t) => {
  const page = await open(t, "index.html");
  for (const address of ["problems/p2197/editorial.html", "problems/hdu1849/editorial.html"]) {
    await page.goto(urlOf(address));
    await page.locator("article a[href*='common/src/nim.rs']").first().click();
    await page.waitForURL(/nim\.rs\.html/);
    await page.locator(".back a").filter({ visible: true }).click();
    await page.waitForURL(urlOf(address));
  }
});

test("the table of problems sorts and filters, and hides the topics at first", async (t) => {
  const page = await open(t, "docs/guide/problems.html");
  /** @param {number} number */
  const column = (number) =>
    page.locator(`.sortable td:nth-child(${number})`).filter({ visible: true }).allInnerTexts();
  assert.deepEqual(await column(1), []);

  const difficulties = await column(4);
  await page.getByRole("button", { name: "Difficulty" }).click();
  assert.deepEqual(await column(4), difficulties.toSorted());
  await page.getByRole("button", { name: "Difficulty" }).click();
  assert.deepEqual(await column(4), difficulties.toSorted().reverse());

  await page.selectOption("#table-controls select", "3");
  assert.deepEqual(
    await column(4),
    difficulties.filter((level) => level === "3"),
  );
  await page.getByPlaceholder("Filter").fill("POJ 1704");
  assert.deepEqual(await column(2), ["poj1704"]);
  await page.getByLabel("Show the topics").check();
  assert.deepEqual(await column(1), ["Staircase Nim and Nim-k"]);
});

test("the language switch keeps the page and the heading", async (t) => {
  const page = await open(t, "docs/guide/5-wythoff-and-fibonacci.html#euclids-game");
  await page.click("#language");
  await page.waitForURL(urlOf("docs/guide/5-wythoff-and-fibonacci.zh.html#euclids-game"));
  assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
  assert.equal(await page.locator(":target").count(), 1);
  for (const part of ["h1", "#contents h2", "#contents [aria-current]", ".copy"]) {
    assert.match(await page.locator(part).first().innerText(), /\p{sc=Han}/u, part);
  }
  assert.doesNotMatch(await page.innerText("article"), /English · 中文/);
  await page.click("#language");
  await page.waitForURL(urlOf("docs/guide/5-wythoff-and-fibonacci.html#euclids-game"));
});

test("the language switch keeps a section that was chosen in Chinese", async (t) => {
  const page = await open(t, "docs/guide/5-wythoff-and-fibonacci.zh.html");
  await page.locator("#contents .sections").getByText("欧几里得游戏").click();
  await page.click("#language");
  await page.waitForURL(urlOf("docs/guide/5-wythoff-and-fibonacci.html#euclids-game"));
});

test("the table of problems knows Luogu by its Chinese name", async (t) => {
  const page = await open(t, "docs/guide/problems.zh.html");
  await page.locator("#table-controls input").first().fill("洛谷P3185");
  const ids = page.locator(".sortable td:nth-child(2)").filter({ visible: true });
  assert.deepEqual(await ids.allInnerTexts(), ["p3185"]);
});

test("the Chinese edition shows the English manual, and no link leaves it", async (t) => {
  const page = await open(t, "docs/layout.zh.html");
  assert.equal(await page.innerText("h1"), "Layout");
  assert.equal(await page.getAttribute("article", "lang"), "en");
  assert.match(await page.innerText("main > .note"), /英文/);
  for (const address of addresses(/^(index|docs\/layout|problems\/p2599\/.*)\.zh\.html$/)) {
    await page.goto(urlOf(address));
    const links = await page.$$eval("a[href]:not(#language)", (links) => links.map(String));
    const isEnglish = /^file:.*(?<!\.zh)\.html/;
    assert.deepEqual(
      links.filter((link) => isEnglish.test(link)),
      [],
    );
  }
});
