// Prints the bytes that a frame of 200 actors leaves on the heap, once the engine has compiled it.
import { getHeapSpaceStatistics } from "node:v8";
import { Clock, Key, Level, Pad, World } from "eightway";

const world = new World({ level: new Level({ bounds: [0, 0, 800, 800] }) });
const hero = world.add({ at: [10, 10], radius: 6 });
const crowd = Array.from({ length: 200 }, (_, i) =>
  world.add({ at: [20 + 19 * (i % 40), 20 + 19 * Math.floor(i / 40)], radius: i < 20 ? 6 : 0, wander: { radius: 60 } }),
);
const [pad, clock, pointer, sums] = [new Pad(), new Clock(), { x: 0.5, y: 0.5 }, new Float64Array(1)];

// The listeners are called too seldom to be compiled, and until then an engine boxes any fraction that they handle.
let heard = 0;
for (const kind of ["contact", "wall", "touch_began", "touch_ended", "status", "waypoint", "wall_began"]) {
  world.on(kind, () => heard++);
}
const intent = { intent: "meet", point: pointer, velocity: [3.5, 0] };

function frame(count) {
  for (let ticks = clock.advance(0.0167); ticks > 0; ticks--) {
    hero.drive(pad.read(count & 64 ? Key.up : Key.down | Key.right));
    pointer.x = 100.5 + (count & 255);
    pointer.y = 200.5;
    crowd[0].goto(pointer);
    crowd[1].chase(hero);
    crowd[2].custom(intent);
    crowd[3].speedScale = 0.5;
    world.step();
  }
  const { positions, facings } = world;
  for (let i = 0; i < crowd.length; i++) {
    sums[0] += positions[2 * crowd[i].index] + facings[crowd[i].index];
  }
}

const youngBytes = () => getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space").space_used_size;

function bytesIn(frames) {
  const before = youngBytes();
  for (let count = 0; count < frames; count++) {
    frame(count);
  }
  return youngBytes() - before;
}

const FRAMES = 1000;
const samples = Array.from({ length: 12 }, () => (bytesIn(FRAMES) - bytesIn(0)) / FRAMES);
console.log(heard > 0 ? Math.abs(samples.at(-1)) : NaN);
