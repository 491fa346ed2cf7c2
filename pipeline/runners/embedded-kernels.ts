// The kernels travel inside the JavaScript, so that a bundler needs no setting and a page no second file.
import { KERNELS } from "#kernels";
import type { KernelSource } from "../solver/board/loader.ts";

const compiled: Record<string, Promise<WebAssembly.Module>> = {};

export const embeddedKernels: KernelSource = (cells) => {
  compiled[cells] ??= WebAssembly.compile(
    Uint8Array.from(atob(KERNELS[cells]), (byte) => byte.charCodeAt(0)),
  );
  return compiled[cells];
};
