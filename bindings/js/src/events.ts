import type { Actor } from "./actor.js";
import * as flat from "./flat.js";
import type { Roster } from "./roster.js";
import { check, errorAddress, heap, scratch, wasm } from "./runtime.js";
import { mustBe, valueOf } from "./values.js";

/** Of length 1, from the wall or the other towards the actor. The next event fills the same object again. */
export interface Normal {
  readonly x: number;
  readonly y: number;
}

/** Which wall an actor has run into. The next event fills the same object again. */
export type WallMet = Readonly<Pick<flat.HitValues, "kind" | "cell" | "shape">>;

/** The listener for each kind of event. */
export interface WorldEvents {
  /** Its status has just become "arrived". */
  arrived: (actor: Actor) => void;
  /** On each step that two actors with a radius touch; once for a pair. */
  contact: (actor: Actor, other: Actor, normal: Normal) => void;
  /** On each step that it presses into a wall. */
  wall: (actor: Actor, normal: Normal) => void;
  /** The first contact of two actors; once for a pair. An earlier listener may have removed either. */
  touch_began: (actor: Actor, other: Actor, normal: Normal) => void;
  /** The two have come clearly apart, or one has been removed: see `exists`. */
  touch_ended: (actor: Actor, other: Actor) => void;
  /** Its status has changed. */
  status: (actor: Actor, status: flat.Status) => void;
  /** Its centre has entered another terrain. */
  terrain: (actor: Actor, terrain: number) => void;
  /** It has come out of the link with this index. */
  link: (actor: Actor, link: number) => void;
  /** Its patrol has reached the point with this index. */
  waypoint: (actor: Actor, index: number) => void;
  /** It has run into a wall. */
  wall_began: (actor: Actor, normal: Normal, wall: WallMet) => void;
  /** So many touches found no room under `max_touches`, or a pile is too deep for all its pairs to be found. */
  touches_full: (count: number) => void;
}

type Listener = (...details: unknown[]) => void;

const { size: SIZE, fields: FIELDS } = flat.EVENT_LAYOUT;

/** @internal A world's listeners. Only the kinds of event that have one are worked out. */
export class Dispatcher {
  isDispatching = false;

  /** By kind. A list is replaced and never changed, so that a listener may add or remove another. */
  readonly #listeners: (readonly Listener[])[] = flat.EVENT_KIND.names.map(() => []);
  #kinds = 0;
  #events = new Float64Array(64 * SIZE);

  /** Two for each event. */
  readonly #actors: (Actor | undefined)[] = [];
  readonly #normal = { x: 0.5, y: 0.5 };
  readonly #wall = { kind: flat.HIT_KIND.names[0], cell: [0, 0], shape: 0 };

  constructor(readonly roster: Roster) {}

  setListening(kind: flat.EventKind, listener: WorldEvents[flat.EventKind], isListening: boolean): void {
    const number = valueOf("the kind of event", flat.EVENT_KIND, kind);
    if (typeof listener !== "function") {
      throw mustBe("listener", "a function", listener);
    }
    const others = this.#listeners[number].filter((each) => each !== listener);
    const listeners = isListening ? [...others, listener as Listener] : others;
    const kinds = listeners.length > 0 ? this.#kinds | (1 << number) : this.#kinds & ~(1 << number);
    if (!this.roster.world.isFreed) {
      check(wasm().ew_flat_world_set_events(this.roster.world.address, kinds, errorAddress));
    }
    this.#listeners[number] = listeners;
    this.#kinds = kinds;
  }

  /** Calls the listeners for the events of the last step. */
  dispatch(world: number): void {
    const count = this.#kinds === 0 ? 0 : this.#gather(world);
    this.roster.forgetDeparted();
    this.isDispatching = true;
    try {
      for (let event = 0; event < count; event++) {
        const listeners = this.#listeners[this.#events[event * SIZE + FIELDS.kind.slot]];
        for (let i = 0; i < listeners.length && !this.roster.world.isFreed; i++) {
          this.#call(listeners[i], event);
        }
      }
    } finally {
      this.isDispatching = false;
    }
  }

  /** Copies the events out first, since a listener may do anything to the world. Returns how many there are. */
  #gather(world: number): number {
    const events = this.#events;
    const capacity = events.length / SIZE;
    const address = scratch(events.byteLength);
    const count = wasm().ew_flat_world_events(world, this.#kinds, address, SIZE, capacity);
    if (count > capacity) {
      this.#events = new Float64Array(2 * count * SIZE);
      return this.#gather(world);
    }
    const { f64 } = heap();
    for (let i = 0; i < count * SIZE; i++) {
      events[i] = f64[(address >> 3) + i];
    }
    for (let i = 0; i < 2 * count; i++) {
      const number = events[(i >> 1) * SIZE + (i & 1 ? FIELDS.other.slot : FIELDS.actor.slot)];
      this.#actors[i] = number === 0 ? undefined : this.roster.lastActorOf(number);
    }
    return count;
  }

  /** The events of a removed actor are left out, but for those of touch, so that each that begins also ends. */
  #call(listener: Listener, event: number): void {
    const events = this.#events;
    const start = event * SIZE;
    const kind = flat.EVENT_KIND.names[events[start + FIELDS.kind.slot]];
    const actor = this.#actors[2 * event];
    const other = this.#actors[2 * event + 1];
    if ((actor?.exists === false || other?.exists === false) && kind !== "touch_began" && kind !== "touch_ended") {
      return;
    }
    const number = events[start + FIELDS.number.slot] | 0;
    this.#normal.x = events[start + FIELDS.normal.slot];
    this.#normal.y = events[start + FIELDS.normal.slot + 1];
    switch (kind) {
      case "arrived":
        return listener(actor);
      case "wall":
        return listener(actor, this.#normal);
      case "contact":
      case "touch_began":
        return listener(actor, other, this.#normal);
      case "touch_ended":
        return listener(actor, other);
      case "status":
        return listener(actor, flat.STATUS.names[number]);
      case "terrain":
      case "link":
      case "waypoint":
        return listener(actor, number);
      case "wall_began":
        this.#wall.kind = flat.HIT_KIND.names[events[start + FIELDS.wall.slot]];
        this.#wall.cell[0] = events[start + FIELDS.cell.slot] | 0;
        this.#wall.cell[1] = events[start + FIELDS.cell.slot + 1] | 0;
        this.#wall.shape = number;
        return listener(actor, this.#normal, this.#wall);
      case "touches_full":
        return listener(number);
    }
  }
}
