// Decodes LZMA, after the specification in the LZMA SDK. It trusts its input, which the build has made and checked.

/** @internal The settings that it reads, as xz takes them. */
export const LZMA_SETTINGS = "lc=1,lp=0,pb=0";
const LITERAL_CONTEXT_BITS = 1;

/** A state sums up the last few packets. Those below this follow a literal. */
const LITERAL_STATES = 7;
const STATES = 12;
const SHORTEST_MATCH = 2;

/** Each chance is that of a 0, in 2,048ths. */
const chances = (count: number) => new Uint16Array(count).fill(1024);

class RangeDecoder {
  /** Both numbers are unsigned, but are kept as signed ones, which engines do not box. */
  readonly #words = new Int32Array([-1, 0]);
  #at = 0;

  constructor(readonly bytes: Uint8Array) {
    while (this.#at < 5) {
      this.#words[1] = (this.#words[1] << 8) | bytes[this.#at++];
    }
  }

  bit(model: Uint16Array, index: number): number {
    const chance = model[index];
    const bit = this.#split(Math.imul(this.#words[0] >>> 11, chance));
    model[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** Bits that are as likely to be 0 as 1. */
  plainBits(count: number): number {
    let value = 0;
    while (count-- > 0) {
      this.#words[0] &= ~1;
      value = 2 * value + this.#split(this.#words[0] >>> 1);
    }
    return value;
  }

  /** Bits from the highest down, each with a chance that depends on those before it. */
  tree(model: Uint16Array, start: number, count: number): number {
    let node = 1;
    while (node < 1 << count) {
      node = 2 * node + this.bit(model, start + node);
    }
    return node - (1 << count);
  }

  /** The same from the lowest up. */
  reversedTree(model: Uint16Array, start: number, count: number): number {
    const bits = this.tree(model, start, count);
    let value = 0;
    for (let i = 0; i < count; i++) {
      value = 2 * value + ((bits >> i) & 1);
    }
    return value;
  }

  #split(bound: number): number {
    const words = this.#words;
    const bit = words[1] >>> 0 < bound >>> 0 ? 0 : 1;
    words[0] = bit ? words[0] - bound : bound;
    words[1] -= bit ? bound : 0;
    if (words[0] >>> 24 === 0) {
      words[0] <<= 8;
      words[1] = (words[1] << 8) | this.bytes[this.#at++];
    }
    return bit;
  }
}

/** `expected` is the byte that would have carried on a match that has just ended, or else -1. */
function readLiteral(decoder: RangeDecoder, model: Uint16Array, expected: number): number {
  let node = 1;
  for (let shift = 7, agrees = expected >= 0; shift >= 0; shift--) {
    const guess = (expected >> shift) & 1;
    const bit = decoder.bit(model, agrees ? ((1 + guess) << 8) + node : node);
    node = 2 * node + bit;
    agrees &&= bit === guess;
  }
  return node & 0xff;
}

/** A match's length, less the shortest. */
function readLength(decoder: RangeDecoder, model: Uint16Array): number {
  if (!decoder.bit(model, 0)) {
    return decoder.tree(model, 8, 3);
  }
  return decoder.bit(model, 1) ? 16 + decoder.tree(model, 24, 8) : 8 + decoder.tree(model, 16, 3);
}

/** How far back a match starts, less 1. A slot gives its highest two bits, and how many follow. */
function readDistance(decoder: RangeDecoder, model: Uint16Array, length: number): number {
  const slot = decoder.tree(model, 64 * Math.min(length, 3), 6);
  if (slot < 4) {
    return slot;
  }
  const count = (slot >> 1) - 1;
  const base = (2 | (slot & 1)) << count;
  return slot < 14
    ? base + decoder.reversedTree(model, 256 + base - slot, count)
    : base + 16 * decoder.plainBits(count - 4) + decoder.reversedTree(model, 384, 4);
}

/** @internal The first `size` bytes of a raw stream. */
export function decodeLzma(packed: Uint8Array, size: number): Uint8Array {
  const decoder = new RangeDecoder(packed);
  const bytes = new Uint8Array(size);
  const literals = Array.from({ length: 1 << LITERAL_CONTEXT_BITS }, () => chances(0x300));
  const [isMatch, isRepeat, isOlder, isLong, isThird, isFourth] = Array.from({ length: 6 }, () => chances(STATES));
  const [newLengths, repeatLengths, distances] = [chances(280), chances(280), chances(400)];
  const recent = new Int32Array(4);
  for (let at = 0, state = 0; at < size;) {
    const followsLiteral = state < LITERAL_STATES;
    if (!decoder.bit(isMatch, state)) {
      const model = literals[at > 0 ? bytes[at - 1] >> (8 - LITERAL_CONTEXT_BITS) : 0];
      bytes[at] = readLiteral(decoder, model, followsLiteral ? -1 : bytes[at - 1 - recent[0]]);
      at++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let length = 1;
    let distance = recent[0];
    let age = 0;
    if (!decoder.bit(isRepeat, state)) {
      length = SHORTEST_MATCH + readLength(decoder, newLengths);
      distance = readDistance(decoder, distances, length - SHORTEST_MATCH);
      age = 3;
      state = followsLiteral ? 7 : 10;
    } else {
      age = !decoder.bit(isOlder, state) ? 0 : !decoder.bit(isThird, state) ? 1 : 2 + decoder.bit(isFourth, state);
      distance = recent[age];
      if (age > 0 || decoder.bit(isLong, state)) {
        length = SHORTEST_MATCH + readLength(decoder, repeatLengths);
      }
      state = !followsLiteral ? 11 : length > 1 ? 8 : 9;
    }
    for (; age > 0; age--) {
      recent[age] = recent[age - 1];
    }
    recent[0] = distance;
    for (; length > 0; length--, at++) {
      bytes[at] = bytes[at - 1 - distance];
    }
  }
  return bytes;
}
