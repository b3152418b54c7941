import {
  type ActorChanges,
  type ActorSettings,
  bodyRecord,
  CHANGE_KEYS,
  defRecord,
  SETTING_KEYS,
  touches,
  withBox,
} from "./actor-options.js";
import { decodeFeel, encodeFeel, type Feel, feelRecord } from "./feel.js";
import * as flat from "./flat.js";
import { encodeGoal, goalKindOf, type Goals, receiveGoal, sendGoal } from "./goal.js";
import { Input, sendInput } from "./input.js";
import { type Route, routeDef, type RouteOptions } from "./nav.js";
import { FlatRecord } from "./record.js";
import { check, errorAddress, wasm } from "./runtime.js";
import { checkKeys, EightwayError, invalid, numberOf, type Point, writePoint } from "./values.js";
import type { World } from "./world.js";

export type Facing = Exclude<flat.Dir, "none">;

/** When and where one actor could meet another. */
export type Meeting = flat.MeetingValues;

const BODY = flat.BODY_LAYOUT.fields;
const STATE = flat.STATE_LAYOUT.fields;
const stateRecord = new FlatRecord<flat.StateValues>(flat.STATE_LAYOUT);
const meetingRecord = new FlatRecord<Meeting>(flat.MEETING_LAYOUT);
const point = new Float64Array(2);
const NEUTRAL = new Input();

/** Apart from `bodyRecord`, since an actor may be read as a point while that is being filled. */
const liveBody = new FlatRecord<flat.BodyValues>(flat.BODY_LAYOUT);

/** The parts of an actor that are read and written whole. `before` is for undoing a change that fails. */
const PARTS = (
  [
    [feelRecord, "ew_flat_world_get_feel", "ew_flat_world_set_feel"],
    [defRecord, "ew_flat_world_get_def", "ew_flat_world_set_def"],
    [bodyRecord, "ew_flat_world_get_body", "ew_flat_world_set_body"],
  ] as const
).map(([record, get, set]) => ({ record, get, set, before: new Float64Array(record.size), isChanging: false }));
const [FEEL_PART, DEF_PART, BODY_PART] = PARTS;
type Part = typeof BODY_PART;

/** A character in a world. Once it is removed, or its world is freed, any use of it throws. */
export class Actor {
  /** The game's own. */
  data: unknown;

  #input: Input | undefined;

  /** @internal */
  readonly number: number;

  readonly world: World;

  /** Its place in the world's arrays, such as `positions`. It is used again after the actor is removed. */
  readonly index: number;

  /** @internal */
  constructor(world: World, number: number, index: number) {
    this.world = world;
    this.number = number;
    this.index = index;
  }

  /** False once it is removed, or its world is freed. */
  get exists(): boolean {
    return !this.world.isFreed && this.world.roster.has(this);
  }

  /** The centre, in px. */
  get x(): number {
    return this.#body()[BODY.at.slot];
  }

  get y(): number {
    return this.#body()[BODY.at.slot + 1];
  }

  /** The velocity with any push, in px/s. */
  get vx(): number {
    const body = this.#body();
    return Math.fround(body[BODY.velocity.slot] + body[BODY.push.slot]);
  }

  get vy(): number {
    const body = this.#body();
    return Math.fround(body[BODY.velocity.slot + 1] + body[BODY.push.slot + 1]);
  }

