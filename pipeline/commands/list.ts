import type { Command } from "./command.ts";
import { pipeline } from "./pipeline.ts";
import { rank } from "./rank.ts";
import { simulate } from "./simulate.ts";
import { solve } from "./solve.ts";
import { sql } from "./sql.ts";

export const COMMANDS: Command[] = [pipeline, sql, rank, simulate, solve];
