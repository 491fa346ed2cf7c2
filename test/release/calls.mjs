// What a pinned release is asked. `pin.mjs` records its answers, and the test compares today's with them.
// Calls are only ever added, and a release is asked those that it has answers for.

/** Calls whose rows are facts about the lists, and so must stay the same. */
export const EXACT_COMMANDS = [
  ["pipeline", "--until", "rank"],
  ["sql", "from my_notes"],
  ["sql", "from my_best_words"],
  ["sql", "from pairs where guess = 'crane' order by answer limit 3"],
  ["rank", "--top", "3"],
  ["rank", "--by", "minimax", "--where", "l1 = 's'", "--green-weight", "4", "--top", "3"],
  ["rank", "--by", "groups", "--word", "crane", "queen"],
  ["simulate", "--strategy", "entropy", "random", "--opener", "crane", "--games", "200", "--mode", "hard"],
  ["simulate", "--strategy", "strength", "--show", "histogram"],
  ["simulate", "--strategy", "minimax", "--show", "games", "--targets", "targets.txt", "--pool", "words"],
  ["solve", "--best", "2"],
  ["solve", "--opener", "crane", "--mode", "strict", "--max-guesses", "9", "--fresh", "--memory", "8"],
  ["solve", "catch:BGGGG", "--width", "5"],
  ["next", "catch:BGGGG", "--candidates"],
  ["next", "crane:BBBBB", "--strategy", "entropy", "--top", "3", "--pool", "answers"],
  ["sql", "from words_left('catch:BGGGG')"],
  ["sql", "select colour('geese', 'those') as pattern"],
  ["rank", "--pairs", "--by", "remaining", "--top", "2"],
  ["simulate", "--strategy", "random", "--exact", "--opener", "crane+moist"],
  ["solve", "--all", "--mode", "strict"],
  ["solve", "--pairs", "--best", "2"],
  ["solve", "--opener", "crane", "--weights", "prior"],
  ["solve", "--within", "2", "--best", "3"],
  ["next", "catch:BGGGG/BBBBY", "--boards", "2", "--candidates"],
];

/** Calls that rest on a heuristic, which may improve. Only their columns must stay. */
export const ESTIMATED_COMMANDS = [
  ["pipeline"],
  ["next", "crane:BBBBB"],
  ["review", "crane", "patch", "watch", "--answer", "watch"],
  ["review", "crane", "patch", "watch", "--answer", "watch", "--exact", "--mode", "hard"],
  ["rank", "--by", "guesses", "--mode", "hard"],
  ["simulate", "--strategy", "casual", "--games", "100"],
  ["compare", ".", "--top", "1"],
  ["simulate", "--boards", "2", "--games", "5"],
];

export const COMMAND_NAMES = [
  "pipeline",
  "sql",
  "rank",
  "simulate",
  "solve",
  "next",
  "play",
  "review",
  "compare",
  "worker",
];

export async function libraryAnswers(library, dir) {
  const table = await library.query("from rankings order by entropy_rank limit 2", { dir });
  const { stages, ...paths } = await library.runPipeline({ dir, until: "ingest" });
  return {
    colour: library.colour("geese", "those", { rule: "naive", locale: "en" }),
    query: { types: table.schema.fields.map(String), rows: table.toArray().map((row) => row.toJSON()) },
    simulate: await library.simulate({ dir, strategy: "random", opener: "crane", games: 3, keepGames: true }),
    solve: await library.solve({ dir, opener: ["crane", "blimp"], maxGuesses: 6 }),
    advise: await library.advise({ dir, turns: ["catch:BGGGG"], strategy: "remaining", top: 2 }),
    runPipeline: [Object.keys(paths), Object.keys(stages[0])],
    isUserError: await library.solve({ dir, best: 0 }).catch((error) => error instanceof library.UserError),
  };
}

export const COLUMNS = `
  select table_name as relation, list(column_name || ' ' || data_type order by column_index) as columns
  from duckdb_columns() where not internal group by all order by all`;

/** Changes with any cell of the relation, and not with the order of its rows. */
export const digestOf = (relation) =>
  `select md5(coalesce(string_agg(row::varchar, '' order by row::varchar), '')) as digest from ${relation} as row`;
