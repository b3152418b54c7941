import assert from "node:assert/strict";
import { test } from "node:test";
import * as eightway from "eightway";
import { commandHash, run, seededRandom, SHARED_SCENE } from "./helpers.js";
import { playScene } from "./play-scene.js";

const { EightwayError, FACINGS, Input, Level, STATUSES, World } = eightway;

test("the shared scene gives the command's hash, with any seed and with a budget", () => {
  const seed = Math.floor(1e15 * (seededRandom(1)() - 0.5));
  for (const scene of [SHARED_SCENE, { ...SHARED_SCENE, seed }, { ...SHARED_SCENE, search_budget: 20 }]) {
    assert.equal(playScene(eightway, scene), commandHash(scene));
  }
});

test("each goal's method does what its option does, and is read back", () => {
  const goals = (a, b) => ({
    goto: [50, 60],
    patrol: [
      [0, 0],
      [50, 0],
    ],
    wander: { radius: 40, home: [8, 8] },
    chase: a,
    escort: { target: a, offset: [8, 0] },
    keep_distance: { target: a, nearest: 20, furthest: 40 },
    circle: { target: a, radius: 30, clockwise: false },
    flee: [a, b],
    drift: a,
    dodge: { target: a, bullets: [b] },
    mix: [
      { target: a, weight: 1, range: 0 },
      { target: b, weight: -2, range: 80 },
    ],
    trail: { target: a, gap: 20 },
    flock: { range: 70 },
    custom: { intent: "keep", point: [40, 0], velocity: [0, 8], nearest: 10, furthest: 20 },
  });
  for (const kind of Object.keys(goals())) {
    const [byOption, byMethod] = [true, false].map((isOption) => {
      const world = new World();
      const goal = goals(world.add({ at: [90, 0] }), world.add({ at: [0, 40] }))[kind];
      const actor = world.add({ at: [0, 0], [kind]: isOption ? goal : undefined });
      if (!isOption) {
        actor[kind === "keep_distance" ? "keepDistance" : kind](goal);
      }
      assert.equal(actor.goal, kind);
      assert.deepEqual(actor.get()[kind], goal);
      run(world, 120);
      return world.hash();
    });
    assert.equal(byOption, byMethod, kind);
  }
});

test("the other forms of goto and patrol are read back", () => {
  const actor = new World().add({ at: [0, 0] });
  const area = [8, 8, 40, 24];
  const forms = {
    goto_any: { goto: { any: [[8, 8]] } },
    goto_area: { goto: { rect: area } },
    goto_beside: { goto: { beside: area } },
    patrol: {
      patrol: {
        points: [
          [8, 8, 0.5, "SW"],
          [0, 9, 2],
          [4, 4],
        ],
        then: "reverse",
        first: 1,
      },
    },
  };
  for (const [kind, form] of Object.entries(forms)) {
    const [key] = Object.keys(form);
    assert.deepEqual([actor.set(form).goal, actor.get()[key]], [kind, form[key]]);
  }
});

test("what get gives, set and add take", () => {
  const world = new World({ terrains: { 2: { belt: [4, 0] } } });
  const feel = { accel: 0.25, friction: 0.125, ways: "any", terrains: { 1: { cost: 3 } } };
  const actor = world.add({ at: [1, 2], feel, groups: [0, 31], mask: [1], facing: "NW", routing: "shared" });
  const settings = actor.get();
  assert.deepEqual([settings.groups, settings.mask, settings.facing], [[0, 31], [1], "NW"]);
  assert.deepEqual(settings.feel.terrains, { 1: { cost: 3 }, 2: { belt: [4, 0] } });
  assert.deepEqual(world.add(settings).get(), settings);
  assert.deepEqual(world.add({ at: actor }).set(settings).get(), settings);
  assert.deepEqual(world.add({ at: actor, size: [3, 4] }).get().mask.length, 8);
});

