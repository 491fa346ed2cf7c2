// Hands the solver what it needs from a project folder: the words, threads, files and saved searches.
import { writeFile } from "node:fs/promises";
import { UserError } from "../errors.ts";
import type { Lexicon } from "../rules/lexicon.ts";
import { embeddedKernels } from "../runners/embedded-kernels.ts";
import { InlineRunner } from "../runners/inline.ts";
import { ThreadRunner } from "../runners/threads.ts";
import { type Call, callOn, type Files, type Host } from "../solver/call.ts";
import { replaceFile } from "../system/files.ts";
import { usableThreads } from "../system/machine.ts";
import { expandHome, projectPaths } from "../system/paths.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { savedSearchesIn } from "../warehouse/saved-searches.ts";
import { type ProjectSettings, protectSources, withResults } from "./project.ts";
import { withQueue } from "./queue.ts";

function filesOf(project: ProjectSettings, { tiling }: Lexicon): Files {
  return {
    async readWords(path, encoding, reporter) {
      const { readWordList } = await import("../sources/index.ts");
      const options = { ...tiling, encoding, keepsRepeats: true };
      const { words, rejected, notes } = await readWordList(expandHome(path), options);
      const slip = rejected.find(({ reason }) => !reason.includes("title"));
      if (slip)
        throw new UserError(
          `${path}, line ${slip.line}: "${slip.text}" ${slip.reason}. Mend it, or delete it.`,
        );
      for (const note of notes) reporter.warn(note);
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
export async function hostFor(project: ProjectSettings): Promise<Host> {
  const lexicon = await withResults(project, readLexicon);
  const { dir, searches } = projectPaths(project.dir);
  return {
    lexicon,
    runner: new ThreadRunner(usableThreads(project.threads)),
    quickRunner: new InlineRunner(embeddedKernels),
    files: filesOf({ ...project, dir }, lexicon),
    ...savedSearchesIn(searches),
    withQueue,
  };
}

export async function withCall<T>(project: ProjectSettings, work: (call: Call) => Promise<T>): Promise<T> {
  const host = await hostFor(project);
  try {
    return await work(callOn(host, project));
  } finally {
    await host.runner.close();
  }
}
