// Sets up the page's boards. The lab is large, so it is loaded only when a board comes near.

import { Board } from "./board.js";
import { chinese } from "./chinese.js";
import { english } from "./english.js";

function setUpBoards() {
  const words = document.documentElement.lang.startsWith("zh") ? chinese : english;
  for (const element of document.querySelectorAll("div.board")) {
    const game = element.getAttribute("data-game") ?? "";
    if (!Object.hasOwn(words.games, game)) {
      element.textContent = `There is no board for ${game}.`;
      continue;
    }
    const board = new Board(/** @type {HTMLElement} */ (element), words);
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        board.load();
      },
      { rootMargin: "400px" },
    );
    observer.observe(element);
  }
}

setUpBoards();
