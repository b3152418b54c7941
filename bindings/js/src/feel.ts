// Feels and terrains, as a scene writes them.
import * as flat from "./flat.js";
import { FlatRecord } from "./record.js";
import { check, errorAddress, heap, scratch, wasm } from "./runtime.js";
import { checkKeys, invalid, type Point, valueOf } from "./values.js";

/** What one terrain does to a feel, while the body's centre is over it. */
export interface Terrain {
  /** Times the feel's own speed. */
  speed_scale?: number;
  /** s; by default the feel's own. */
  start_time?: number;
  /** s; by default this terrain's start_time, or else the feel's own. */
  stop_time?: number;
  /** px/s at which the ground carries a body. */
  belt?: Point;
  /** To a route, where plain ground is 1; by default 1 / speed_scale. */
  cost?: number;
}

/** By terrain number, from 0 to 15. */
export type Terrains = Readonly<Record<number, Terrain>>;

export interface FeelOptions extends Omit<flat.FeelFields, `terrain_${string}`> {
  /** What the other keys change; "instant" by default. */
  preset?: flat.Preset;
  /** These replace the world's terrains of the same numbers. */
  terrains?: Terrains;
}

/** How a kind of body moves: a preset, each at 120 px/s, or options. */
export type Feel = flat.Preset | FeelOptions;

/** @internal */
export const feelRecord = new FlatRecord<flat.FeelValues>(flat.FEEL_LAYOUT);

const PREFIX = "terrain_";
const TERRAIN_FIELDS = feelRecord.names.filter((name) => name.startsWith(PREFIX));
const TERRAIN_KEYS = new Set(TERRAIN_FIELDS.map((name) => name.slice(PREFIX.length)));
const FEEL_KEYS = new Set([...feelRecord.names.filter((name) => !name.startsWith(PREFIX)), "preset", "terrains"]);
const TERRAIN_NUMBERS = new Set(Array.from({ length: flat.MAX_TERRAINS }, (_, number) => String(number)));

function encodeTerrains(terrains: Terrains, replacements: Terrains | undefined): void {
  checkKeys("terrains", terrains, TERRAIN_NUMBERS);
  for (const number in terrains) {
    if (!replacements?.[number]) {
      const terrain = terrains[number];
      checkKeys(`terrains[${number}]`, terrain, TERRAIN_KEYS);
      for (const [key, value] of Object.entries(terrain)) {
        feelRecord.setItem(PREFIX + key, Number(number), `terrains[${number}].${key}`, value);
      }
    }
  }
}

/** @internal Leaves the feel in `feelRecord`. */
export function encodeFeel(feel: Feel, worldTerrains: Terrains, pixelSize = 1): void {
  const options = typeof feel === "string" ? { preset: feel } : feel;
  checkKeys("a feel", options, FEEL_KEYS);
  if ((options.accel ?? options.friction) !== undefined) {
    const rival = (["speed", "start_time", "preset"] as const).find((key) => options[key] !== undefined);
    if (rival) {
      throw invalid(`a feel has either ${rival}, or accel and friction, but not both`);
    }
  }
  const preset = valueOf("a feel's preset", flat.PRESET, options.preset ?? "instant");
  check(wasm().ew_flat_feel_preset(preset, feelRecord.address, feelRecord.size, errorAddress));
  feelRecord.receive().scale("speed", pixelSize).setAll(options);
  encodeTerrains(worldTerrains, options.terrains);
  encodeTerrains(options.terrains ?? {}, undefined);
}

/** @internal The feel in `feelRecord`, as options that give it again. */
export function decodeFeel(): FeelOptions {
  const values: Record<string, unknown> = { ...feelRecord.decode() };
  const plain: Record<string, unknown> = { ...feelRecord.reset().decode() };
  const terrains: Record<number, Record<string, unknown>> = {};
  for (const name of TERRAIN_FIELDS) {
    (values[name] as unknown[]).forEach((value, number) => {
      if (String(value) !== String((plain[name] as unknown[])[number])) {
        (terrains[number] ??= {})[name.slice(PREFIX.length)] = value;
      }
    });
    delete values[name];
  }
  if (values.accel !== undefined) {
    delete values.speed;
    delete values.start_time;
  }
  return { ...values, terrains };
}

/** Checks the feel in `feelRecord`, and returns its top speed. */
function checkFeel(rate: number): number {
  const speed = scratch(4);
  check(wasm().ew_flat_feel_check(feelRecord.send(), feelRecord.size, rate, speed, errorAddress));
  return heap().f32[speed >> 2];
}

/** @internal Checks a world's terrains, and returns a copy that the game cannot change. */
export function copyTerrains(terrains: Terrains, rate: number): Terrains {
  encodeFeel("instant", terrains);
  checkFeel(rate);
  return decodeFeel().terrains ?? {};
}

/** A feel's top speed along an axis on plain ground, in px/s. It throws if the feel is wrong. */
export function topSpeed(feel: Feel): number {
  encodeFeel(feel, {});
  return checkFeel(60);
}
