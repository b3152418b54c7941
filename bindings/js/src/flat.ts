// Made by scripts/generate-bindings from bindings/flat/surface.txt. Do not edit.

import type { Actor } from "./actor.js";
import { enumeration, type Point, type Rect } from "./values.js";

export const AUTO = -1.0000000150474662e+30;
export const NAV_AUTO = -1;
export const NO_BUDGET = -1;
export const MAX_COORDINATE = 131072.0;
export const MAX_TERRAINS = 16;
export const MAX_CELLS = 67108864;
export const MAX_SHAPE_POINTS = 8;
export const MAX_GOAL_TARGETS = 64;
export const ERROR_BYTES = 1024;
export const PAD_BYTES = 64;
export const CLOCK_BYTES = 64;
export const RESUME = -1;

/** What a failed call returns. Success is 0. */
export type Error = "invalid" | "memory" | "full" | "stale" | "format" | "version" | "io";
/** @internal */
export const ERROR = enumeration<Error>([["invalid", 1], ["memory", 2], ["full", 3], ["stale", 4], ["format", 5], ["version", 6], ["io", 7]]);

/** The eight directions, clockwise on screen from east. */
export type Dir = "E" | "SE" | "S" | "SW" | "W" | "NW" | "N" | "NE" | "none";
/** @internal */
export const DIR = enumeration<Dir>([["E", 0], ["SE", 1], ["S", 2], ["SW", 3], ["W", 4], ["NW", 5], ["N", 6], ["NE", 7], ["none", 8]]);

/** The directions in which a body can be driven. */
export type Ways = "any" | 4 | 8;
/** @internal */
export const WAYS = enumeration<Ways>([["any", 0], [4, 4], [8, 8]]);

/** Feels to start from. */
export type Preset = "instant" | "smooth" | "ice";
/** @internal */
export const PRESET = enumeration<Preset>([["instant", 0], ["smooth", 1], ["ice", 2]]);

/** How fast a diagonal is. */
export type Diagonal = "even" | "fast";
/** @internal */
export const DIAGONAL = enumeration<Diagonal>([["even", 0], ["fast", 1]]);

/** What two opposite keys mean together. */
export type Opposite = "cancel" | "last";
/** @internal */
export const OPPOSITE = enumeration<Opposite>([["cancel", 0], ["last", 1]]);

/** The shape of a stick's dead zone. */
export type DeadZoneShape = "round" | "per_axis";
/** @internal */
export const DEAD_ZONE_SHAPE = enumeration<DeadZoneShape>([["round", 0], ["per_axis", 1]]);

/** What a cast met. */
export type HitKind = "none" | "cell" | "shape" | "bounds";
/** @internal */
export const HIT_KIND = enumeration<HitKind>([["none", 0], ["cell", 1], ["shape", 2], ["bounds", 3]]);

/** How a route is found. */
export type Routing = "quick" | "fewest_turns" | "shared";
/** @internal */
export const ROUTING = enumeration<Routing>([["quick", 0], ["fewest_turns", 1], ["shared", 2]]);

/** How a search went. */
export type RouteStatus = "found" | "no_path" | "pending";
/** @internal */
export const ROUTE_STATUS = enumeration<RouteStatus>([["found", 0], ["no_path", 1], ["pending", 2]]);

/** How a pilot goes to a point or chases. */
export type Style = "planned" | "reaim" | "naive" | "free";
/** @internal */
export const STYLE = enumeration<Style>([["planned", 0], ["reaim", 1], ["naive", 2], ["free", 3]]);

/** How an actor is getting on. */
export type Status = "idle" | "moving" | "arrived" | "blocked" | "no_path";
/** @internal */
export const STATUS = enumeration<Status>([["idle", 0], ["moving", 1], ["arrived", 2], ["blocked", 3], ["no_path", 4]]);

/** What drives an actor. */
export type GoalKind = "none" | "goto" | "patrol" | "wander" | "chase" | "escort" | "keep_distance" | "circle" | "flee" | "drift" | "dodge" | "mix" | "custom" | "trail" | "flock" | "formation" | "goto_any" | "goto_area" | "goto_beside";
/** @internal */
export const GOAL_KIND = enumeration<GoalKind>([["none", 0], ["goto", 1], ["patrol", 2], ["wander", 3], ["chase", 4], ["escort", 5], ["keep_distance", 6], ["circle", 7], ["flee", 8], ["drift", 9], ["dodge", 10], ["mix", 11], ["custom", 12], ["trail", 13], ["flock", 14], ["formation", 15], ["goto_any", 16], ["goto_area", 17], ["goto_beside", 18]]);

/** What happened in a step. */
export type EventKind = "arrived" | "contact" | "wall" | "touch_began" | "touch_ended" | "status" | "terrain" | "link" | "waypoint" | "wall_began" | "touches_full";
/** @internal */
export const EVENT_KIND = enumeration<EventKind>([["arrived", 0], ["contact", 1], ["wall", 2], ["touch_began", 3], ["touch_ended", 4], ["status", 5], ["terrain", 6], ["link", 7], ["waypoint", 8], ["wall_began", 9], ["touches_full", 10]]);

/** What a body has begun, and will finish whatever its input. */
export type Action = "none" | "turn" | "step" | "carried" | "dash" | "link";
/** @internal */
export const ACTION = enumeration<Action>([["none", 0], ["turn", 1], ["step", 2], ["carried", 3], ["dash", 4], ["link", 5]]);

/** What other actors meet. */
export type ActorShape = "circle" | "box";
/** @internal */
export const ACTOR_SHAPE = enumeration<ActorShape>([["circle", 0], ["box", 1]]);

/** What a behaviour of the game's own asks for. */
export type IntentKind = "stand" | "rest" | "pass" | "meet" | "keep" | "run";
/** @internal */
export const INTENT_KIND = enumeration<IntentKind>([["stand", 0], ["rest", 1], ["pass", 2], ["meet", 3], ["keep", 4], ["run", 5]]);

/** What a patrol does after its last point. */
export type PatrolEnd = "loop" | "reverse" | "stop";
/** @internal */
export const PATROL_END = enumeration<PatrolEnd>([["loop", 0], ["reverse", 1], ["stop", 2]]);

/** The shape in which a group goes. */
export type Formation = "keep" | "box" | "line";
/** @internal */
export const FORMATION = enumeration<Formation>([["keep", 0], ["box", 1], ["line", 2]]);

/** The shape of a region to look in. */
export type QueryKind = "circle" | "rect" | "cone";
/** @internal */
export const QUERY_KIND = enumeration<QueryKind>([["circle", 0], ["rect", 1], ["cone", 2]]);

/** The direction keys. */
export type Key = "right" | "down" | "left" | "up";
/** @internal */
export const KEY = enumeration<Key>([["right", 1], ["down", 2], ["left", 4], ["up", 8]]);

/** The buttons of an input. */
export type Button = "strafe" | "game";
/** @internal */
export const BUTTON = enumeration<Button>([["strafe", 1], ["game", 16]]);

/** The flags of an input. */
export type InputFlag = "aimed" | "vertical_last";
/** @internal */
export const INPUT_FLAG = enumeration<InputFlag>([["aimed", 1], ["vertical_last", 2]]);

