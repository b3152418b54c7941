// The plain values that options are made of, and the errors for those that are wrong.

/** `[x, y]`, or anything with an `x` and a `y`, such as an actor, a sprite or a pointer. */
export type Point = ArrayLike<number> | { readonly x: number; readonly y: number };

/** `[left, top, right, bottom]`. */
export type Rect = readonly number[];

/** What the library throws. The message names the option and the cause. */
export class EightwayError extends Error {
  override name = "EightwayError";

  /** `"stale"` is for a removed actor or something that has been freed. */
  readonly code: import("./flat.js").Error;

  constructor(code: EightwayError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

function describe(value: unknown): string {
  if (Array.isArray(value)) {
    return value.length > 8 ? `a list of ${value.length}` : `[${value.map(describe).join(", ")}]`;
  }
  if (typeof value === "string") {
    return JSON.stringify(value.slice(0, 80));
  }
  return typeof value === "function" ? "a function" : isObject(value) ? "an object" : String(value);
}

/** @internal */
export function invalid(message: string): EightwayError {
  return new EightwayError("invalid", message);
}

/** @internal */
export function mustBe(name: string, expected: string, value: unknown): EightwayError {
  return invalid(`${name} must be ${expected}, not ${describe(value)}`);
}

/** The fewest letters to add, drop or change to make one word the other. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, j) => j);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      next.push(Math.min(row[j] + Number(from[i] !== to[j]), row[j + 1] + 1, next[j] + 1));
    }
    row = next;
  }
  return row[to.length];
}

/** @internal */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @internal Refuses anything but an object with only these keys, and suggests the nearest. */
export function checkKeys(name: string, options: unknown, known: ReadonlySet<string>): void {
  if (!isObject(options)) {
    throw mustBe(name, "an object", options);
  }
  for (const key in options) {
    if (!known.has(key)) {
      throw unknownKey(name, key.slice(0, 80), known);
    }
  }
}

/** @internal The keys of an option that is an object. */
export class Form {
  readonly #known: Set<string>;

  constructor(
    readonly name: string,
    readonly required: string[],
    optional: readonly string[] = [],
  ) {
    this.#known = new Set([...required, ...optional]);
  }

  check<T extends object>(options: T): T {
    checkKeys(this.name, options, this.#known);
    for (const key of this.required) {
      if (options[key as keyof T] === undefined) {
        throw invalid(`${this.name} needs the key "${key}"`);
      }
    }
    return options;
  }
}

function unknownKey(name: string, key: string, known: ReadonlySet<string>): EightwayError {
  const distance = (word: string) => editDistance(key.toLowerCase(), word);
  const nearest = [...known].reduce((best, word) => (distance(word) < distance(best) ? word : best));
  const isNear = distance(nearest) <= Math.max(2, key.length / 3);
  const advice = isNear ? `did you mean "${nearest}"?` : `the keys are ${[...known].join(", ")}`;
  return invalid(`"${key}" is not a key of ${name}; ${advice}`);
}

/** @internal */
export function numberOf(name: string, value: unknown): number {
  if (typeof value !== "number" || Number.isNaN(value)) {
    throw mustBe(name, "a number", value);
  }
  return value;
}

/** @internal */
export function wholeOf(name: string, value: unknown, low = -0x7fffffff, high = 0x7fffffff): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < low || value > high) {
    throw mustBe(name, `a whole number from ${low} to ${high}`, value);
  }
  return value;
}

/** @internal */
export function listOf<T>(name: string, value: readonly T[]): readonly T[] {
  if (!Array.isArray(value)) {
    throw mustBe(name, "a list", value);
  }
  return value;
}

/** @internal Writes a point's x and y at `slot`. */
export function writePoint(name: string, point: unknown, into: Float64Array, slot: number): void {
  const given = (point ?? false) as Partial<ArrayLike<unknown> & { x: unknown; y: unknown }>;
  const x = given.length === 2 ? given[0] : given.x;
  const y = given.length === 2 ? given[1] : given.y;
  if (typeof x !== "number" || typeof y !== "number" || Number.isNaN(x) || Number.isNaN(y)) {
    throw mustBe(name, "[x, y], or have an x and a y", point);
  }
  into[slot] = x;
  into[slot + 1] = y;
}

/** @internal Writes a rectangle's four numbers at `slot`. */
export function writeRect(name: string, rect: unknown, into: Float64Array, slot: number): void {
  if (!Array.isArray(rect) || rect.length !== 4) {
    throw mustBe(name, "[left, top, right, bottom]", rect);
  }
  for (let i = 0; i < 4; i++) {
    into[slot + i] = numberOf(name, rect[i]);
  }
}

/** @internal Whether a value that may be a point is an object of options instead. */
export function isOptions<T>(value: T): value is Exclude<T, Point> {
  return isObject(value) && !("x" in value) && !("length" in value);
}

/** @internal The one key that some options have, out of those that they may. */
export function soleKey<Key extends string>(name: string, options: object, known: ReadonlySet<Key>): Key {
  checkKeys(name, options, known);
  let count = 0;
  let found = "";
  for (found in options) {
    count++;
  }
  if (count !== 1) {
    throw invalid(`${name} must be a point, or have just one of the keys ${[...known].join(", ")}`);
  }
  return found as Key;
}

/** @internal A list of bit numbers as a mask. No list is every bit. */
export function maskOf(name: string, list: readonly number[] | undefined, bits: number): number {
  if (list === undefined) {
    return 2 ** bits - 1;
  }
  let mask = 0;
  for (let i = 0; i < listOf(name, list).length; i++) {
    if (!Number.isInteger(list[i]) || list[i] < 0 || list[i] >= bits) {
      throw mustBe(name, `a list of numbers from 0 to ${bits - 1}`, list);
    }
    mask |= 1 << list[i];
  }
  return mask >>> 0;
}

/** The names of a C enum's members. */
export interface Enumeration<Name> {
  readonly values: ReadonlyMap<Name, number>;
  /** By value. */
  readonly names: readonly Name[];
}

/** @internal */
export function enumeration<Name>(members: [Name, number][]): Enumeration<Name> {
  const names: Name[] = [];
  for (const [name, value] of members) {
    names[value] = name;
  }
  return { values: new Map(members), names };
}

/** @internal */
export function valueOf<Name>(name: string, members: Enumeration<Name>, member: unknown): number {
  const value = members.values.get(member as Name);
  if (value === undefined) {
    throw mustBe(name, `one of ${[...members.values.keys()].map(describe).join(", ")}`, member);
  }
  return value;
}
