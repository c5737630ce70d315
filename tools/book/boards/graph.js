// The kind of board for a graph that stands on the ground.

import { svg } from "./elements.js";

/** @import { Graph, Piece } from "./protocol.js" */
/** @typedef {{ x: number, y: number }} Point */

/** The distance between neighbouring vertices. */
const SPACING = 64;
/** Many leaves stand closer together, so that the graph need not shrink much on a phone. */
const LEAST_GAP = 26;
const PHONE_WIDTH = 280;
/** Room for the loops and the bent edges. */
const MARGIN = 52;

/**
 * @param {Graph} layout
 * @param {Piece[]} pieces
 */
export function drawGraph({ root, edges }, pieces) {
  const children = spanningTree(root, edges);
  const points = placeVertices(root, children);
  const pointOf = (/** @type {number} */ vertex) => /** @type {Point} */ (points.get(vertex));

  const drawnEdges = edges.map(([one, other], index) => {
    const [low, high] = [Math.min(one, other), Math.max(one, other)];
    const twins = edges.slice(0, index).filter((edge) => joins(edge, low, high)).length;
    const isInTree = children.get(low)?.includes(high) || children.get(high)?.includes(low);
    const d =
      low === high
        ? loop(pointOf(low), twins)
        : curve(pointOf(low), pointOf(high), isInTree ? twins : twins + 1);
    return svg("g", { class: "piece" }, svg("path", { class: "reach", d }), svg("path", { d }));
  });

  const standing = edges.filter((_, index) => pieces[index].face !== "gone").flat();
  const drawnVertices = [...points].map(([vertex, { x, y }]) =>
    svg(
      "g",
      { class: vertex === root || standing.includes(vertex) ? "vertex" : "vertex fallen" },
      svg("circle", { cx: x, cy: y, r: 11 }),
      svg("text", { x, y }, String(vertex)),
    ),
  );

  const width = Math.max(...[...points.values()].map(({ x }) => x)) + 2 * MARGIN;
  const top = Math.min(...[...points.values()].map(({ y }) => y)) - MARGIN;
  const height = MARGIN / 2 - top;
  const ground = svg("path", { class: "ground", d: `M ${-MARGIN} 12 h ${width}` });
  const viewBox = `${-MARGIN} ${top} ${width} ${height}`;
  const attributes = { class: "board-graph", viewBox, width, height };
  return svg("svg", attributes, ground, ...drawnEdges, ...drawnVertices);
}

/**
 * @param {[number, number]} edge
 * @param {number} low
 * @param {number} high
 */
function joins(edge, low, high) {
  return Math.min(...edge) === low && Math.max(...edge) === high;
}

/**
 * The children of each vertex, by a breadth-first search.
 * @param {number} root
 * @param {[number, number][]} edges
 */
function spanningTree(root, edges) {
  /** @type {Map<number, number[]>} */
  const children = new Map([[root, []]]);
  for (const [vertex, found] of children) {
    for (const [one, other] of edges.filter((edge) => edge.includes(vertex))) {
      const next = one === vertex ? other : one;
      if (children.has(next)) continue;
      found.push(next);
      children.set(next, []);
    }
  }
  return children;
}

/**
 * Gives each leaf a column, and puts each other vertex under the middle of its children.
 * @param {number} root
 * @param {Map<number, number[]>} children
 */
function placeVertices(root, children) {
  /** @type {Map<number, Point>} */
  const points = new Map();
  const leaves = [...children.values()].filter((above) => above.length === 0).length;
  const gap = Math.min(SPACING, Math.max(LEAST_GAP, PHONE_WIDTH / leaves));
  let column = 0;

  /** @type {(vertex: number, y: number) => number} */
  const place = (vertex, y) => {
    const above = (children.get(vertex) ?? []).map((child) => place(child, y - SPACING));
    const x = above.length > 0 ? (above[0] + above[above.length - 1]) / 2 : gap * column++;
    points.set(vertex, { x, y });
    return x;
  };

  place(root, 0);
  return points;
}

/**
 * Edge 0 between two points is straight. The later ones bend ever further, to each side in turn.
 * @param {Point} from
 * @param {Point} to
 * @param {number} number
 */
function curve(from, to, number) {
  const side = (number % 2 === 1) === from.x < to.x ? 1 : -1;
  const bend = side * 0.5 * Math.sqrt(Math.ceil(number / 2));
  const x = (from.x + to.x) / 2 + bend * (to.y - from.y);
  const y = (from.y + to.y) / 2 - bend * (to.x - from.x);
  return `M ${from.x} ${from.y} Q ${x} ${y} ${to.x} ${to.y}`;
}

/**
 * The loops of one vertex stand around it like petals.
 * @param {Point} at
 * @param {number} number
 */
function loop({ x, y }, number) {
  const direction = 0.4 + ((number * 1.1) % 2.6);
  const pull = (/** @type {number} */ angle) =>
    `${x + 68 * Math.cos(angle)} ${y - 68 * Math.sin(angle)}`;
  return `M ${x} ${y} C ${pull(direction - 0.5)} ${pull(direction + 0.5)} ${x} ${y}`;
}