/** The edges of a tile. */
export type Edge = "right" | "bottom" | "left" | "top";
/** @internal */
export const EDGE = enumeration<Edge>([["right", 1], ["bottom", 2], ["left", 4], ["top", 8]]);

/** Kinds of wall, one to a bit. */
export type Mask = "wall" | "all";
/** @internal */
export const MASK = enumeration<Mask>([["wall", 1], ["all", 255]]);

/** What a controller asks of a body for one tick. All zeros is nothing held. */
export interface InputFields {
  /** 65,536ths of a turn, clockwise on screen from east */
  angle?: number;
  /** as angle */
  aim?: number;
  /** 0 is neutral and 255 is full */
  strength?: number;
  flags?: number;
  buttons?: number;
}
/** What a controller asks of a body for one tick. All zeros is nothing held. */
export interface InputValues {
  /** 65,536ths of a turn, clockwise on screen from east */
  angle: number;
  /** as angle */
  aim: number;
  /** 0 is neutral and 255 is full */
  strength: number;
  flags: number;
  buttons: number;
}
/** @internal */
export const INPUT_LAYOUT = {
  id: 0,
  size: 5,
  fields: {
    angle: { type: "number", slot: 0 },
    aim: { type: "number", slot: 1 },
    strength: { type: "number", slot: 2 },
    flags: { type: "number", slot: 3 },
    buttons: { type: "number", slot: 4 },
  },
} as const;

/** How keys and a stick become an input. */
export interface PadDefFields {
  /** ticks per second */
  rate?: number;
  /** two opposite keys cancel, or the last one pressed wins */
  opposite?: Opposite;
  /** s for which a diagonal facing outlives one of its keys */
  grace_time?: number;
  /** share of a stick's travel that is ignored, from 0 to under 1 */
  dead_zone?: number;
  /** round keeps small angles; per axis makes straight directions easy to hold */
  dead_zone_shape?: DeadZoneShape;
  /** px: the size of a diamond, to turn keys and stick so that up is up on an isometric screen */
  isometric_tile?: Point;
}
/** How keys and a stick become an input. */
export interface PadDefValues {
  /** ticks per second */
  rate: number;
  /** two opposite keys cancel, or the last one pressed wins */
  opposite: Opposite;
  /** s for which a diagonal facing outlives one of its keys */
  grace_time: number;
  /** share of a stick's travel that is ignored, from 0 to under 1 */
  dead_zone: number;
  /** round keeps small angles; per axis makes straight directions easy to hold */
  dead_zone_shape: DeadZoneShape;
  /** px: the size of a diamond, to turn keys and stick so that up is up on an isometric screen */
  isometric_tile: [number, number];
}
/** @internal */
export const PAD_DEF_LAYOUT = {
  id: 1,
  size: 7,
  fields: {
    rate: { type: "number", slot: 0 },
    opposite: { type: "enum", slot: 1, names: OPPOSITE },
    grace_time: { type: "number", slot: 2 },
    dead_zone: { type: "number", slot: 3 },
    dead_zone_shape: { type: "enum", slot: 4, names: DEAD_ZONE_SHAPE },
    isometric_tile: { type: "vec2", slot: 5 },
  },
} as const;

/** How frames become ticks. */
export interface ClockDefFields {
  /** ticks per second */
  rate?: number;
  /** s; a longer frame counts as this long */
  max_frame_time?: number;
}
/** How frames become ticks. */
export interface ClockDefValues {
  /** ticks per second */
  rate: number;
  /** s; a longer frame counts as this long */
  max_frame_time: number;
}
/** @internal */
export const CLOCK_DEF_LAYOUT = {
  id: 2,
  size: 2,
  fields: {
    rate: { type: "number", slot: 0 },
    max_frame_time: { type: "number", slot: 1 },
  },
} as const;

/** How a kind of body moves. Its rate and its pixel size are the world's. */
export interface FeelFields {
  /** top speed in px/s */
  speed?: number;
  /** s to reach 95% of it */
  start_time?: number;
  /** s to lose 95% of it while nothing is held; by default, as long as starting takes */
  stop_time?: number;
  /** with friction, in place of the speed and start time: px per 1/60 s, gained each 1/60 s */
  accel?: number;
  /** share of the speed that is lost each 1/60 s, from 0 to 1 */
  friction?: number;
  /** a speed limit in px/s; by default none */
  cap?: number;
  /** s for a push to lose 95% of its speed; by default the stop time, but at least 0.2 */
  push_time?: number;
  /** the directions in which it can be driven */
  ways?: Ways;
  /** the same speed in every direction, or full speed on both axes */
  diagonal?: Diagonal;
  /** how many the sprite has: 4 or 8 */
  facings?: Ways;
  /** share of the speed into a wall that comes back, from 0 to 1 */
  bounce?: number;
  /** px by which a body that pushes at a corner is eased round it */
  assist?: number;
  /** slide along a wall at full speed */
  full_speed_slide?: boolean;
  /** times the feel's own speed */
  terrain_speed_scale?: readonly (number)[];
  /** s; by default the feel's own */
  terrain_start_time?: readonly (number | undefined)[];
  /** s; by default this terrain's start time, or the feel's own */
  terrain_stop_time?: readonly (number | undefined)[];
  /** px/s at which the ground carries a body */
  terrain_belt?: readonly (Point)[];
  /** to a route, where plain ground is 1; by default 1 over the speed scale */
  terrain_cost?: readonly (number | undefined)[];
  /** it steps from the middle of one cell to the next, on 4 or 8 ways, and finishes each step */
  grid?: boolean;
  /** s for which a standing stepper only turns to a new direction before it steps */
  turn_time?: number;
}
/** How a kind of body moves. Its rate and its pixel size are the world's. */
export interface FeelValues {
  /** top speed in px/s */
  speed: number;
  /** s to reach 95% of it */
  start_time: number;
  /** s to lose 95% of it while nothing is held; by default, as long as starting takes */
  stop_time?: number;
  /** with friction, in place of the speed and start time: px per 1/60 s, gained each 1/60 s */
  accel?: number;
  /** share of the speed that is lost each 1/60 s, from 0 to 1 */
  friction?: number;
  /** a speed limit in px/s; by default none */
  cap?: number;
  /** s for a push to lose 95% of its speed; by default the stop time, but at least 0.2 */
  push_time?: number;
  /** the directions in which it can be driven */
  ways: Ways;
  /** the same speed in every direction, or full speed on both axes */
  diagonal: Diagonal;
  /** how many the sprite has: 4 or 8 */
  facings: Ways;
  /** share of the speed into a wall that comes back, from 0 to 1 */
  bounce: number;
  /** px by which a body that pushes at a corner is eased round it */
  assist: number;
  /** slide along a wall at full speed */
  full_speed_slide: boolean;
  /** times the feel's own speed */
  terrain_speed_scale: (number)[];
  /** s; by default the feel's own */
  terrain_start_time?: (number | undefined)[];
  /** s; by default this terrain's start time, or the feel's own */
  terrain_stop_time?: (number | undefined)[];
  /** px/s at which the ground carries a body */
  terrain_belt: ([number, number])[];
  /** to a route, where plain ground is 1; by default 1 over the speed scale */
  terrain_cost?: (number | undefined)[];
  /** it steps from the middle of one cell to the next, on 4 or 8 ways, and finishes each step */
  grid: boolean;
  /** s for which a standing stepper only turns to a new direction before it steps */
  turn_time: number;
}
/** @internal */
export const FEEL_LAYOUT = {
  id: 3,
  size: 111,
  fields: {
    speed: { type: "number", slot: 0 },
    start_time: { type: "number", slot: 1 },
    stop_time: { type: "number", slot: 2, mayBeAuto: true },
    accel: { type: "number", slot: 3, mayBeAuto: true },
    friction: { type: "number", slot: 4, mayBeAuto: true },
    cap: { type: "number", slot: 5, mayBeAuto: true },
    push_time: { type: "number", slot: 6, mayBeAuto: true },
    ways: { type: "enum", slot: 7, names: WAYS },
    diagonal: { type: "enum", slot: 8, names: DIAGONAL },
    facings: { type: "enum", slot: 9, names: WAYS },
    bounce: { type: "number", slot: 10 },
    assist: { type: "number", slot: 11 },
    full_speed_slide: { type: "bool", slot: 12 },
    terrain_speed_scale: { type: "number", slot: 13, count: 16 },
    terrain_start_time: { type: "number", slot: 29, count: 16, mayBeAuto: true },
    terrain_stop_time: { type: "number", slot: 45, count: 16, mayBeAuto: true },
    terrain_belt: { type: "vec2", slot: 61, count: 16 },
    terrain_cost: { type: "number", slot: 93, count: 16, mayBeAuto: true },
    grid: { type: "bool", slot: 109 },
    turn_time: { type: "number", slot: 110 },
  },
} as const;

