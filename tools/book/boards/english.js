/** @import { GameWords, Words } from "./words.js" */

/** @type {GameWords} */
const lonePile = {
  help: "Pick a stone to take it and all the stones after it.",
  position: "Stones",
  row: () => "Stones",
  piece: ([, stones]) => `Take ${stones}`,
};

/** @type {GameWords} */
const piles = {
  help: "Pick a stone to take it and the rest of its pile after it.",
  position: "Piles",
  row: (pile) => `Pile ${pile}`,
  piece: ([pile, stones]) => `Take ${stones} from pile ${pile}`,
};

/** @type {Words} */
export const english = {
  title: "Play against the computer",
  newGame: "New game",
  starter: "First move",
  user: "You",
  computer: "Computer",
  confirm: "Move",
  undo: "Undo",
  why: "Why?",
  loading: "Loading…",
  missing: "The board could not be loaded. This copy of the book may have been built without it.",
  cannotStart: "Cannot start: ",
  illegal: "Not allowed: ",
  everyMoveLoses: "This position is lost: every move loses against perfect play.",
  stages: {
    userToMove: "Your turn.",
    computerToMove: "The computer is thinking…",
    userWon: "You win!",
    computerWon: "The computer wins.",
  },
  faces: { down: ", face down", poison: ", poisoned" },
  userMoved: (move) => `You ${move}. `,
  computerMoved: (move) => `The computer's move: ${move}. `,
  winningMove: (move) => `This position is won. A winning move: ${move}.`,
  games: {
    bash: { ...lonePile, limit: "Most to take" },
    fibonacci: lonePile,
    nim: piles,
    "nim-k": {
      ...piles,
      help: `${piles.help} Do so in up to k piles, and then press Move.`,
      limit: "k",
    },
    wythoff: {
      ...piles,
      help: `${piles.help} Do so in one pile or in both, and then press Move.`,
    },
    staircase: {
      help: "Pick a stone to carry it, and the stones after it, one step down.",
      position: "Stones on steps 1, 2, 3…",
      row: (step) => `Step ${step}`,
      piece: ([step, stones]) => `Move ${stones} down from step ${step}`,
    },
    divisors: {
      help: "Pick a number to erase it and its divisors.",
      position: "n",
      row: () => "Numbers",
      piece: ([number]) => `Erase ${number}`,
    },
    division: {
      help: "Pick a divisor for one or more entries of one row, and then press Move.",
      position: "Rows, with spaces between them",
      row: (row) => `Row ${row}`,
      piece: ([row, column, divisor]) => `Divide entry ${column} of row ${row} by ${divisor}`,
    },
    chomp: {
      help: "Pick a counter to take it and all above and right of it. Whoever takes × loses.",
      position: "Rows and columns",
      piece: ([row, column]) => `Row ${row}, column ${column}`,
    },
    turning: {
      help: "Pick a face-up (coloured) piece, and then any piece above it or to its left.",
      position: "Face-up pieces, as row,column",
      piece: ([row, column]) => `Row ${row}, column ${column}`,
    },
    hackenbush: {
      help: "Pick an edge to cut it. Whatever is cut off from the ground falls away.",
      position: "Edges (vertex 1 is the root)",
      piece: ([one, other]) => `Cut the edge ${one},${other}`,
    },
  },
};
