/** tools/build.js makes this module from the compiled C. */
declare module "eightway:wasm" {
  /** The module, as packing.ts describes. */
  export const PACKED: import("./packing.js").Packed;

  /** Where each function that has vector instructions starts, and where its last byte is. */
  export const SIMD_FUNCTIONS: [number, number][];
}
