// Lays a spec out in WebAssembly memory. The matrix is left to the `fill` job, which threads can share.
import type { GameSpec } from "../../rules/spec.ts";
import { type BoardMemory, Kernel } from "./kernel.ts";
import { type MemoryMap, PAGE_BYTES } from "./memory-map.ts";
import type { Numbering } from "./numbering.ts";

/** The compiled kernels: with byte cells, or with the wider ones that long words need. */
export type KernelSource = (cells: "byte" | "wide") => Promise<WebAssembly.Module>;

/** Memory reserves addresses for its maximum, and `ulimit -v` counts them. */
const PAGES_TO_GROW_TO = 4096;

function writeWords(kernel: Kernel, spec: GameSpec, numbering: Numbering): void {
  const { at, length, guessCount, answerCount } = kernel.map;
  const guessLetters = kernel.lettersAt(at.guessLetters, guessCount);
  const answerLetters = kernel.lettersAt(at.answerLetters, answerCount);
  const answerGuesses = spec.answers.map((word) => numbering.numberOf(word));
  numbering.writeLetters(guessLetters);
  for (let tile = 0; tile < answerLetters.length; tile++) {
    answerLetters[tile] = guessLetters[answerGuesses[Math.floor(tile / length)] * length + (tile % length)];
  }
  kernel.intsAt(at.answerGuesses, answerCount).set(answerGuesses);
  kernel.floatsAt(at.weights, answerCount).set(spec.weights);
  kernel.floatsAt(at.priors, answerCount).set(spec.priors);
  const avoided = kernel.intsAt(at.avoided, guessCount).fill(0);
  for (const word of spec.avoided) if (numbering.has(word)) avoided[numbering.numberOf(word)] = 1;
}

/** It holds one board at a time. */
export class BoardLoader {
  private memory?: WebAssembly.Memory;

  constructor(
    private readonly kernels: KernelSource,
    private readonly isShared: boolean,
  ) {}

  async load(spec: GameSpec, numbering: Numbering, map: MemoryMap): Promise<BoardMemory> {
    const module = await this.kernels(map.isWide ? "wide" : "byte");
    const loaded = { map, module, memory: this.memoryFor(map), wholeView: 0, answerKeys: 0 };
    const kernel = new Kernel(loaded, { slot: 0 });
    writeWords(kernel, spec, numbering);
    if (map.isGuessMajor) return loaded;
    const { at } = map;
    kernel.call.setScratch(at.common, at.matrix - at.common);
    const wholeView = kernel.call.makeWholeView(at.guessLetters, map.playableCount, at.answerGuesses);
    return { ...loaded, wholeView, answerKeys: kernel.call.makeAnswerKeys(map.answerCount) };
  }

  /** One board overwrites the last, unless it has a cache, which must start as zeros. */
  private memoryFor({ totalBytes, cacheBytes }: MemoryMap): WebAssembly.Memory {
    const pages = Math.ceil(totalBytes / PAGE_BYTES);
    const maximum = Math.max(pages, PAGES_TO_GROW_TO);
    const fresh = (): WebAssembly.Memory =>
      new WebAssembly.Memory({ initial: pages, maximum, shared: this.isShared });
    if (cacheBytes > 0 || pages > PAGES_TO_GROW_TO) return fresh();
    this.memory ??= fresh();
    this.memory.grow(Math.max(pages - this.memory.buffer.byteLength / PAGE_BYTES, 0));
    return this.memory;
  }
}
