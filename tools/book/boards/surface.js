// The drawn part of a board, where the reader picks pieces by mouse, touch or keyboard.

import { html } from "./elements.js";
import { drawGraph } from "./graph.js";
import { drawGrid } from "./grid.js";
import { drawRows } from "./rows.js";

/** @import { View } from "./protocol.js" */
/** @import { GameWords, Words } from "./words.js" */
/** @typedef {HTMLElement | SVGElement} DrawnPiece */

export class Surface {
  /** @type {DrawnPiece[]} */
  #pieces = [];
  /** The one piece that the Tab key stops at. The arrow keys reach the others. */
  #current = 0;

  /**
   * @param {Words} words
   * @param {GameWords} gameWords
   * @param {(piece: number) => void} onPick
   */
  constructor(words, gameWords, onPick) {
    this.words = words;
    this.gameWords = gameWords;
    this.onPick = onPick;
    this.element = html("div", { class: "board-surface", tabindex: -1 });
  }

  /** @param {View} view */
  show(view) {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.replaceChildren(this.#draw(view));
    this.#pieces = /** @type {DrawnPiece[]} */ ([...this.element.querySelectorAll(".piece")]);
    for (const index of view.pieces.keys()) {
      this.#mark(view, index);
      if (view.pieces[index].face !== "gone") this.#listen(view, index);
    }
    const standing = this.#standing();
    const current = standing.findLast((index) => index <= this.#current) ?? standing.at(0);
    if (current !== undefined) this.#makeCurrent(current);
    if (hadFocus) {
      (current === undefined ? this.element : this.#pieces[current]).focus({ preventScroll: true });
    }
  }

  /** @param {View} view */
  #draw({ layout, pieces }) {
    switch (layout.kind) {
      case "rows":
        return drawRows(layout, pieces, this.gameWords);
      case "grid":
        return drawGrid(layout);
      case "graph":
        return drawGraph(layout, pieces);
    }
  }

  /**
   * @param {View} view
   * @param {number} index
   */
  #mark(view, index) {
    const { face, effect } = view.pieces[index];
    const { classList } = this.#pieces[index];
    classList.add(face);
    classList.toggle("barred", view.stage === "userToMove" && effect === null);
    classList.toggle("picked", view.picks.includes(index));
    classList.toggle("pending", view.pending.includes(index));
    classList.toggle("changed", view.lastMove?.changed.includes(index) ?? false);
  }

  /**
   * @param {View} view
   * @param {number} index
   */
  #listen(view, index) {
    const { numbers, face, effect } = view.pieces[index];
    const piece = this.#pieces[index];
    piece.tabIndex = -1;
    piece.role = "button";
    piece.ariaLabel = this.gameWords.piece(numbers) + (this.words.faces[face] ?? "");
    piece.ariaDisabled = String(effect === null);
    piece.ariaPressed = view.picks.includes(index) ? "true" : null;

    const pick = () => {
      this.#makeCurrent(index);
      if (view.stage === "userToMove") this.onPick(index);
    };
    piece.onclick = pick;
    piece.onkeydown = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") pick();
      else if (event.key.startsWith("Arrow")) this.#step(index, event.key);
      else return;
      event.preventDefault();
    };
    piece.onpointermove = (event) => this.#preview(event.pointerType === "mouse" ? effect : null);
    piece.onfocus = () => this.#preview(piece.matches(":focus-visible") ? effect : null);
    piece.onpointerleave = () => this.#preview(null);
    piece.onblur = () => this.#preview(null);
  }

  /** @param {number[] | null} effect */
  #preview(effect) {
    for (const [index, piece] of this.#pieces.entries()) {
      piece.classList.toggle("previewed", effect?.includes(index) ?? false);
    }
  }

  #standing() {
    return [...this.#pieces.keys()].filter((index) => this.#pieces[index].role === "button");
  }

  /** @param {number} index */
  #makeCurrent(index) {
    this.element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    this.#pieces[index].tabIndex = 0;
    this.#current = index;
  }

  /**
   * Left and right go through all the pieces in order. Up and down go by what is on the screen.
   * @param {number} from
   * @param {string} key
   */
  #step(from, key) {
    const standing = this.#standing();
    let to;
    if (key === "ArrowLeft") to = standing.findLast((index) => index < from);
    else if (key === "ArrowRight") to = standing.find((index) => index > from);
    else to = this.#nearest(from, key === "ArrowDown" ? 1 : -1);
    if (to === undefined) return;
    this.#makeCurrent(to);
    this.#pieces[to].focus();
  }

  /**
   * @param {number} from
   * @param {1 | -1} direction down or up
   */
  #nearest(from, direction) {
    const here = this.#pieces[from].getBoundingClientRect();
    const others = this.#standing().map((index) => {
      const { x, y } = this.#pieces[index].getBoundingClientRect();
      return { index, ahead: direction * (y - here.y), aside: Math.abs(x - here.x) };
    });
    const inDirection = others.filter(({ ahead }) => ahead > 1);
    inDirection.sort((one, other) => one.ahead - other.ahead || one.aside - other.aside);
    return inDirection.at(0)?.index;
  }
}
