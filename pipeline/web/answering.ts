// The worker's side of `asking.ts`. Its first message is the lexicon, and each later one is a question.

import { type Call, callOf } from "../analysis/call.ts";
import { embeddedKernels, InlineRunner } from "../engine/inline.ts";
import { speakOfFlags } from "../support/errors.ts";
import { failureText } from "./failures.ts";
import { unpacked } from "./packed.ts";

export function answer(questions: Record<string, (call: Call, input: never) => Promise<unknown>>): void {
  speakOfFlags();
  self.onmessage = ({ data: lexicon }) => {
    const call = callOf({ lexicon: unpacked(lexicon), runner: new InlineRunner(embeddedKernels) });
    self.onmessage = ({ data: { name, input } }: MessageEvent<{ name: string; input: never }>) =>
      questions[name](call, input).then(
        (result) => self.postMessage({ result }),
        (error) => self.postMessage({ error: failureText(error) }),
      );
  };
}
