import { type ActorOptions, bodyRecord, defRecord, OPTION_KEYS, withBox } from "./actor-options.js";
import type { Actor } from "./actor.js";
import { WorldArrays } from "./arrays.js";
import { Dispatcher, type WorldEvents } from "./events.js";
import { copyTerrains, encodeFeel, feelRecord, type Terrains } from "./feel.js";
import * as flat from "./flat.js";
import { encodeGoal, goalKindOf, type Goals, sendGoal } from "./goal.js";
import type { Level } from "./level.js";
import { Nav, type NavOptions } from "./nav.js";
import { cast, type CastHit, type CastOptions, query, type QueryOptions, receiveActors } from "./queries.js";
import { FlatRecord } from "./record.js";
import { Allocation, Resource } from "./resource.js";
import { Roster, type SavedRoster } from "./roster.js";
import { check, errorAddress, heap, scratch, usesSimd, wasm } from "./runtime.js";
import { checkKeys, Form, invalid, listOf, maskOf, mustBe, numberOf, type Point, writePoint } from "./values.js";

export interface WorldOptions extends Omit<flat.WorldDefFields, "events"> {
  /** The length of a pixel in the game's units, which then stand for px everywhere; by default the level's, or 1. */
  pixel_size?: number;
  /** The walls and terrain; by default the field is open. */
  level?: Level;
  /** For the world's own nav. */
  nav?: NavOptions;
  /** What each terrain does to every feel. */
  terrains?: Terrains;
}

/** Where a group is to go. */
export interface GroupOrder extends Omit<flat.GroupDefFields, "point"> {
  /** px: for its middle. */
  goto: Point;
}

const worldDef = new FlatRecord<flat.WorldDefValues>(flat.WORLD_DEF_LAYOUT, ["events"]);
const groupDef = new FlatRecord<flat.GroupDefValues>(flat.GROUP_DEF_LAYOUT, ["point"]);
const GROUP_ORDER = new Form("a group's order", ["goto"], groupDef.names);

/** @internal */
export const WORLD_KEYS = new Set([...worldDef.names, "level", "nav", "terrains"]);
const GROUPS = 32;
const point = new Float64Array(2);

/** The actors at each save, so that a restore can bring back the same objects. */
const savedActors = new WeakMap<Uint8Array, SavedRoster>();

type BulkWrite = `ew_flat_world_write_${"positions" | "inputs" | "gotos" | "pushes"}`;

function readOptions(options: WorldOptions): flat.WorldDefValues {
  checkKeys("a world's options", options, WORLD_KEYS);
  const def = worldDef.reset().set("pixel_size", options.level?.info?.pixel_size).setAll(options).decode();
  return { ...def, pixel_size: Math.fround(def.pixel_size) || 1, scalar: def.scalar || !usesSimd() };
}

function checkOrFree(result: number, nav: Nav | undefined): void {
  if (result !== 0) {
    nav?.free();
  }
  check(result);
}

function createWorld(def: flat.WorldDefValues, nav: Nav | undefined): Allocation {
  const [given, made] = [worldDef.reset().setAll(def).send(), scratch(4)];
  const level = nav?.level.address ?? 0;
  const result = wasm().ew_flat_world_create(given, worldDef.size, level, nav?.address ?? 0, 0, 0, made, errorAddress);
  checkOrFree(result, nav);
  return new Allocation(heap().i32[made >> 2], wasm().ew_flat_world_destroy, nav?.allocation);
}

/** Many actors that move together, avoid each other and find their way. */
export class World extends Resource {
  /** Ticks per second. */
  readonly rate: number;

  /** The length of a pixel in the game's units. Default speeds and sizes are scaled by it. */
  readonly pixelSize: number;

  /** @internal */
  readonly terrains: Terrains;
  /** @internal */
  readonly roster = new Roster(this);
  /** @internal */
  readonly arrays: WorldArrays;

  readonly #dispatcher = new Dispatcher(this.roster);
  #nav: Nav | undefined;

