import { heap, scratch, wasm } from "./runtime.js";

/** The arrays of the flat surface's bulk read, in the order of its arguments, and how each is stored. */
const COLUMNS = [
  { name: "positions", kind: Float32Array, width: 2 },
  { name: "velocities", kind: Float32Array, width: 2 },
  { name: "facings", kind: Uint8Array, width: 1 },
  { name: "statuses", kind: Uint8Array, width: 1 },
] as const;

type Column = (typeof COLUMNS)[number];
type ArrayOf<Name> = Name extends "positions" | "velocities" ? Float32Array : Uint8Array;

interface Copy {
  array: Float32Array | Uint8Array;
  /** Where the module writes it. */
  view: Float32Array | Uint8Array;
}

/**
 * @internal A world's state as typed arrays. They are copies, so that a game can keep one while the module's memory grows or is
 * freed. Only those that have been asked for are kept up to date.
 */
export class WorldArrays {
  readonly #copies: (Copy | undefined)[] = COLUMNS.map(() => undefined);
  readonly #addresses = new Int32Array(COLUMNS.length);
  #extent = 0;
  #isCurrent = true;

  constructor(readonly capacity: number) {}

  get<Name extends Column["name"]>(world: number, name: Name): ArrayOf<Name> {
    let index = 0;
    while (COLUMNS[index].name !== name) {
      index++;
    }
    let copy = this.#copies[index];
    if (!copy) {
      const { kind, width } = COLUMNS[index];
      copy = this.#copies[index] = { array: new kind(width * this.capacity), view: new kind(0) };
      this.expire();
    }
    if (!this.#isCurrent) {
      this.refresh(world);
    }
    return copy.array as ArrayOf<Name>;
  }

  expire(): void {
    this.#isCurrent = false;
  }

  refresh(world: number): void {
    this.#isCurrent = true;
    const at = this.#addresses;
    if (!this.#layOut()) {
      return;
    }
    const extent = wasm().ew_flat_world_read(world, at[0], at[1], at[2], at[3], 0, this.capacity);
    for (let i = 0; i < COLUMNS.length; i++) {
      const copy = this.#copies[i];
      if (copy) {
        const { kind, width } = COLUMNS[i];
        if (copy.view.byteOffset !== at[i] || copy.view.length !== width * extent) {
          copy.view = new kind(heap().u8.buffer as ArrayBuffer, at[i], width * extent);
        }
        copy.array.set(copy.view);
        copy.array.fill(0, width * extent, width * this.#extent);
      }
    }
    this.#extent = extent;
  }

  /** Finds room in the module for the arrays that are wanted. Returns whether there are any. */
  #layOut(): boolean {
    let bytes = 0;
    for (let i = 0; i < COLUMNS.length; i++) {
      bytes += this.#copies[i]?.array.byteLength ?? 0;
    }
    let address = scratch(bytes);
    for (let i = 0; i < COLUMNS.length; i++) {
      this.#addresses[i] = this.#copies[i] ? address : 0;
      address += this.#copies[i]?.array.byteLength ?? 0;
    }
    return bytes > 0;
  }
}
