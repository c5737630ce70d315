// Plays on the guide's boards. The expected replies are worked out from the guide's theorems.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { addresses, open, phone, site } from "./support.mjs";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Locator } from "playwright-core" */

const GAMES = [
  "bash",
  "nim",
  "division",
  "staircase",
  "nim-k",
  "wythoff",
  "fibonacci",
  "chomp",
  "divisors",
  "turning",
  "hackenbush",
];

/**
 * The chapter that has a game's board.
 * @param {string} game
 * @param {string} language
 */
function chapterOf(game, language = "en") {
  const found = addresses(/^docs\/guide\/.*\.html$/).find((address) => {
    const text = readFileSync(join(site, address), "utf8");
    return text.includes(`data-game="${game}"`) && text.includes(`<html lang="${language}"`);
  });
  assert(found, `no chapter in ${language} has a board for ${game}`);
  return found;
}

/**
 * @param {TestContext} t
 * @param {string} game
 * @param {BrowserContextOptions} options
 */
async function openBoard(t, game, options = {}, language = "en") {
  const page = await open(t, chapterOf(game, language), options);
  const board = page.locator(`.board[data-game="${game}"]`).first();
  await board.scrollIntoViewIfNeeded();
  await settled(board);
  return board;
}

/**
 * Waits until the lab has answered everything and the computer has moved.
 * @param {Locator} board
 */
function settled(board) {
  const idle = '[aria-busy="false"]:not([data-stage="computerToMove"])';
  return board.and(board.page().locator(idle)).waitFor();
}

/** @type {(board: Locator, name: string) => Locator} */
const button = (board, name) => board.getByRole("button", { name, exact: true });

/** @type {(board: Locator, name: string) => Promise<void>} */
async function press(board, name) {
  await button(board, name).click();
  await settled(board);
}

/** @type {(board: Locator, position: string, starter?: string) => Promise<void>} */
async function start(board, position, starter = "user") {
  await board.locator('[name="starter"]').selectOption(starter);
  await board.locator('[name="position"]').fill(position);
  await board.locator('[type="submit"]').click();
  await settled(board);
}

/** @type {(board: Locator) => Promise<string>} */
const values = async (board) => (await board.locator(".board-value").allInnerTexts()).join(" ");
/** @type {(board: Locator) => Promise<string>} */
const status = (board) => board.getByRole("status").innerText();
/** @type {(board: Locator) => Promise<string>} */
const refusal = (board) => board.getByRole("alert").innerText();

test("the mouse previews a move and plays it, and undo takes it back", async (t) => {
  const board = await openBoard(t, "nim");
  await start(board, "1 4 5");
  await button(board, "Take 3 from pile 3").hover();
  assert.deepEqual(await board.locator(".previewed").allInnerTexts(), ["3", "4", "5"]);
  await press(board, "Take 3 from pile 3");
  assert.equal(await values(board), "1 3 2");
  assert.match(await status(board), /take 1 from pile 2.*Your turn/);
  await press(board, "Undo");
  assert.equal(await values(board), "1 4 5");
  assert(await button(board, "Undo").isDisabled());
});

test("the reader can win, by touch", async (t) => {
  const board = await openBoard(t, "wythoff", phone);
  await start(board, "3 3");
  for (const name of ["Take 3 from pile 1", "Take 3 from pile 2", "Move"]) {
    await button(board, name).tap();
    await settled(board);
  }
  assert.match(await status(board), /take 3 from both piles.*You win/);
});

test("a finger cuts an edge, and what stands on it falls", async (t) => {
  const board = await openBoard(t, "hackenbush", phone);
  await start(board, "1,2 2,3 2,4");
  const ends = await Promise.all(
    ["1", "2"].map((text) => board.locator(".vertex", { hasText: text }).boundingBox()),
  );
  assert(ends[0] && ends[1]);
  await board.page().touchscreen.tap(ends[0].x + 3, (ends[0].y + ends[1].y) / 2);
  await settled(board);
  assert.match(await status(board), /You win/);
});

