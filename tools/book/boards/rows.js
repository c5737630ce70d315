// The kind of board for piles, steps and lists of numbers.

import { html } from "./elements.js";

/** @import { Piece, Rows } from "./protocol.js" */
/** @import { GameWords } from "./words.js" */

/**
 * @param {Rows} layout
 * @param {Piece[]} pieces
 * @param {GameWords} words
 */
export function drawRows({ rows }, pieces, words) {
  const undrawn = pieces.map(({ label }) => html("span", { class: "piece" }, String(label)));
  const drawnRows = rows.map((groups, index) => {
    const drawnGroups = groups.map((group) =>
      html(
        "div",
        { class: "board-group" },
        html("b", { class: "board-value" }, String(group.value)),
        html("div", { class: "board-pieces" }, ...undrawn.splice(0, group.pieces)),
      ),
    );
    return html(
      "div",
      { class: "board-row", style: `--share-after: ${1 - (index + 1) / rows.length}` },
      html("span", { class: "board-name" }, words.row?.(index + 1) ?? ""),
      html("div", { class: "board-groups" }, ...drawnGroups),
    );
  });
  return html("div", { class: "board-rows" }, ...drawnRows);
}
