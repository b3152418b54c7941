// The package's own allocator and formatter.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Level, World } from "eightway";
import { seededRandom } from "./helpers.js";

let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  _ = ({ memory } = this.exports);
};

test("levels that come and go in any order keep their cells, and their memory is used again", () => {
  const random = seededRandom(5);
  const held = [];
  let halfway = 0;
  for (let round = 0; round < 1000; round++) {
    const [place, side, terrain] = [Math.floor(20 * random()), 1 + Math.floor(80 * random()), round % 16];
    const old = held[place];
    for (let i = 0; i < old?.side; i++) {
      assert.equal(old.level.getTile([i, i]).terrain, old.terrain);
    }
    old?.level.free();
    const level = new Level({ tiles: new Uint8Array(side * side), columns: side, palette: { 0: { terrain } } });
    held[place] = { level, side, terrain };
    halfway = round === 500 ? memory.buffer.byteLength : halfway;
  }
  assert.ok(memory.buffer.byteLength < 1.25 * halfway);
});

test("the library's messages have their words and numbers", () => {
  const message = /^rate must be from 1 to 10000, not 0\.3$/;
  assert.throws(() => new World({ rate: 0.3 }), { message });
  assert.throws(() => new World({ max_actors: -5 }), { message: /^max_actors must be from 1 to \d+, not -5$/ });
});
