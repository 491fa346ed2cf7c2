// Options are not remembered between runs, so a run that leaves some out would build another game.

import { resolve } from "node:path";
import { optionText, UserError } from "../support/errors.ts";
import { isAddress, nearby, withoutSecrets } from "../support/node/paths.ts";
import { listed, optionName } from "../support/text.ts";
import { fingerprintKey } from "../warehouse/build/plan.ts";
import { type Facts, optionsIn, ownSourcesIn } from "../warehouse/facts.ts";
import { VERSIONS } from "../warehouse/upgrades.ts";
import { DECLARED_OPTIONS, pipelineSettings, STAGE_NAMES } from "./options.ts";
import type { Build } from "./stage.ts";

type Value = string | string[] | number | boolean;

function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_.,:/+-]+$/u.test(text)) return text;
  return process.platform === "win32" ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The options of the stored build that are not defaults, by flag. `place` words each file's path. */
function optionsOf(stored: Facts, place: (path: string) => string): Record<string, Value> {
  const options: Record<string, Value> = {};
  const sources = ownSourcesIn(stored);
  const defaults = pipelineSettings({ history: sources.find(({ role }) => role === "history")?.path });
  for (const [flag, text] of optionsIn(stored)) {
    const [name, option] = DECLARED_OPTIONS.find(([name]) => name === optionName(flag)) ?? [];
    if (!name || text === String(defaults[name])) continue;
    const forms: Record<string, Value> = { switch: true, number: Number(text), list: text.split(" ") };
    options[flag] = forms[option?.form ?? ""] ?? text;
  }
  // The limit itself is not recorded, but a build past the default must have raised it.
  const pairs = stored.guesses * stored.answers;
  if (stored[fingerprintKey("pairs")] && pairs > defaults.maxPairs) options["max-pairs"] = pairs;
  for (const role of new Set(sources.map(({ role }) => role))) {
    const paths = sources.filter((source) => source.role === role).map(({ path }) => place(path));
    options[role] = paths.length === 1 ? paths[0] : paths;
  }
  return options;
}

function flagText([flag, value]: [string, Value], name = `--${flag}`): string {
  if (value === true) return name;
  const words = [value].flat().map(String);
  return words.map((word) => `${name}${word.startsWith("-") ? "=" : " "}${shellWord(word)}`).join(" ");
}

/** Leaving these out changes no word and no rule. */
const SLIGHT = ["seed", "green-weight", "max-pairs"];

/** Stops a run that leaves out one of the last build's lists, or how to read them, and tells of any other option. */
export function checkDroppedOptions(stored: Facts, { named, paths, reporter, settings }: Build): void {
  const fromHere = (path: string): string =>
    isAddress(path) ? withoutSecrets(path) : nearby(resolve(paths.dir, path));
  const earlier = optionsOf(stored, fromHere);
  const dropped = Object.entries(earlier).filter(([flag]) => !named.includes(optionName(flag)));
  const [dictionaries, given] = [
    [earlier.dictionary ?? []].flat().map(String),
    settings.dictionary.map(fromHere),
  ];
  const isNewGame = given.some((path) => !dictionaries.includes(path));
  const missing = dictionaries.filter((path) => !given.includes(path));
  if (!isNewGame && given.length > 0 && missing.length > 0) dropped.unshift(["dictionary", missing]);
  if (dropped.length === 0) return;

  const flags = Object.entries(fromHere(".") ? { dir: fromHere("."), ...earlier } : earlier).map((option) =>
    flagText(option),
  );
  const until = STAGE_NAMES.findLast((stage) => stored[fingerprintKey(stage)]);
  if (until !== "report") flags.push(`--until ${until}`);
  const config = { "format-version": VERSIONS.config, ...optionsOf(stored, (path) => path) };
  const asOption = (option: [string, Value]): string => flagText(option, optionText(optionName(option[0])));
  const fact = `The last build had ${listed(dropped.map(asOption))}, and this one does not`;
  const remedies =
    `To build the last one again, run:\n  guesswork pipeline ${flags.join(" ")}\n` +
    `To keep its options for every run, save this as ${fromHere(paths.config)}:\n  ${JSON.stringify(config)}` +
    (ownSourcesIn(stored).some(({ url }) => url)
      ? "\nIf an address had a password or a query, add that again. Neither is recorded."
      : "");

  const isOfLists = ([flag]: [string, Value]): boolean =>
    DECLARED_OPTIONS.some(([name, { stage }]) => name === optionName(flag) && stage === "ingest");
  if (dropped.some(isOfLists) && !isNewGame && !settings.replace)
    throw new UserError(
      `${fact}, so it would replace that game with another. Nothing was changed.\n${remedies}\nTo replace it, add ${optionText("replace")}.`,
    );
  if (dropped.every(([flag]) => SLIGHT.includes(flag))) reporter.note(`${fact}.`);
  else reporter.warn(`${fact}, so it replaces that build with another.\n${remedies}`);
}
