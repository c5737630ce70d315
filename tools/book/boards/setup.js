// The form in which the reader sets the position and chooses who starts.

import { html } from "./elements.js";

/** @import { Setup } from "./protocol.js" */
/** @import { GameWords, Words } from "./words.js" */

export class SetupForm {
  /**
   * @param {string} game
   * @param {string} opening as on the lab's command line, such as `10 --max 3`
   * @param {Words} words
   * @param {GameWords} gameWords
   * @param {() => void} onStart
   */
  constructor(game, opening, words, gameWords, onStart) {
    const [position, option, limit] = opening.split(/ --(max|piles) /);
    this.game = game;
    this.option = option;
    this.position = textField("position", position);
    this.limit = textField("limit", limit ?? "");
    this.starter = html(
      "select",
      { name: "starter" },
      html("option", { value: "user" }, words.user),
      html("option", { value: "computer" }, words.computer),
    );
    this.element = html(
      "form",
      { class: "board-setup" },
      labelled(gameWords.position, this.position),
      gameWords.limit ? labelled(gameWords.limit, this.limit) : "",
      labelled(words.starter, this.starter),
      html("button", { type: "submit" }, words.newGame),
    );
    this.element.onsubmit = (event) => {
      event.preventDefault();
      onStart();
    };
  }

  /** @returns {Setup} */
  read() {
    return {
      game: this.game,
      position: tidied(this.position.value),
      ...(this.option && { [this.option]: tidied(this.limit.value) }),
      userStarts: this.starter.value === "user",
    };
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
function textField(name, value) {
  return html("input", { name, value, autocomplete: "off", spellcheck: "false" });
}

/**
 * @param {string} text
 * @param {HTMLElement} field
 */
function labelled(text, field) {
  return html("label", {}, html("span", {}, text), field);
}

/**
 * A Chinese keyboard types wide digits and commas, and many people put a space after a comma.
 * @param {string} text
 */
function tidied(text) {
  return text.normalize("NFKC").replace(/ ?[,、] */g, ",");
}
