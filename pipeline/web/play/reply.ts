import { useEffect, useState } from "preact/hooks";
import { ask, type Reply } from "../asking.ts";
import type { HelperInput, HelperQuestion, HelperResult } from "./questions.ts";

/** The worker's reply to a question, which is empty until it has come. Without an input, nothing is asked. */
export function useReply<Name extends HelperQuestion>(
  name: Name,
  input: HelperInput<Name> | undefined,
): Reply<HelperResult<Name>> {
  const key = JSON.stringify(input);
  const [latest, setLatest] = useState<{ key: string; reply: Reply<HelperResult<Name>> }>();
  useEffect(() => {
    if (key !== undefined)
      return ask<HelperResult<Name>>(name, JSON.parse(key), (reply) => setLatest({ key, reply }));
  }, [name, key]);
  return latest && latest.key === key ? latest.reply : {};
}
