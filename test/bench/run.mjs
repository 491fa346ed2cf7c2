// Usage: npm run bench -- [build] [files] [play] [board] [solve] [--rounds N] [--peer PATH]
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { build, files } from "./build.mjs";
import { board, play } from "./play.mjs";
import { solve } from "./solve.mjs";

const SUITES = { build, files, play, board, solve };

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "3" }, peer: { type: "string" } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
if (!Number.isInteger(rounds) || rounds < 1 || !names.every((name) => name in SUITES)) {
  console.error(
    `Name suites among ${Object.keys(SUITES).join(", ")}, and give --rounds a whole number from 1.`,
  );
  process.exit(2);
}

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}, median of ${rounds}`,
);
for (const name of names) {
  console.log(`\n| ${name} | Result | Target | Measured |\n| --- | --- | --- | --- |`);
  await SUITES[name]({ rounds, peer: values.peer && resolve(process.env.INIT_CWD ?? ".", values.peer) });
}
