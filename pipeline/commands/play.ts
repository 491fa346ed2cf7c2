import { createInterface } from "node:readline";
import { withCall } from "../api/host.ts";
import { UserError } from "../errors.ts";
import { SWITCH, wholeNumber, withDefault } from "../options.ts";
import { ADVISE_OPTIONS } from "../solver/advise.ts";
import { command } from "./command.ts";
import { Dialogue } from "./play-dialogue.ts";

export default command({
  summary: "Get advice turn by turn, as you play",
  options: {
    ...ADVISE_OPTIONS,
    top: withDefault(wholeNumber(1), 3, "How many guesses to suggest"),
    candidates: withDefault(SWITCH, false, "List the words that still fit at every turn"),
  },

  async run({ settings, project, destination }) {
    if (destination.file || destination.format !== "table") {
      throw new UserError(
        "play is a dialogue, with no table to format or save. For that, use `guesswork next`.",
      );
    }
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
        if (done || (!stdin.isTTY && prompt)) stdout.write("\n");
        return done ? undefined : value;
      },
    };
    try {
      await withCall(project, (call) => new Dialogue(call, settings, screen).run());
    } finally {
      reader.close();
    }
  },
});
