import type { Rule } from "../rules/colours.ts";
import { commonestWords } from "../rules/familiar.ts";
import { type Entry, type Lexicon, lexiconOf } from "../rules/lexicon.ts";
import { type Facts, guessLimitIn, tilingIn } from "./build-info.ts";
import type { Database } from "./database.ts";

/** The tables that `readLexicon` reads. */
export const LEXICON_TABLES = ["words", "word_traits", "excluded_words"];

export async function readLexicon(db: Database, facts: Facts): Promise<Lexicon> {
  // One JSON value crosses into JavaScript several times as fast as a value per cell.
  const [{ entries }] = await db.rows<{ entries: string }>(`
    select to_json(list({word: word, prior: prior, frequency: frequency, isAnswer: is_answer} order by word_id))
      as entries
    from words`);
  // The first release's warehouses lack these tables.
  const excluded = Number(facts.excluded_words)
    ? await db.rows<{ word: string; was_answer: boolean }>("from excluded_words")
    : [];
  const [traits] = facts.slurs
    ? await db.rows<{ json: string }>(`
        select to_json({
          slurs: coalesce(list(word order by word) filter (is_slur), []),
          familiar: coalesce(list(word order by word) filter (is_familiar), [])
        }) as json
        from word_traits`)
    : [];
  const words: Omit<Entry, "tiles">[] = JSON.parse(entries);
  return lexiconOf(words, {
    tiling: tilingIn(facts),
    ...(traits
      ? JSON.parse(traits.json)
      : {
          slurs: [],
          familiar: commonestWords(words.map(({ word, prior, frequency }) => [word, frequency ? prior : 0])),
        }),
    openings: facts.openings ? JSON.parse(facts.openings) : undefined,
    rule: facts["option.rule"] as Rule,
    maxGuesses: guessLimitIn(facts),
    greenWeight: Number(facts["option.green-weight"]),
    seed: Number(facts["option.seed"]),
    weighsAnswers: facts["option.answer-weights"] === "prior",
    hasOwnAnswers: facts.answers_from === "file",
    excluded: new Map(excluded.map(({ word, was_answer }) => [word, was_answer])),
  });
}