/** An actor's motion. */
export interface BodyFields {
  /** the centre, px */
  at?: Point;
  /** px/s, without the push */
  velocity?: Point;
  /** px/s: what is left of knock-backs */
  push?: Point;
  /** px: the box that meets walls */
  size?: Point;
  /** follows the input, never the velocity */
  facing?: Dir;
  /** the kinds of wall that stop it */
  mask?: readonly number[];
  /** of the input that drove the last step */
  input_angle?: number;
  input_aim?: number;
  input_strength?: number;
  input_flags?: number;
  input_buttons?: number;
  /** for how long the direction has lasted */
  input_ticks?: number;
  /** for how long the facing has lasted */
  facing_ticks?: number;
}
/** An actor's motion. */
export interface BodyValues {
  /** the centre, px */
  at: [number, number];
  /** px/s, without the push */
  velocity: [number, number];
  /** px/s: what is left of knock-backs */
  push: [number, number];
  /** px: the box that meets walls */
  size: [number, number];
  /** follows the input, never the velocity */
  facing: Dir;
  /** the kinds of wall that stop it */
  mask: number[];
  /** of the input that drove the last step */
  input_angle: number;
  input_aim: number;
  input_strength: number;
  input_flags: number;
  input_buttons: number;
  /** for how long the direction has lasted */
  input_ticks: number;
  /** for how long the facing has lasted */
  facing_ticks: number;
}
/** @internal */
export const BODY_LAYOUT = {
  id: 4,
  size: 17,
  fields: {
    at: { type: "vec2", slot: 0 },
    velocity: { type: "vec2", slot: 2 },
    push: { type: "vec2", slot: 4 },
    size: { type: "vec2", slot: 6 },
    facing: { type: "enum", slot: 8, names: DIR },
    mask: { type: "bits", slot: 9, bits: 8 },
    input_angle: { type: "number", slot: 10 },
    input_aim: { type: "number", slot: 11 },
    input_strength: { type: "number", slot: 12 },
    input_flags: { type: "number", slot: 13 },
    input_buttons: { type: "number", slot: 14 },
    input_ticks: { type: "number", slot: 15 },
    facing_ticks: { type: "number", slot: 16 },
  },
} as const;

/** What a cell holds. All zeros is plain, free ground. */
export interface TileFields {
  /** whom it stops */
  mask?: readonly number[];
  /** its terrain number */
  terrain?: number;
  /** none: the whole cell is wall. Otherwise only these edges are, and only to a body coming in */
  edges?: readonly Edge[];
}
/** What a cell holds. All zeros is plain, free ground. */
export interface TileValues {
  /** whom it stops */
  mask: number[];
  /** its terrain number */
  terrain: number;
  /** none: the whole cell is wall. Otherwise only these edges are, and only to a body coming in */
  edges: Edge[];
}
/** @internal */
export const TILE_LAYOUT = {
  id: 5,
  size: 3,
  fields: {
    mask: { type: "bits", slot: 0, bits: 8 },
    terrain: { type: "number", slot: 1 },
    edges: { type: "flags", slot: 2, names: EDGE },
  },
} as const;

/** A convex polygon or, with two points, a fence. */
export interface ShapeFields {
  /** px */
  points?: readonly (Point)[];
  point_count?: number;
  /** whom it stops */
  mask?: readonly number[];
  /** a fence stops only bodies on its left */
  one_way?: boolean;
}
/** A convex polygon or, with two points, a fence. */
export interface ShapeValues {
  /** px */
  points: ([number, number])[];
  point_count: number;
  /** whom it stops */
  mask: number[];
  /** a fence stops only bodies on its left */
  one_way: boolean;
}
/** @internal */
export const SHAPE_LAYOUT = {
  id: 6,
  size: 19,
  fields: {
    points: { type: "vec2", slot: 0, count: 8 },
    point_count: { type: "number", slot: 16 },
    mask: { type: "bits", slot: 17, bits: 8 },
    one_way: { type: "bool", slot: 18 },
  },
} as const;

/** A level's measurements. */
export interface LevelDefFields {
  /** 0 for a level with no grid */
  columns?: number;
  rows?: number;
  /** the cell of the first tile */
  first_cell?: Point;
  /** px */
  tile_size?: Point;
  /** the size of one tile number: 1, 2 or 4 */
  tile_bytes?: number;
  /** px, for a level with no grid */
  bounds?: Rect;
  /** the length of a pixel in the game's units, which then stand for px everywhere */
  pixel_size?: number;
}
/** A level's measurements. */
export interface LevelDefValues {
  /** 0 for a level with no grid */
  columns: number;
  rows: number;
  /** the cell of the first tile */
  first_cell: [number, number];
  /** px */
  tile_size: [number, number];
  /** the size of one tile number: 1, 2 or 4 */
  tile_bytes: number;
  /** px, for a level with no grid */
  bounds: [number, number, number, number];
  /** the length of a pixel in the game's units, which then stand for px everywhere */
  pixel_size: number;
}
/** @internal */
export const LEVEL_DEF_LAYOUT = {
  id: 7,
  size: 12,
  fields: {
    columns: { type: "number", slot: 0 },
    rows: { type: "number", slot: 1 },
    first_cell: { type: "cell", slot: 2 },
    tile_size: { type: "vec2", slot: 4 },
    tile_bytes: { type: "number", slot: 6 },
    bounds: { type: "rect", slot: 7 },
    pixel_size: { type: "number", slot: 11 },
  },
} as const;

