// Prepares the compiled module for src/runtime.ts.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

/** @type {typeof import("../src/packing.js") & typeof import("../src/lzma.js")} */
const { LZMA_SETTINGS, scanModule, STREAMS, unpack } = await importSource(
  'export * from "./src/packing.ts"; export * from "./src/lzma.ts";',
);

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const VECTOR_CODE = /\b(v128|[if](8x16|16x8|32x4|64x2))\b/;

/** The vector kernels are named after their instructions. A world with `scalar` set calls none of them. */
const KERNEL_NAME = /^simd128_/;

/**
 * Runs TypeScript, which Node cannot import by itself.
 * @param {string} contents
 */
function importSource(contents) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/**
 * Where the first section of some kind starts and ends.
 * @param {Buffer} bytes
 * @param {number} kind
 */
function findSection(bytes, kind) {
  for (let start = HEADER_BYTES; start < bytes.length;) {
    let at = start;
    let size = 0;
    let shift = 0;
    do {
      size += (bytes[++at] & 0x7f) << shift;
      shift += 7;
    } while (bytes[at] & 0x80);
    if (bytes[start] === kind) {
      return [start, at + 1 + size];
    }
    start = at + 1 + size;
  }
  throw new Error(`The module has no section of kind ${kind}.`);
}

/**
 * The module without the names and notes that follow it.
 * @param {Buffer} bytes
 */
function stripped(bytes) {
  return bytes.subarray(0, findSection(bytes, CUSTOM_SECTION)[0]);
}

/**
 * Where each function that has vector instructions starts, and where its last byte is.
 * @param {string} path
 */
function findSimdFunctions(path) {
  const listing = execFileSync("wasm-objdump", ["-d", path], { encoding: "utf8", maxBuffer: 2 ** 28 });
  const functions = listing.split(/^(?=[0-9a-f]+ func\[)/m).filter((code) => VECTOR_CODE.test(code));
  return functions.map((code) => {
    const [, start, name] = /^(\w+) \S+ <(.*)>/.exec(code) ?? [];
    if (!KERNEL_NAME.test(name)) {
      throw new Error(`${name} has vector instructions but is not a vector kernel, so the fallback would lack it`);
    }
    const last = code.trimEnd().split("\n").pop() ?? "";
    return [parseInt(start, 16), parseInt(last, 16)];
  });
}

/**
 * The reverse of `unpack`.
 * @param {Buffer} bytes
 */
function pack(bytes) {
  const streams = Array.from({ length: STREAMS }, () => /** @type {number[]} */ ([]));
  const layout = { size: bytes.length, code: findSection(bytes, CODE_SECTION) };
  scanModule(layout, (index, stream, alphabet) => {
    streams[stream].push(alphabet.indexOf(bytes[index]));
    return bytes[index];
  });
  const input = Buffer.from(streams.flat());
  const output = execFileSync("xz", ["--format=raw", `--lzma1=preset=9e,dict=1MiB,${LZMA_SETTINGS}`], { input });
  const starts = streams.map((_, count) => streams.slice(0, count).flat().length);
  const packed = { text: output.toString("base64"), ...layout, starts };
  if (!bytes.equals(unpack(packed))) {
    throw new Error("The packed module does not unpack to what it was.");
  }
  return packed;
}

/**
 * The source of the module "eightway:wasm".
 * @param {string} path
 */
export function wasmAsJavaScript(path) {
  return `export const PACKED = ${JSON.stringify(pack(stripped(readFileSync(path))))};
export const SIMD_FUNCTIONS = ${JSON.stringify(findSimdFunctions(path))};`;
}
