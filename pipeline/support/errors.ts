import { flagName } from "./text.ts";

let speaksOfFlags = false;

/** The command line and the pages call this once, as they start. A program gives options, and so hears of those. */
export function speakOfFlags(does = true): void {
  speaksOfFlags = does;
}

/** How a message names an option: as --max-guesses, or as `maxGuesses`. */
export const optionText = (name: string): string => (speaksOfFlags ? `--${flagName(name)}` : `\`${name}\``);

/** A wrong call or bad input. Its message names the cause and the remedy. */
export class UserError extends Error {
  override name = "UserError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

// Node reports a code, and DuckDB only the system's wording, so both are matched in the message.
const WRITE_FAULTS: [RegExp, string][] = [
  [/ENOSPC|EDQUOT|No space left|quota exceeded/i, "the disk is full. Free some space"],
  [/EFBIG|File too large/i, "a file grew past the size that this system allows. Raise that limit"],
  [/EROFS|Read-only file system/i, "the folder is read-only. Make it writable"],
  [/EACCES|EPERM|Permission denied|not permitted/i, "permission is denied. Make it writable"],
  [/ENOTDIR|EEXIST|Not a directory/i, "a file stands where a folder is needed. Move it"],
  [/EISDIR|Is a directory/i, "a folder stands where a file is needed. Move it"],
];

/** Runs `write`, and words a full disk or a closed folder for the user. */
export async function writingTo<T>(place: string, write: () => Promise<T> | T): Promise<T> {
  try {
    return await write();
  } catch (error) {
    const fault = !(error instanceof UserError) && WRITE_FAULTS.find(([sign]) => sign.test(messageOf(error)));
    if (!fault) throw error;
    throw new UserError(`Cannot write to ${place}: ${fault[1]}, or choose another place.`, { cause: error });
  }
}

const NO_ADDRESSES = /^WebAssembly\.\w+(\.grow)?\(\): (could not allocate|Unable to grow|Out of memory)/;
const NO_MEMORY =
  /^(The query failed\. )?Out of Memory Error|^Array buffer allocation failed|^Worker (terminated due to reaching memory|initialization failure)|^std::bad_alloc|^spawn E(NOMEM|AGAIN)/;

/** Each browser has its own words for it. */
export const isOutOfMemory = (error: unknown): boolean =>
  /out of memory|allocat|unable to grow|failed to grow|too much memory/i.test(messageOf(error));

/** Words a lack of memory for the user. Any other error is returned as it is. */
export function withMemoryRemedy(error: unknown): unknown {
  const [cause] = messageOf(error).split("\n");
  if (!NO_ADDRESSES.test(cause) && !NO_MEMORY.test(cause)) return error;
  const addresses = NO_ADDRESSES.test(cause)
    ? " Node reserves 10 GB of addresses for the solver, and uses few of them. If `ulimit -v` forbids that, " +
      "raise it, or set NODE_OPTIONS=--disable-wasm-trap-handler."
    : " If `ulimit -v` or a container limits the memory, raise that limit.";
  return new UserError(
    `There is not enough memory (${cause}).${addresses} It also helps to use fewer ${optionText("threads")}, or fewer answers.`,
    { cause: error },
  );
}

/** Makes a call of the library. */
export async function asLibraryCall<Result>(call: () => Promise<Result>): Promise<Result> {
  try {
    return await call();
  } catch (error) {
    throw withMemoryRemedy(error);
  }
}