/** The measurements of a level, which never change. */
export interface LevelInfoFields {
  columns?: number;
  rows?: number;
  first_cell?: Point;
  /** px */
  tile_size?: Point;
  /** px */
  bounds?: Rect;
  shape_count?: number;
  link_count?: number;
  pixel_size?: number;
}
/** The measurements of a level, which never change. */
export interface LevelInfoValues {
  columns: number;
  rows: number;
  first_cell: [number, number];
  /** px */
  tile_size: [number, number];
  /** px */
  bounds: [number, number, number, number];
  shape_count: number;
  link_count: number;
  pixel_size: number;
}
/** @internal */
export const LEVEL_INFO_LAYOUT = {
  id: 8,
  size: 13,
  fields: {
    columns: { type: "number", slot: 0 },
    rows: { type: "number", slot: 1 },
    first_cell: { type: "cell", slot: 2 },
    tile_size: { type: "vec2", slot: 4 },
    bounds: { type: "rect", slot: 6 },
    shape_count: { type: "number", slot: 10 },
    link_count: { type: "number", slot: 11 },
    pixel_size: { type: "number", slot: 12 },
  },
} as const;

/** Where a cast met a wall. */
export interface HitFields {
  kind?: HitKind;
  /** if it met a cell */
  cell?: Point;
  /** the index, if it met a shape */
  shape?: number;
  /** of the way that was free, from 0 to 1 */
  fraction?: number;
  /** px: the end of the ray, or the centre of the box, as it touches */
  position?: Point;
  /** of length 1, out of the wall */
  normal?: Point;
}
/** Where a cast met a wall. */
export interface HitValues {
  kind: HitKind;
  /** if it met a cell */
  cell: [number, number];
  /** the index, if it met a shape */
  shape: number;
  /** of the way that was free, from 0 to 1 */
  fraction: number;
  /** px: the end of the ray, or the centre of the box, as it touches */
  position: [number, number];
  /** of length 1, out of the wall */
  normal: [number, number];
}
/** @internal */
export const HIT_LAYOUT = {
  id: 9,
  size: 9,
  fields: {
    kind: { type: "enum", slot: 0, names: HIT_KIND },
    cell: { type: "cell", slot: 1 },
    shape: { type: "number", slot: 3 },
    fraction: { type: "number", slot: 4 },
    position: { type: "vec2", slot: 5 },
    normal: { type: "vec2", slot: 7 },
  },
} as const;

/** What route finding keeps ready for a level. */
export interface NavDefFields {
  /** px between the places that routes run through; by default a tile, or less among shapes */
  spacing?: number;
  /** how many sizes and masks of body are kept ready, up to 64 */
  body_kinds?: number;
  /** how many shared goals are kept ready, up to 64 */
  flow_fields?: number;
}
/** What route finding keeps ready for a level. */
export interface NavDefValues {
  /** px between the places that routes run through; by default a tile, or less among shapes */
  spacing?: number;
  /** how many sizes and masks of body are kept ready, up to 64 */
  body_kinds: number;
  /** how many shared goals are kept ready, up to 64 */
  flow_fields: number;
}
/** @internal */
export const NAV_DEF_LAYOUT = {
  id: 10,
  size: 3,
  fields: {
    spacing: { type: "number", slot: 0, mayBeAuto: true },
    body_kinds: { type: "number", slot: 1 },
    flow_fields: { type: "number", slot: 2 },
  },
} as const;

/** A route to look for. */
export interface RouteDefFields {
  /** px */
  from?: Point;
  /** px */
  to?: Point;
  /** px: the box that must fit */
  size?: Point;
  /** the kinds of wall that stop it */
  mask?: readonly number[];
  /** 4 takes no diagonals */
  ways?: Ways;
  /** px to spare on each side of the box */
  clearance?: number;
  /** per px, above 0 */
  terrain_costs?: readonly (number)[];
  /** how it is found */
  routing?: Routing;
  /** the velocity at which each carries the body, as a share of its top speed there */
  terrain_belts?: readonly (Point)[];
  /** px/s: a link costs as much as the px that this covers in its time */
  speed?: number;
  /** with any ways, corners are cut and legs run at any angle */
  straighten?: boolean;
  /** for grid steps: it turns only at the centres of cells */
  by_cells?: boolean;
}
/** A route to look for. */
export interface RouteDefValues {
  /** px */
  from: [number, number];
  /** px */
  to: [number, number];
  /** px: the box that must fit */
  size: [number, number];
  /** the kinds of wall that stop it */
  mask: number[];
  /** 4 takes no diagonals */
  ways: Ways;
  /** px to spare on each side of the box */
  clearance: number;
  /** per px, above 0 */
  terrain_costs: (number)[];
  /** how it is found */
  routing: Routing;
  /** the velocity at which each carries the body, as a share of its top speed there */
  terrain_belts: ([number, number])[];
  /** px/s: a link costs as much as the px that this covers in its time */
  speed: number;
  /** with any ways, corners are cut and legs run at any angle */
  straighten: boolean;
  /** for grid steps: it turns only at the centres of cells */
  by_cells: boolean;
}
/** @internal */
export const ROUTE_DEF_LAYOUT = {
  id: 11,
  size: 61,
  fields: {
    from: { type: "vec2", slot: 0 },
    to: { type: "vec2", slot: 2 },
    size: { type: "vec2", slot: 4 },
    mask: { type: "bits", slot: 6, bits: 8 },
    ways: { type: "enum", slot: 7, names: WAYS },
    clearance: { type: "number", slot: 8 },
    terrain_costs: { type: "number", slot: 9, count: 16 },
    routing: { type: "enum", slot: 25, names: ROUTING },
    terrain_belts: { type: "vec2", slot: 26, count: 16 },
    speed: { type: "number", slot: 58 },
    straighten: { type: "bool", slot: 59 },
    by_cells: { type: "bool", slot: 60 },
  },
} as const;

/** A route that was looked for. */
export interface RouteFields {
  status?: RouteStatus;
  /** of the whole route, which may be more than were written */
  point_count?: number;
  turns?: number;
  /** px */
  length?: number;
  /** px: the last point */
  end?: Point;
  /** px: where to walk from the last point: into the link, or to the goal */
  target?: Point;
  /** which of several goals it leads to */
  goal?: number;
  /** the link at which it stops, or -1. Ask again from its exit for the next part */
  link?: number;
  /** px: where that link sets the body down */
  link_exit?: Point;
  /** px from the target to the end of the last part */
  length_beyond?: number;
}
/** A route that was looked for. */
export interface RouteValues {
  status: RouteStatus;
  /** of the whole route, which may be more than were written */
  point_count: number;
  turns: number;
  /** px */
  length: number;
  /** px: the last point */
  end: [number, number];
  /** px: where to walk from the last point: into the link, or to the goal */
  target: [number, number];
  /** which of several goals it leads to */
  goal: number;
  /** the link at which it stops, or -1. Ask again from its exit for the next part */
  link: number;
  /** px: where that link sets the body down */
  link_exit: [number, number];
  /** px from the target to the end of the last part */
  length_beyond: number;
}
/** @internal */
export const ROUTE_LAYOUT = {
  id: 12,
  size: 13,
  fields: {
    status: { type: "enum", slot: 0, names: ROUTE_STATUS },
    point_count: { type: "number", slot: 1 },
    turns: { type: "number", slot: 2 },
    length: { type: "number", slot: 3 },
    end: { type: "vec2", slot: 4 },
    target: { type: "vec2", slot: 6 },
    goal: { type: "number", slot: 8 },
    link: { type: "number", slot: 9 },
    link_exit: { type: "vec2", slot: 10 },
    length_beyond: { type: "number", slot: 12 },
  },
} as const;

