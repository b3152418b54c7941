import assert from "node:assert/strict";
import { test } from "node:test";
import { Level, Nav, World } from "eightway";
import { seededRandom } from "./helpers.js";

test("text, rows of numbers and one list of numbers give the same level", () => {
  const random = seededRandom(3);
  const tiles = Array.from({ length: 5 }, () =>
    Array.from({ length: 7 }, () => [-1, 9, 70000, 3][Math.floor(4 * random())]),
  );
  const palette = { 9: { wall: true }, 70000: { wall: [1], terrain: 2 } };
  const rows = tiles.map((row) => row.map((number) => ({ 9: "#", 70000: "~" })[number] ?? ".").join(""));
  const levels = [
    new Level({ rows, solid: ["chars:#", "2=chars:~"], terrain: "2=chars:~" }),
    new Level({ tiles, palette }),
    new Level({ tiles: Int32Array.from(tiles.flat()), columns: 7, palette }),
  ];
  tiles.forEach((row, y) =>
    row.forEach((number, x) => {
      const expected = { wall: { 9: [0], 70000: [1] }[number] ?? [], terrain: number === 70000 ? 2 : 0, edges: [] };
      levels.forEach((level) => assert.deepEqual(level.getTile([x, y]), expected));
    }),
  );
});

test("a faulty level is refused with its cause", () => {
  const faults = [
    [{ rows: ["..", "."] }, /rows\[1\] has 1 cells, but the first row has 2/],
    [{ rows: [] }, /from 1 to 67108864 cells/],
    [{ rows: [".é"] }, /column 1 that is not printable/],
    [{ rows: [[0, 1]] }, /numbers go in tiles/],
    [{ rows: ["."], solid: "layer:walls" }, /a rule such as "chars:#T"/],
    [{ rows: ["."], tile: 0 }, /tile_size/],
    [{ rows: ["."], palette: {} }, /palette needs tiles/],
    [{ rows: ["."], bounds: [0, 0, 9, 9] }, /either bounds or cells/],
    [{ tiles: [0, 0, 0], columns: 2 }, /do not fill rows of 2/],
    [{ tiles: null, columns: 2 }, /tiles must be a list/],
    [{ tiles: [[0, "1"]] }, /each of tiles must be a whole number/],
    [{ shapes: [{ rect: [9, 0, 0, 9] }] }, /shapes\[0\].rect must be/],
    [
      {
        shapes: [
          {
            points: [
              [0, 0],
              [9, 0],
              [1, 1],
              [0, 9],
            ],
          },
        ],
      },
      /convex/,
    ],
  ];
  faults.forEach(([options, message]) => assert.throws(() => new Level(options), { name: "EightwayError", message }));
  assert.throws(() => new Level({ rows: ["."] }).setTile([0.5, 0], {}), /column must be a whole number/);
});

test("casts meet cells, edges and shapes as they change", () => {
  const level = new Level({
    rows: ["....."],
    tile: [16, 32],
    first_cell: [-1, 0],
    shapes: [{ rect: [50, 0, 54, 32] }],
  });
  assert.deepEqual(level.info.bounds, [-16, 0, 64, 32]);
  assert.deepEqual(
    [level.cellAt([-1, 5]), level.cellCentre([1, 0])],
    [
      [-1, 0],
      [24, 16],
    ],
  );
  assert.equal(level.castRay([0, 8], [60, 8]).kind, "shape");
  level.setShapeWall(0, [1]);
  assert.equal(level.castRay([0, 8], [60, 8], [0]), undefined);
  assert.deepEqual([level.getShape(0).points.length, level.getShape(0).wall], [4, [1]]);
  assert.deepEqual([level.overlaps([50, 8], [4, 4]), level.overlaps([50, 8], [4, 4], [0])], [true, false]);

  level.setTile([1, 0], { wall: true, edges: ["left"], terrain: 3 });
  const into = {};
  assert.equal(level.castBox([0, 8], [40, 8], [4, 4], undefined, into), into);
  assert.deepEqual([into.cell, Math.round(into.position[0]), into.normal[0]], [[1, 0], 14, -1]);
  assert.deepEqual([level.castRay([40, 8], [0, 8]), level.terrainAt([20, 8])], [undefined, 3]);
});

test("routes and flow fields go round walls, within a budget", () => {
  const level = new Level({ rows: [".#.", "..."] });
  const nav = new Nav(level);
  const trip = { from: [8, 8], to: [40, 8] };
  const points = [
    [8, 8],
    [8, 24],
    [40, 24],
    [40, 8],
  ];
  const ending = { end: [40, 8], target: [40, 8], goal: 0, link: -1, link_exit: [0, 0], length_beyond: 0 };
  assert.deepEqual(nav.find(trip), { status: "found", turns: 2, length: 64, ...ending, points });
  assert.deepEqual(nav.flow(trip), { status: "found", place: [8, 8], dir: "S", distance: 64 });
  assert.deepEqual(new World({ level }).add({ at: [8, 8] }).routeTo([40, 8]).points, points);
  assert.equal(nav.find({ ...trip, mask: [1] }).length, 32);
  assert.throws(() => nav.find({ from: [8, 8] }), /to must be a point/);
  level.setTile([1, 1], { wall: true });
  assert.equal(nav.find(trip).status, "no_path");
});

test("a route's options may be getters or hidden, and last for that route alone", () => {
  const nav = new Nav(new Level({ rows: ["...", "...", "..."] }));
  const trip = { from: [8, 8], to: [40, 24] };
  class FourWayTrip {
    from = trip.from;
    to = trip.to;
    get ways() {
      return 4;
    }
  }
  const plain = nav.find(trip);
  assert.equal(nav.find(new FourWayTrip()).length, 48);
  assert.equal(nav.find(Object.defineProperty({ ...trip }, "ways", { value: 4 })).length, 48);
  assert.equal(nav.find({ ...trip, ways: "any", straighten: true }).turns, 0);
  assert.deepEqual(nav.find(trip), plain);
  assert.equal(plain.turns, 1);
});

test("a route with thousands of corners comes back whole, once the budget allows", () => {
  const rows = Array.from({ length: 4401 }, (_, y) => ["...", "##.", "...", ".##"][y % 4]);
  const nav = new Nav(new Level({ rows }));
  const trip = { from: [8, 8], to: [40, 4400 * 16 + 8] };
  nav.setBudget(1);
  assert.equal(nav.find(trip).status, "pending");
  nav.setBudget(Infinity);
  const { points, turns } = nav.find(trip);
  assert.deepEqual([turns, points.length, points.at(-1)], [4400, 4402, trip.to]);
});
