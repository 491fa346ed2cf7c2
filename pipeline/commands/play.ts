import { createInterface } from "node:readline";
import type { AdviseOptions } from "../api/advise.ts";
import { UserError } from "../errors.ts";
import { type Command, numberFlag, switchFlag } from "./command.ts";
import { next } from "./next.ts";

const DEFAULT_TOP = 3;

export const play: Command<AdviseOptions> = {
  usage: "play [turns..]",
  summary: "Get advice turn by turn, as you play",
  positional: next.positional,
  flags: {
    ...next.flags,
    top: numberFlag(`How many guesses to suggest [${DEFAULT_TOP}]`),
    candidates: switchFlag("List the words that still fit at every turn"),
  },

  async run({ options, common, destination }) {
    if (destination.file || destination.format !== "table") {
      throw new UserError(
        "play is a dialogue, with no table to format or save. For that, use `guesswork next`.",
      );
    }
    const { adviceSettings } = await import("../api/advise.ts");
    const { listOf, loadLexicon } = await import("../api/common.ts");
    const { withEngine } = await import("../engine/engine.ts");
    const { Dialogue } = await import("./play-dialogue.ts");

    const lexicon = await loadLexicon(common);
    const settings = {
      ...adviceSettings(options, lexicon, DEFAULT_TOP),
      listsCandidates: !!options.candidates,
    };
    const { stdin, stdout } = process;
    const reader = createInterface({
      input: stdin,
      output: stdout,
      terminal: !!(stdin.isTTY && stdout.isTTY),
    });
    // Taken at once, so that no line of a pipe goes by unheard.
    const lines = reader[Symbol.asyncIterator]();
    let isOpen = true;
    reader.once("close", () => {
      isOpen = false;
    });
    const screen = {
      isColoured: !!stdout.isTTY && stdout.hasColors(),
      say: (text: string): void => void stdout.write(`${text}\n`),
      async ask(prompt: string): Promise<string | undefined> {
        reader.setPrompt(prompt);
        if (isOpen) reader.prompt();
        else stdout.write(prompt);
        const { value, done } = await lines.next();
        // A pipe does not echo the Enter key.
        if (done || !stdin.isTTY) stdout.write("\n");
        return done ? undefined : value;
      },
    };
    try {
      await withEngine(1, (engine) =>
        new Dialogue(engine, lexicon, settings, screen).run(listOf(options.turns)),
      );
    } finally {
      reader.close();
    }
  },
};