  constructor(options: WorldOptions = {}) {
    const def = readOptions(options);
    const terrains = copyTerrains(options.terrains ?? {}, def.rate);
    const nav = options.level === undefined ? undefined : new Nav(options.level, options.nav);
    super("world", createWorld(def, nav));
    this.rate = def.rate;
    this.pixelSize = def.pixel_size;
    this.terrains = terrains;
    this.arrays = new WorldArrays(def.max_actors);
    this.#nav = nav;
  }

  get level(): Level | undefined {
    return this.#nav?.level;
  }

  /** What finds its actors' routes, if it has a level. */
  get nav(): Nav | undefined {
    return this.#nav;
  }

  /** Puts another level, or an open field, under the actors. They keep their places and goals, and find new routes. */
  setLevel(level: Level | undefined, navOptions?: NavOptions): void {
    const { allocation } = this;
    const nav = level === undefined ? undefined : new Nav(level, navOptions);
    const result = wasm().ew_flat_world_set_level(this.address, level?.address ?? 0, nav?.address ?? 0, errorAddress);
    checkOrFree(result, nav);
    allocation.standOn(nav?.allocation);
    this.#nav?.free();
    this.#nav = nav;
  }

  /** How many steps have been taken. */
  get tick(): number {
    return wasm().ew_flat_world_tick(this.address);
  }

  /** How many actors there are. */
  get count(): number {
    return wasm().ew_flat_world_count(this.address);
  }

  /** A new list of the actors, in order of index. */
  get actors(): Actor[] {
    return this.roster.slots.filter((actor): actor is Actor => actor?.exists === true);
  }

  /**
   * Each actor's x and y, from twice its index. Like the next three, it is always the same array, and each step fills
   * it again. Writing to it changes nothing.
   */
  get positions(): Float32Array {
    return this.arrays.get(this.address, "positions");
  }

  /** Each actor's velocity with any push, in px/s, from twice its index. */
  get velocities(): Float32Array {
    return this.arrays.get(this.address, "velocities");
  }

  /** At each actor's index, its facing's place in `FACINGS`. */
  get facings(): Uint8Array {
    return this.arrays.get(this.address, "facings");
  }

  /** At each actor's index, its status's place in `STATUSES`. */
  get statuses(): Uint8Array {
    return this.arrays.get(this.address, "statuses");
  }

  /** Adds an actor. Without a goal, the game drives it. */
  add(given: ActorOptions): Actor {
    checkKeys("an actor's options", given, OPTION_KEYS);
    const options = withBox(given);
    if (options.at === undefined) {
      throw invalid('an actor needs the key "at"');
    }
    const kind = goalKindOf(options);
    if (kind) {
      encodeGoal(kind, options[kind] as Goals[typeof kind], this.roster, options.at);
    }
    encodeFeel(options.feel ?? "smooth", this.terrains, this.pixelSize);
    const body = bodyRecord.reset().scale("size", this.pixelSize).setAll(options).send();
    const def = defRecord.reset().setAll(options).send();
    const [feel, made] = [feelRecord.send(), scratch(8)];
    // prettier-ignore
    check(wasm().ew_flat_world_add(this.address, body, bodyRecord.size, def, defRecord.size, feel, feelRecord.size,
      made, errorAddress));
    const actor = this.roster.enter(heap().f64[made >> 3]);
    this.arrays.expire();
    try {
      if (kind) {
        sendGoal(this.address, actor.number);
      }
    } catch (error) {
      actor.remove();
      throw error;
    }
    return actor;
  }

  /**
   * Sends actors to a point in formation, at the pace of the slowest. They file through gaps and form up again. One
   * that is given another goal leaves the group.
   */
  orderGroup(actors: readonly Actor[], order: GroupOrder): void {
    const def = groupDef.reset().setAll(GROUP_ORDER.check(order)).set("point", order.goto, "goto").send();
    const numbers = this.#sendActors(actors, 8);
    this.arrays.expire();
    check(wasm().ew_flat_world_order_group(this.address, numbers, actors.length, def, groupDef.size, errorAddress));
  }