/** A flow field at one point. */
export interface FlowFields {
  status?: RouteStatus;
  /** px: where the body joins the field */
  place?: Point;
  /** the way on from there; none at the end, and while pending */
  dir?: Dir;
  /** px still to walk from there */
  distance?: number;
}
/** A flow field at one point. */
export interface FlowValues {
  status: RouteStatus;
  /** px: where the body joins the field */
  place: [number, number];
  /** the way on from there; none at the end, and while pending */
  dir: Dir;
  /** px still to walk from there */
  distance: number;
}
/** @internal */
export const FLOW_LAYOUT = {
  id: 13,
  size: 5,
  fields: {
    status: { type: "enum", slot: 0, names: ROUTE_STATUS },
    place: { type: "vec2", slot: 1 },
    dir: { type: "enum", slot: 3, names: DIR },
    distance: { type: "number", slot: 4 },
  },
} as const;

/** A world's capacities and rate. */
export interface WorldDefFields {
  /** the most actors at once */
  max_actors?: number;
  /** the most different feels in use at once */
  max_feels?: number;
  /** the most waypoints, threats and wishes in all goals together */
  max_goal_items?: number;
  /** ticks per second */
  rate?: number;
  /** use no vector instructions; the results are the same */
  scalar?: boolean;
  /** each actor draws its own seed from it, as in a scene */
  seed?: number;
  /** steps of route search allowed in each tick; by default there is no limit */
  search_budget?: number;
  /** the most actors that can take turns at once, in narrows and jams; with 0 they only steer */
  max_traffic?: number;
  /** the length of a pixel in the game's units, which the level must share */
  pixel_size?: number;
  /** bit k asks for events of kind k, besides the first three kinds */
  events?: number;
  /** the most pairs that the events of touch can follow at once; 0 is four for each actor */
  max_touches?: number;
}
/** A world's capacities and rate. */
export interface WorldDefValues {
  /** the most actors at once */
  max_actors: number;
  /** the most different feels in use at once */
  max_feels: number;
  /** the most waypoints, threats and wishes in all goals together */
  max_goal_items: number;
  /** ticks per second */
  rate: number;
  /** use no vector instructions; the results are the same */
  scalar: boolean;
  /** each actor draws its own seed from it, as in a scene */
  seed: number;
  /** steps of route search allowed in each tick; by default there is no limit */
  search_budget: number;
  /** the most actors that can take turns at once, in narrows and jams; with 0 they only steer */
  max_traffic: number;
  /** the length of a pixel in the game's units, which the level must share */
  pixel_size: number;
  /** bit k asks for events of kind k, besides the first three kinds */
  events: number;
  /** the most pairs that the events of touch can follow at once; 0 is four for each actor */
  max_touches: number;
}
/** @internal */
export const WORLD_DEF_LAYOUT = {
  id: 14,
  size: 11,
  fields: {
    max_actors: { type: "number", slot: 0 },
    max_feels: { type: "number", slot: 1 },
    max_goal_items: { type: "number", slot: 2 },
    rate: { type: "number", slot: 3 },
    scalar: { type: "bool", slot: 4 },
    seed: { type: "number", slot: 5 },
    search_budget: { type: "number", slot: 6 },
    max_traffic: { type: "number", slot: 7 },
    pixel_size: { type: "number", slot: 8 },
    events: { type: "number", slot: 9 },
    max_touches: { type: "number", slot: 10 },
  },
} as const;

/** An actor, but for its body and feel. */
export interface ActorDefFields {
  /** px: the circle that meets other actors; 0 passes through them */
  radius?: number;
  /** the lighter of two gives way the more; by default 1 with a goal, and otherwise 1,000 */
  weight?: number;
  /** the groups that it belongs to */
  groups?: readonly number[];
  /** the groups that it steers round */
  avoids?: readonly number[];
  /** the groups that it cannot overlap, where they block it too */
  blocks?: readonly number[];
  /** how it goes to a point or chases */
  style?: Style;
  /** px that count as there; by default 2 for goto, 24 for escort, and otherwise 8 */
  within?: number;
  /** s by which it is late to see what a target does */
  reaction_time?: number;
  /** how its routes are found */
  routing?: Routing;
  /** for behaviours that use chance; by default drawn from the world's. It is read only by world_add */
  seed?: number;
  /** the game's own */
  user?: number;
  /** others never shove it */
  immovable?: boolean;
  /** others meet its radius, or its size, so that a crate slides straight */
  shape?: ActorShape;
  /** it meets nobody, and its size carries those who stand on it */
  platform?: boolean;
}
/** An actor, but for its body and feel. */
export interface ActorDefValues {
  /** px: the circle that meets other actors; 0 passes through them */
  radius: number;
  /** the lighter of two gives way the more; by default 1 with a goal, and otherwise 1,000 */
  weight?: number;
  /** the groups that it belongs to */
  groups: number[];
  /** the groups that it steers round */
  avoids: number[];
  /** the groups that it cannot overlap, where they block it too */
  blocks: number[];
  /** how it goes to a point or chases */
  style: Style;
  /** px that count as there; by default 2 for goto, 24 for escort, and otherwise 8 */
  within?: number;
  /** s by which it is late to see what a target does */
  reaction_time: number;
  /** how its routes are found */
  routing: Routing;
  /** for behaviours that use chance; by default drawn from the world's. It is read only by world_add */
  seed?: number;
  /** the game's own */
  user: number;
  /** others never shove it */
  immovable: boolean;
  /** others meet its radius, or its size, so that a crate slides straight */
  shape: ActorShape;
  /** it meets nobody, and its size carries those who stand on it */
  platform: boolean;
}
/** @internal */
export const ACTOR_DEF_LAYOUT = {
  id: 15,
  size: 14,
  fields: {
    radius: { type: "number", slot: 0 },
    weight: { type: "number", slot: 1, mayBeAuto: true },
    groups: { type: "bits", slot: 2, bits: 32 },
    avoids: { type: "bits", slot: 3, bits: 32 },
    blocks: { type: "bits", slot: 4, bits: 32 },
    style: { type: "enum", slot: 5, names: STYLE },
    within: { type: "number", slot: 6, mayBeAuto: true },
    reaction_time: { type: "number", slot: 7 },
    routing: { type: "enum", slot: 8, names: ROUTING },
    seed: { type: "number", slot: 9, mayBeAuto: true },
    user: { type: "number", slot: 10 },
    immovable: { type: "bool", slot: 11 },
    shape: { type: "enum", slot: 12, names: ACTOR_SHAPE },
    platform: { type: "bool", slot: 13 },
  },
} as const;

