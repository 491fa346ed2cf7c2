// The notes on how the figures were worked out, and from what.

import { STRATEGIES } from "../../engine/strategies/list.ts";
import { counted, listed } from "../../support/text.ts";
import { optionsIn, usedSourcesIn } from "../../warehouse/facts.ts";
import { bold, type Content, code, fold, paragraph, table } from "../blocks.ts";
import { credits } from "../credits.ts";
import { hasCounts, type ReportData } from "../data.ts";
import { listsText } from "../wording.ts";

const LIKELIHOODS: Record<string, string> = {
  likely:
    "A word counts as likely if it is much used and widely known, and is not a plural, a past tense or a name.",
  frequency: "A word counts as likely if it is much used.",
};
const ROLES: Record<string, string> = {
  dictionary: "Legal guesses",
  answers: "Answers",
  "exclude-answers": "Answers left out",
  history: "Past answers",
  frequencies: "Word counts",
  levels: "How well words are known",
};

export function methods(data: ReportData): Content {
  const { facts, lexicon, openers, runs, shown } = data;
  const { foldAccents, digraphs = [] } = lexicon.tiling;
  const proven = openers.filter(({ status }) => status !== "upper-bound").length;
  const [{ games }] = runs.filter(({ strategy }) => strategy === "random");
  return fold("methods", "How this was worked out", [
    paragraph`${bold("The lists")} are ${listsText(facts)}.
      ${hasCounts(data) ? LIKELIHOODS[facts["uses.levels"] === false && facts["option.prior"] === "likely" ? "frequency" : facts["option.prior"]] : "There are no word counts, so no word counts as commoner than another."}
      ${
        lexicon.weighsAnswers
          ? "The averages weigh each answer by how likely it is. Medians, counts of answers, and comparisons between kinds of answer count each once."
          : "Every answer counts once in every average."
      }
      ${foldAccents && "Accents are ignored, except on letters that the game's alphabet lists."}
      ${digraphs.length > 0 && `Each of these counts as one letter: ${listed(digraphs.map(shown))}.`}`,
    paragraph`${bold("Perfect play")} is found by a search. It tries guesses at every turn of every game, and keeps the plan with the
      fewest guesses in all that never loses. A complete search proves its figure. A quick one tries only the most promising guesses,
      so its plan really works, but a slightly better one may exist. Outside hard mode, we proved the figures of
      ${proven === openers.length ? "all" : proven || "none"} of the ${counted(openers.length, "scored word")}. To prove a word's figure, run ${code("guesswork solve --opener")} with the word.`,
    paragraph`${bold("The ordinary player")} is a model, not a record of real games. It opens with one of twelve strong, common words,
      unless it is given one. Then it draws a word that fits all the colours so far. Commoner words are drawn more often, and words that
      repeat a letter less often. Its games are sampled, so a very small gap between two words may be chance.`,
    paragraph`${bold("What people would score")} on an answer is an estimate. It starts from the ordinary player's guesses, draws them
      towards the average, and adds a little for unusual letters. Its four constants were fitted to the scores of real Wordle
      players, and no word has a figure of its own. In another game it is only a rough guide.`,
    paragraph`${bold("The other ways of playing")} all know the list of answers. Random play is the average of ${counted(games, "game")}, and
      the others play every answer once. ${facts["cuts.simulate"] && `The game is large, so in these runs ${facts["cuts.simulate"]}.`}`,
    table(
      "What each way of playing looks for",
      ["Way of playing", "It plays the guess that…"],
      Object.values(STRATEGIES).map(({ title, aim }) => [title, `…${aim}`]),
    ),
  ]);
}

export function sources({ facts }: ReportData): Content {
  return fold("sources", "Sources, options and data", [
    paragraph`${code("guesswork pipeline")} wrote this report, in version ${facts.guesswork_version}. The same version, files and options give the same report, byte for byte. It
      writes each table beside it as CSV and as Parquet, and the word counts there keep their licence. ${code("manifest.json")} lists them all, with a SHA-256 checksum by which to
      recognise each file.`,
    credits(facts),
    table(
      "The files that it read",
      ["Used for", "File", "Checksum begins"],
      usedSourcesIn(facts).map(({ role, name, sha256 }) => [ROLES[role], name, code(sha256.slice(0, 12))]),
    ),
    table(
      "Its options",
      ["Flag", "Value"],
      optionsIn(facts).map(([flag, value]) => [code(`--${flag}`), value]),
    ),
  ]);
}