test("the keyboard alone plays, and keeps its place", async (t) => {
  const board = await openBoard(t, "nim");
  const { keyboard } = board.page();
  await start(board, "1 4 5");
  await button(board, "Undo").focus();
  for (const key of ["Shift+Tab", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) {
    await keyboard.press(key);
  }
  await settled(board);
  assert.equal(await values(board), "1 3 2");
  await keyboard.press("Space");
  await settled(board);
  assert.equal(await values(board), "1 0 1");
});

test("the computer can start, with the reader's own limit", async (t) => {
  const board = await openBoard(t, "bash");
  await board.getByLabel("Most to take").fill("5");
  await start(board, "２３", "computer");
  assert.equal(await values(board), "18");
  await button(board, "Take 6").click({ force: true });
  await settled(board);
  assert.equal(await refusal(board), "Not allowed: a move takes at most 5.");
  assert.equal(await values(board), "18");
});

test("why shows the lab's working, and follows the game", async (t) => {
  const board = await openBoard(t, "fibonacci");
  const working = board.locator(".board-working");
  await start(board, "20");
  assert(await working.isHidden());
  await press(board, "Why?");
  assert.match(await working.innerText(), /is won.*take 2,.*20 = 13 \+ 5 \+ 2/s);
  await press(board, "Take 1");
  assert.match(await working.innerText(), /is lost.*18 = 13 \+ 5\n/s);
  await press(board, "Why?");
  assert(await working.isHidden());
});

test("a position that is too large or unreadable is refused, and the game goes on", async (t) => {
  const board = await openBoard(t, "chomp");
  await start(board, "2 3");
  for (const position of ["12 12", "1000000000 999999999"]) {
    await start(board, position);
    assert.match(await refusal(board), /^Cannot start: this is too large/);
  }
  await start(board, "<b>3</b> 4");
  assert.match(await refusal(board), /found `<b>3<\/b>`/);
  await press(board, "Row 1, column 2");
  assert.match(await status(board), /bite at row 2, column 1/);
  assert.equal(await refusal(board), "");
});

test("a Chinese page has a Chinese board", async (t) => {
  const board = await openBoard(t, "nim", {}, "zh-CN");
  await start(board, "1，4，5");
  await press(board, "从第 3 堆取走 3 枚");
  assert.equal(await status(board), "电脑从第 2 堆取走 1 枚。轮到你了。");
  await press(board, "为什么？");
  assert.match(await board.locator(".board-working").innerText(), /必败态.*The xor is 0/s);
});

test("the lab is loaded only when a board comes near, and no board is printed", async (t) => {
  const page = await open(t, chapterOf("turning"), { viewport: { width: 390, height: 300 } });
  const board = page.locator(".board").first();
  await board.getByText("Loading").waitFor();
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
  assert.equal(await page.locator('script[src$="lab-wasm.js"]').count(), 0);
  await board.scrollIntoViewIfNeeded();
  await settled(board);
  await page.emulateMedia({ media: "print" });
  assert(await board.isHidden());
});

// The guide opens each board at a position that the first player wins.
for (const game of GAMES) {
  test(`the computer starts and wins ${game}, on a board that fits a phone`, async (t) => {
    const board = await openBoard(t, game, phone);
    await start(board, await board.locator('[name="position"]').inputValue(), "computer");
    assert(await board.evaluate((element) => element.scrollWidth <= element.clientWidth));
    for (let picks = 0; (await board.getAttribute("data-stage")) === "userToMove"; picks++) {
      assert(picks < 100, "the game does not end");
      await board.locator('.piece[aria-disabled="false"]:not(.picked)').first().press("Enter");
      await settled(board);
      if (await board.locator('button:text-is("Move")[aria-disabled="false"]').isVisible()) {
        await press(board, "Move");
      }
    }
    assert.match(await status(board), /The computer wins/);
  });
}