  /** Every actor decides from the state as it is, all move by one tick, and then the listeners are called. */
  step(): void {
    const { address } = this;
    this.#refuseInListener("step");
    wasm().ew_flat_world_step(address);
    this.arrays.refresh(address);
    this.#dispatcher.dispatch(address);
  }

  /** Listens for a kind of event, which the world gives from then on. A listener may add, change and remove actors. */
  on<Kind extends flat.EventKind>(kind: Kind, listener: WorldEvents[Kind]): this {
    this.#dispatcher.setListening(kind, listener, true);
    return this;
  }

  off<Kind extends flat.EventKind>(kind: Kind, listener: WorldEvents[Kind]): this {
    this.#dispatcher.setListening(kind, listener, false);
    return this;
  }

  /** The actor nearest a point, within the radius and in one of the groups. If the point is an actor, it is left out. */
  nearest(to: Point, radius = Infinity, groups?: readonly number[]): Actor | undefined {
    writePoint("the point", to, point, 0);
    const except = (to as Actor).world === this ? (to as Actor).number : 0;
    const [reach, mask] = [numberOf("radius", radius), maskOf("groups", groups, GROUPS)];
    return this.roster.actorOf(wasm().ew_flat_world_nearest(this.address, point[0], point[1], reach, mask, except));
  }

  /**
   * The actors within the radius of a point and in one of the groups, in order of index.
   * @param into A list to fill, in place of a new one.
   */
  within(of: Point, radius: number, groups?: readonly number[], into: Actor[] = []): Actor[] {
    writePoint("the point", of, point, 0);
    const [reach, mask] = [numberOf("radius", radius), maskOf("groups", groups, GROUPS)];
    const found = scratch(8 * this.count);
    const count = wasm().ew_flat_world_within(this.address, point[0], point[1], reach, mask, found, this.count);
    return receiveActors(this, found, count, into);
  }

  /**
   * The actors in a region, in order of index. Walls hide nobody.
   * @param into A list to fill, in place of a new one.
   */
  query(options: QueryOptions, into: Actor[] = []): Actor[] {
    return query(this, options, into);
  }

  /**
   * The first actor or wall on the way of a ray or a moving circle, if there is one.
   * @param into An object to fill, in place of a new one.
   */
  cast(options: CastOptions, into?: Partial<CastHit>): CastHit | undefined {
    return cast(this, options, into);
  }

  /**
   * The actors that stand in a wall or outside the level, in order of index.
   * @param into A list to fill, in place of a new one.
   */
  inWalls(into: Actor[] = []): Actor[] {
    const found = scratch(8 * this.count);
    return receiveActors(this, found, wasm().ew_flat_world_in_walls(this.address, found, this.count), into);
  }

  /** Puts each actor at its x and y. Like the next three, it changes all of them or, if it throws, none. */
  placeAll(actors: readonly Actor[], positions: ArrayLike<number>): void {
    this.#writeAll("ew_flat_world_write_positions", actors, "positions", positions);
  }

  /** Drives each actor along its x and y, whose length, up to 1, is the strength. */
  driveAll(actors: readonly Actor[], tilts: ArrayLike<number>): void {
    this.#writeAll("ew_flat_world_write_inputs", actors, "tilts", tilts);
  }

  /** Sends each actor to its x and y. */
  gotoAll(actors: readonly Actor[], points: ArrayLike<number>): void {
    this.#writeAll("ew_flat_world_write_gotos", actors, "points", points);
  }

  /** Pushes each actor by its x and y, in px/s. */
  pushAll(actors: readonly Actor[], velocities: ArrayLike<number>): void {
    this.#writeAll("ew_flat_world_write_pushes", actors, "velocities", velocities);
  }

  /** 16 hexadecimal digits that stand for the state, as `eightway sim --hash` prints them, on every platform. */
  hash(): string {
    const halves = scratch(8);
    wasm().ew_flat_world_hash(this.address, halves);
    const half = (index: number) => (heap().i32[(halves >> 2) + index] >>> 0).toString(16).padStart(8, "0");
    return half(0) + half(1);
  }

