import { heap, scratch } from "./runtime.js";

/** @internal A pad's or a clock's bytes. They are JavaScript's own between calls, so they never need freeing. */
export class Storage {
  readonly #words: Int32Array;
  #address = 0;

  constructor(bytes: number) {
    this.#words = new Int32Array(bytes / 4);
  }

  /** Copies them to the module for one call, and returns their address. */
  send(): number {
    this.#address = scratch(4 * this.#words.length);
    heap().i32.set(this.#words, this.#address >> 2);
    return this.#address;
  }

  /** Copies them back after it. */
  receive(): void {
    const { i32 } = heap();
    for (let i = 0; i < this.#words.length; i++) {
      this.#words[i] = i32[(this.#address >> 2) + i];
    }
  }

  copy(other: Storage): void {
    this.#words.set(other.#words);
  }
}
