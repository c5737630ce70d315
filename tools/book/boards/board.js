// One board: it passes the reader's actions to the lab, and shows what the lab answers.

import { html } from "./elements.js";
import { startLab } from "./lab.js";
import { SetupForm } from "./setup.js";
import { Surface } from "./surface.js";

/** @import { Answer, Command, Message, Move, View } from "./protocol.js" */
/** @import { Words } from "./words.js" */

/** The computer waits, so that the reader sees their own move first. */
const PAUSE_MS = 600;

export class Board {
  /** @type {((message: Message) => void) | undefined} */
  #tellLab;
  #unanswered = 0;
  #asksWhy = false;
  /** @type {number | undefined} */
  #pause;

  /**
   * @param {HTMLElement} element
   * @param {Words} words
   */
  constructor(element, words) {
    const { game = "", position = "" } = element.dataset;
    this.element = element;
    this.words = words;
    this.gameWords = words.games[game];
    this.form = new SetupForm(game, position, words, this.gameWords, () => this.#start());
    this.surface = new Surface(words, this.gameWords, (piece) =>
      this.#send({ name: "pick", piece }),
    );
    this.status = html("p", { class: "board-status", role: "status" }, words.loading);
    this.refusal = html("p", { class: "board-refusal", role: "alert" });
    this.confirm = actionButton(words.confirm, () => this.#send({ name: "confirm" }));
    this.confirm.hidden = true;
    this.undo = actionButton(words.undo, () => this.#send({ name: "undo" }));
    this.why = actionButton(words.why, () => this.#toggleWhy());
    this.why.ariaExpanded = "false";
    this.working = html("div", { class: "board-working", hidden: "" });

    // A Chinese page may hold an English text that has no translation.
    element.lang = document.documentElement.lang;
    element.role = "group";
    element.ariaLabel = words.title;
    element.replaceChildren(
      html("p", { class: "board-title" }, words.title),
      html("p", { class: "board-help" }, this.gameWords.help),
      this.surface.element,
      this.status,
      html("div", { class: "board-actions" }, this.confirm, this.undo, this.why),
      this.refusal,
      this.working,
      this.form.element,
    );
  }

  async load() {
    const fail = () => this.status.replaceChildren(this.words.missing);
    try {
      this.#tellLab = await startLab((answer, message) => this.#receive(answer, message), fail);
      this.#start();
    } catch {
      fail();
    }
  }

  #start() {
    this.#send({ name: "start", ...this.form.read() });
  }

  #toggleWhy() {
    this.#asksWhy = !this.#asksWhy;
    this.why.ariaExpanded = String(this.#asksWhy);
    this.#send({ name: "look" });
  }

  /** @param {Command} command */
  #send(command) {
    if (!this.#tellLab) return;
    this.#unanswered++;
    this.element.ariaBusy = "true";
    this.#tellLab({ command, asksWhy: this.#asksWhy });
  }

  /**
   * @param {Answer} answer
   * @param {Message} message
   */
  #receive(answer, { command }) {
    this.#unanswered--;
    this.element.ariaBusy = String(this.#unanswered > 0);
    if ("refusal" in answer) {
      const opening = command.name === "start" ? this.words.cannotStart : this.words.illegal;
      this.refusal.replaceChildren(opening, html("span", { lang: "en" }, `${answer.refusal}.`));
      return;
    }
    this.#show(answer.view);
    clearTimeout(this.#pause);
    if (answer.view.stage === "computerToMove") {
      this.#pause = window.setTimeout(() => this.#send({ name: "reply" }), PAUSE_MS);
    }
  }

  /** @param {View} view */
  #show(view) {
    this.element.dataset.stage = view.stage;
    this.surface.show(view);
    this.status.replaceChildren(this.#lastMove(view), html("b", {}, this.words.stages[view.stage]));
    this.refusal.replaceChildren();
    this.confirm.hidden = !view.needsConfirming;
    this.confirm.ariaDisabled = String(view.picks.length === 0);
    this.undo.ariaDisabled = String(!view.canUndo);
    this.why.ariaDisabled = String(view.stage === "userWon" || view.stage === "computerWon");
    // The working stays through the computer's turn, so that the page does not jump.
    if (view.stage !== "computerToMove" || !this.#asksWhy) this.#showWhy(view);
  }

  /** @param {View} view */
  #lastMove({ lastMove }) {
    if (!lastMove) return "";
    const move = this.#describe(lastMove);
    return lastMove.isUsers ? this.words.userMoved(move) : this.words.computerMoved(move);
  }

  /** @param {View} view */
  #showWhy({ why }) {
    this.working.hidden = !why;
    if (!why) return;
    const verdict = why.winningMove
      ? this.words.winningMove(this.#describe(why.winningMove))
      : this.words.everyMoveLoses;
    const working = `${why.working}\n\nAnswered by: ${why.answeredBy}.`;
    this.working.replaceChildren(html("p", {}, verdict), html("samp", { lang: "en" }, working));
  }

  /** @param {Move} move */
  #describe(move) {
    return this.gameWords.move?.(move.typed) ?? move.words;
  }
}

/**
 * It is switched off with `aria-disabled`, since `disabled` would drop the keyboard's focus.
 * @param {string} text
 * @param {() => void} act
 */
function actionButton(text, act) {
  const button = html("button", { type: "button", "aria-disabled": "true" }, text);
  button.onclick = () => {
    if (button.ariaDisabled === "false") act();
  };
  return button;
}