/** How an actor is getting on. */
export interface StateFields {
  status?: Status;
  goal?: GoalKind;
  /** of that goal, if it has one */
  target?: Actor;
  /** px: the point that it is steering for */
  waypoint?: Point;
  /** px: where it would come to rest if the pad were released now */
  resting_point?: Point;
  /** of the point that a patrol is bound for or waits at, or that goto_any has picked; otherwise -1 */
  waypoint_index?: number;
  /** times its feel's speed */
  speed_scale?: number;
  /** what it is busy with */
  action?: Action;
}
/** How an actor is getting on. */
export interface StateValues {
  status: Status;
  goal: GoalKind;
  /** of that goal, if it has one */
  target: Actor | undefined;
  /** px: the point that it is steering for */
  waypoint: [number, number];
  /** px: where it would come to rest if the pad were released now */
  resting_point: [number, number];
  /** of the point that a patrol is bound for or waits at, or that goto_any has picked; otherwise -1 */
  waypoint_index: number;
  /** times its feel's speed */
  speed_scale: number;
  /** what it is busy with */
  action: Action;
}
/** @internal */
export const STATE_LAYOUT = {
  id: 16,
  size: 10,
  fields: {
    status: { type: "enum", slot: 0, names: STATUS },
    goal: { type: "enum", slot: 1, names: GOAL_KIND },
    target: { type: "actor", slot: 2 },
    waypoint: { type: "vec2", slot: 3 },
    resting_point: { type: "vec2", slot: 5 },
    waypoint_index: { type: "number", slot: 7 },
    speed_scale: { type: "number", slot: 8 },
    action: { type: "enum", slot: 9, names: ACTION },
  },
} as const;

/** What an actor's pilot is to do. Each kind reads some of the fields. */
export interface GoalFields {
  kind?: GoalKind;
  /** px */
  point?: Point;
  target?: Actor;
  /** px */
  offset?: Point;
  /** px */
  radius?: number;
  /** px */
  nearest?: number;
  /** px */
  furthest?: number;
  clockwise?: boolean;
  /** px */
  area?: Rect;
  /** what a patrol does after its last point */
  then?: PatrolEnd;
  /** where a patrol starts, or -1 to resume */
  first_waypoint?: number;
  /** what a custom goal asks for */
  intent?: IntentKind;
  /** px/s of a custom goal's point, or its heading */
  velocity?: Point;
  /** px behind the target, along its way */
  gap?: number;
}
/** What an actor's pilot is to do. Each kind reads some of the fields. */
export interface GoalValues {
  kind: GoalKind;
  /** px */
  point: [number, number];
  target: Actor | undefined;
  /** px */
  offset: [number, number];
  /** px */
  radius: number;
  /** px */
  nearest: number;
  /** px */
  furthest: number;
  clockwise: boolean;
  /** px */
  area: [number, number, number, number];
  /** what a patrol does after its last point */
  then: PatrolEnd;
  /** where a patrol starts, or -1 to resume */
  first_waypoint: number;
  /** what a custom goal asks for */
  intent: IntentKind;
  /** px/s of a custom goal's point, or its heading */
  velocity: [number, number];
  /** px behind the target, along its way */
  gap: number;
}
/** @internal */
export const GOAL_LAYOUT = {
  id: 17,
  size: 20,
  fields: {
    kind: { type: "enum", slot: 0, names: GOAL_KIND },
    point: { type: "vec2", slot: 1 },
    target: { type: "actor", slot: 3 },
    offset: { type: "vec2", slot: 4 },
    radius: { type: "number", slot: 6 },
    nearest: { type: "number", slot: 7 },
    furthest: { type: "number", slot: 8 },
    clockwise: { type: "bool", slot: 9 },
    area: { type: "rect", slot: 10 },
    then: { type: "enum", slot: 14, names: PATROL_END },
    first_waypoint: { type: "number", slot: 15 },
    intent: { type: "enum", slot: 16, names: INTENT_KIND },
    velocity: { type: "vec2", slot: 17 },
    gap: { type: "number", slot: 19 },
  },
} as const;

/** A waypoint, a threat or a wish. */
export interface GoalItemFields {
  /** px */
  point?: Point;
  target?: Actor;
  /** above 0 to chase the target, and below 0 to avoid it */
  weight?: number;
  /** px at which the wish has faded to nothing; 0 never fades */
  range?: number;
  /** s for which a patrol stands at the point */
  wait?: number;
  /** the way that it looks meanwhile; zero is the way that it came */
  facing?: Point;
}
/** A waypoint, a threat or a wish. */
export interface GoalItemValues {
  /** px */
  point: [number, number];
  target: Actor | undefined;
  /** above 0 to chase the target, and below 0 to avoid it */
  weight: number;
  /** px at which the wish has faded to nothing; 0 never fades */
  range: number;
  /** s for which a patrol stands at the point */
  wait: number;
  /** the way that it looks meanwhile; zero is the way that it came */
  facing: [number, number];
}
/** @internal */
export const GOAL_ITEM_LAYOUT = {
  id: 18,
  size: 8,
  fields: {
    point: { type: "vec2", slot: 0 },
    target: { type: "actor", slot: 2 },
    weight: { type: "number", slot: 3 },
    range: { type: "number", slot: 4 },
    wait: { type: "number", slot: 5 },
    facing: { type: "vec2", slot: 6 },
  },
} as const;

/** Something that happened in the last step. */
export interface EventFields {
  kind?: EventKind;
  actor?: Actor;
  /** in a contact or a touch */
  other?: Actor;
  /** of length 1, from the wall or the other towards the actor */
  normal?: Point;
  /** the status, terrain, link, waypoint or shape */
  number?: number;
  /** what it ran into */
  wall?: HitKind;
  /** if that was a cell */
  cell?: Point;
}
/** Something that happened in the last step. */
export interface EventValues {
  kind: EventKind;
  actor: Actor | undefined;
  /** in a contact or a touch */
  other: Actor | undefined;
  /** of length 1, from the wall or the other towards the actor */
  normal: [number, number];
  /** the status, terrain, link, waypoint or shape */
  number: number;
  /** what it ran into */
  wall: HitKind;
  /** if that was a cell */
  cell: [number, number];
}
/** @internal */
export const EVENT_LAYOUT = {
  id: 19,
  size: 9,
  fields: {
    kind: { type: "enum", slot: 0, names: EVENT_KIND },
    actor: { type: "actor", slot: 1 },
    other: { type: "actor", slot: 2 },
    normal: { type: "vec2", slot: 3 },
    number: { type: "number", slot: 5 },
    wall: { type: "enum", slot: 6, names: HIT_KIND },
    cell: { type: "cell", slot: 7 },
  },
} as const;

/** When and where an actor could meet another. */
export interface MeetingFields {
  /** false if the target is too fast; the rest is then the nearest approach */
  possible?: boolean;
  /** s from now */
  time?: number;
  /** px: where the target then is */
  point?: Point;
}
/** When and where an actor could meet another. */
export interface MeetingValues {
  /** false if the target is too fast; the rest is then the nearest approach */
  possible: boolean;
  /** s from now */
  time: number;
  /** px: where the target then is */
  point: [number, number];
}
/** @internal */
export const MEETING_LAYOUT = {
  id: 20,
  size: 4,
  fields: {
    possible: { type: "bool", slot: 0 },
    time: { type: "number", slot: 1 },
    point: { type: "vec2", slot: 2 },
  },
} as const;

