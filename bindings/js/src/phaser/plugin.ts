import type Phaser from "phaser";
import { type ActorOptions, OPTION_KEYS } from "../actor-options.js";
import type { Actor } from "../actor.js";
import { Clock } from "../drawing.js";
import type { Normal } from "../events.js";
import { Level, type Link, type Shape } from "../level.js";
import { checkKeys, invalid, mustBe, type Point, type Rect } from "../values.js";
import { World, WORLD_KEYS, type WorldOptions } from "../world.js";
import { Binding, type DrawingOptions, offsetOf, type Sprite } from "./binding.js";
import { type ControlOptions, Controls } from "./controls.js";
import { type Layer, type TerrainOf, TilemapLevel } from "./tilemap.js";

export interface WallOptions extends Pick<WorldOptions, "level" | "nav"> {
  /** Tilemap layers, whose colliding tiles are the walls. Changes to them are followed. */
  layers?: Layer | readonly Layer[];
  /** For `layers`: a tile's terrain number; by default its property `terrain`. */
  terrain?: TerrainOf;
  /** In place of `layers`: walls round an empty field. */
  bounds?: Rect;
  /** More walls. */
  shapes?: readonly Shape[];
  /** Stairs and teleporters between cells of the `layers`. */
  links?: readonly Link[];
}

export interface StartOptions extends WorldOptions, WallOptions {}

export interface SpriteOptions extends Omit<ActorOptions, "at">, DrawingOptions {
  /** By default, where the sprite is. */
  at?: Point;
  /** Lets the player drive it: `true` for the arrows, WASD and the first gamepad. */
  controls?: boolean | ControlOptions;
}

const WALL_KEYS = new Set(["layers", "terrain", "bounds", "shapes", "links", "level", "nav"]);
const START_KEYS = new Set([...WORLD_KEYS, ...WALL_KEYS]);
const SPRITE_KEYS = new Set([...OPTION_KEYS, "controls", "offset", "animation", "whole_pixels"]);

/** Of a sprite's shorter side. A body as wide as a corridor could not turn into it. */
const BODY_SHARE = 0.75;

function defaultSize(sprite: Sprite): Point | undefined {
  const { displayWidth, displayHeight } = sprite as Phaser.GameObjects.Sprite;
  const side = BODY_SHARE * Math.min(Math.abs(displayWidth), Math.abs(displayHeight));
  return side > 0 ? [side, side] : undefined;
}

interface Walls {
  level: Level | undefined;
  tilemap?: TilemapLevel;
  /** The level, unless it is the game's to free. */
  ownLevel?: Level;
}

function wallsOf({ layers, terrain, bounds, shapes, links, level }: WallOptions, pixel_size?: number): Walls {
  if ([layers, bounds, level].filter((each) => each !== undefined).length > 1 || (level && shapes)) {
    throw invalid("the walls are one of layers, bounds and level, and a level has its own shapes");
  }
  if (links !== undefined && layers === undefined) {
    throw invalid("links needs layers");
  }
  const extras = { shapes, links, pixel_size };
  const tilemap = layers === undefined ? undefined : new TilemapLevel([layers].flat(), extras, terrain);
  const ownLevel = tilemap?.level ?? ((bounds ?? shapes) && new Level({ bounds, ...extras }));
  return { level: level ?? ownLevel, tilemap, ownLevel };
}

/** What lasts from `start` until the scene shuts down. */
interface Run {
  world: World;
  clock: Clock;
  walls: Walls;
}

/** A scene plugin for Phaser 4 and 3. It steps a world on a fixed clock, and draws sprites where its actors are. */
export class EightwayPlugin {
  /**
   * Emits each of the `WorldEvents`, with sprites in place of actors, and "tick" before each step. A sprite emits its
   * own too, without itself as an argument.
   */
  readonly events: Phaser.Events.EventEmitter;

  /** Times the speed of the clock; 0 pauses it. */
  timeScale = 1;

  readonly #scene: Phaser.Scene;
  readonly #bindings: Binding[] = [];
  readonly #bySprite = new Map<Sprite, Binding>();

