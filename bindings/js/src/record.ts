// Options as the flat surface's records, and back.
import type { Actor } from "./actor.js";
import { AUTO } from "./flat.js";
import { allocate, check, errorAddress, heap, wasm } from "./runtime.js";
import {
  type Enumeration,
  isObject,
  listOf,
  maskOf,
  mustBe,
  numberOf,
  valueOf,
  writePoint,
  writeRect,
} from "./values.js";

interface Field {
  readonly type: "number" | "bool" | "enum" | "flags" | "bits" | "actor" | "vec2" | "cell" | "rect";
  readonly slot: number;
  readonly count?: number;
  readonly mayBeAuto?: boolean;
  readonly names?: Enumeration<unknown>;
  readonly bits?: number;
}

interface Layout {
  readonly id: number;
  readonly size: number;
  readonly fields: Readonly<Record<string, Field>>;
}

/** @internal The world whose actors a record may name. */
export interface ActorNumbers {
  numberOf(name: string, actor: unknown): number;
  actorOf(number: number): Actor | undefined;
}

function widthOf(field: Field): number {
  return field.type === "rect" ? 4 : field.type === "vec2" || field.type === "cell" ? 2 : 1;
}

function encodeFlags(name: string, names: Enumeration<unknown>, list: unknown[]): number {
  let flags = 0;
  for (const member of listOf(name, list)) {
    flags |= valueOf(name, names, member);
  }
  return flags;
}

function encodeNumber(name: string, field: Field, value: unknown, actors?: ActorNumbers): number {
  if (field.names) {
    return field.type === "flags"
      ? encodeFlags(name, field.names, value as unknown[])
      : valueOf(name, field.names, value);
  }
  if (field.bits) {
    return maskOf(name, value as number[], field.bits);
  }
  if (field.type === "actor" && actors) {
    return actors.numberOf(name, value);
  }
  if (field.type === "bool" && typeof value !== "boolean") {
    throw mustBe(name, "true or false", value);
  }
  return field.type === "bool" ? Number(value) : numberOf(name, value);
}

function decodeNumber(field: Field, value: number, actors?: ActorNumbers): unknown {
  if (field.names) {
    return field.type === "flags"
      ? [...field.names.values].filter(([, flag]) => value & flag).map(([name]) => name)
      : field.names.names[value];
  }
  if (field.bits) {
    return Array.from({ length: field.bits }, (_, bit) => bit).filter((bit) => (value >>> bit) & 1);
  }
  if (field.type === "actor") {
    return actors?.actorOf(value);
  }
  return field.type === "bool" ? value !== 0 : field.mayBeAuto && value === AUTO ? undefined : value;
}

/**
 * @internal One record that is being built or read. Its numbers are JavaScript's own until `send`, so a fault in the options
 * leaves the module's memory as it was.
 */
export class FlatRecord<Values> {
  readonly size: number;
  readonly numbers: Float64Array;
  readonly names: readonly string[];
  /** How many numbers reach as far as the last that has been set. The library has its own defaults for the rest. */
  usedSize = 0;
  readonly #layout: Layout;
  /** The fields of `names`. */
  readonly #fields: readonly Field[];
  #defaults: Float64Array | undefined;
  #address = 0;

  /** `hidden` are fields that no option stands for, which `names`, `setAll` and `decode` leave out. */
  constructor(layout: Layout, hidden: readonly string[] = []) {
    this.#layout = layout;
    this.size = layout.size;
    this.numbers = new Float64Array(layout.size);
    this.names = Object.keys(layout.fields).filter((name) => !hidden.includes(name));
    this.#fields = this.names.map((name) => layout.fields[name]);
  }

