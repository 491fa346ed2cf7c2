// Lays a spec out in WebAssembly memory. The matrix is left to the `fill` job, which threads can share.
import { type GameSpec, heaviestFirst } from "../../game/spec.ts";
import { Kernel, type WorkspaceMemory } from "./kernel.ts";
import { type MemoryMap, PAGE_BYTES } from "./memory-map.ts";
import type { Numbering } from "./numbering.ts";

/** The compiled kernels: with byte cells, or with the wider ones that long words need. */
export type KernelSource = (cells: "byte" | "wide") => Promise<WebAssembly.Module>;

/** Memory reserves addresses for its maximum, and `ulimit -v` counts them, so only a large workspace gets room to grow far. */
const PAGES_TO_GROW_TO = [8192, 32_768];
/** Clearing a larger cache would bring in many pages that a short search never touches. */
const MOST_BYTES_TO_CLEAR = 512 * 2 ** 20;

function writeWords(kernel: Kernel, spec: GameSpec, numbering: Numbering): void {
  const { at, length, guessCount, answerCount } = kernel.map;
  const guessLetters = kernel.lettersAt(at.guessLetters, guessCount);
  const answerGuesses = spec.answers.map((word) => numbering.numberOf(word));
  const spell = (address: number, guesses: number[]): void => {
    const letters = kernel.lettersAt(address, guesses.length);
    for (let tile = 0; tile < letters.length; tile++)
      letters[tile] = guessLetters[guesses[Math.floor(tile / length)] * length + (tile % length)];
  };
  numbering.writeLetters(guessLetters);
  spell(at.answerLetters, answerGuesses);
  if (kernel.map.columnStride > 0) {
    // In the guesses' order, the answers of a set lie in few cache lines.
    const order = [...answerGuesses.keys()].sort((a, b) => answerGuesses[a] - answerGuesses[b]);
    kernel.intsAt(at.copyOrder, answerCount).set(order);
    spell(
      at.copyLetters,
      order.map((answer) => answerGuesses[answer]),
    );
  }
  kernel.intsAt(at.answerGuesses, answerCount).set(answerGuesses);
  numbering.writeRanks(kernel.intsAt(at.ranks, guessCount));
  if (kernel.map.cacheBytes > 0) kernel.intsAt(at.heaviestFirst, answerCount).set(heaviestFirst(spec));
  kernel.floatsAt(at.weights, answerCount).set(spec.weights);
  kernel.floatsAt(at.priors, answerCount).set(spec.priors);
  const avoided = kernel.intsAt(at.avoided, guessCount).fill(0);
  for (const word of spec.avoided) if (numbering.has(word)) avoided[numbering.numberOf(word)] = 1;
}

/** It holds one workspace at a time. */
export class WorkspaceLoader {
  private memory?: WebAssembly.Memory;
  private mostPages = 0;

  constructor(
    private readonly kernels: KernelSource,
    private readonly isShared: boolean,
  ) {}

  async load(spec: GameSpec, numbering: Numbering, map: MemoryMap): Promise<WorkspaceMemory> {
    const module = await this.kernels(map.isWide ? "wide" : "byte");
    const loaded = { map, module, memory: this.memoryFor(map), wholeView: 0, screen: 0, answerKeys: 0 };
    const kernel = new Kernel(loaded, 0);
    writeWords(kernel, spec, numbering);
    const { at } = map;
    kernel.call.setScratch(at.common, at.matrix - at.common);
    loaded.answerKeys = kernel.call.makeAnswerKeys(map.answerCount);
    if (map.isGuessMajor) return loaded;
    const wholeView = kernel.call.makeWholeView(
      at.guessLetters,
      map.playableCount,
      at.answerGuesses,
      at.ranks,
    );
    if (map.columnStride > 0) kernel.call.addColumns(wholeView, at.columns, map.columnStride, at.copyOrder);
    kernel.call.useWholeView(wholeView);
    return { ...loaded, wholeView, screen: kernel.call.makeScreen(at.guessLetters, at.avoided) };
  }

  /** One workspace overwrites the last, since memory that threads have shared is freed only much later. */
  private memoryFor({ totalBytes, cacheBytes, at }: MemoryMap): WebAssembly.Memory {
    const pages = Math.ceil(totalBytes / PAGE_BYTES);
    const fresh = (maximum: number): WebAssembly.Memory =>
      new WebAssembly.Memory({ initial: pages, maximum, shared: this.isShared });
    if (totalBytes - at.profiles > MOST_BYTES_TO_CLEAR) return fresh(pages);
    if (!this.memory || pages > this.mostPages) {
      this.mostPages = PAGES_TO_GROW_TO.find((most) => most >= pages) ?? pages;
      this.memory = fresh(this.mostPages);
      return this.memory;
    }
    // What a search remembers must start as zeros, which new pages are already.
    if (cacheBytes > 0) new Uint8Array(this.memory.buffer).fill(0, at.profiles, totalBytes);
    this.memory.grow(Math.max(pages - this.memory.buffer.byteLength / PAGE_BYTES, 0));
    return this.memory;
  }
}
