// Steps, dashes, places, patrols, parties, casts and queries.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as eightway from "eightway";
import { commandHash, run } from "./helpers.js";
import { playScene } from "./play-scene.js";

const { Input, Level, Nav, World } = eightway;

const ROOMS = { rows: ["...#...", "...#...", "...#..."], links: [{ from: [2, 0], to: [5, 2], time: 0.25 }] };

function refuses(work, message) {
  assert.throws(work, { name: "EightwayError", code: "invalid", message });
}

test("a stepper finishes its step", () => {
  const world = new World({ level: new Level(ROOMS) });
  const actor = world.add({ at: [8, 24], feel: { grid: true, ways: 4 } }).drive(new Input().setDir("E"));
  world.step();
  assert.equal(actor.stop().action, "step");
  run(world, 30);
  assert.deepEqual([actor.x, actor.action], [24, "none"]);
});

test("a stun keeps the goal, and a dash goes its distance all the same", () => {
  const world = new World();
  const actor = world.add({ at: [0, 0], goto: [0, 90] });
  actor.speedScale = 0;
  actor.dash([30, 0], 0.25);
  run(world, 30);
  assert.deepEqual([Math.round(actor.x), actor.y, actor.speedScale, actor.goal], [30, 0, 0, "goto"]);
  refuses(() => (actor.speedScale = -1), /scale/);
  refuses(() => actor.dash([1, 0]), /^seconds must be a number/);
});

test("a size of one number gives the box and the radius", () => {
  const actor = new World().add({ at: [0, 0], size: 10, shape: "box" });
  const measures = ({ size, radius, shape }) => [size, radius, shape];
  assert.deepEqual(measures(actor.get()), [[10, 10], 5, "box"]);
  assert.deepEqual(measures(actor.set({ size: 20, radius: 3 }).get()), [[20, 20], 3, "box"]);
});

test("a platform carries a rider", () => {
  const world = new World();
  world.add({ at: [0, 0], size: 40, platform: true, goto: [60, 0] });
  const rider = world.add({ at: [0, 0], radius: 6 });
  run(world, 120);
  assert.ok(Math.abs(rider.x - 60) < 3, `at ${rider.x}`);
});

test("defaults are scaled by the pixel size, as a scene's are", () => {
  const actors = [
    { at: [0.5, 0.5], goto: [6.5, 0.5] },
    { at: [0.5, 1.5], trail: 0 },
  ];
  const scene = { ticks: 120, pixel_size: 1 / 16, map: { rows: ROOMS.rows }, links: ROOMS.links, actors };
  assert.equal(playScene(eightway, scene), commandHash(scene));
  const small = new Level({ copy: new Level(ROOMS), pixel_size: 1 / 16 });
  assert.deepEqual([small.info.tile_size, small.info.link_count], [[1, 1], 1]);
  assert.equal(new Nav(small).find({ from: [0.5, 0.5], to: [1.5, 2.5] }).status, "found");
  refuses(() => new World({ level: small, pixel_size: 1 }), /pixel_size/);
});

test("a route stops at a link, which can be turned off", () => {
  const level = new Level(ROOMS);
  const [nav, trip] = [new Nav(level), { from: [8, 8], to: [104, 40] }];
  const { status, link, link_exit } = nav.find(trip);
  assert.deepEqual([status, link, link_exit], ["found", 0, [88, 40]]);
  level.setLinkTakes(0, false);
  assert.deepEqual(level.getLink(0), { ...ROOMS.links[0], both_ways: false, takes: [] });
  assert.equal(nav.find(trip).status, "no_path");
  refuses(() => new Level({ ...ROOMS, links: [{ from: [0, 0] }] }), /links\[0\] needs the key "to"/);
  refuses(() => new Level({ ...ROOMS, links: [{ from: [0, 0], to: [70, 0] }] }), /links\[0\]/);
});

test("routes and actors pick the place that is nearest by route", () => {
  const world = new World({ level: new Level({ rows: ROOMS.rows }) });
  const actor = world.add({ at: [40, 8] });
  const [beyondWall, corner] = [
    [72, 8],
    [8, 40],
  ];
  assert.equal(actor.routeTo({ any: [beyondWall, corner] }).goal, 1);
  assert.equal(actor.routeTo({ rect: [0, 32, 48, 48] }).target[0], 40);
  actor.goto({ any: [beyondWall, corner] });
  run(world, 120);
  assert.deepEqual([actor.status, actor.waypointIndex], ["arrived", 1]);
  refuses(() => actor.routeTo({ any: [] }), /one or more/);
  refuses(() => actor.goto({ besides: [0, 0, 1, 1] }), /did you mean "beside"/);
  refuses(() => actor.goto({}), /just one of the keys/);
});

