// All that arrives from the queue is checked, since the kernels trust their input and the known its results.
import * as v from "valibot";
import { MODES, RULES } from "../../game/colours.ts";
import { MOST_GUESSES } from "../../game/lexicon.ts";
import { type GameSpec, totalWeight } from "../../game/spec.ts";
import { MAX_LENGTH, MIN_LENGTH, tilesOf } from "../../game/tiles.ts";
import type { JobInput, JobOutput } from "../jobs/list.ts";
import { UNSOLVABLE } from "../jobs/search.ts";
import type { Workspace } from "../runner.ts";

/** The jobs that take long enough to be worth sending. */
export const REMOTE_JOBS = [
  "evaluateOpeners",
  "bestPartners",
  "searchGroup",
  "tryMoves",
  "randomExtras",
] as const;
export type RemoteJob = (typeof REMOTE_JOBS)[number];

export interface JobData<Name extends RemoteJob = RemoteJob> {
  input: JobInput<Name>;
  /** The hash of its contest, under which the latest limit is kept. */
  contest?: string;
}

/** What came from the queue is not what it should be, so trying again would not help. */
export class Malformed extends Error {}

function checked<T>(what: string, schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw new Malformed(
    `${what} is malformed, at ${v.getDotPath(issues[0]) ?? "its top"}: ${issues[0].message}`,
  );
}

const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const listOf = <Item extends v.GenericSchema>(item: Item, least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
const AMOUNT = v.pipe(v.number(), v.minValue(0));
const LIMIT = whole(1, UNSOLVABLE);

function holdsTogether({ guesses, answers, forced, weights, priors, tiling }: GameSpec): boolean {
  const [length, other] = new Set(
    [...guesses, ...answers, ...forced].map((word) => tilesOf(word, tiling).length),
  );
  const isPerAnswer = weights.length === answers.length && priors.length === answers.length;
  return isPerAnswer && other === undefined && length >= MIN_LENGTH && length <= MAX_LENGTH;
}

const SPEC = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    guesses: listOf(v.string(), 1),
    forced: v.array(v.string()),
    answers: listOf(v.string(), 1),
    weights: v.array(AMOUNT),
    priors: v.array(AMOUNT),
    avoided: v.array(v.string()),
    tiling: v.object({
      locale: v.optional(v.string()),
      alphabet: v.optional(v.string()),
      foldAccents: v.optional(v.boolean()),
      digraphs: v.optional(v.array(v.string())),
    }),
    rule: v.picklist(RULES),
    mode: v.picklist(MODES),
    maxGuesses: whole(1, MOST_GUESSES),
  }),
  v.check(
    (spec) => holdsTogether(spec),
    "its words differ in length, or its weights are not one for each answer",
  ),
);

export const checkedSpec = (json: string): GameSpec => checked("The game", SPEC, json);

export const checkedLimit = (text: string): number => checked("The limit", LIMIT, Number(text));

type Inputs = { [Name in RemoteJob]: v.GenericSchema<unknown, JobInput<Name>> };
type Outputs = { [Name in RemoteJob]: (data: JobData<Name>) => v.GenericSchema<unknown, JobOutput<Name>> };

function inputsOn({ spec, numbering }: Workspace): Inputs {
  const count = spec.answers.length;
  const word = whole(0, numbering.words.length - 1);
  const answers = listOf(whole(0, count - 1), 1, count);
  const search = { width: whole(0), isMidGame: v.boolean(), within: v.optional(whole(1, spec.maxGuesses)) };
  const group = { ...search, guess: word, pattern: whole(0, 3 ** numbering.length - 1), answers };
  return {
    evaluateOpeners: v.object({ ...search, openers: listOf(listOf(word, 1, 2), 1), limit: LIMIT }),
    bestPartners: v.object({ ...search, word, limit: LIMIT, count: whole(1) }),
    searchGroup: v.object(group),
    tryMoves: v.object({ ...group, limit: LIMIT, first: whole(0), end: whole(1) }),
    randomExtras: v.object({
      set: answers,
      guesses: answers,
      targetWeights: v.nullable(listOf(AMOUNT, count, count)),
    }),
  };
}

function outputsOn({ spec }: Workspace): Outputs {
  const weight = totalWeight(spec);
  const winning = whole(weight, weight * Math.max(spec.maxGuesses, 2));
  return {
    evaluateOpeners: ({ input: { openers, limit }, contest }) =>
      v.pipe(
        v.object({
          totals: listOf(LIMIT, openers.length, openers.length),
          limit: contest === undefined ? v.literal(limit) : LIMIT,
        }),
        v.check(
          ({ totals, limit }) =>
            totals.every((total) => total === limit || (total < limit && v.is(winning, total))),
          "it has a total that no opener can have",
        ),
      ),
    bestPartners: ({ input }) =>
      v.object({
        pairs: v.array(v.object({ partner: whole(0, input.word - 1), total: winning })),
        othersReach: LIMIT,
      }),
    searchGroup: ({ input }) => whole(input.within ? 0 : 1),
    tryMoves: ({ input }) => v.object({ least: whole(1, input.limit), movesLeft: whole(0) }),
    randomExtras: ({ input: { guesses } }) => listOf(v.number(), guesses.length, guesses.length),
  };
}

export const checkedName = (name: string): RemoteJob =>
  checked("A job's name", v.picklist(REMOTE_JOBS), name);

export function checkedData<Name extends RemoteJob>(
  workspace: Workspace,
  name: Name,
  data: unknown,
): JobData<Name> {
  const { input, contest } = checked(
    "A job",
    v.object({ input: v.unknown(), contest: v.optional(v.string()) }),
    data,
  );
  return {
    input: checked("A job", inputsOn(workspace)[name] as v.GenericSchema<unknown, JobInput<Name>>, input),
    contest,
  };
}

export function checkedOutput<Name extends RemoteJob>(
  workspace: Workspace,
  name: Name,
  data: JobData<Name>,
  output: unknown,
): JobOutput<Name> {
  return checked("A worker's result", outputsOn(workspace)[name](data), output);
}