test("a fault names its cause, and changes nothing", () => {
  const world = new World({ max_actors: 2 });
  const actor = world.add({ at: [0, 0] });
  const stranger = new World().add({ at: [0, 0] });
  const faults = [
    [{ feel: { fricton: 1 } }, /"fricton" is not a key of a feel; did you mean "friction"\?/],
    [{ reactionTime: 1 }, /did you mean "reaction_time"/],
    [{ feel: { speed: -1 } }, /speed must be from/],
    [{ feel: "slow" }, /must be one of "instant", "smooth", "ice", not "slow"/],
    [{ feel: { speed: 9, friction: 1 } }, /either speed, or accel and friction/],
    [{ radius: "6" }, /radius must be a number, not "6"/],
    [{ feel: "ice", radius: 3, size: [-1, 1] }, /size.x must be from 0/],
    [{ feel: "ice", radius: 3, goto: [1e9, 0] }, /must be from -131072 to 131072/],
    [{ velocity: [1, NaN] }, /velocity must be \[x, y\]/],
    [{ groups: 1 }, /groups must be a list/],
    [{ groups: [32] }, /from 0 to 31/],
    [{ chase: stranger }, /another world/],
    [{ chase: null }, /chase must be an actor, not null/],
    [{ flee: [undefined] }, /flee must be an actor/],
    [{ goto: [0, 0], wander: { radius: 1 } }, /one goal, not both goto and wander/],
    [{ circle: { radius: 1 } }, /circle needs the key "target"/],
  ];
  const before = actor.get();
  for (const [options, message] of faults) {
    assert.throws(() => actor.set(options), { name: "EightwayError", code: "invalid", message });
    assert.throws(() => world.add({ at: [0, 0], ...options }), { message });
    assert.deepEqual([actor.get(), world.count], [before, 1]);
  }
  world.add({ at: [0, 0] });
  assert.throws(() => world.add({ at: [0, 0] }), { code: "full", message: /max_actors is 2/ });
  assert.throws(() => new World({ terrains: { 1: { cost: -1 } } }), /terrains\[1\].cost/);
  assert.throws(() => new World({ level: { rows: ["."] } }), /level must be made by new Level/);
});

/** Calls every getter and method but `free`, with arguments that would do. */
function everyUse(object, argumentsOf) {
  return Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object)))
    .filter(([name]) => !/^(constructor|free|exists|on|off|level|nav|actors)$/.test(name))
    .map(([name, { get }]) => [name, () => (get ? object[name] : object[name](...(argumentsOf[name] ?? [])))]);
}

test("every use of a removed actor or a freed world throws", () => {
  const world = new World({ level: new Level({ bounds: [-99, -99, 99, 99] }) });
  const [target, removed] = [world.add({ at: [0, 0] }), world.add({ at: [0, 0] })];
  const snapshot = world.save();
  const given = {
    ...Object.fromEntries(["goto", "push", "routeTo", "nearest"].map((name) => [name, [[1, 1]]])),
    ...Object.fromEntries(
      ["chase", "escort", "flee", "drift", "dodge", "trail", "timeToReach"].map((name) => [name, [target]]),
    ),
    ...Object.fromEntries(["placeAll", "driveAll", "gotoAll", "pushAll"].map((name) => [name, [[], []]])),
    patrol: [[[1, 1]]],
    wander: [{ radius: 1 }],
    keepDistance: [{ target, nearest: 1, furthest: 2 }],
    circle: [{ target, radius: 1 }],
    mix: [[{ target }]],
    set: [{}],
    drive: [new Input()],
    add: [{ at: [0, 0] }],
    within: [[0, 0], 1],
    restore: [snapshot],
    restorePatched: [snapshot],
    dash: [[1, 1], 1],
    flock: [{ range: 9 }],
    custom: [{ intent: "stand" }],
    orderGroup: [[], { goto: [0, 0] }],
    cast: [{ from: [0, 0], to: [1, 1] }],
    query: [{ rect: [0, 0, 1, 1] }],
  };
  removed.remove();
  assert.equal(world.add({ at: [5, 5] }).index, removed.index);
  everyUse(removed, given).forEach(([name, use]) => assert.throws(use, { code: "stale" }, name));
  assert.throws(() => target.chase(removed), { code: "stale" });
  world.free();
  world.free();
  for (const [name, use] of [...everyUse(world, given), ...everyUse(target, given)]) {
    assert.throws(use, { code: "stale", message: /world has been freed/ }, name);
  }
  assert.deepEqual([target.exists, world.actors], [false, []]);
});

test("a world keeps its freed level alive", () => {
  const level = new Level({ rows: ["..#."] });
  const world = new World({ level });
  const actor = world.add({ at: [8, 8] }).drive(new Input().setDir("E"));
  level.free();
  Array.from({ length: 20 }, () => new Level({ rows: ["...."] }));
  run(world, 60);
  assert.equal(Math.round(actor.x), 26);
  assert.throws(() => level.getTile([0, 0]), /level has been freed/);
});

test("another level is put under the actors, who keep their goals", () => {
  const first = new Level({ rows: ["..#.."] });
  const world = new World({ level: first });
  const actor = world.add({ at: [8, 8], goto: [72, 8] });
  run(world, 90);
  assert.equal(actor.status, "no_path");
  world.setLevel(new Level({ rows: ["..#..", "....."] }));
  first.free();
  run(world, 300);
  assert.equal(actor.status, "arrived");
  world.setLevel(undefined);
  run(world, 1);
  assert.deepEqual(
    [world.level, world.nav, actor.set({ immovable: true }).get().immovable],
    [undefined, undefined, true],
  );
});

