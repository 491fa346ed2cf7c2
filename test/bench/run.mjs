// Usage: npm run bench -- [build] [scores] [large] [files] [play] [advice] [helper] [solve] [proofs] [pairs] [wins] [boards] [queue] [--rounds N] [--peer PATH] [--baseline PATH]

import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { advice } from "./advice.mjs";
import { build, files } from "./build.mjs";
import { helper } from "./helper.mjs";
import { Checkout } from "./measure.mjs";
import { pairs, proofs } from "./proofs.mjs";
import { queue } from "./queue.mjs";
import { large, scores } from "./scores.mjs";
import { play } from "./simulate.mjs";
import { solve } from "./solve.mjs";
import { boards, wins } from "./variants.mjs";

const SUITES = {
  build,
  scores,
  large,
  files,
  play,
  advice,
  helper,
  solve,
  proofs,
  pairs,
  wins,
  boards,
  queue,
};

const { values, positionals } = parseArgs({
  options: {
    rounds: { type: "string", default: "3" },
    peer: { type: "string" },
    baseline: { type: "string" },
  },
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

const given = (path) => path && resolve(process.env.INIT_CWD ?? ".", path);
const baseline = values.baseline && new Checkout(given(values.baseline), "baseline");
if (baseline && !existsSync(resolve(baseline.root, "dist/cli.js"))) {
  console.error(`${baseline.root} is not a built checkout. Run \`npm ci\` there first.`);
  process.exit(2);
}

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}, median of ${rounds}`,
);
for (const name of names) {
  console.log(`\n| ${name} | Result | Target | Measured |\n| --- | --- | --- | --- |`);
  await SUITES[name]({ rounds, baseline, peer: given(values.peer) });
}
