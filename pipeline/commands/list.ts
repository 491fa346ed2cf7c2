import type { Command } from "./command.ts";
import { next } from "./next.ts";
import { pipeline } from "./pipeline.ts";
import { play } from "./play.ts";
import { rank } from "./rank.ts";
import { review } from "./review.ts";
import { simulate } from "./simulate.ts";
import { solve } from "./solve.ts";
import { sql } from "./sql.ts";

export const COMMANDS: Command[] = [pipeline, sql, rank, simulate, solve, next, play, review];
