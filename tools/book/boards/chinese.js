/** @import { GameWords, Words } from "./words.js" */

/** @param {number[]} numbers a pile and its stones, once or several times */
function takeFromPiles(numbers) {
  const takes = [];
  for (let index = 0; index < numbers.length; index += 2) {
    takes.push(`从第 ${numbers[index]} 堆取走 ${numbers[index + 1]} 枚`);
  }
  return takes.join("，");
}

/** @param {number[]} takes what is taken from each of two piles */
function takeFromTwoPiles([first, second]) {
  if (first === second) return `从两堆各取走 ${first} 枚`;
  return takeFromPiles(first > 0 ? [1, first] : [2, second]);
}

/** @param {number[]} numbers */
function carryDown([step, stones]) {
  return `把第 ${step} 级台阶上的 ${stones} 枚石子下移一级`;
}

/** @type {GameWords} */
const lonePileInChinese = {
  help: "点选一枚石子，取走它和它后面的所有石子。",
  position: "石子数",
  row: () => "石子",
  piece: ([, stones]) => `取走 ${stones} 枚`,
  move: ([stones]) => `取走 ${stones} 枚`,
};

/** @type {GameWords} */
const pilesInChinese = {
  help: "点选一枚石子，取走它和同一堆中它后面的所有石子。",
  position: "各堆石子数",
  row: (pile) => `第 ${pile} 堆`,
  piece: takeFromPiles,
  move: takeFromPiles,
};

/** @type {Words} */
export const chinese = {
  title: "与电脑对弈",
  newGame: "新对局",
  starter: "先手",
  user: "你",
  computer: "电脑",
  confirm: "确定",
  undo: "悔棋",
  why: "为什么？",
  loading: "正在加载……",
  missing: "棋盘加载失败，构建本书时可能没有包含它。",
  cannotStart: "无法开始：",
  illegal: "操作不合法：",
  everyMoveLoses: "当前局面是必败态：只要对手不失误，任何操作都无法获胜。",
  stages: {
    userToMove: "轮到你了。",
    computerToMove: "电脑正在思考……",
    userWon: "你获胜！",
    computerWon: "电脑获胜。",
  },
  faces: { down: "，背面朝上", poison: "，有毒" },
  userMoved: (move) => `你${move}。`,
  computerMoved: (move) => `电脑${move}。`,
  winningMove: (move) => `当前局面是必胜态。一种必胜操作：${move}。`,
  games: {
    bash: { ...lonePileInChinese, limit: "每次最多取" },
    fibonacci: lonePileInChinese,
    nim: pilesInChinese,
    "nim-k": {
      ...pilesInChinese,
      help: `${pilesInChinese.help}至多选 k 堆，再按「确定」。`,
      limit: "k",
    },
    wythoff: {
      ...pilesInChinese,
      help: `${pilesInChinese.help}可以选一堆或两堆，再按「确定」。`,
      move: takeFromTwoPiles,
    },
    staircase: {
      help: "点选一枚石子，把它和它后面的石子下移一级。",
      position: "第 1、2、3……级的石子数",
      row: (step) => `第 ${step} 级`,
      piece: carryDown,
      move: carryDown,
    },
    divisors: {
      help: "点选一个数，擦去它和它的所有约数。",
      position: "n",
      row: () => "剩余",
      piece: ([number]) => `擦去 ${number}`,
      move: ([number]) => `擦去 ${number} 及其约数`,
    },
    division: {
      help: "为同一行中的一个或多个数各选一个除数，再按「确定」。",
      position: "各行的数（行间用空格）",
      row: (row) => `第 ${row} 行`,
      piece: ([row, column, divisor]) => `把第 ${row} 行的第 ${column} 个数除以 ${divisor}`,
      move: ([row, ...entries]) => `把第 ${row} 行变为 ${entries.join("、")}`,
    },
    chomp: {
      help: "点选一枚棋子，取走它及其上方、右方和右上方的所有棋子。取走 × 者判负。",
      position: "行数和列数",
      piece: ([row, column]) => `第 ${row} 行第 ${column} 列`,
      move: ([row, column]) => `从第 ${row} 行第 ${column} 列取走棋子`,
    },
    turning: {
      help: "先点选一枚正面朝上（有颜色）的棋子，再点选它正上方或正左方的任意一枚。",
      position: "正面朝上的棋子（行,列）",
      piece: ([row, column]) => `第 ${row} 行第 ${column} 列`,
      move: ([x, y, a, b]) => `翻转棋子 (${x},${y}) 和 (${a},${b})`,
    },
    hackenbush: {
      help: "点选一条边将它删去，不再与地面连通的部分随之消失。",
      position: "各条边（顶点 1 是根）",
      piece: ([one, other]) => `删去边 (${one},${other})`,
      move: ([one, other]) => `删去边 (${one},${other})`,
    },
  },
};
