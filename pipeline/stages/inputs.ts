// The files that a build reads, and their hashes.
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { UserError } from "../errors.ts";
import { defaultSources, type SourceFile } from "../sources/defaults.ts";
import { readBytes } from "../sources/file.ts";
import { LIMITS, tooLarge } from "../sources/limits.ts";
import { hashFile } from "../system/hash.ts";
import { answerChoice, type PipelineSettings } from "./options.ts";

export interface Input extends SourceFile {
  /** The flag that names it. */
  role: "dictionary" | "frequencies" | "answers" | "exclude-answers";
  isDefault: boolean;
  sha256: string;
}

async function hashInput(path: string): Promise<string> {
  try {
    const status = await stat(path);
    if (!status.isFile() && !status.isDirectory()) {
      throw new UserError(
        `${path} is a pipe or a device, and a build reads its inputs twice. Save it as a file.`,
      );
    }
    if (status.size > LIMITS.fileBytes) throw tooLarge(path);
    return await hashFile(path);
  } catch (error) {
    // The reader knows how to tell of a file that is missing or cannot be read.
    if (!(error instanceof UserError)) await readBytes(path);
    throw error;
  }
}

async function input(role: Input["role"], source: string | SourceFile): Promise<Input> {
  const isDefault = typeof source !== "string";
  const file = isDefault ? source : { name: basename(source), path: source };
  return { ...file, role, isDefault, sha256: await hashInput(file.path) };
}

export async function inputsOf(settings: PipelineSettings): Promise<Input[]> {
  const { scrabble, inoffensive, counts } = defaultSources();
  const inputs: Input[] = [];
  for (const source of settings.dictionary.length > 0 ? settings.dictionary : [scrabble, inoffensive]) {
    inputs.push(await input("dictionary", source));
  }
  inputs.push(await input("frequencies", settings.frequencies ?? counts));
  const answers = answerChoice(settings.answers);
  if ("file" in answers) inputs.push(await input("answers", answers.file));
  if (settings.excludeAnswers) inputs.push(await input("exclude-answers", settings.excludeAnswers));
  return inputs;
}
