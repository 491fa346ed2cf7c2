// Prints the median time of advice at a third turn, inside one process.
// Usage: node late-turn.mjs CHECKOUT DIR open|single
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [checkout, dir, how] = process.argv.slice(2);
const library = await import(pathToFileURL(join(checkout, "dist/index.js")).href);
const game = how === "open" && (await library.openGame({ dir }));
const GAMES = [
  ["crane:BBBBB", "moist:BBYYG"],
  ["slate:BYBBB", "broil:BBYBY"],
  ["crate:BYBBY", "opsin:YBGBB"],
];

const seconds = [];
for (let call = 0; call < 21; call++) {
  const [turns, start] = [GAMES[call % GAMES.length], performance.now()];
  await (game ? game.advise({ turns }) : library.advise({ dir, turns }));
  seconds.push((performance.now() - start) / 1000);
}
console.log(JSON.stringify({ seconds: seconds.sort((a, b) => a - b)[seconds.length >> 1] }));
