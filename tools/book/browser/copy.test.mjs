import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { addresses, open, root, urlOf } from "./support.mjs";

/** @import { Locator, Page } from "playwright-core" */

const folder = mkdtempSync(join(tmpdir(), "book-"));
const executable = join(folder, "program");
after(() => rmSync(folder, { recursive: true }));

/**
 * Presses the Copy button of a block, and gives what is then on the clipboard.
 * @param {Locator} block
 */
async function copy(block) {
  await block.locator(".copy").click();
  await block.getByText("Copied", { exact: true }).waitFor();
  return block.page().evaluate(() => navigator.clipboard.readText());
}

/**
 * Copies every block that the page offers as a program.
 * @param {Page} page
 */
async function copyPrograms(page) {
  await page.$$eval("article details", (folds) => {
    for (const fold of folds) fold.setAttribute("open", "");
  });
  const edition = (await page.innerText("main")).match(/In Rust, edition (\d+)/)?.[1] ?? "2024";
  const blocks = page.locator(".code");
  const programs = [];
  for (const block of await blocks.all()) {
    if ((await block.getByText("Copy the whole program").count()) === 0) continue;
    const isRust = ["rs", "rust"].includes((await block.getAttribute("data-syntax")) ?? "");
    programs.push({ isRust, edition, text: await copy(block) });
  }
  return programs;
}

/**
 * Compiles a program with no library but the standard one.
 * @param {{ isRust: boolean, edition: string, text: string }} program
 * @param {"check" | "link"} goal
 */
function compile({ isRust, edition, text }, goal) {
  const rustc = [
    "rustc",
    "--edition",
    edition,
    goal === "check" ? "--emit=metadata" : "--emit=link",
  ];
  const gcc = ["g++", "-x", "c++", ...(goal === "check" ? ["-fsyntax-only"] : [])];
  const [compiler, ...flags] = isRust ? rustc : gcc;
  execFileSync(compiler, [...flags, "-", "-o", executable], { input: text, cwd: folder });
}

// Between them they have a C port, a classic version, several source files and an older edition.
for (const id of ["p3185", "poj1704", "p2599", "nimproduct64", "agc010f", "cses2207"]) {
  test(`each program of ${id} answers the sample that its statement gives`, async (t) => {
    const page = await open(t, `problems/${id}/index.html`);
    const input = await copy(page.locator("[data-syntax=input]").first());
    const output = await copy(page.locator("[data-syntax=output]").first());
    assert.equal(input, readFileSync(join(root, "judge-data", id, "sample-1.in"), "utf8"));

    await page.click("article a[href$='editorial.html']");
    await page.waitForURL(urlOf(`problems/${id}/editorial.html`));
    const programs = await copyPrograms(page);
    assert(programs.length >= 2);
    for (const program of programs) {
      compile(program, "link");
      assert.equal(execFileSync(executable, { input, encoding: "utf8" }), output);
    }
  });
}

test("every program of the editorials and of the guide compiles alone", async (t) => {
  const page = await open(t, "index.html");
  for (const address of addresses(/^(problems\/[^/]+\/editorial|docs\/guide\/15-[^.]+)\.html$/)) {
    await page.goto(urlOf(address));
    const programs = await copyPrograms(page);
    assert(programs.length >= 2, address);
    for (const program of new Map(programs.map((own) => [own.text, own])).values()) {
      assert.doesNotThrow(() => compile(program, "check"), address);
    }
  }
});

test("an editorial shows the shared code, and warns about Luogu", async (t) => {
  const page = await open(t, "problems/p4617/editorial.html");
  const ending = await page.innerText(".solution");
  // The solution names only the first, which uses the second.
  assert.match(ending, /pub struct Matching.*pub struct Adjacency.*Luogu punishes/s);
  assert.doesNotMatch(ending, /pub fn mex/);
});

test("the page of a solution gives its whole program", async (t) => {
  const page = await open(t, "problems/p3185/src/main.rs.html");
  const [program] = await copyPrograms(page);
  compile(program, "check");
});

test("an exchange gives the judge's lines, and a console its commands", async (t) => {
  const page = await open(t, "problems/abc278g/index.html");
  assert.match(await copy(page.locator("[data-syntax=exchange]").first()), /^6 1 2\n[\d \n]+$/);
  await page.goto(urlOf("docs/guide/2-nim.html"));
  assert.match(await copy(page.locator("[data-syntax=console]").first()), /^(cargo game .*\n)+$/);
});

test("the page of a case gives its input", async (t) => {
  const file = "judge-data/p1290/largest.in";
  const page = await open(t, `${file}.html`);
  assert.equal(await copy(page.locator(".code").first()), readFileSync(join(root, file), "utf8"));
});
