// Keeps a copy of each list that is named by its address, so that later runs work offline.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { STATUS_CODES } from "node:http";
import { basename, join } from "node:path";
import { unescape as unescapeQuery } from "node:querystring";
import pRetry, { AbortError } from "p-retry";
import { messageOf, optionText, UserError, writingTo } from "../support/errors.ts";
import { move, withTemporary } from "../support/node/files.ts";
import { hashText } from "../support/node/hash.ts";
import { splitListPath, urlOf, withoutSecrets } from "../support/node/paths.ts";
import type { Reporter } from "../support/reporter.ts";
import { withProgress } from "../support/reporter.ts";
import { durationText, grouped } from "../support/text.ts";
import { commonest, share } from "./formats/table.ts";
import { LIMITS, tooLarge } from "./limits.ts";

/** How long a server may be silent, how often it is asked again, and the first wait before that. */
const USUAL_PATIENCE = { silenceMs: 20_000, retries: 3, waitMs: 500 };
const PASSING_STATUS = /^(?:408|425|429|5\d\d)$/;
const MARKUP = /^\s*<(?:[!?]|html|head|body)/i;
const ERROR_KEY = /^\s*\{.*"(?:errors?|message|detail)"\s*:\s*(?:["{]|\[\s*\{|true)/is;
const COMPLAINT =
  /error|invalid|expired|not found|no such|denied|unavailable|forbidden|unauthori[sz]ed|limit|quota|too many|retry|try again|fail|sorry|maintenance|timed? ?out|bad (?:gateway|request)|(?:log|sign) in/i;
const LONGEST_COMPLAINT = 1000;

export interface WantedList {
  /** As the user gave it, with any password, query and #NAME. */
  url: string;
  /** Throws unless the file holds such a list. */
  read(copy: string): Promise<unknown>;
}

export interface Downloading {
  folder: string;
  refresh: boolean;
  reporter: Reporter;
  signal?: AbortSignal;
  patience?: typeof USUAL_PATIENCE;
}

/** A new password is for the same file, but another query may be for another. */
export function copyOf(url: string, folder: string): string {
  const { origin, pathname, search } = urlOf(url);
  const name = basename(pathname)
    .replace(/[^\w.-]/g, "_")
    .slice(-60);
  return join(
    folder,
    `${hashText(origin + pathname + search).slice(0, 16)}-${name.replace(/\.+$/, "") || "list"}`,
  );
}

/** Some servers report a failure as a success. A short list may have such words too, but they are all of one length. */
function isComplaint(text: string): boolean {
  const lengths = Array.from(text.match(/\p{L}+/gu) ?? [], ({ length }) => length);
  const isList = lengths.length > 1 && share(lengths, (length) => length === commonest(lengths)) > 0.6;
  return ERROR_KEY.test(text) || (COMPLAINT.test(text) && !isList);
}

/** A failure that asking again will not mend. */
const lasting = (cause: string): AbortError => new AbortError(cause);

function request(url: string, signal: AbortSignal): Promise<Response> {
  const address = urlOf(url);
  const login = unescapeQuery(`${address.username}:${address.password}`);
  Object.assign(address, { username: "", password: "" });
  // Unpacked on the way, a file would have no length to check it by.
  const headers: Record<string, string> = { "accept-encoding": "identity" };
  if (login !== ":") headers.authorization = `Basic ${Buffer.from(login).toString("base64")}`;
  return fetch(address, { headers, signal });
}

/** `isWhole` tells whether the server marked the file's end. Otherwise a cut would look the same. */
async function receive(
  url: string,
  { reporter, signal, patience = USUAL_PATIENCE }: Downloading,
): Promise<{ bytes: Buffer; isWhole: boolean }> {
  const stopping = new AbortController();
  const silence = new Error(`the server sent nothing for ${durationText(patience.silenceMs / 1000)}`);
  const timer = setTimeout(() => stopping.abort(silence), patience.silenceMs);
  try {
    const response = await request(url, AbortSignal.any([stopping.signal, ...(signal ? [signal] : [])]));
    const { status, headers, body } = response;
    const answer = `the server answered ${status} ${STATUS_CODES[status] ?? ""}`.trim();
    if (status !== 200) throw PASSING_STATUS.test(String(status)) ? new Error(answer) : lasting(answer);
    if (urlOf(url).protocol === "https:" && response.url.startsWith("http:"))
      throw lasting("the server sent it on to an address without https");
    const length = Number(headers.get("content-length"));
    const chunks: Uint8Array[] = [];
    let size = 0;
    await withProgress(reporter, "download", length || 1, async (progress) => {
      for await (const chunk of body ?? []) {
        timer.refresh();
        chunks.push(chunk);
        size += chunk.length;
        if (Math.max(size, length) > LIMITS.fileBytes) throw new AbortError(tooLarge(withoutSecrets(url)));
        if (length) progress.advance(chunk.length);
        progress.describe?.(`${grouped(Math.ceil(size / 1024))} kB`);
      }
    });
    const bytes = Buffer.concat(chunks);
    const head = bytes.toString("utf8", 0, LONGEST_COMPLAINT);
    if (MARKUP.test(head) || headers.get("content-type")?.includes("text/html"))
      throw lasting("it is a web page, and not a file. On GitHub, take the address of the Raw button");
    if (size < LONGEST_COMPLAINT && isComplaint(head))
      throw lasting("the server sent an error message in its place");
    return { bytes, isWhole: headers.has("content-length") || headers.has("transfer-encoding") };
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    // Only the cause says what happened, and p-retry gives up on most errors of this type.
    const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new Error(
      error.message === "terminated"
        ? "the download was cut short"
        : `the request failed (${code ?? message})`,
    );
  } finally {
    clearTimeout(timer);
    stopping.abort();
  }
}

async function bytesAt(url: string, downloading: Downloading): Promise<Buffer> {
  const { reporter, signal, folder, patience = USUAL_PATIENCE } = downloading;
  const address = splitListPath(withoutSecrets(url)).file;
  reporter.note(`Downloading ${address}`);
  let earlier: Buffer | undefined;
  const attempt = async (): Promise<Buffer> => {
    const { bytes, isWhole } = await receive(url, downloading);
    if (isWhole || earlier?.equals(bytes)) return bytes;
    earlier = bytes;
    throw new Error("the server does not say where the file ends, and sent it differently each time");
  };
  try {
    return await pRetry(attempt, { retries: patience.retries, minTimeout: patience.waitMs, signal });
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof UserError) throw error;
    const remedy = existsSync(copyOf(url, folder))
      ? `The last copy is as it was. To use it, leave out ${optionText("refresh")}.`
      : "Check the address and your connection, or save the file yourself and give its path.";
    throw new UserError(`Cannot download ${address}: ${messageOf(error)}. ${remedy}`);
  }
}

/** Gets the lists that have no copy yet, or all on a refresh. No copy is replaced until each new one has been read. */
export async function download(lists: readonly WantedList[], downloading: Downloading): Promise<void> {
  const { folder, refresh } = downloading;
  const wanted = lists
    .map((list) => ({ ...list, copy: copyOf(list.url, folder) }))
    .filter(({ copy }) => refresh || !existsSync(copy));
  if (wanted.length === 0) return;
  const drafts = new Map(wanted.map(({ copy }) => [copy, `${copy}.${crypto.randomUUID()}.draft`]));
  await withTemporary([...drafts.values()], async () => {
    for (const { url, copy, read } of wanted) {
      const draft = drafts.get(copy) as string;
      const bytes = existsSync(draft) ? undefined : await bytesAt(url, downloading);
      await writingTo(folder, () => {
        mkdirSync(folder, { recursive: true });
        if (bytes) writeFileSync(draft, bytes);
      });
      await read(draft);
    }
    for (const [copy, draft] of drafts) move(draft, copy);
  });
}