/** Stairs, a door or a teleporter. */
export interface LinkFields {
  /** a body whose centre enters this cell is taken */
  from?: Point;
  /** and set down at rest in the middle of this one, as soon as there is room */
  to?: Point;
  /** s for which it stands first */
  time?: number;
  both_ways?: boolean;
  /** it takes a body whose mask shares a kind with this; none is off */
  mask?: readonly number[];
}
/** Stairs, a door or a teleporter. */
export interface LinkValues {
  /** a body whose centre enters this cell is taken */
  from: [number, number];
  /** and set down at rest in the middle of this one, as soon as there is room */
  to: [number, number];
  /** s for which it stands first */
  time: number;
  both_ways: boolean;
  /** it takes a body whose mask shares a kind with this; none is off */
  mask: number[];
}
/** @internal */
export const LINK_LAYOUT = {
  id: 21,
  size: 7,
  fields: {
    from: { type: "cell", slot: 0 },
    to: { type: "cell", slot: 2 },
    time: { type: "number", slot: 4 },
    both_ways: { type: "bool", slot: 5 },
    mask: { type: "bits", slot: 6, bits: 8 },
  },
} as const;

/** Where a group is to go. */
export interface GroupDefFields {
  /** px: for its middle */
  point?: Point;
  /** a box or a line lies across its way */
  formation?: Formation;
  /** px between places; by default a third more than the widest member */
  spacing?: number;
}
/** Where a group is to go. */
export interface GroupDefValues {
  /** px: for its middle */
  point: [number, number];
  /** a box or a line lies across its way */
  formation: Formation;
  /** px between places; by default a third more than the widest member */
  spacing?: number;
}
/** @internal */
export const GROUP_DEF_LAYOUT = {
  id: 22,
  size: 4,
  fields: {
    point: { type: "vec2", slot: 0 },
    formation: { type: "enum", slot: 2, names: FORMATION },
    spacing: { type: "number", slot: 3, mayBeAuto: true },
  },
} as const;

/** A ray, or a circle that moves in a straight line. */
export interface CastDefFields {
  /** px */
  from?: Point;
  /** px */
  to?: Point;
  /** px; 0 is a ray */
  radius?: number;
  /** the actors that stop it */
  groups?: readonly number[];
  /** the kinds of wall that stop it */
  mask?: readonly number[];
  /** one that does not, such as the one that shoots */
  except?: Actor;
}
/** A ray, or a circle that moves in a straight line. */
export interface CastDefValues {
  /** px */
  from: [number, number];
  /** px */
  to: [number, number];
  /** px; 0 is a ray */
  radius: number;
  /** the actors that stop it */
  groups: number[];
  /** the kinds of wall that stop it */
  mask: number[];
  /** one that does not, such as the one that shoots */
  except: Actor | undefined;
}
/** @internal */
export const CAST_DEF_LAYOUT = {
  id: 23,
  size: 8,
  fields: {
    from: { type: "vec2", slot: 0 },
    to: { type: "vec2", slot: 2 },
    radius: { type: "number", slot: 4 },
    groups: { type: "bits", slot: 5, bits: 32 },
    mask: { type: "bits", slot: 6, bits: 8 },
    except: { type: "actor", slot: 7 },
  },
} as const;

/** The first actor or wall that a cast met. */
export interface CastHitFields {
  found?: boolean;
  /** none for a wall */
  actor?: Actor;
  /** none for an actor */
  wall?: HitKind;
  /** if it met a cell */
  cell?: Point;
  /** the index, if it met a shape */
  shape?: number;
  /** of the way that was free, from 0 to 1 */
  fraction?: number;
  /** px: the centre of the circle as it touches */
  position?: Point;
  /** px: where it touches */
  point?: Point;
  /** of length 1, out of what it met */
  normal?: Point;
}
/** The first actor or wall that a cast met. */
export interface CastHitValues {
  found: boolean;
  /** none for a wall */
  actor: Actor | undefined;
  /** none for an actor */
  wall: HitKind;
  /** if it met a cell */
  cell: [number, number];
  /** the index, if it met a shape */
  shape: number;
  /** of the way that was free, from 0 to 1 */
  fraction: number;
  /** px: the centre of the circle as it touches */
  position: [number, number];
  /** px: where it touches */
  point: [number, number];
  /** of length 1, out of what it met */
  normal: [number, number];
}
/** @internal */
export const CAST_HIT_LAYOUT = {
  id: 24,
  size: 13,
  fields: {
    found: { type: "bool", slot: 0 },
    actor: { type: "actor", slot: 1 },
    wall: { type: "enum", slot: 2, names: HIT_KIND },
    cell: { type: "cell", slot: 3 },
    shape: { type: "number", slot: 5 },
    fraction: { type: "number", slot: 6 },
    position: { type: "vec2", slot: 7 },
    point: { type: "vec2", slot: 9 },
    normal: { type: "vec2", slot: 11 },
  },
} as const;

/** A region, and whom to look for in it. Walls hide nobody. */
export interface QueryDefFields {
  kind?: QueryKind;
  /** px */
  rect?: Rect;
  /** px: the centre of a circle, or the tip of a cone */
  point?: Point;
  /** px, of either */
  radius?: number;
  /** in which a cone points: 65,536ths of a turn, clockwise on screen from east */
  direction?: number;
  /** of a cone to each side of that, likewise */
  spread?: number;
  groups?: readonly number[];
  /** one to leave out */
  except?: Actor;
  /** any part of an actor's circle or box counts, and not only its centre */
  touching?: boolean;
}
/** A region, and whom to look for in it. Walls hide nobody. */
export interface QueryDefValues {
  kind: QueryKind;
  /** px */
  rect: [number, number, number, number];
  /** px: the centre of a circle, or the tip of a cone */
  point: [number, number];
  /** px, of either */
  radius: number;
  /** in which a cone points: 65,536ths of a turn, clockwise on screen from east */
  direction: number;
  /** of a cone to each side of that, likewise */
  spread: number;
  groups: number[];
  /** one to leave out */
  except: Actor | undefined;
  /** any part of an actor's circle or box counts, and not only its centre */
  touching: boolean;
}
/** @internal */
export const QUERY_DEF_LAYOUT = {
  id: 25,
  size: 13,
  fields: {
    kind: { type: "enum", slot: 0, names: QUERY_KIND },
    rect: { type: "rect", slot: 1 },
    point: { type: "vec2", slot: 5 },
    radius: { type: "number", slot: 7 },
    direction: { type: "number", slot: 8 },
    spread: { type: "number", slot: 9 },
    groups: { type: "bits", slot: 10, bits: 32 },
    except: { type: "actor", slot: 11 },
    touching: { type: "bool", slot: 12 },
  },
} as const;

