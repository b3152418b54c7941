// Goals, as a scene writes them.
import type { Actor, Facing } from "./actor.js";
import * as flat from "./flat.js";
import { type ActorNumbers, FlatRecord, RecordList } from "./record.js";
import type { Roster } from "./roster.js";
import { check, errorAddress, heap, scratch, wasm } from "./runtime.js";
import {
  Form,
  invalid,
  isObject,
  isOptions,
  listOf,
  mustBe,
  type Point,
  type Rect,
  soleKey,
  valueOf,
} from "./values.js";

/** One of several things that an actor would like. */
export interface Wish {
  target: Actor;
  /** Above 0 to chase the target, and below 0 to avoid it; 1. */
  weight?: number;
  /** px at which the wish has faded to nothing; by default it never fades. */
  range?: number;
}

/** A point of a patrol, which may go on with the seconds to wait there, and the way to face meanwhile. */
export type Waypoint = Point | readonly [x: number, y: number, seconds: number, facing?: Facing];

export interface PatrolOptions {
  points: readonly Waypoint[];
  /** What it does after the last point; "loop". */
  then?: flat.PatrolEnd;
  /** The index to start at, or "resume" to go on where its last patrol left off; 0. */
  first?: number | "resume";
}

/** What a behaviour of the game's own asks for. The pilot sees to routes, holds and braking. */
export interface Intent {
  /**
   * "stand" stops, and "rest" comes to rest at `point`; both then face along `velocity`. "pass" runs through `point`,
   * and "meet" to where it will be. "keep" stays from `nearest` to `furthest` away from it. "run" runs along `velocity`.
   */
  intent: flat.IntentKind;
  /** By default, where the actor is. */
  point?: Point;
  /** px/s of the point, or a heading. */
  velocity?: Point;
  nearest?: number;
  furthest?: number;
}

/** What each kind of goal takes. The method of the same name on `Actor` says what it does. */
export interface Goals {
  goto: Point | { any: readonly Point[] } | { rect: Rect } | { beside: Rect };
  patrol: readonly Waypoint[] | PatrolOptions;
  wander: { radius: number; home?: Point };
  chase: Actor;
  escort: Actor | { target: Actor; offset?: Point };
  keep_distance: { target: Actor; nearest: number; furthest: number };
  circle: { target: Actor; radius: number; clockwise?: boolean };
  flee: Actor | readonly Actor[];
  drift: Actor;
  dodge: Actor | { target: Actor; bullets?: Actor | readonly Actor[] };
  mix: readonly Wish[];
  trail: Actor | { target: Actor; gap?: number };
  flock: { range: number };
  custom: Intent;
}

const goalRecord = new FlatRecord<flat.GoalValues>(flat.GOAL_LAYOUT);
const item = new FlatRecord<flat.GoalItemValues>(flat.GOAL_ITEM_LAYOUT);
const items = new RecordList(item.size);

/** Pixels behind its leader at which a trailer walks, by default. */
const GAP = 16;

/** The vector of each direction, clockwise from east. */
const EASTINGS = [1, Math.SQRT1_2, 0, -Math.SQRT1_2, -1, -Math.SQRT1_2, 0, Math.SQRT1_2];
const DIR_VECTORS = EASTINGS.map((x, dir) => [x, EASTINGS[(dir + 6) % 8]]);

const PLACE_KEYS = new Set(["any", "rect", "beside"] as const);
const PATROL = new Form("patrol", ["points"], ["then", "first"]);
const WANDER = new Form("wander", ["radius"], ["home"]);
const ESCORT = new Form("escort", ["target"], ["offset"]);
const KEEP_DISTANCE = new Form("keep_distance", ["target", "nearest", "furthest"]);
const CIRCLE = new Form("circle", ["target", "radius"], ["clockwise"]);
const DODGE = new Form("dodge", ["target"], ["bullets"]);
const TRAIL = new Form("trail", ["target"], ["gap"]);
const FLOCK = new Form("flock", ["range"]);
const CUSTOM = new Form("custom", ["intent"], ["point", "velocity", "nearest", "furthest"]);
const WISH = new Form("a wish", ["target"], ["weight", "range"]);

/** Whether a target stands alone, and not in an object of options. */
function isLone(value: object): value is Actor {
  return !isObject(value) || "world" in value;
}

