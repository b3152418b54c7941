import * as flat from "./flat.js";
import type { Facing } from "./actor.js";

export type { ActorChanges, ActorOptions, ActorSettings } from "./actor-options.js";
export { Actor, type Facing, type Meeting } from "./actor.js";
export { Clock, type ClockOptions, followPixel, isometricToGrid, isometricToScreen } from "./drawing.js";
export type { Normal, WallMet, WorldEvents } from "./events.js";
export { type Feel, type FeelOptions, type Terrain, type Terrains, topSpeed } from "./feel.js";
export type { Action, Dir, EventKind, GoalKind, InputValues, Preset, Status } from "./flat.js";
export type { Goals, Intent, PatrolOptions, Waypoint, Wish } from "./goal.js";
export { Button, Input, Key, Pad, type PadOptions } from "./input.js";
export { type Hit, Level, type LevelOptions, type Link, type Shape, type Tile, type Wall } from "./level.js";
export { type Flow, Nav, type NavOptions, type Route, type RouteOptions } from "./nav.js";
export type { CastHit, CastOptions, QueryOptions } from "./queries.js";
export { load, usesSimd, version } from "./runtime.js";
export { EightwayError, type Point, type Rect } from "./values.js";
export { type GroupOrder, World, type WorldOptions } from "./world.js";

/** What the numbers of `World.facings` mean: clockwise on screen from east. */
export const FACINGS = Object.freeze(flat.DIR.names.filter((name): name is Facing => name !== "none"));

/** What the numbers of `World.statuses` mean. */
export const STATUSES = Object.freeze([...flat.STATUS.names]);