  /**
   * A snapshot of the actors, their goals and the level's changes.
   * @param reuse An earlier snapshot that is no longer needed. Its memory is used if it is large enough.
   */
  save(reuse?: Uint8Array): Uint8Array {
    const capacity = wasm().ew_flat_world_snapshot_size(this.address);
    const written = scratch(8 + capacity);
    const bytes = written + 8;
    check(wasm().ew_flat_world_save(this.address, bytes, capacity, written, errorAddress));
    const size = heap().i32[written >> 2];
    const isOwn = reuse && savedActors.delete(reuse);
    const buffer = isOwn && reuse.buffer.byteLength >= size ? reuse.buffer : new ArrayBuffer(reuse ? 2 * size : size);
    const snapshot = new Uint8Array(buffer, 0, size);
    snapshot.set(heap().u8.subarray(bytes, bytes + size));
    savedActors.set(snapshot, this.roster.save());
    return snapshot;
  }

  /**
   * Puts the world and its level back as they were saved. Actors added since are removed. Those removed since come
   * back, as the same objects if `snapshot` is the array that this world's `save` returned.
   */
  restore(snapshot: Uint8Array): void {
    const at = this.#sendSnapshot(snapshot);
    check(wasm().ew_flat_world_restore(this.address, at, snapshot.length, errorAddress));
    this.#receiveRoster(snapshot);
  }

  /**
   * The same for a saved game whose map may since have been patched. Then ask `inWalls`.
   * @returns How many saved changes to the level the patch has overruled.
   */
  restorePatched(snapshot: Uint8Array): number {
    const at = this.#sendSnapshot(snapshot);
    const counted = at - 8;
    check(wasm().ew_flat_world_restore_patched(this.address, at, snapshot.length, counted, errorAddress));
    const dropped = heap().i32[counted >> 2];
    this.#receiveRoster(snapshot);
    return dropped;
  }

  /** Gives back its memory and its nav's. The level is the game's to free. */
  override free(): void {
    super.free();
    this.#nav?.free();
  }

  #refuseInListener(call: string): void {
    if (this.#dispatcher.isDispatching) {
      throw invalid(`${call} cannot be called by a listener of the same world`);
    }
  }

  /** Copies a snapshot to the module, after 8 spare bytes, and returns its address. */
  #sendSnapshot(snapshot: Uint8Array): number {
    if (!(snapshot instanceof Uint8Array)) {
      throw mustBe("snapshot", "a Uint8Array", snapshot);
    }
    this.#refuseInListener("restore");
    const at = 8 + scratch(8 + Math.max(snapshot.length, 8 * this.arrays.capacity));
    heap().u8.set(snapshot, at);
    return at;
  }

  #receiveRoster(snapshot: Uint8Array): void {
    const { capacity } = this.arrays;
    const at = scratch(8 * capacity);
    const extent = wasm().ew_flat_world_read(this.address, 0, 0, 0, 0, at, capacity);
    this.roster.replace(heap().f64.subarray(at >> 3, (at >> 3) + extent), savedActors.get(snapshot));
    this.arrays.refresh(this.address);
  }

  /** Copies the actors' numbers to the start of a place with so many bytes for each, and returns its address. */
  #sendActors(actors: readonly Actor[], bytes: number): number {
    const numbers = scratch(bytes * listOf("actors", actors).length);
    const { f64 } = heap();
    for (let i = 0; i < actors.length; i++) {
      f64[(numbers >> 3) + i] = this.roster.numberOf("each of actors", actors[i]);
    }
    return numbers;
  }

  #writeAll(write: BulkWrite, actors: readonly Actor[], name: string, vectors: ArrayLike<number>): void {
    const count = listOf("actors", actors).length;
    if (vectors?.length !== 2 * count) {
      throw invalid(`${name} must have ${2 * count} numbers, two for each actor, not ${vectors?.length}`);
    }
    const numbers = this.#sendActors(actors, 16);
    const pairs = numbers + 8 * count;
    heap().f32.set(vectors, pairs >> 2);
    this.arrays.expire();
    check(wasm()[write](this.address, numbers, count, pairs, errorAddress));
  }
}