function addThreats(name: string, threats: Actor | readonly Actor[], actors: ActorNumbers): void {
  const count = Array.isArray(threats) ? threats.length : 1;
  for (let i = 0; i < count; i++) {
    items.push(item.reset().set("target", (Array.isArray(threats) ? threats[i] : threats) ?? null, name, actors));
  }
}

function encodePlaces(places: { any?: readonly Point[]; rect?: Rect; beside?: Rect }): void {
  const key = soleKey("goto", places, PLACE_KEYS);
  if (key === "any") {
    goalRecord.set("kind", "goto_any");
    for (const point of listOf("any", places.any as Point[])) {
      items.push(item.reset().set("point", point ?? null, "each point of any"));
    }
  } else {
    goalRecord.set("kind", key === "rect" ? "goto_area" : "goto_beside").set("area", places[key] ?? null, key);
  }
}

function addWaypoints(points: readonly Waypoint[]): void {
  for (const point of listOf("patrol", points)) {
    item.reset();
    if (Array.isArray(point) && (point.length === 3 || point.length === 4)) {
      item.set("point", point.slice(0, 2), "each point of patrol").set("wait", point[2], "a patrol's wait");
      item.set("facing", DIR_VECTORS[valueOf("a patrol's facing", flat.DIR, point[3] ?? "none")]);
    } else {
      item.set("point", point ?? null, "each point of patrol");
    }
    items.push(item);
  }
}

type Encoders = { [Kind in keyof Goals]: (value: Goals[Kind], actors: Roster, at: Point) => void };

const ENCODERS: Encoders = {
  goto: (value) => (isOptions(value) ? encodePlaces(value) : goalRecord.set("point", value, "goto")),
  patrol(value) {
    if (isObject(value)) {
      const { points, then, first } = PATROL.check(value as PatrolOptions);
      goalRecord.set("then", then).set("first_waypoint", first === "resume" ? flat.RESUME : first, "first");
      addWaypoints(points);
    } else {
      addWaypoints(value as Waypoint[]);
    }
  },
  wander: (options, _, at) => goalRecord.setAll(WANDER.check(options)).set("point", options.home ?? at, "home"),
  chase: (target, actors) => goalRecord.set("target", target, "chase", actors),
  escort: (value, actors) =>
    isLone(value) ? goalRecord.set("target", value, "escort", actors) : goalRecord.setAll(ESCORT.check(value), actors),
  keep_distance: (options, actors) => goalRecord.setAll(KEEP_DISTANCE.check(options), actors),
  circle: (options, actors) => goalRecord.set("clockwise", true).setAll(CIRCLE.check(options), actors),
  flee: (threats, actors) => addThreats("flee", threats, actors),
  drift: (target, actors) => goalRecord.set("target", target, "drift", actors),
  dodge(value, actors) {
    if (isLone(value)) {
      goalRecord.set("target", value, "dodge", actors);
    } else {
      goalRecord.setAll(DODGE.check(value), actors);
      addThreats("bullets", value.bullets ?? [], actors);
    }
  },
  mix(wishes, actors) {
    for (const wish of listOf("mix", wishes)) {
      items.push(item.reset().setAll(WISH.check(wish), actors));
    }
  },
  trail(value, actors) {
    goalRecord.set("gap", GAP * actors.world.pixelSize);
    if (isLone(value)) {
      goalRecord.set("target", value, "trail", actors);
    } else {
      goalRecord.setAll(TRAIL.check(value), actors);
    }
  },
  flock: (options) => goalRecord.set("radius", FLOCK.check(options).range, "range"),
  custom(options, _, at) {
    goalRecord.setAll(CUSTOM.check(options));
    if (options.point === undefined) {
      goalRecord.set("point", at);
    }
    if (options.furthest === undefined) {
      goalRecord.set("furthest", options.nearest);
    }
  },
};

/** @internal */
export const GOAL_KEYS = Object.keys(ENCODERS) as (keyof Goals)[];

/** @internal The one kind of goal among some options, if they have any. */
export function goalKindOf(options: Partial<Goals>): keyof Goals | undefined {
  let found: keyof Goals | undefined;
  for (const kind of GOAL_KEYS) {
    if (options[kind] !== undefined) {
      if (found) {
        throw invalid(`an actor has one goal, not both ${found} and ${kind}`);
      }
      found = kind;
    }
  }
  return found;
}