test("a straightened route is shorter", () => {
  const nav = new Nav(new Level({ rows: Array(4).fill("..........") }));
  const lengthWith = (straighten) => nav.find({ from: [8, 8], to: [152, 56], ways: "any", straighten }).length;
  assert.ok(lengthWith(true) < lengthWith(false) - 5);
});

test("a patrol waits, faces, and resumes where it left off", () => {
  const world = new World();
  const points = [
    [30, 0],
    [60, 0, 5, "N"],
  ];
  const guard = world.add({ at: [0, 0], patrol: points });
  run(world, 120);
  assert.deepEqual([guard.waypointIndex, guard.facing], [1, "N"]);
  guard.goto([0, 0]);
  run(world, 120);
  guard.patrol({ points, first: "resume" });
  world.step();
  assert.equal(guard.waypointIndex, 1);
  refuses(() => guard.patrol([[0, 0, 1, "up"]]), /a patrol's facing must be one of/);
});

test("a group forms a line across its way", () => {
  const world = new World();
  const group = [0, 20, 40].map((x) => world.add({ at: [x, 0], size: 12 }));
  world.orderGroup(group, { goto: [300, 0], formation: "line", spacing: 30 });
  assert.equal(group[0].goal, "formation");
  run(world, 400);
  const places = group.map(({ x, y }) => [Math.round(x / 10), Math.round(y / 10) + 3].join());
  assert.deepEqual(places.sort(), ["30,0", "30,3", "30,6"]);
  refuses(() => world.orderGroup(group, { formation: "box" }), /needs the key "goto"/);
});

test("a cast meets the first actor or wall", () => {
  const world = new World({ level: new Level(ROOMS) });
  const [archer, prey] = [8, 32].map((x) => world.add({ at: [x, 24], radius: 4 }));
  const shot = { from: archer, to: [100, 24], except: archer };
  const hit = world.cast(shot);
  assert.deepEqual([hit.actor, hit.wall, hit.point], [prey, "none", [28, 24]]);
  assert.equal(world.cast({ ...shot, groups: [1] }, hit), hit);
  assert.deepEqual([hit.actor, hit.wall, hit.cell], [undefined, "cell", [3, 1]]);
  assert.equal(world.cast({ ...shot, to: [16, 24] }), undefined);
});

test("a query finds those in a rectangle, a circle or a cone", () => {
  const world = new World();
  const [guard, ahead, below] = [0, 1, 2].map((i) => world.add({ at: [i === 1 ? 50 : 0, i === 2 ? 50 : 0], size: 12 }));
  const indices = (options) => world.query(options).map(({ index }) => index);
  assert.deepEqual(indices({ rect: [40, -5, 60, 5] }), [ahead.index]);
  assert.deepEqual(indices({ point: guard, radius: 46, except: guard }), []);
  assert.deepEqual(indices({ point: guard, radius: 46, except: guard, touching: true }), [ahead.index, below.index]);
  for (const direction of ["S", Math.PI / 2, -1.5 * Math.PI]) {
    assert.deepEqual(indices({ point: guard, radius: 60, direction, except: guard }), [below.index]);
  }
  refuses(() => world.query({ point: guard, radius: 9, direction: 0, spread: 45 }), /radians/);
  refuses(() => world.query({ point: guard }), /needs the key "radius"/);
});

test("a saved game opens on a patched level, and tells who is now in a wall", () => {
  const old = new World({ level: new Level({ rows: ["....", "...."] }) });
  [8, 40].forEach((x) => old.add({ at: [x, 8] }));
  old.level.setTile([2, 0], { terrain: 1 });
  const world = new World({ level: new Level({ rows: ["..#..", "....."] }) });
  assert.throws(() => world.restore(old.save()), { name: "EightwayError" });
  assert.equal(world.restorePatched(old.save()), 1);
  assert.deepEqual([world.count, ...world.inWalls().map(({ x }) => x)], [2, 40]);
});
