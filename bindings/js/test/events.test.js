// The events that a world gives only to a listener.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Input, Level, World } from "eightway";
import { run } from "./helpers.js";

/** A list that fills with what the listeners for these kinds are given, but for the first argument. */
function listen(world, ...kinds) {
  const heard = [];
  kinds.forEach((kind) => world.on(kind, (_, ...details) => heard.push([kind, ...structuredClone(details)])));
  return heard;
}

test("a patrol reports its status, terrain, link and waypoint", () => {
  const links = [{ from: [2, 0], to: [4, 0] }];
  const world = new World({ level: new Level({ rows: [".i.#..."], terrain: "1=chars:i", links }) });
  const heard = listen(world, "status", "terrain", "link", "waypoint");
  world.add({ at: [8, 8], patrol: { points: [[104, 8]], then: "stop" } });
  run(world, 200);
  const expected = ["link,0", "status,arrived", "status,moving", "terrain,0", "terrain,1", "waypoint,0"];
  assert.deepEqual(heard.map(String).sort(), expected);
});

test("running into a wall is reported once, with the wall", () => {
  const world = new World({ level: new Level({ rows: ["..#"] }) });
  const heard = listen(world, "wall_began");
  world.add({ at: [8, 8] }).drive(new Input().setDir("E"));
  run(world, 90);
  assert.equal(heard.length, 1);
  assert.deepEqual([heard[0][1].x, heard[0][2].kind, heard[0][2].cell], [-1, "cell", [2, 0]]);
});

test("a touch ends with the same objects, even if one is removed, or a rollback comes between", () => {
  const world = new World();
  const [hero, coin] = [0, 10].map((x) => world.add({ at: [x, 0], radius: 6 }));
  const heard = [];
  world.on("touch_began", () => coin.remove());
  for (const kind of ["touch_began", "touch_ended"]) {
    world.on(kind, (actor, other) => heard.push(`${kind} ${actor === hero && other === coin} ${other.exists}`));
  }
  world.step();
  const snapshot = world.save();
  world.add({ at: [90, 0] });
  run(world, 2);
  world.restore(snapshot);
  run(world, 2);
  assert.deepEqual(heard, ["touch_began true false", "touch_ended true false", "touch_ended true false"]);
});

test("touches that find no room are counted", () => {
  const world = new World({ max_touches: 1 });
  [0, 10, 100, 110].forEach((x) => world.add({ at: [x, 0], radius: 6 }));
  let refused = 0;
  world.on("touch_began", () => {}).on("touches_full", (count) => (refused = count));
  world.step();
  assert.equal(refused, 1);
});