  /** It follows the input, never the velocity, so it does not flicker. */
  get facing(): Facing {
    return flat.DIR.names[this.#body()[BODY.facing.slot]] as Facing;
  }

  /** What drove its last step. It is the same object each time. */
  get input(): Readonly<Input> {
    const body = this.#body();
    const input = (this.#input ??= new Input());
    input.angle = body[BODY.input_angle.slot] | 0;
    input.aim = body[BODY.input_aim.slot] | 0;
    input.strength = body[BODY.input_strength.slot] | 0;
    input.flags = body[BODY.input_flags.slot] | 0;
    input.buttons = body[BODY.input_buttons.slot] | 0;
    return input;
  }

  get status(): flat.Status {
    return flat.STATUS.names[this.#state()[STATE.status.slot]];
  }

  /** The kind of its goal, or "none" while the game drives it. */
  get goal(): flat.GoalKind {
    return flat.GOAL_KIND.names[this.#state()[STATE.goal.slot]];
  }

  /** The target of its goal, if it has one. */
  get target(): Actor | undefined {
    return this.world.roster.actorOf(this.#state()[STATE.target.slot]);
  }

  /** The point that it is steering for: the next corner of its route, or else its goal. */
  get waypoint(): [number, number] {
    const state = this.#state();
    return [state[STATE.waypoint.slot], state[STATE.waypoint.slot + 1]];
  }

  /** The index of the point that its patrol makes for or waits at, or that `goto({any})` has picked; otherwise -1. */
  get waypointIndex(): number {
    return this.#state()[STATE.waypoint_index.slot];
  }

  /** What it has begun, and will finish whatever its input. */
  get action(): flat.Action {
    return flat.ACTION.names[this.#state()[STATE.action.slot]];
  }

  /** Times its feel's speed, up to 100, for a slow or a haste; 0 is a stun. It keeps its goal. */
  get speedScale(): number {
    return this.#state()[STATE.speed_scale.slot];
  }

  set speedScale(scale: number) {
    const given = numberOf("speedScale", scale);
    check(wasm().ew_flat_world_set_speed_scale(this.#changingWorld(), this.number, given, errorAddress));
  }

  /** Where it would come to rest if the pad were released now. Walls are ignored. */
  get restingPoint(): [number, number] {
    const state = this.#state();
    return [state[STATE.resting_point.slot], state[STATE.resting_point.slot + 1]];
  }

  /** Its options as they are now, which `set` and `World.add` take. */
  get(): ActorSettings {
    PARTS.forEach((part) => this.#read(part));
    const all: Record<string, unknown> = { ...bodyRecord.decode(), ...defRecord.decode() };
    const settings = SETTING_KEYS.filter((key) => key in all).map((key) => [key, all[key]]);
    const goal = receiveGoal(this.#world(), this.number, this.world.roster);
    return { ...Object.fromEntries(settings), feel: decodeFeel(), ...goal };
  }

  /** Changes some of its options and keeps the rest. A new `at` is a teleport. If it throws, nothing has changed. */
  set(options: ActorChanges): this {
    checkKeys("an actor's changes", options, CHANGE_KEYS);
    const changes = withBox(options);
    const kind = goalKindOf(changes);
    if (kind) {
      encodeGoal(kind, changes[kind] as Goals[typeof kind], this.world.roster, changes.at ?? this);
    }
    if (this.#beginChange(FEEL_PART, changes.feel !== undefined)) {
      encodeFeel(changes.feel as Feel, this.world.terrains, this.world.pixelSize);
    }
    if (this.#beginChange(DEF_PART, touches(changes, defRecord))) {
      defRecord.setAll(changes);
    }
    if (this.#beginChange(BODY_PART, touches(changes, bodyRecord))) {
      bodyRecord.setAll(changes);
    }
    try {
      this.#writeChangingParts();
      if (kind) {
        sendGoal(this.#changingWorld(), this.number);
      }
    } catch (error) {
      PARTS.forEach((part) => part.record.numbers.set(part.before));
      this.#writeChangingParts();
      throw error;
    }
    return this;
  }

  /** Drives it by this input, in place of any goal, until another is given. It avoids nobody. */
  drive(input: flat.InputValues): this {
    const given = sendInput(input);
    const { size } = flat.INPUT_LAYOUT;
    check(wasm().ew_flat_world_set_input(this.#changingWorld(), this.number, given, size, errorAddress));
    return this;
  }

  /** Adds a knock-back, in px/s. It fades by itself. */
  push(velocity: Point): this {
    writePoint("velocity", velocity, point, 0);
    check(wasm().ew_flat_world_push(this.#changingWorld(), this.number, point[0], point[1], errorAddress));
    return this;
  }

  /** Sends it so many px in that time, at one speed, unless a wall stops it. It keeps its goal. */
  dash(distance: Point, seconds: number): this {
    writePoint("distance", distance, point, 0);
    const time = numberOf("seconds", seconds);
    check(wasm().ew_flat_world_dash(this.#changingWorld(), this.number, point[0], point[1], time, errorAddress));
    return this;
  }

  /** Drops its goal and lets go of the pad. */
  stop(): this {
    return this.drive(NEUTRAL);
  }

  /**
   * Comes to rest at a point, by a route if walls are in the way. In place of a point it takes `{any}` for the nearest
   * of several, `{rect}` for the nearest free place in an area, or `{beside}` to stand next to one and face it.
   */
  goto(place: Goals["goto"]): this {
    return this.#order("goto", place);
  }

  /** Passes each point in turn, or waits there, and then starts again, turns back or stops. */
  patrol(points: Goals["patrol"]): this {
    return this.#order("patrol", points);
  }

  /** Strolls and pauses at random within `radius` of `home`, which by default is where it is. */
  wander(options: Goals["wander"]): this {
    return this.#order("wander", options);
  }

  /** Meets a target, leading it. */
  chase(target: Goals["chase"]): this {
    return this.#order("chase", target);
  }

  /** Stays `within` reach of a leader, or of a slot at `offset` from it. */
  escort(leader: Goals["escort"]): this {
    return this.#order("escort", leader);
  }

  /** Stays from `nearest` to `furthest` px away from a target. */
  keepDistance(options: Goals["keep_distance"]): this {
    return this.#order("keep_distance", options);
  }

  /** Goes round a target; clockwise by default. */
  circle(options: Goals["circle"]): this {
    return this.#order("circle", options);
  }

  /** Gets away from one or more threats. */
  flee(threats: Goals["flee"]): this {
    return this.#order("flee", threats);
  }

  /** Heads for a target, with up to 90 degrees of random error. */
  drift(target: Goals["drift"]): this {
    return this.#order("drift", target);
  }

  /** Heads for a target with less error, and turns away from the `bullets`. */
  dodge(target: Goals["dodge"]): this {
    return this.#order("dodge", target);
  }

  /** Weighs several wishes into one input. */
  mix(wishes: Goals["mix"]): this {
    return this.#order("mix", wishes);
  }

  /** Walks where a leader walked, `gap` px behind it along its way; 16 by default. */
  trail(leader: Goals["trail"]): this {
    return this.#order("trail", leader);
  }

  /** Roams with the others that flock within `range` px, and share a group with it. */
  flock(options: Goals["flock"]): this {
    return this.#order("flock", options);
  }

  /** Does what a behaviour of the game's own asks, which may change on every tick. */
  custom(intent: Goals["custom"]): this {
    return this.#order("custom", intent);
  }

  /** The route that a body of its size and feel would walk. The actor is not sent there. */
  routeTo(to: RouteOptions["to"], options: Omit<RouteOptions, "from" | "to"> = {}): Route {
    const { address, size } = routeDef;
    check(wasm().ew_flat_world_route_def(this.#world(), this.number, 0, 0, address, size, errorAddress));
    if (!this.world.nav) {
      throw invalid("a route needs a world with a level");
    }
    return this.world.nav.find({ ...routeDef.receive().decode(), to, ...options });
  }

  /** The soonest that it could come within so many px of another. Walls and terrain are ignored. */
  timeToReach(target: Actor, within = 0): Meeting {
    const other = this.world.roster.numberOf("target", target);
    // prettier-ignore
    check(wasm().ew_flat_world_time_to_reach(this.#world(), this.number, other, numberOf("within", within),
      meetingRecord.address, meetingRecord.size, errorAddress));
    return meetingRecord.receive().decode();
  }

  /** Takes it out of the world. Those who chase it go idle. */
  remove(): void {
    check(wasm().ew_flat_world_remove(this.#changingWorld(), this.number, errorAddress));
    this.world.roster.drop(this);
  }

  /** The address of its world, if it is still there. */
  #world(): number {
    const { address } = this.world;
    if (!this.world.roster.has(this)) {
      throw new EightwayError("stale", "this actor has been removed");
    }
    return address;
  }

  #changingWorld(): number {
    this.world.arrays.expire();
    return this.#world();
  }

  #body(): Float64Array {
    check(wasm().ew_flat_world_get_body(this.#world(), this.number, liveBody.address, liveBody.size, errorAddress));
    return liveBody.receive().numbers;
  }

  #state(): Float64Array {
    const { address, size } = stateRecord;
    check(wasm().ew_flat_world_get_state(this.#world(), this.number, address, size, errorAddress));
    return stateRecord.receive().numbers;
  }

  #read({ record, get }: Part): Float64Array {
    check(wasm()[get](this.#world(), this.number, record.address, record.size, errorAddress));
    return record.receive().numbers;
  }

  #beginChange(part: Part, isChanging: boolean): boolean {
    if (isChanging) {
      part.before.set(this.#read(part));
    }
    return (part.isChanging = isChanging);
  }

  #writeChangingParts(): void {
    const world = this.#changingWorld();
    for (const { record, set, isChanging } of PARTS) {
      if (isChanging) {
        check(wasm()[set](world, this.number, record.send(), record.size, errorAddress));
      }
    }
  }

  #order<Kind extends keyof Goals>(kind: Kind, value: Goals[Kind]): this {
    encodeGoal(kind, value, this.world.roster, this);
    sendGoal(this.#changingWorld(), this.number);
    return this;
  }
}
