import { Actor } from "./actor.js";
import type { ActorNumbers } from "./record.js";
import { wasm } from "./runtime.js";
import { EightwayError, invalid, mustBe } from "./values.js";
import type { World } from "./world.js";

/** @internal The objects of a world's actors at one time. */
export interface SavedRoster {
  roster: Roster;
  slots: readonly (Actor | undefined)[];
  departed: ReadonlyMap<number, Actor>;
}

/**
 * @internal The one object for each actor of a world. An object is live only while it is here: after a restore its number may be
 * given out again, so the number alone cannot tell.
 */
export class Roster implements ActorNumbers {
  /** By index. */
  #slots: (Actor | undefined)[] = [];

  /** Those removed since the last step, by number. The next step may name them, as their touches end. */
  #departed = new Map<number, Actor>();

  constructor(readonly world: World) {}

  get slots(): readonly (Actor | undefined)[] {
    return this.#slots;
  }

  has(actor: Actor): boolean {
    return this.#slots[actor.index] === actor;
  }

  enter(number: number): Actor {
    const actor = new Actor(this.world, number, wasm().ew_flat_actor_index(number));
    this.#slots[actor.index] = actor;
    return actor;
  }

  drop(actor: Actor): void {
    this.#slots[actor.index] = undefined;
    this.#departed.set(actor.number, actor);
  }

  forgetDeparted(): void {
    if (this.#departed.size > 0) {
      this.#departed.clear();
    }
  }

  save(): SavedRoster {
    return { roster: this, slots: this.#slots.slice(), departed: new Map(this.#departed) };
  }

  /** Becomes the actors with these numbers, and keeps the objects of `saved` or its own where they match. */
  replace(numbers: Float64Array, saved: SavedRoster | undefined): void {
    const { slots = [], departed = [] } = saved?.roster === this ? saved : {};
    const before = this.#slots;
    this.#slots = [];
    this.#departed = new Map(departed);
    numbers.forEach((number, index) => {
      const known = slots[index]?.number === number ? slots[index] : before[index];
      this.#slots[index] = known?.number === number ? known : number === 0 ? undefined : this.enter(number);
    });
  }

  numberOf(name: string, actor: unknown): number {
    if (!(actor instanceof Actor)) {
      throw mustBe(name, "an actor", actor);
    }
    if (actor.world !== this.world) {
      throw invalid(`${name} is an actor of another world`);
    }
    if (!this.has(actor)) {
      throw new EightwayError("stale", `${name} names an actor that has been removed`);
    }
    return actor.number;
  }

  actorOf(number: number): Actor | undefined {
    const actor = this.#slots[wasm().ew_flat_actor_index(number)];
    return actor?.number === number ? actor : undefined;
  }

  /** The same, even if it has been removed. One that a snapshot from elsewhere names gets a stale object. */
  lastActorOf(number: number): Actor {
    const index = wasm().ew_flat_actor_index(number);
    const actor = this.#slots[index];
    return actor?.number === number ? actor : (this.#departed.get(number) ?? new Actor(this.world, number, index));
  }
}
