// The worker's entry point. Its first message is the lexicon, and each later one is a question.
import { messageOf } from "../../errors.ts";
import { reporterFrom } from "../../reporter.ts";
import { unpacked } from "../../rules/packed.ts";
import { embeddedKernels } from "../../runners/embedded-kernels.ts";
import { InlineRunner } from "../../runners/inline.ts";
import { type Call, NO_FILES } from "../../solver/call.ts";
import { QUESTIONS, type Question } from "./questions.ts";

self.onmessage = ({ data: lexicon }) => {
  const runner = new InlineRunner(embeddedKernels);
  const call: Call = {
    lexicon: unpacked(lexicon),
    runner,
    quickRunner: runner,
    files: NO_FILES,
    reporter: reporterFrom(),
  };
  self.onmessage = ({ data: { name, input } }: MessageEvent<{ name: Question; input: never }>) =>
    QUESTIONS[name](call, input).then(
      (result) => self.postMessage({ result }),
      (error) => self.postMessage({ error: messageOf(error) }),
    );
};
