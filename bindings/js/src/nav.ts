// Routes and flow fields.
import * as flat from "./flat.js";
import { Level } from "./level.js";
import { FlatRecord } from "./record.js";
import { Allocation, Resource } from "./resource.js";
import { check, errorAddress, heap, scratch, wasm } from "./runtime.js";
import {
  checkKeys,
  invalid,
  isOptions,
  listOf,
  mustBe,
  type Point,
  type Rect,
  soleKey,
  wholeOf,
  writePoint,
  writeRect,
} from "./values.js";

export type NavOptions = flat.NavDefFields;

export interface RouteOptions extends Omit<flat.RouteDefFields, "to"> {
  from: Point;
  /** A point, the nearest place in a rectangle, or whichever of several points and rectangles is nearest by route. */
  to: Point | { rect: Rect } | { any: readonly (Point | Rect)[] };
}

export interface Route extends Omit<flat.RouteValues, "point_count"> {
  /** Where it starts, each corner, and where it ends. With "no_path" it leads to the nearest place that it can. */
  points: [number, number][];
}

export type Flow = flat.FlowValues;

/** @internal */
export const routeDef = new FlatRecord<flat.RouteDefValues>(flat.ROUTE_DEF_LAYOUT, ["to"]);
const navDef = new FlatRecord<flat.NavDefValues>(flat.NAV_DEF_LAYOUT);
const routeRecord = new FlatRecord<flat.RouteValues>(flat.ROUTE_LAYOUT);
const flowRecord = new FlatRecord<Flow>(flat.FLOW_LAYOUT);
const NAV_KEYS = new Set(navDef.names);
const ROUTE_KEYS = new Set(["to", ...routeDef.names]);
const PLACE_KEYS = new Set(["any", "rect"] as const);
const ROUTE = flat.ROUTE_LAYOUT.fields;
const NO_CORNERS = new Float64Array(0);

/** A route with more corners than there is room for is searched for again, with room. */
let pointCapacity = 4096;

function createNav(level: Level, options: NavOptions): Allocation {
  if (!(level instanceof Level)) {
    throw invalid("level must be made by new Level()");
  }
  const { allocation } = level;
  checkKeys("a nav's options", options, NAV_KEYS);
  const [def, made] = [navDef.reset().setAll(options).send(), scratch(4)];
  check(wasm().ew_flat_nav_create(allocation.address, def, navDef.size, made, errorAddress));
  return new Allocation(heap().i32[made >> 2], wasm().ew_flat_nav_destroy, allocation);
}

/** Two corners for each place that a route may lead to. */
function cornersOf(to: { rect?: Rect; any?: readonly (Point | Rect)[] }): Float64Array {
  const key = soleKey("to", to, PLACE_KEYS);
  const places = key === "rect" ? [to.rect] : listOf("any", to.any as Point[]);
  if (places.length === 0) {
    throw mustBe("any", "a list of one or more places", places);
  }
  const corners = new Float64Array(4 * places.length);
  for (const [i, place] of places.entries()) {
    if (key === "rect" || (Array.isArray(place) && place.length === 4)) {
      writeRect(key, place, corners, 4 * i);
    } else {
      writePoint("each point of any", place, corners, 4 * i);
      corners.copyWithin(4 * i + 2, 4 * i, 4 * i + 2);
    }
  }
  return corners;
}

/** Leaves all but `to` in `routeDef`. */
function encodeRoute(options: RouteOptions, level: Level): void {
  checkKeys("a route's options", options, ROUTE_KEYS);
  if (options.from === undefined || options.to === undefined) {
    throw mustBe(options.from === undefined ? "from" : "to", "a point", undefined);
  }
  routeDef.reset().scale("size", level.info.pixel_size).setAll(options);
}

/** Finds routes over a level that a body can really walk. A world has its own, as `world.nav`. */
export class Nav extends Resource {
  constructor(
    readonly level: Level,
    options: NavOptions = {},
  ) {
    super("nav", createNav(level, options));
  }

  /** A shortest route in the eight directions. It stops at the first link that it takes. */
  find(options: RouteOptions): Route {
    encodeRoute(options, this.level);
    const corners = isOptions(options.to) ? cornersOf(options.to) : NO_CORNERS;
    const def = routeDef.set("to", corners === NO_CORNERS ? options.to : undefined).send(routeDef.usedSize);
    const at = scratch(8 * pointCapacity + 4 * corners.length);
    const cornersAt = at + 8 * pointCapacity;
    if (corners.length > 0) {
      heap().f32.set(corners, cornersAt >> 2);
    }
    // prettier-ignore
    check(wasm().ew_flat_nav_find_nearest(this.address, def, routeDef.usedSize, cornersAt, corners.length / 2,
      at, pointCapacity, routeRecord.address, routeRecord.size, errorAddress));
    const { numbers } = routeRecord.receive();
    const count = numbers[ROUTE.point_count.slot];
    if (count > pointCapacity) {
      pointCapacity = 2 * count;
      return this.find(options);
    }
    const { f32 } = heap();
    const points = new Array<[number, number]>(count);
    for (let i = 0, x = at >> 2; i < count; i++, x += 2) {
      points[i] = [f32[x], f32[x + 1]];
    }
    return {
      status: flat.ROUTE_STATUS.names[numbers[ROUTE.status.slot]],
      turns: numbers[ROUTE.turns.slot],
      length: numbers[ROUTE.length.slot],
      end: [numbers[ROUTE.end.slot], numbers[ROUTE.end.slot + 1]],
      target: [numbers[ROUTE.target.slot], numbers[ROUTE.target.slot + 1]],
      goal: numbers[ROUTE.goal.slot],
      link: numbers[ROUTE.link.slot],
      link_exit: [numbers[ROUTE.link_exit.slot], numbers[ROUTE.link_exit.slot + 1]],
      length_beyond: numbers[ROUTE.length_beyond.slot],
      points,
    };
  }

  /**
   * Reads, at `from`, the flow field that leads to `to`. All who share a goal cost one search.
   * @param into An object to fill, in place of a new one.
   */
  flow(options: RouteOptions & { to: Point }, into?: Partial<Flow>): Flow {
    encodeRoute(options, this.level);
    const def = routeDef.set("to", options.to).send(routeDef.usedSize);
    check(
      wasm().ew_flat_nav_flow(this.address, def, routeDef.usedSize, flowRecord.address, flowRecord.size, errorAddress),
    );
    return flowRecord.receive().decode(into);
  }

  /** Allows searches so many steps in all, after which they are "pending". Nothing refills it. `Infinity` is no limit. */
  setBudget(steps: number): void {
    wasm().ew_flat_nav_set_budget(this.address, steps === Infinity ? flat.NO_BUDGET : wholeOf("steps", steps, 0));
  }
}
