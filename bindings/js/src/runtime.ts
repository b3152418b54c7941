// The WebAssembly module and its memory. It starts at first use.
import { PACKED, SIMD_FUNCTIONS } from "eightway:wasm";
import { ERROR, ERROR_BYTES, type FlatFunctions } from "./flat.js";
import { formatMessage, textIn } from "./messages.js";
import { bytesOf, unpack } from "./packing.js";
import { EightwayError } from "./values.js";

interface Exports extends FlatFunctions {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  free(address: number): void;
  _initialize(): void;
}

/** Views of the module's memory. Any call that allocates may replace them, so none is kept across one. */
interface Heap {
  u8: Uint8Array;
  i32: Int32Array;
  f32: Float32Array;
  f64: Float64Array;
}

const IMPORTS = {
  host: {
    format: (into: number, size: number, format: number, list: number) =>
      formatMessage(wasm().memory.buffer, into, size, format, list),
  },
};

/** A module whose one function has a vector as a local. */
const SIMD_PROBE = "AGFzbQEAAAABBAFgAAADAgEACgYBBAEBews=";

let started: Exports | undefined;
let views: Heap | undefined;
let hasSimd = false;

/** @internal Where a failed call leaves its message. */
export let errorAddress = 0;

function supportsSimd(): boolean {
  return WebAssembly.validate(bytesOf(SIMD_PROBE));
}

/** The fallback is the same module with its vector functions blanked: zeros mean "no locals", then "unreachable". */
function moduleBytes(simd: boolean): Uint8Array<ArrayBuffer> {
  const bytes = unpack(PACKED);
  for (const [start, end] of simd ? [] : SIMD_FUNCTIONS) {
    bytes.fill(0, start, end);
  }
  return bytes;
}

function start(instance: WebAssembly.Instance, simd: boolean): Exports {
  started = instance.exports as unknown as Exports;
  started._initialize();
  hasSimd = simd;
  errorAddress = allocate(ERROR_BYTES);
  return started;
}

/** @internal */
export function wasm(): Exports {
  if (started) {
    return started;
  }
  const simd = supportsSimd();
  return start(new WebAssembly.Instance(new WebAssembly.Module(moduleBytes(simd)), IMPORTS), simd);
}

/**
 * Compiles the library in the background. It is optional, since the library also starts by itself at first use,
 * except in Chrome before 115.
 */
export async function load(): Promise<void> {
  if (!started) {
    const simd = supportsSimd();
    const { instance } = await WebAssembly.instantiate(moduleBytes(simd), IMPORTS);
    started ??= start(instance, simd);
  }
}

/** Whether this machine runs the vector instructions. The results are the same without them. */
export function usesSimd(): boolean {
  wasm();
  return hasSimd;
}

/** The library's version, as "major.minor.patch". */
export function version(): string {
  return textIn(heap().u8, wasm().ew_flat_version());
}

/** @internal */
export function heap(): Heap {
  // When the memory grows, its old views become empty.
  if (!views || views.u8.length === 0) {
    const { buffer } = wasm().memory;
    views = {
      u8: new Uint8Array(buffer),
      i32: new Int32Array(buffer),
      f32: new Float32Array(buffer),
      f64: new Float64Array(buffer),
    };
  }
  return views;
}

/** @internal Throws if a call of the flat surface failed. */
export function check(result: number): void {
  if (result !== 0) {
    throw new EightwayError(ERROR.names[result], textIn(heap().u8, errorAddress));
  }
}

/** The module's memory is limited to 2 GiB, so that every address is a positive 32-bit number. */
const MOST_BYTES = 2 ** 31 - 1;

/** @internal */
export function allocate(bytes: number): number {
  const address = bytes <= MOST_BYTES ? wasm().malloc(Math.max(bytes, 1)) : 0;
  if (address === 0) {
    throw new EightwayError("memory", `there is no memory for ${bytes} more bytes`);
  }
  return address;
}

let scratchAddress = 0;
let scratchBytes = 0;

/** @internal Memory for the arguments of one call. It lasts until this is next called. */
export function scratch(bytes: number): number {
  if (bytes > scratchBytes || scratchAddress === 0) {
    const roomy = Math.ceil(1.25 * bytes) + 256;
    const address = allocate(roomy);
    wasm().free(scratchAddress);
    scratchAddress = address;
    scratchBytes = roomy;
  }
  return scratchAddress;
}
