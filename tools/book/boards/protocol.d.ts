// What the script and the lab say to each other. `tools/lab-wasm` documents each field.

export interface Message {
  command: Command;
  asksWhy: boolean;
}

export type Command =
  | ({ name: "start" } & Setup)
  | { name: "pick"; piece: number }
  | { name: "confirm" | "reply" | "undo" | "look" };

export interface Setup {
  game: string;
  position: string;
  max?: string;
  piles?: string;
  userStarts: boolean;
}

export type Answer = { view: View } | { refusal: string };

export interface View {
  layout: Rows | Grid | Graph;
  pieces: Piece[];
  stage: Stage;
  lastMove: (Move & { isUsers: boolean; changed: number[] }) | null;
  picks: number[];
  pending: number[];
  needsConfirming: boolean;
  canUndo: boolean;
  why: Why | null;
}

export type Stage = "userToMove" | "computerToMove" | "userWon" | "computerWon";

export interface Rows {
  kind: "rows";
  rows: { value: number; pieces: number }[][];
}

export interface Grid {
  kind: "grid";
  rows: number[];
  columns: number[];
}

export interface Graph {
  kind: "graph";
  root: number;
  edges: [number, number][];
}

export interface Piece {
  numbers: number[];
  label: number | null;
  face: Face;
  effect: number[] | null;
}

export type Face = "up" | "down" | "poison" | "gone";

export interface Move {
  typed: number[];
  words: string;
}

export interface Why {
  working: string;
  answeredBy: string;
  winningMove: Move | null;
}
