// Hands the analysis what it needs from a project folder: the words, threads, files and saved searches.

import { writeFile } from "node:fs/promises";
import { type Call, callOf, type Files } from "../analysis/call.ts";
import { embeddedKernels, InlineRunner } from "../engine/inline.ts";
import { ThreadRunner } from "../engine/threads.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { UserError } from "../support/errors.ts";
import { replaceFile } from "../support/node/files.ts";
import { usableThreads } from "../support/node/machine.ts";
import { expandHome, isAddress, projectPaths, withoutSecrets } from "../support/node/paths.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { storeIn } from "../warehouse/saved-searches.ts";
import { type ProjectSettings, protectSources, withQueue, withResults } from "./project.ts";

function filesOf(project: ProjectSettings, { tiling }: Lexicon): Files {
  return {
    async readWords(given, { encoding, ...how }) {
      const { readWordList } = await import("../sources/index.ts");
      const path = withoutSecrets(given);
      const read = (copy?: string) =>
        readWordList(expandHome(path), { ...tiling, encoding, keepsRepeats: true, copy });
      const folder = projectPaths(project.dir).downloads;
      const downloads = isAddress(path) ? await import("../sources/download.ts") : undefined;
      await downloads?.download([{ url: given, read }], { ...how, folder });
      const { words, rejected, notes } = await read(downloads?.copyOf(given, folder));
      const slip = rejected.find(({ reason }) => !reason.includes("title"));
      if (slip)
        throw new UserError(
          `${path}, line ${slip.line}: "${slip.text}" ${slip.reason}. Mend it, or delete it.`,
        );
      for (const note of notes) how.reporter.warn(note);
      return words;
    },
    readLines: async (path, encoding) =>
      (await import("../sources/index.ts")).readTextLines(expandHome(path), { encoding }),
    async writerFor(path, flag) {
      await protectSources(expandHome(path), flag, project);
      return (text) => replaceFile(expandHome(path), (draft) => writeFile(draft, text));
    },
  };
}

/** It keeps no file open, so the pipeline may rebuild the warehouse meanwhile. */
export async function openCall(project: ProjectSettings): Promise<Call> {
  const lexicon = await withResults(project, readLexicon);
  const { dir, searches } = projectPaths(project.dir);
  return callOf({
    ...project,
    lexicon,
    runner: new ThreadRunner(usableThreads(project.threads)),
    quickRunner: new InlineRunner(embeddedKernels),
    files: filesOf({ ...project, dir }, lexicon),
    store: storeIn(searches),
    withQueue,
  });
}

export async function withCall<T>(project: ProjectSettings, work: (call: Call) => Promise<T>): Promise<T> {
  const call = await openCall(project);
  try {
    return await work(call);
  } finally {
    await call.runner.close();
  }
}
