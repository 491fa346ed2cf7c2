// The options of one run: what the caller gave, over guesswork.json.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { readTextLines } from "../sources/bytes.ts";
import { messageOf, optionText, UserError } from "../support/errors.ts";
import { expandHome, isAddress, type ProjectPaths } from "../support/node/paths.ts";
import { settingsOf } from "../support/options.ts";
import { optionName } from "../support/text.ts";
import { checkFormatVersion, VERSIONS } from "../warehouse/upgrades.ts";
import { answerChoice, DECLARED_OPTIONS, PIPELINE_OPTIONS, type PipelineSettings } from "./options.ts";

type Named = Partial<PipelineSettings>;

/** The files that the options name, each with its option. */
function filesIn(named: Named): [keyof Named, string[]][] {
  return DECLARED_OPTIONS.flatMap(([name, { isInput }]): [keyof Named, string[]][] => {
    const value = named[name] as string | string[] | undefined;
    if (!isInput || value === undefined || (name === "answers" && "top" in answerChoice(String(value))))
      return [];
    return [[name, [value].flat()]];
  });
}

/** Only the options that have a value, checked, and with their paths resolved against `base`. */
function checked(given: object, base: string): Named {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  const unknown = entries.find(([key]) => !Object.hasOwn(PIPELINE_OPTIONS, optionName(key)));
  if (unknown) {
    const known = DECLARED_OPTIONS.map(([name]) => optionText(name)).join(", ");
    throw new UserError(`"${unknown[0]}" is not a pipeline option. The options are ${known}.`);
  }
  const values = Object.fromEntries(entries.map(([key, value]) => [optionName(key), value]));
  const settings = settingsOf(PIPELINE_OPTIONS, values);
  const named: Record<string, unknown> = Object.fromEntries(
    Object.entries(settings).filter(([name]) => name in values),
  );

  const { answers } = settings;
  if (/^\d+$/.test(answers) && !existsSync(resolve(base, answers))) {
    throw new UserError(
      `${optionText("answers")} ${answers} names no file. For a number of answers, write top:${answers}.`,
    );
  }
  for (const [name, files] of filesIn(named)) {
    const paths = files.map((file) => (isAddress(file) ? file : resolve(base, expandHome(file))));
    named[name] = Array.isArray(named[name]) ? paths : paths[0];
  }
  return named;
}

async function readConfig({ config, dir }: ProjectPaths): Promise<Named> {
  if (!existsSync(config)) return {};
  const text = (await readTextLines(config)).join("\n");
  try {
    const parsed: unknown = JSON.parse(text);
    if (typeof parsed !== "object" || parsed === null || Array.isArray(parsed)) {
      throw new UserError('It must hold one object, such as {"green-weight": 3}.');
    }
    const entries = Object.entries(parsed);
    const isVersion = ([key]: [string, unknown]): boolean => optionName(key) === "formatVersion";
    checkFormatVersion("It", entries.find(isVersion)?.[1] ?? VERSIONS.config, VERSIONS.config);
    return checked(Object.fromEntries(entries.filter((entry) => !isVersion(entry))), dir);
  } catch (error) {
    const remedy = error instanceof SyntaxError ? ". Mend its JSON, or delete it." : "";
    throw new UserError(`${config}: ${messageOf(error)}${remedy}`);
  }
}

/** The input files that guesswork.json names; none if it does not read. */
export async function configuredFiles(paths: ProjectPaths): Promise<string[]> {
  return filesIn(await readConfig(paths).catch(() => ({}))).flatMap(([, files]) => files);
}

export async function namedOptions(given: object, paths: ProjectPaths): Promise<Named> {
  const fromCaller = checked(given, ".");
  return { ...(await readConfig(paths)), ...fromCaller };
}