/** @internal Makes a goal ready for `sendGoal`. `at` is where the actor is. */
export function encodeGoal<Kind extends keyof Goals>(kind: Kind, value: Goals[Kind], actors: Roster, at: Point) {
  if (value === undefined) {
    throw mustBe(kind, "given", value);
  }
  items.count = 0;
  goalRecord.reset().set("kind", kind);
  ENCODERS[kind](value, actors, at);
}

/** @internal */
export function sendGoal(world: number, actor: number): void {
  const list = items.send(scratch(items.bytes));
  const goal = goalRecord.send();
  check(
    wasm().ew_flat_world_set_goal(world, actor, goal, goalRecord.size, list, items.size, items.count, errorAddress),
  );
}

type Items = flat.GoalItemValues[];
type Goal = flat.GoalValues & { target: Actor };
type Decoders = Record<Exclude<flat.GoalKind, "none">, (goal: Goal, items: Items) => Partial<Goals>>;

const targetsOf = (list: Items) => list.flatMap(({ target }) => target ?? []);

function decodeWaypoint({ point, wait, facing }: flat.GoalItemValues): Waypoint {
  const dir = flat.DIR.names[wasm().ew_flat_dir_of(...facing)];
  return dir !== "none" ? [...point, wait, dir] : wait > 0 ? [...point, wait] : point;
}

function decodePatrol({ then, first_waypoint }: Goal, list: Items): Goals["patrol"] {
  const points = list.map(decodeWaypoint);
  const first = first_waypoint === flat.RESUME ? "resume" : first_waypoint;
  return then === "loop" && first === 0 ? points : { points, then, first };
}

/** Threats and wishes that have been removed are left out. A member of a group gives its own place. */
const DECODERS: Decoders = {
  goto: ({ point }) => ({ goto: point }),
  goto_any: (_, list) => ({ goto: { any: list.map(({ point }) => point) } }),
  goto_area: ({ area }) => ({ goto: { rect: area } }),
  goto_beside: ({ area }) => ({ goto: { beside: area } }),
  formation: ({ point }) => ({ goto: point }),
  patrol: (goal, list) => ({ patrol: decodePatrol(goal, list) }),
  wander: ({ radius, point }) => ({ wander: { radius, home: point } }),
  chase: ({ target }) => ({ chase: target }),
  escort: ({ target, offset }) => ({ escort: { target, offset } }),
  keep_distance: ({ target, nearest, furthest }) => ({ keep_distance: { target, nearest, furthest } }),
  circle: ({ target, radius, clockwise }) => ({ circle: { target, radius, clockwise } }),
  flee: (_, list) => ({ flee: targetsOf(list) }),
  drift: ({ target }) => ({ drift: target }),
  dodge: ({ target }, list) => ({ dodge: { target, bullets: targetsOf(list) } }),
  mix: (_, list) => ({ mix: list.flatMap(({ target, weight, range }) => (target ? { target, weight, range } : [])) }),
  trail: ({ target, gap }) => ({ trail: { target, gap } }),
  flock: ({ radius }) => ({ flock: { range: radius } }),
  custom: ({ intent, point, velocity, nearest, furthest }) => ({
    custom: { intent, point, velocity, nearest, furthest },
  }),
};

/** @internal An actor's goal as an option; none if it has no goal, or its target has been removed. */
export function receiveGoal(world: number, actor: number, actors: ActorNumbers, capacity = 0): Partial<Goals> {
  const counted = scratch(8 + 8 * item.size * capacity);
  const list = counted + 8;
  const { address, size } = goalRecord;
  check(wasm().ew_flat_world_get_goal(world, actor, address, size, list, item.size, capacity, counted, errorAddress));
  const count = heap().i32[counted >> 2];
  if (count > capacity) {
    return receiveGoal(world, actor, actors, count);
  }
  const goal = goalRecord.receive().decode({}, actors);
  if (goal.kind === "none" || (!goal.target && goalRecord.numbers[flat.GOAL_LAYOUT.fields.target.slot] !== 0)) {
    return {};
  }
  const all = Array.from({ length: count }, (_, i) => item.receive(list + 8 * item.size * i).decode({}, actors));
  return DECODERS[goal.kind](goal as Goal, all);
}
