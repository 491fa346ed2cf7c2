import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { UserError } from "../../errors.ts";
import { LIMITS, tooLarge } from "../limits.ts";

const CAUSES: [code: RegExp, cause: string][] = [
  [/ENOENT|ENOTDIR/, "there is no such file. Check the path."],
  [/EISDIR/, "it is a folder. Name a file in it."],
  [/EACCES|EPERM/, "permission is denied. Make the file readable."],
];

/** A file's bytes, unzipped if gzipped. It is read once, because it may be a pipe. */
export async function readBytes(path: string): Promise<Buffer> {
  try {
    const bytes = await readUpToLimit(path);
    return startsWith(bytes, "\x1f\x8b") ? gunzipSync(bytes, { maxOutputLength: LIMITS.fileBytes }) : bytes;
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(path, true);
    if (/^Z_(?:DATA|BUF)_ERROR$/.test(code))
      throw new UserError(`${path} is a damaged gzip file (${message}). Copy or download it again.`);
    throw new UserError(`Cannot read ${path}: ${CAUSES.find(([known]) => known.test(code))?.[1] ?? message}`);
  }
}

export function startsWith(bytes: Buffer, signature: string): boolean {
  return bytes.toString("latin1", 0, signature.length) === signature;
}

async function readUpToLimit(path: string): Promise<Buffer> {
  const status = await stat(path);
  if (status.size > LIMITS.fileBytes) throw tooLarge(path);
  // A parent process may give a socket as standard input, and that cannot be opened by name.
  const stream =
    path === "/dev/stdin" && status.isSocket()
      ? process.stdin
      : createReadStream(path, { highWaterMark: 1024 * 1024 });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw tooLarge(path);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}