test("the arrays agree with the actors through any changes, while the memory grows", () => {
  const random = seededRandom(2);
  const place = () => [500 * random(), 500 * random()];
  const world = new World({ max_actors: 40 });
  const { positions } = world;
  for (let round = 0; round < 200; round++) {
    const { actors } = world;
    const some = actors.filter(() => random() < 0.3);
    const vectors = some.flatMap(place);
    [
      () => actors.length < 40 && world.add({ at: place(), goto: place(), radius: 6 }),
      () => actors.length < 40 && world.add({ at: place() }),
      () => some.at(-1)?.remove(),
      () => world[["placeAll", "driveAll", "gotoAll", "pushAll"][round % 4]](some, vectors),
      () => run(world, 3),
    ][Math.floor(5 * random())]();
    if (round === 100) {
      new World({ max_actors: 100000 }).free();
    }
    assert.equal(world.positions, positions);
    const expected = new Float32Array(80);
    for (const { index, x, y, vx, vy, facing, status } of world.actors) {
      expected.set([x, y], 2 * index);
      assert.deepEqual([...world.velocities.subarray(2 * index, 2 * index + 2)], [vx, vy]);
      assert.deepEqual([FACINGS[world.facings[index]], STATUSES[world.statuses[index]]], [facing, status]);
    }
    assert.deepEqual(positions, expected);
  }
});

test("listeners hear of each kind of event, and may remove actors or free the world", () => {
  const world = new World({ level: new Level({ bounds: [0, 0, 4000, 100] }) });
  const walker = world.add({ at: [50, 80], goto: [60, 80] });
  const pusher = world.add({ at: [10, 80] }).drive(new Input().setDir("W"));
  const heard = new Set();
  const onWall = (actor, normal) => heard.add(`wall ${actor.index} ${normal.x}`);
  world.on("arrived", (actor) => heard.add(`arrived ${actor.index}`)).on("wall", onWall);
  run(world, 90);
  assert.deepEqual(heard, new Set([`arrived ${walker.index}`, `wall ${pusher.index} 1`]));

  heard.clear();
  world.off("wall", onWall);
  const row = Array.from({ length: 300 }, (_, i) => world.add({ at: [100 + 11 * i, 20], radius: 6, blocks: [] }));
  let contacts = 0;
  world.on("contact", (actor, other, normal) => {
    assert.deepEqual([other.index - actor.index, normal.x], [1, -1]);
    assert.throws(() => world.step(), /cannot be called by a listener/);
    contacts++;
    other.remove();
  });
  world.step();
  assert.deepEqual([contacts, heard.size], [row.filter((actor) => !actor.exists).length, 0]);
  assert.ok(contacts >= 100);

  world.on("wall", () => world.free()).on("wall", assert.fail);
  world.step();
  assert.ok(world.isFreed);
});

test("a restore repeats the run, brings back removed actors and leaves later ones stale", () => {
  const level = new Level({ rows: ["......", "......"] });
  const world = new World({ level });
  const kept = world.add({ at: [8, 8], wander: { radius: 50 } });
  const removed = world.add({ at: [24, 8] });
  const snapshot = world.save(world.save());
  const play = () => {
    const added = world.add({ at: [40, 8], wander: { radius: 30 } });
    removed.remove();
    level.setTile([5, 0], { wall: true });
    run(world, 100);
    return [added, world.hash()];
  };
  const [first, hash] = play();
  world.restore(snapshot);
  assert.deepEqual([kept.exists, removed.exists, level.getTile([5, 0]).wall], [true, true, []]);
  assert.equal(play()[1], hash);
  assert.throws(() => first.x, { code: "stale" });

  assert.throws(() => world.restore(snapshot.slice(0, -1)), EightwayError);
  assert.equal(world.hash(), hash);
  const other = new World({ level: new Level({ rows: ["......", "......"] }) });
  other.restore(world.save().slice());
  assert.deepEqual([other.hash(), other.actors.map(({ goal }) => goal)], [hash, ["wander", "wander"]]);
});

test("queries find actors by place and group", () => {
  const world = new World();
  const [a, b, c] = [0, 10, 30].map((x, i) => world.add({ at: [x, 0], groups: [i], feel: "instant" }));
  assert.equal(world.nearest(a), b);
  assert.equal(world.nearest([0, 0], 50, [2]), c);
  assert.equal(world.nearest([0, 99], 50), undefined);
  assert.deepEqual(
    world.within([0, 0], 20, undefined, [c, c, c]).map(({ index }) => index),
    [0, 1],
  );
  assert.ok(Math.abs(a.timeToReach(c).time - 0.25) < 0.02);
});
