// The kind of board with numbered rows and columns.

import { html } from "./elements.js";

/** @import { Grid } from "./protocol.js" */

/** @param {Grid} layout */
export function drawGrid({ rows, columns }) {
  const number = (/** @type {number | ""} */ text) =>
    html("span", { class: "board-name", "aria-hidden": "true" }, String(text));
  const cells = rows.flatMap((row) => [
    number(row),
    ...columns.map(() => html("span", { class: "piece" })),
  ]);
  const attributes = { class: "board-grid", style: `--columns: ${columns.length}` };
  return html("div", attributes, number(""), ...columns.map(number), ...cells);
}
