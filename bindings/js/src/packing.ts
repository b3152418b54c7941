// How the module is packed in the script. Its bytes are sorted into streams by what they mean, since the same
// instructions recur with other operands, and then all is compressed. A local variable is stored as how many others have
// been named since it last was, which is usually few.
import { decodeLzma } from "./lzma.js";

/** @internal */
export interface Packed {
  /** In base64. */
  text: string;
  size: number;
  /** Where the code starts and ends. */
  code: number[];
  /** Where each stream starts, once it is decompressed. */
  starts: number[];
}

/** @internal */
export const STREAMS = 8;
const [NO_CODE, REST, CALLEES, CONSTANTS, OFFSETS, ALIGNMENTS, READ_LOCALS, WRITTEN_LOCALS] = [0, 1, 2, 3, 4, 5, 6, 7];

const [CALL, LOCAL_GET, LOCAL_TEE, FIRST_LOAD, LAST_STORE] = [0x10, 0x20, 0x22, 0x28, 0x3e];
const [I32_CONST, F32_CONST, F64_CONST] = [0x41, 0x43, 0x44];

/** By opcode: how many numbers follow it, or for a float how many bytes. */
const OPERANDS = new Uint8Array(256)
  .fill(1, 0x02, 0x05) // blocks
  .fill(1, 0x0c, 0x0f) // branches
  .fill(1, CALL, CALL + 1)
  .fill(1, LOCAL_GET, F32_CONST) // variables and whole constants
  .fill(2, FIRST_LOAD, LAST_STORE + 1) // an alignment and an offset
  .fill(4, F32_CONST, F64_CONST)
  .fill(8, F64_CONST, F64_CONST + 1);

function streamOf(opcode: number, operandsLeft: number): number {
  if (opcode >= FIRST_LOAD && opcode <= LAST_STORE) {
    return operandsLeft === 2 ? ALIGNMENTS : OFFSETS;
  }
  if (opcode >= LOCAL_GET && opcode <= LOCAL_TEE) {
    return opcode === LOCAL_GET ? READ_LOCALS : WRITTEN_LOCALS;
  }
  return opcode === I32_CONST ? CONSTANTS : opcode === CALL ? CALLEES : REST;
}

function moveToFront(list: Uint8Array, byte: number): void {
  let carried = byte;
  let place = 0;
  do {
    const displaced = list[place];
    list[place++] = carried;
    carried = displaced;
  } while (carried !== byte);
}

/**
 * @internal Goes through a module's bytes, which `next` gives. It is told the stream of each, and the alphabet in which a
 * byte's place is what is stored. It knows only the common instructions: where it misreads one, that costs only room,
 * since packing and unpacking guess alike.
 */
export function scanModule(
  { size, code }: Pick<Packed, "size" | "code">,
  next: (index: number, stream: number, alphabet: Uint8Array) => number,
): void {
  const plain = new Uint8Array(256).map((_, byte) => byte);
  const recent = plain.slice();
  for (let index = 0, opcode = 0, operands = 0; index < size; index++) {
    const stream = index < code[0] || index >= code[1] ? NO_CODE : operands > 0 ? streamOf(opcode, operands) : REST;
    const isLocal = stream >= READ_LOCALS;
    const byte = next(index, stream, isLocal ? recent : plain);
    if (isLocal) {
      moveToFront(recent, byte);
    }
    if (operands === 0) {
      opcode = byte;
      operands = OPERANDS[byte];
    } else if (byte < 0x80 || opcode >= F32_CONST) {
      operands--;
    }
  }
}

/** @internal */
export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

/** @internal */
export function unpack(packed: Packed): Uint8Array<ArrayBuffer> {
  const { text, size, starts } = packed;
  const parts = decodeLzma(bytesOf(text), size);
  const bytes = new Uint8Array(size);
  const cursors = [...starts];
  scanModule(packed, (index, stream, alphabet) => (bytes[index] = alphabet[parts[cursors[stream]++]]));
  return bytes;
}