/** @internal */
export interface FlatFunctions {
  ew_flat_version(): number;
  ew_flat_defaults(record: number, values: number, valuesCount: number, error: number): number;
  ew_flat_input_from_dir(dir: number, input: number, inputSize: number, error: number): number;
  ew_flat_input_from_vector(x: number, y: number, input: number, inputSize: number): void;
  ew_flat_input_aim(input: number, inputSize: number, x: number, y: number, error: number): number;
  ew_flat_input_snap(input: number, inputSize: number, ways: number, error: number): number;
  ew_flat_input_vector(input: number, inputSize: number, vector: number, error: number): number;
  ew_flat_dir_of(x: number, y: number): number;
  ew_flat_isometric_to_screen(x: number, y: number, tileWidth: number, tileHeight: number, point: number, error: number): number;
  ew_flat_isometric_to_grid(x: number, y: number, tileWidth: number, tileHeight: number, point: number, error: number): number;
  ew_flat_pad_init(pad: number, def: number, defSize: number, error: number): number;
  ew_flat_pad_read(pad: number, keys: number, stickX: number, stickY: number, input: number, inputSize: number): void;
  ew_flat_clock_init(clock: number, def: number, defSize: number, error: number): number;
  ew_flat_clock_advance(clock: number, seconds: number): number;
  ew_flat_clock_blend(clock: number): number;
  ew_flat_pixel_follow(drawn: number, x: number, y: number, velocityX: number, velocityY: number): void;
  ew_flat_feel_preset(preset: number, feel: number, feelSize: number, error: number): number;
  ew_flat_feel_check(feel: number, feelSize: number, rate: number, topSpeed: number, error: number): number;
  ew_flat_level_create(def: number, defSize: number, tiles: number, tilesCount: number, palette: number, paletteSize: number, paletteCount: number, shapes: number, shapesSize: number, shapesCount: number, level: number, error: number): number;
  ew_flat_level_destroy(level: number): void;
  ew_flat_level_get_info(level: number, info: number, infoSize: number): void;
  ew_flat_level_cell_at(level: number, x: number, y: number, cell: number, error: number): number;
  ew_flat_level_cell_centre(level: number, column: number, row: number, centre: number): void;
  ew_flat_level_get_tile(level: number, column: number, row: number, tile: number, tileSize: number): void;
  ew_flat_level_set_tile(level: number, column: number, row: number, tile: number, tileSize: number, error: number): number;
  ew_flat_level_terrain_at(level: number, x: number, y: number): number;
  ew_flat_level_get_shape(level: number, index: number, shape: number, shapeSize: number, error: number): number;
  ew_flat_level_set_shape_mask(level: number, index: number, mask: number, error: number): number;
  ew_flat_level_copy(level: number, shapes: number, shapesSize: number, shapesCount: number, links: number, linksSize: number, linksCount: number, pixelSize: number, copy: number, error: number): number;
  ew_flat_level_get_link(level: number, index: number, link: number, linkSize: number, error: number): number;
  ew_flat_level_set_link_mask(level: number, index: number, mask: number, error: number): number;
  ew_flat_level_cast_ray(level: number, fromX: number, fromY: number, toX: number, toY: number, mask: number, hit: number, hitSize: number, error: number): number;
  ew_flat_level_cast_box(level: number, fromX: number, fromY: number, toX: number, toY: number, width: number, height: number, mask: number, hit: number, hitSize: number, error: number): number;
  ew_flat_level_overlaps(level: number, x: number, y: number, width: number, height: number, mask: number, overlaps: number, error: number): number;
  ew_flat_nav_create(level: number, def: number, defSize: number, nav: number, error: number): number;
  ew_flat_nav_destroy(nav: number): void;
  ew_flat_nav_find(nav: number, def: number, defSize: number, points: number, pointsCount: number, route: number, routeSize: number, error: number): number;
  ew_flat_nav_find_nearest(nav: number, def: number, defSize: number, corners: number, cornersCount: number, points: number, pointsCount: number, route: number, routeSize: number, error: number): number;
  ew_flat_nav_flow(nav: number, def: number, defSize: number, flow: number, flowSize: number, error: number): number;
  ew_flat_nav_set_budget(nav: number, steps: number): void;
  ew_flat_world_create(def: number, defSize: number, level: number, nav: number, runTasks: number, tasksUser: number, world: number, error: number): number;
  ew_flat_world_destroy(world: number): void;
  ew_flat_world_step(world: number): void;
  ew_flat_world_tick(world: number): number;
  ew_flat_world_count(world: number): number;
  ew_flat_world_hash(world: number, halves: number): void;
  ew_flat_world_snapshot_size(world: number): number;
  ew_flat_world_set_level(world: number, level: number, nav: number, error: number): number;
  ew_flat_world_save(world: number, buffer: number, bufferCount: number, written: number, error: number): number;
  ew_flat_world_restore(world: number, snapshot: number, snapshotCount: number, error: number): number;
  ew_flat_world_restore_patched(world: number, snapshot: number, snapshotCount: number, dropped: number, error: number): number;
  ew_flat_world_in_walls(world: number, actors: number, actorsCount: number): number;
  ew_flat_world_set_events(world: number, kinds: number, error: number): number;
  ew_flat_actor_index(actor: number): number;
  ew_flat_world_add(world: number, body: number, bodySize: number, def: number, defSize: number, feel: number, feelSize: number, actor: number, error: number): number;
  ew_flat_world_remove(world: number, actor: number, error: number): number;
  ew_flat_world_has(world: number, actor: number): number;
  ew_flat_world_get_state(world: number, actor: number, state: number, stateSize: number, error: number): number;
  ew_flat_world_get_body(world: number, actor: number, body: number, bodySize: number, error: number): number;
  ew_flat_world_set_body(world: number, actor: number, body: number, bodySize: number, error: number): number;
  ew_flat_world_get_def(world: number, actor: number, def: number, defSize: number, error: number): number;
  ew_flat_world_set_def(world: number, actor: number, def: number, defSize: number, error: number): number;
  ew_flat_world_get_feel(world: number, actor: number, feel: number, feelSize: number, error: number): number;
  ew_flat_world_set_feel(world: number, actor: number, feel: number, feelSize: number, error: number): number;
  ew_flat_world_get_goal(world: number, actor: number, goal: number, goalSize: number, items: number, itemsSize: number, itemsCount: number, itemCount: number, error: number): number;
  ew_flat_world_set_goal(world: number, actor: number, goal: number, goalSize: number, items: number, itemsSize: number, itemsCount: number, error: number): number;
  ew_flat_world_set_input(world: number, actor: number, input: number, inputSize: number, error: number): number;
  ew_flat_world_push(world: number, actor: number, x: number, y: number, error: number): number;
  ew_flat_world_dash(world: number, actor: number, x: number, y: number, seconds: number, error: number): number;
  ew_flat_world_set_speed_scale(world: number, actor: number, scale: number, error: number): number;
  ew_flat_world_order_group(world: number, actors: number, actorsCount: number, def: number, defSize: number, error: number): number;
  ew_flat_world_route_def(world: number, actor: number, x: number, y: number, def: number, defSize: number, error: number): number;
  ew_flat_world_time_to_reach(world: number, actor: number, target: number, within: number, meeting: number, meetingSize: number, error: number): number;
  ew_flat_world_read(world: number, positions: number, velocities: number, facings: number, statuses: number, actors: number, capacity: number): number;
  ew_flat_world_write_positions(world: number, actors: number, actorsCount: number, positions: number, error: number): number;
  ew_flat_world_write_inputs(world: number, actors: number, actorsCount: number, tilts: number, error: number): number;
  ew_flat_world_write_gotos(world: number, actors: number, actorsCount: number, points: number, error: number): number;
  ew_flat_world_write_pushes(world: number, actors: number, actorsCount: number, velocities: number, error: number): number;
  ew_flat_world_events(world: number, kinds: number, events: number, eventsSize: number, eventsCount: number): number;
  ew_flat_world_nearest(world: number, x: number, y: number, radius: number, groups: number, except: number): number;
  ew_flat_world_within(world: number, x: number, y: number, radius: number, groups: number, actors: number, actorsCount: number): number;
  ew_flat_world_query(world: number, def: number, defSize: number, actors: number, actorsCount: number, count: number, error: number): number;
  ew_flat_world_cast(world: number, def: number, defSize: number, hit: number, hitSize: number, error: number): number;
}