  /** Its place in the module's memory. */
  get address(): number {
    return (this.#address ||= allocate(8 * this.size));
  }

  /** Starts again from the library's defaults. */
  reset(): this {
    if (!this.#defaults) {
      check(wasm().ew_flat_defaults(this.#layout.id, this.address, this.size, errorAddress));
      this.#defaults = this.receive().numbers.slice();
    }
    this.numbers.set(this.#defaults);
    this.usedSize = 0;
    return this;
  }

  /** Sets one value of a field, unless it is undefined. `name` is what an error calls it. */
  setItem(key: string, index: number, name: string, value: unknown, actors?: ActorNumbers): this {
    this.#encodeItem(this.#layout.fields[key], index, name, value, actors);
    return this;
  }

  /** Sets a field, unless the value is undefined. */
  set(key: string, value: unknown, name = key, actors?: ActorNumbers): this {
    this.#encode(this.#layout.fields[key], name, value, actors);
    return this;
  }

  /** Multiplies a field, as to give a default in the game's units. */
  scale(key: string, factor: number): this {
    const field = this.#layout.fields[key];
    const end = field.slot + widthOf(field);
    for (let slot = field.slot; slot < end; slot++) {
      this.numbers[slot] *= factor;
    }
    this.usedSize = Math.max(this.usedSize, end);
    return this;
  }

  /** Sets the fields that the options have, and ignores their other keys. */
  setAll(options: object, actors?: ActorNumbers): this {
    for (let i = 0; i < this.names.length; i++) {
      const value = (options as Record<string, unknown>)[this.names[i]];
      if (value !== undefined) {
        this.#encode(this.#fields[i], this.names[i], value, actors);
      }
    }
    return this;
  }

  /** Copies its first numbers to the module, and returns its address. */
  send(size = this.size): number {
    const { address } = this;
    const { f64 } = heap();
    for (let i = 0; i < size; i++) {
      f64[(address >> 3) + i] = this.numbers[i];
    }
    return address;
  }

  /** Copies it from the module. */
  receive(address = this.address): this {
    const { f64 } = heap();
    for (let i = 0; i < this.size; i++) {
      this.numbers[i] = f64[(address >> 3) + i];
    }
    return this;
  }

  /** Its fields as an object. The vectors of `into` are filled again, so that reading makes no garbage. */
  decode(into: object = {}, actors?: ActorNumbers): Values {
    if (!isObject(into)) {
      throw mustBe("into", "an object", into);
    }
    const values = into;
    for (let i = 0; i < this.names.length; i++) {
      const key = this.names[i];
      const field = this.#layout.fields[key];
      const value = field.count
        ? this.#decodeList(field, field.count)
        : this.#decodeItem(field, 0, values[key], actors);
      if (value !== undefined || key in values) {
        values[key] = value;
      }
    }
    return values as Values;
  }

  #encode(field: Field, name: string, value: unknown, actors?: ActorNumbers): void {
    if (field.count === undefined || value === undefined) {
      this.#encodeItem(field, 0, name, value, actors);
    } else if (!Array.isArray(value) || value.length > field.count) {
      throw mustBe(name, `a list of up to ${field.count}`, value);
    } else {
      for (let i = 0; i < value.length; i++) {
        this.#encodeItem(field, i, name, value[i], actors);
      }
    }
  }

  #encodeItem(field: Field, index: number, name: string, value: unknown, actors?: ActorNumbers): void {
    if (value === undefined) {
      return;
    }
    const width = widthOf(field);
    const slot = field.slot + index * width;
    this.usedSize = Math.max(this.usedSize, slot + width);
    if (width === 1) {
      this.numbers[slot] = encodeNumber(name, field, value, actors);
    } else if (width === 2) {
      writePoint(name, value, this.numbers, slot);
    } else {
      writeRect(name, value, this.numbers, slot);
    }
  }

  #decodeList(field: Field, count: number): unknown[] {
    return Array.from({ length: count }, (_, index) => this.#decodeItem(field, index, undefined));
  }

  #decodeItem(field: Field, index: number, old: unknown, actors?: ActorNumbers): unknown {
    const width = widthOf(field);
    const slot = field.slot + index * width;
    if (width === 1) {
      return decodeNumber(field, this.numbers[slot], actors);
    }
    const vector: unknown[] = Array.isArray(old) ? old : [];
    for (let i = 0; i < width; i++) {
      vector[i] = this.numbers[slot + i];
    }
    return vector;
  }
}

/** @internal Records of one kind that are gathered for one call. */
export class RecordList {
  count = 0;
  #numbers = new Float64Array(0);

  constructor(readonly size: number) {}

  get bytes(): number {
    return 8 * this.size * this.count;
  }

  push(record: FlatRecord<unknown>): void {
    const end = (this.count + 1) * this.size;
    if (end > this.#numbers.length) {
      const old = this.#numbers;
      this.#numbers = new Float64Array(2 * end);
      this.#numbers.set(old);
    }
    this.#numbers.set(record.numbers, this.count++ * this.size);
  }

  /** Copies them to `address`, which has room for `bytes`, and returns it. */
  send(address: number): number {
    const { f64 } = heap();
    for (let i = 0; i < this.count * this.size; i++) {
      f64[(address >> 3) + i] = this.#numbers[i];
    }
    return address;
  }
}
