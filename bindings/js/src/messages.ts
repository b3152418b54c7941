// Formats the library's messages for format.c. The C library's own code for it would add 6 KB to the download.

/** The conversions that the library's messages use. */
const CONVERSION = /%(?:\.(\d+))?(ll|l|z)?([dufgs%])/g;

/** @internal The text from an address up to a zero. */
export function textIn(bytes: Uint8Array, address: number): string {
  return new TextDecoder().decode(bytes.subarray(address, bytes.indexOf(0, address)));
}

/** @internal C's vsnprintf. Each of the values at `list` is aligned to its own size. */
export function formatMessage(memory: ArrayBuffer, into: number, size: number, format: number, list: number): number {
  const [bytes, view] = [new Uint8Array(memory), new DataView(memory)];
  const next = (width: number) => (list = width * Math.ceil(list / width) + width) - width;
  const text = textIn(bytes, format).replace(CONVERSION, (_, digits = "6", length, kind) => {
    if (kind === "f" || kind === "g") {
      const value = view.getFloat64(next(8), true);
      return kind === "f" ? value.toFixed(Number(digits)) : String(Number(value.toPrecision(Number(digits))));
    }
    if (kind === "d" || kind === "u") {
      const value = length === "ll" ? view.getBigInt64(next(8), true) : BigInt(view.getInt32(next(4), true));
      return String(kind === "d" ? value : BigInt.asUintN(length === "ll" ? 64 : 32, value));
    }
    return kind === "s" ? textIn(bytes, view.getUint32(next(4), true)) : "%";
  });
  const encoded = new TextEncoder().encode(text);
  if (size > 0) {
    bytes.set([...encoded.subarray(0, size - 1), 0], into);
  }
  return encoded.length;
}
