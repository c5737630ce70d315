// What each language must say.

import type { Face, Move, Stage } from "./protocol.js";

export interface Words {
  title: string;
  newGame: string;
  starter: string;
  user: string;
  computer: string;
  confirm: string;
  undo: string;
  why: string;
  loading: string;
  missing: string;
  cannotStart: string;
  illegal: string;
  everyMoveLoses: string;
  stages: Record<Stage, string>;
  /** For a screen reader, after a piece's name. */
  faces: Partial<Record<Face, string>>;
  userMoved(move: string): string;
  computerMoved(move: string): string;
  winningMove(move: string): string;
  games: Record<string, GameWords>;
}

export interface GameWords {
  /** How to make a move on the board. */
  help: string;
  /** The labels of the fields. */
  position: string;
  limit?: string;
  row?(number: number): string;
  /** A piece's name for a screen reader, from its numbers. */
  piece(numbers: number[]): string;
  /** Without this, a move is told in the lab's own words. */
  move?(typed: Move["typed"]): string;
}
