import assert from "node:assert/strict";
import { test } from "node:test";
import { Actor, Clock, EightwayError, Input, Level, Nav, Pad, World } from "eightway";
import { run, seededRandom } from "./helpers.js";

test("any call with any arguments either works or throws the library's error", () => {
  const random = seededRandom(4);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const level = new Level({ rows: ["......", "..#...", "......"], shapes: [{ rect: [70, 4, 74, 9] }] });
  const world = new World({ level, max_actors: 16 });
  const actors = [8, 24, 56].map((x) => world.add({ at: [x, 8], radius: 6 }));
  const NUMBERS = [0, 1, -1, 0.5, 8, 40, 1e5, 1e9, -1e30, 3e38, 1e300, Infinity, NaN];
  const KEYS = ["at", "size", "from", "to", "radius", "target", "goto", "wall", "terrain", "feel", "speed", "mask"];
  KEYS.push("any", "rect", "beside", "points", "range", "intent", "links", "copy", "pixel_size");
  const value = () =>
    pick([
      () => pick(NUMBERS),
      () => [pick(NUMBERS), pick(NUMBERS)],
      () => [pick(NUMBERS), pick(NUMBERS)],
      () => pick(actors),
      () => pick([undefined, null, true, "", "E", {}, []]),
      () => [value()],
      () => Array.from({ length: 4 }, () => pick(NUMBERS)),
      () => ({ point: pick(actors), radius: pick(NUMBERS), direction: value() }),
      () => ({ [pick(KEYS)]: value() }),
      () => ({ from: value(), to: value() }),
    ])();

  const methodsOf = (kind) =>
    Object.entries(Object.getOwnPropertyDescriptors(kind.prototype))
      .filter(([name, { value }]) => value && !/^(constructor|free|remove|setLevel)$/.test(name))
      .map(([name]) => name);
  const objects = [level, world, world.nav, ...actors, new Pad(), new Input(), new Clock()];
  for (let round = 0; round < 4000; round++) {
    const object = pick(objects);
    const kind = [Actor, Clock, Input, Level, Nav, Pad, World].find((each) => object instanceof each);
    const [name, given] = [pick(methodsOf(kind)), Array.from({ length: Math.floor(4 * random()) }, value)];
    try {
      if (round % 10 === 0 && kind !== Actor) {
        new kind(...given).free?.();
      }
      object[name](...given);
    } catch (error) {
      assert.ok(error instanceof EightwayError, `${kind.name}.${name}: ${error.stack}`);
    }
  }
  run(world, 10);
  world.restore(world.save());
});
