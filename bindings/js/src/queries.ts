// Asking a world who is where.
import type { Actor, Facing } from "./actor.js";
import * as flat from "./flat.js";
import { FlatRecord } from "./record.js";
import { check, errorAddress, heap, scratch, wasm } from "./runtime.js";
import { Form, invalid, listOf, mustBe, numberOf, type Point, valueOf } from "./values.js";
import type { World } from "./world.js";

/** A ray, or a circle that moves in a straight line. By default every actor with a radius and every wall stops it. */
export interface CastOptions extends flat.CastDefFields {
  from: Point;
  to: Point;
}

/** The first actor or wall that a cast met. */
export type CastHit = Omit<flat.CastHitValues, "found">;

/** A `rect`; a circle, with `point` and `radius`; or a cone, which also has a `direction`. */
export interface QueryOptions extends Omit<flat.QueryDefFields, "kind" | "direction" | "spread"> {
  /** A facing, or radians clockwise on screen from east. */
  direction?: Facing | number;
  /** Radians to each side of that, up to pi; a quarter of pi. */
  spread?: number;
}

const castDef = new FlatRecord<flat.CastDefValues>(flat.CAST_DEF_LAYOUT);
const castHit = new FlatRecord<CastHit>(flat.CAST_HIT_LAYOUT, ["found"]);
const queryDef = new FlatRecord<flat.QueryDefValues>(flat.QUERY_DEF_LAYOUT, ["kind", "direction", "spread"]);

const FILTERS = ["groups", "except", "touching"];
const CAST = new Form("a cast", ["from", "to"], castDef.names);
const QUERIES = {
  rect: new Form("a query of a rect", ["rect"], FILTERS),
  circle: new Form("a query of a circle", ["point", "radius"], FILTERS),
  cone: new Form("a query of a cone", ["point", "radius", "direction"], ["spread", ...FILTERS]),
};

/** The library's angles are 65,536ths of a turn. */
const TURN = 0x10000;
const PER_RADIAN = TURN / (2 * Math.PI);

/** @internal */
export function cast(world: World, options: CastOptions, into?: Partial<CastHit>): CastHit | undefined {
  const def = castDef.reset().setAll(CAST.check(options), world.roster).send();
  check(wasm().ew_flat_world_cast(world.address, def, castDef.size, castHit.address, castHit.size, errorAddress));
  const isFound = castHit.receive().numbers[flat.CAST_HIT_LAYOUT.fields.found.slot] !== 0;
  return isFound ? castHit.decode(into, world.roster) : undefined;
}

function encodeCone({ direction, spread = Math.PI / 4 }: QueryOptions): void {
  if (!(numberOf("spread", spread) >= 0 && spread <= Math.PI)) {
    throw mustBe("spread", "from 0 to pi radians", spread);
  }
  if (direction === ("none" as string) || direction === Infinity || direction === -Infinity) {
    throw invalid(`a cone cannot have the direction ${direction}`);
  }
  const angle =
    typeof direction === "string"
      ? (valueOf("direction", flat.DIR, direction) * TURN) / 8
      : Math.round(numberOf("direction", direction) * PER_RADIAN) & (TURN - 1);
  queryDef.set("direction", angle).set("spread", Math.round(spread * PER_RADIAN));
}

/** @internal */
export function query(world: World, options: QueryOptions, into: Actor[]): Actor[] {
  const kind = options?.rect !== undefined ? "rect" : options?.direction !== undefined ? "cone" : "circle";
  queryDef.reset().set("kind", kind).setAll(QUERIES[kind].check(options), world.roster);
  if (kind === "cone") {
    encodeCone(options);
  }
  const def = queryDef.send();
  const counted = scratch(8 + 8 * world.count);
  check(wasm().ew_flat_world_query(world.address, def, queryDef.size, counted + 8, world.count, counted, errorAddress));
  return receiveActors(world, counted + 8, heap().i32[counted >> 2], into);
}

/** @internal Fills a list with the actors whose numbers are at an address. */
export function receiveActors(world: World, address: number, count: number, into: Actor[]): Actor[] {
  listOf("into", into);
  for (let i = 0; i < count; i++) {
    into[i] = world.roster.actorOf(heap().f64[(address >> 3) + i]) as Actor;
  }
  into.length = count;
  return into;
}
