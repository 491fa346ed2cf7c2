// Messages are written once, with flags. A program gives options, so the library rewords them.
import { UserError, withMemoryRemedy } from "./errors.ts";
import { optionName } from "./options.ts";
import type { Reporter } from "./reporter.ts";

/** Quoted text is the user's own or a command, and so are a line that is set in and the rest of DuckDB's error. */
const FLAG =
  /`[^`\n]*`|"[^"\n]*"|^ {2}guesswork .*|^LINE \d+:.*|(?<![^\s(])--([a-z]+(?:-[a-z]+)*)(?![\w/\\-]|\.\w)/gm;

/** "Raise --max-guesses" as "Raise `maxGuesses`". */
export function inOptionTerms(message: string): string {
  return message.replace(FLAG, (match, flag?: string) => (flag ? `\`${optionName(flag)}\`` : match));
}

function reworded(listeners: Partial<Reporter>): Partial<Reporter> {
  const { note, warn } = listeners;
  return {
    ...listeners,
    ...(note && { note: (message) => note.call(listeners, inOptionTerms(message)) }),
    ...(warn && { warn: (message) => warn.call(listeners, inOptionTerms(message)) }),
  };
}

export function rewordedError(thrown: unknown): unknown {
  const error = withMemoryRemedy(thrown);
  return error instanceof UserError
    ? new UserError(inOptionTerms(error.message), { cause: error.cause })
    : error;
}

/** Makes a call of the library, whose notes and errors then name options. */
export async function asLibraryCall<Given extends { reporter?: Partial<Reporter> }, Result>(
  given: Given,
  call: (given: Given) => Promise<Result>,
): Promise<Result> {
  try {
    return await call({ ...given, reporter: given.reporter ? reworded(given.reporter) : undefined });
  } catch (error) {
    throw rewordedError(error);
  }
}
