// One thread's handle on the WebAssembly kernels. A guess is its number in the workspace's numbering,
// and an answer is its place among the spec's answers.
import { MODES } from "../../game/colours.ts";
import type { Address, Exports } from "./exports.ts";
import type { MemoryMap } from "./memory-map.ts";

/** A workspace in memory. A runner may share it between its threads, but it is no part of any job. */
export interface WorkspaceMemory {
  map: MemoryMap;
  /** WebAssembly's own types are part of the DOM library, which a program that uses ours need not have. */
  module: object;
  memory: { buffer: ArrayBuffer };
  /** What the kernels built once, in the common region. */
  wholeView: Address;
  screen: Address;
  answerKeys: Address;
}

/** For loops that cannot afford a call: a pattern is `cells[guess * step + offsets[answer]]`. */
export interface PatternTable {
  cells: Uint8Array | Uint16Array;
  step: number;
  offsets: Int32Array;
}

export class Kernel {
  readonly call: Exports;
  readonly map: MemoryMap;
  readonly wholeView: Address;
  readonly winningPattern: number;
  private readonly buffer: ArrayBufferLike;
  private readonly ints: Int32Array;
  private readonly floats: Float64Array;
  private readonly matrix: Uint8Array | Uint16Array;
  private readonly rowCells: number;

  /** No two threads may use one `slot` at a time. */
  constructor({ map, module, memory, wholeView, screen, answerKeys }: WorkspaceMemory, slot: number) {
    const { at } = map;
    // Only the kernels that are compiled with assertions call it.
    const abort = (_message: number, _file: number, line: number): never => {
      throw new Error(
        `An assertion failed in a kernel, at line ${line} of the function on top of this stack`,
      );
    };
    this.call = new WebAssembly.Instance(module, { env: { memory: memory as WebAssembly.Memory, abort } })
      .exports as unknown as Exports;
    const [rows, columns] = map.isGuessMajor
      ? [map.guessCount, map.answerCount]
      : [map.answerCount, map.guessCount];
    this.call.setRules(map.length, map.alphabetSize, map.rule === "naive", MODES.indexOf(map.mode));
    this.call.setMatrix(at.matrix, map.stride, rows, columns);
    this.call.setScratch(at.scratch + slot * map.scratchBytes, map.scratchBytes);
    this.call.setReserve(map.reserveBytes);
    this.call.setCache(at.cache, map.cacheBytes);
    this.call.setProfiles(at.profiles + slot * map.profileBytes, map.profileBytes);
    this.call.setWeights(at.weights, map.isWeighted);
    this.call.useWholeView(wholeView);
    this.call.useScreen(screen);
    this.call.useAnswerKeys(answerKeys);

    this.map = map;
    this.wholeView = wholeView;
    this.winningPattern = 3 ** map.length - 1;
    this.buffer = memory.buffer;
    this.ints = new Int32Array(this.buffer);
    this.floats = new Float64Array(this.buffer);
    this.rowCells = map.stride / (map.isWide ? 2 : 1);
    this.matrix = this.cellsAt(at.matrix, map.hasMatrix ? rows * this.rowCells : 0);
  }

  intsAt(address: Address, count: number): Int32Array {
    return this.ints.subarray(address / 4, address / 4 + count);
  }

  floatsAt(address: Address, count: number): Float64Array {
    return this.floats.subarray(address / 8, address / 8 + count);
  }

  cellsAt(address: Address, count: number): Uint8Array | Uint16Array {
    return new (this.map.isWide ? Uint16Array : Uint8Array)(this.buffer as ArrayBuffer, address, count);
  }

  lettersAt(address: Address, words: number): Uint16Array {
    return new Uint16Array(this.buffer, address, words * this.map.length);
  }

  /** Copies numbers onto the scratch stack. */
  putInts(values: ArrayLike<number>): Address {
    const address = this.call.take(values.length * 4);
    this.ints.set(values, address / 4);
    return address;
  }

  putFloats(values: ArrayLike<number>): Address {
    const address = this.call.take(values.length * 8);
    this.floats.set(values, address / 8);
    return address;
  }

  /** Frees the scratch that `work` takes. */
  scoped<T>(work: () => T): T {
    const mark = this.call.mark();
    const result = work();
    this.call.release(mark);
    return result;
  }

  pattern(guess: number, answer: number): number {
    const { matrix, rowCells } = this;
    return this.map.isGuessMajor ? matrix[guess * rowCells + answer] : matrix[answer * rowCells + guess];
  }

  /** The matrix of a workspace whose rows are answers, or its guess-major copy if there is one. */
  patternTable(): PatternTable {
    const { at, answerCount, guessCount, columnStride, isWide } = this.map;
    const offsets = new Int32Array(answerCount);
    if (columnStride === 0)
      return { cells: this.matrix, step: 1, offsets: offsets.map((_, answer) => answer * this.rowCells) };
    for (const [place, answer] of this.intsAt(at.copyOrder, answerCount).entries()) offsets[answer] = place;
    const step = columnStride / (isWide ? 2 : 1);
    return { cells: this.cellsAt(at.columns, guessCount * step), step, offsets };
  }

  /** The answers by the pattern that they give, each group in the order given. */
  split(answers: readonly number[], guess: number): Map<number, number[]> {
    const groups = new Map<number, number[]>();
    for (const answer of answers) {
      const pattern = this.pattern(guess, answer);
      const group = groups.get(pattern);
      if (group) group.push(answer);
      else groups.set(pattern, [answer]);
    }
    return groups;
  }
}
