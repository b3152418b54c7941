// An actor's options, which the flat surface takes as a body, a def, a feel and a goal.
import { type Feel } from "./feel.js";
import * as flat from "./flat.js";
import { GOAL_KEYS, type Goals } from "./goal.js";
import { FlatRecord } from "./record.js";
import type { Point } from "./values.js";

const BODY_KEYS = ["at", "velocity", "push", "size", "facing", "mask"] as const;

/** What can be changed about an actor. It has at most one goal. */
export interface ActorChanges
  extends
    Pick<flat.BodyFields, Exclude<(typeof BODY_KEYS)[number], "size">>,
    Omit<flat.ActorDefFields, "user" | "seed">,
    Partial<Goals> {
  /** px: the box that meets walls. One number gives a square, and a `radius` of half as much unless one is given. */
  size?: number | Point;
  /** "smooth" by default. */
  feel?: Feel;
}

/** A new actor, with the keys of one in a scene. */
export interface ActorOptions extends ActorChanges {
  /** The centre, in px. */
  at: Point;
  /** For goals that use chance; by default it is drawn from the world's. */
  seed?: number;
}

/** An actor as it is now. */
export interface ActorSettings
  extends
    Pick<flat.BodyValues, (typeof BODY_KEYS)[number]>,
    Omit<flat.ActorDefValues, "user" | "seed">,
    Partial<Goals> {
  feel: Exclude<Feel, string>;
}

/** @internal */
export const bodyRecord = new FlatRecord<flat.BodyValues>(flat.BODY_LAYOUT);

/** @internal */
export const defRecord = new FlatRecord<flat.ActorDefValues>(flat.ACTOR_DEF_LAYOUT);

/** @internal */
export const SETTING_KEYS = [...BODY_KEYS, ...defRecord.names.filter((name) => name !== "user" && name !== "seed")];

/** @internal */
export const CHANGE_KEYS = new Set([...SETTING_KEYS, "feel", ...GOAL_KEYS]);

/** @internal */
export const OPTION_KEYS = new Set([...CHANGE_KEYS, "seed"]);

/** @internal The same options, with a size that is one number spelt out as a box and a radius. */
export function withBox<Options extends ActorChanges>(options: Options): Options {
  const { size } = options;
  return typeof size === "number" ? { ...options, size: [size, size], radius: options.radius ?? size / 2 } : options;
}

/** @internal Whether the options have any field of a record. */
export function touches(options: object, record: FlatRecord<unknown>): boolean {
  for (const key in options) {
    if (record.names.includes(key)) {
      return true;
    }
  }
  return false;
}