  /** It keeps bindings that have ended, since a touch ends after its sprite is destroyed. */
  readonly #byActor = new WeakMap<Actor, Binding>();
  #run: Run | undefined;

  constructor(scene: Phaser.Scene) {
    // Phaser is never imported, so that the plugin works with whichever copy the game has.
    const { events } = scene.sys;
    this.events = new (events.constructor as typeof Phaser.Events.EventEmitter)();
    this.#scene = scene;
    events.on("update", this.#update, this).on("shutdown", this.#shutDown, this).once("destroy", this.#shutDown, this);
  }

  /** Phaser calls this. */
  boot(): void {}

  /** The scene's world. Before `start`, using it starts one in an open field. */
  get world(): World {
    return this.#run?.world ?? this.start();
  }

  /** Makes the scene's world, in place of any before it. It is freed when the scene shuts down. */
  start(options: StartOptions = {}): World {
    checkKeys("the options of start", options, START_KEYS);
    const { layers, terrain, bounds, shapes, links, ...rest } = options;
    const walls = wallsOf({ layers, terrain, bounds, shapes, links, level: rest.level }, rest.pixel_size);
    const world = new World({ ...rest, level: walls.level });
    this.#relayEvents(world);
    this.#stop();
    this.#run = { world, clock: new Clock({ rate: world.rate }), walls };
    return world;
  }

  /** Puts other walls under the actors, as for the next room, or after a layer has been moved. */
  setWalls(options: WallOptions): void {
    checkKeys("the options of setWalls", options, WALL_KEYS);
    const walls = wallsOf(options, this.world.pixelSize);
    this.world.setLevel(walls.level, options.nav);
    const run = this.#run as Run;
    run.walls.ownLevel?.free();
    run.walls = walls;
  }

  /** Adds an actor that moves this sprite. Destroying the sprite removes it. */
  add(sprite: Sprite, options: SpriteOptions = {}): Actor {
    checkKeys("a sprite's options", options, SPRITE_KEYS);
    if (typeof sprite?.once !== "function" || typeof sprite.x !== "number") {
      throw mustBe("sprite", "a game object with a position", sprite);
    }
    if (this.actorOf(sprite)) {
      throw invalid("this sprite has an actor already");
    }
    const { controls, offset, animation, whole_pixels, ...rest } = options;
    const [dx, dy] = offsetOf(options);
    const actor = this.world.add({ at: [sprite.x - dx, sprite.y - dy], size: defaultSize(sprite), ...rest });
    try {
      const player = controls
        ? new Controls(this.#scene.input, controls === true ? {} : controls, this.world.rate)
        : undefined;
      this.#bind(new Binding(sprite, actor, player, { offset, animation, whole_pixels }));
    } catch (error) {
      actor.remove();
      throw error;
    }
    return actor;
  }

  actorOf(sprite: Sprite): Actor | undefined {
    const actor = this.#bySprite.get(sprite)?.actor;
    return actor?.exists ? actor : undefined;
  }

  spriteOf(actor: Actor): Sprite | undefined {
    const binding = this.#byActor.get(actor);
    return actor.exists && !binding?.hasEnded ? binding?.sprite : undefined;
  }

  /** Takes in every change to the layers now. Without it, a change to a large map may take some frames to be seen. */
  refresh(): void {
    this.#run?.walls.tilemap?.followAll();
  }

  /** A binding outlasts the removal of its actor, which a restore may bring back. */
  #bind(binding: Binding): void {
    const { sprite, actor } = binding;
    this.#unbind(sprite);
    this.#bindings.push(binding);
    this.#bySprite.set(sprite, binding);
    this.#byActor.set(actor, binding);
    sprite.once("destroy", this.#unbind, this);
  }

  #unbind(sprite: Sprite): void {
    const binding = this.#bySprite.get(sprite);
    if (binding) {
      sprite.off("destroy", this.#unbind, this);
      this.#bySprite.delete(sprite);
      binding.end();
    }
  }

  /** The list is closed up between frames, since a listener may destroy a sprite while it is being walked. */
  #prune(): void {
    let kept = 0;
    for (let i = 0; i < this.#bindings.length; i++) {
      if (!this.#bindings[i].hasEnded) {
        this.#bindings[kept++] = this.#bindings[i];
      }
    }
    this.#bindings.length = kept;
  }

  /** It runs before the scene's own update, which so sees the sprites where they will be drawn. */
  #update(_time: number, delta: number): void {
    const run = this.#run;
    if (!run || run.world.isFreed) {
      return;
    }
    run.walls.tilemap?.followSome();
    this.#each(run, followSprite);
    const ticks = run.clock.advance((this.timeScale * delta) / 1000);
    for (let tick = 0; tick < ticks && !run.world.isFreed; tick++) {
      this.#each(run, drive);
      this.events.emit("tick");
      this.#each(run, noteTeleport);
      if (!run.world.isFreed) {
        run.world.step();
      }
      this.#each(run, noteStep);
    }
    if (this.timeScale === 0) {
      this.#each(run, forgetTaps);
    }
    this.#each(run, noteTeleport);
    this.#each(run, draw);
    this.#prune();
  }

