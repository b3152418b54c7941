// A sprite that is drawn where its actor is.
import type Phaser from "phaser";
import type { Actor, Facing } from "../actor.js";
import { followPixel } from "../drawing.js";
import { DIR } from "../flat.js";
import { mustBe, type Point, writePoint } from "../values.js";
import type { Controls } from "./controls.js";

/** A sprite, an image, a shape, a container, or any other game object with a position. */
export type Sprite = Phaser.GameObjects.GameObject & { x: number; y: number };

export interface DrawingOptions {
  /** px from the actor's centre to the sprite's position, as for a tall sprite whose feet are its body. */
  offset?: Point;
  /** Gives the key of the animation to play. It is called when either argument changes. */
  animation?: (facing: Facing, isWalking: boolean) => string | undefined;
  /** Draws at whole pixels, with diagonals that do not shake. */
  whole_pixels?: boolean;
}

/** @internal */
export function offsetOf(options: DrawingOptions): Float64Array {
  const offset = new Float64Array(2);
  writePoint("offset", options.offset ?? [0, 0], offset, 0);
  if (options.animation !== undefined && typeof options.animation !== "function") {
    throw mustBe("animation", "a function", options.animation);
  }
  return offset;
}

/** @internal */
export class Binding {
  hasEnded = false;

  readonly #offset: Float64Array;
  readonly #animation: DrawingOptions["animation"];
  readonly #pixel: { x: number; y: number } | undefined;

  /** The actor's positions before and after the last step. */
  readonly #before = { x: 0, y: 0 };
  readonly #after = { x: 0, y: 0 };

  /** Between those, and the velocity. */
  readonly #blended = { x: 0, y: 0, vx: 0, vy: 0 };

  /** Where the sprite was left, to tell when the game has moved it. */
  readonly #drawn = { x: 0, y: 0 };

  #facing = -1;
  #isWalking = false;

  constructor(
    readonly sprite: Sprite,
    readonly actor: Actor,
    readonly controls: Controls | undefined,
    options: DrawingOptions,
  ) {
    this.#offset = offsetOf(options);
    this.#animation = options.animation;
    this.#pixel = options.whole_pixels ? { x: 0, y: 0 } : undefined;
    this.#jump(actor.x, actor.y);
    this.#show(actor.x, actor.y);
  }

  /** Removes the actor, and stops listening to the keys. */
  end(): void {
    this.hasEnded = true;
    this.controls?.destroy();
    if (this.actor.exists) {
      this.actor.remove();
    }
  }

  /** A sprite that the game has moved takes its actor with it. */
  followSprite(): void {
    const { sprite } = this;
    if (sprite.x !== this.#drawn.x || sprite.y !== this.#drawn.y) {
      this.actor.set({ at: [sprite.x - this.#offset[0], sprite.y - this.#offset[1]] });
    }
  }

  /** An actor that has been put somewhere since its last step is drawn there at once. */
  noteTeleport(positions: Float32Array): void {
    const at = 2 * this.actor.index;
    if (positions[at] !== this.#after.x || positions[at + 1] !== this.#after.y) {
      this.#jump(positions[at], positions[at + 1]);
    }
  }

  noteStep(positions: Float32Array): void {
    this.#before.x = this.#after.x;
    this.#before.y = this.#after.y;
    this.#after.x = positions[2 * this.actor.index];
    this.#after.y = positions[2 * this.actor.index + 1];
  }

  draw(blend: number): void {
    const blended = this.#blended;
    const { rate } = this.actor.world;
    blended.vx = (this.#after.x - this.#before.x) * rate;
    blended.vy = (this.#after.y - this.#before.y) * rate;
    blended.x = this.#before.x + (blended.vx * blend) / rate;
    blended.y = this.#before.y + (blended.vy * blend) / rate;
    if (this.#pixel) {
      followPixel(this.#pixel, blended);
    }
    this.#show((this.#pixel ?? blended).x, (this.#pixel ?? blended).y);
    if (this.#animation) {
      this.#animate(this.#animation);
    }
  }

  #jump(x: number, y: number): void {
    this.#before.x = this.#after.x = x;
    this.#before.y = this.#after.y = y;
  }

  #show(x: number, y: number): void {
    this.sprite.x = x + this.#offset[0];
    this.sprite.y = y + this.#offset[1];
    this.#drawn.x = this.sprite.x;
    this.#drawn.y = this.sprite.y;
  }

  #animate(animation: NonNullable<DrawingOptions["animation"]>): void {
    const facing = this.actor.world.facings[this.actor.index];
    const { action } = this.actor;
    const isWalking = action === "step" || (action !== "turn" && action !== "link" && this.actor.input.strength > 0);
    if (facing !== this.#facing || isWalking !== this.#isWalking) {
      this.#facing = facing;
      this.#isWalking = isWalking;
      const key = animation(DIR.names[facing] as Facing, isWalking);
      if (key !== undefined) {
        (this.sprite as Phaser.GameObjects.Sprite).play(key, true);
      }
    }
  }
}
