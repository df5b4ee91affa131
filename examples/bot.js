// A bot for every game, in JavaScript:  bonepile arena draw "cmd:node examples/bot.js" random
// Each line in is a decision, and each line out is a move. Use console.error for anything else.

const pips = (move) => (move.match(/\d+/g) ?? []).reduce((sum, number) => sum + Number(number), 0);

/** Gets rid of the most pips that it can. With no tile to lay, it banks its points if it may. */
function choose({ legal }) {
  const plays = legal.filter((move) => /^(play|lay|scrap) /.test(move));
  if (plays.length) return plays.reduce((best, move) => (pips(move) > pips(best) ? move : best));
  return ["stop", "throw 2"].find((move) => legal.includes(move)) ?? legal[0];
}

import("node:readline").then(({ createInterface }) => {
  createInterface(process.stdin).on("line", (line) => console.log(choose(JSON.parse(line))));
});