  /** Any listener may remove an actor, or start another world. */
  #each(run: Run, act: (binding: Binding, run: Run) => void): void {
    for (let i = 0; i < this.#bindings.length && run === this.#run; i++) {
      if (!this.#bindings[i].hasEnded && this.#bindings[i].actor.exists) {
        act(this.#bindings[i], run);
      }
    }
  }

  /** Phaser does not tell when a sprite gains a listener, so every kind is asked for. */
  #relayEvents(world: World): void {
    // A sprite must not be drawn on the way from one end of a link to the other.
    world.on("link", (actor) => this.#byActor.get(actor)?.noteTeleport(world.positions));
    for (const kind of ["arrived", "wall", "wall_began", "status", "terrain", "link", "waypoint"] as const) {
      world.on(kind, (actor: Actor, first?: unknown, second?: unknown) => this.#emit(kind, actor, first, second));
    }
    for (const kind of ["contact", "touch_began", "touch_ended"] as const) {
      world.on(kind, (actor: Actor, other: Actor, normal?: Normal) => this.#emitPair(kind, actor, other, normal));
    }
    world.on("touches_full", (count) => this.events.emit("touches_full", count));
  }

  #emit(kind: string, actor: Actor, first: unknown, second: unknown): void {
    const sprite = this.spriteOf(actor);
    if (sprite) {
      this.events.emit(kind, sprite, first, second);
      this.spriteOf(actor)?.emit(kind, first, second);
    }
  }

  #emitPair(kind: string, actor: Actor, other: Actor, normal: Normal | undefined): void {
    const first = this.#byActor.get(actor)?.sprite;
    const second = this.#byActor.get(other)?.sprite;
    if (first && second) {
      opposite.x = -(normal?.x ?? 0);
      opposite.y = -(normal?.y ?? 0);
      this.events.emit(kind, first, second, normal);
      this.spriteOf(actor)?.emit(kind, second, normal);
      this.spriteOf(other)?.emit(kind, first, normal && opposite);
    }
  }

  #stop(): void {
    this.#run?.world.free();
    this.#run?.walls.ownLevel?.free();
    this.#run = undefined;
    this.#bindings.forEach(({ sprite }) => this.#unbind(sprite));
    this.#prune();
  }

  #shutDown(): void {
    this.#stop();
    this.events.removeAllListeners();
    this.timeScale = 1;
  }
}

const opposite = { x: 0.5, y: 0.5 };

const followSprite = (binding: Binding) => binding.followSprite();
const drive = (binding: Binding) => binding.controls?.drive(binding.actor);
const forgetTaps = (binding: Binding) => binding.controls?.forgetTaps();
const noteTeleport = (binding: Binding, run: Run) => binding.noteTeleport(run.world.positions);
const noteStep = (binding: Binding, run: Run) => binding.noteStep(run.world.positions);
const draw = (binding: Binding, run: Run) => binding.draw(run.clock.blend);
