// The plugin in Phaser 4 and 3, from plain script tags on a page with no server. The tests run the frames themselves.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, visit } from "./browser.js";
import { commandHash, pathOf, SHARED_SCENE } from "./helpers.js";
import { playScene } from "./play-scene.js";

/* global Eightway, Phaser, scene, layer, sprite, runFrames */

const folder = mkdtempSync(join(tmpdir(), "eightway-"));
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function startGame() {
  return new Promise((started) => {
    const game = new Phaser.Game({
      type: Phaser.CANVAS,
      width: 64,
      height: 64,
      banner: false,
      audio: { noAudio: true },
      input: { gamepad: true },
      plugins: { scene: [Eightway.eightwayPlugin] },
      scene: {
        create() {
          this.textures.exists("tiles") || this.textures.createCanvas("tiles", 48, 16);
          const data = Array.from({ length: 8 }, () => Array.from({ length: 12 }, (_, x) => Number(x === 6)));
          const map = this.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
          const tileset = map.addTilesetImage("tiles");
          tileset.tileProperties = { 2: { terrain: 1 } };
          window.layer = map.createLayer(0, tileset).setCollision(1);
          window.scene = this;
          this.eightway.start({ layers: layer, terrains: { 1: { speed_scale: 0.5 } } });
          setTimeout(() => started(game.loop.sleep()));
        },
      },
    });
    window.sprite = (x, y) => scene.add.rectangle(x, y, 16, 16);
    window.runFrames = (count, rate = 60) =>
      Array.from({ length: count }, () => game.step(performance.now(), 1000.001 / rate));
  });
}

const CASES = {
  async "keys drive a sprite up to a wall, which it reports"(page) {
    await page.evaluate(() => {
      window.hero = sprite(40, 40).on("wall", (normal) => (window.normal = normal.x));
      scene.eightway.add(window.hero, { controls: true, feel: "instant" });
    });
    await page.keyboard.press("w");
    assert.equal(
      await page.evaluate(() => runFrames(3) && Math.round(window.hero.y)),
      38,
      "a tap between frames counts",
    );
    await page.keyboard.down("ArrowRight");
    assert.deepEqual(await page.evaluate(() => runFrames(60) && [Math.round(window.hero.x), window.normal]), [90, -1]);
    await page.keyboard.up("ArrowRight");
  },

  async "a gamepad's stick and buttons drive it, and take over from a goal"(page) {
    const facings = await page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
      const pad = { id: "pad", index: 0, connected: true, timestamp: Infinity, axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [pad, null];
      const hero = scene.eightway.add(sprite(40, 40), { controls: { keys: false }, goto: [80, 40] });
      const look = () => runFrames(8) && `${hero.goal} ${hero.facing}`;
      const seen = [look()];
      pad.axes = [-0.7, -0.7, 0, 0];
      seen.push(look());
      buttons[13].value = 1;
      seen.push(look());
      navigator.getGamepads = () => [];
      return seen;
    });
    assert.deepEqual(facings, ["goto E", "none NW", "none S"]);
  },

  async "the level follows the layer's tiles, flags and terrain"(page) {
    const seen = await page.evaluate(() => {
      const walker = scene.eightway.add(sprite(40, 40), { goto: [150, 40] });
      const statuses = [runFrames(90) && walker.status];
      layer.removeTileAt(6, 6);
      layer.putTileAt(2, 0, 0);
      layer.getTileAt(1, 0).setCollision(true, false, true, false);
      statuses.push(runFrames(300) && walker.status);
      const { level } = scene.eightway.world;
      return [statuses, level.getTile([0, 0]).terrain, level.getTile([1, 0]).edges];
    });
    assert.deepEqual(seen, [["no_path", "arrived"], 1, ["left", "top"]]);
  },

  async "a scaled and shifted layer is wall where it is drawn"(page) {
    const seen = await page.evaluate(() => {
      scene.eightway.setWalls({ layers: layer.setScale(2).setPosition(-64, 32) });
      const { level } = scene.eightway.world;
      try {
        scene.eightway.start({ layers: layer.setPosition(5, 0) });
      } catch (error) {
        return [Math.round(level.castRay([0, 40], [300, 40]).position[0]), error.message];
      }
    });
    assert.equal(seen[0], 128);
    assert.match(seen[1], /not a whole number of tiles/);
  },

  async "a sprite moves evenly on a fast screen, and a teleport does not smear"(page) {
    const { steps, jumps } = await page.evaluate(() => {
      scene.eightway.start();
      const shape = sprite(0, -8);
      const actor = scene.eightway.add(shape, { feel: "instant", goto: [900, 0], offset: [0, -8] });
      runFrames(10, 144);
      const steps = Array.from({ length: 50 }, () => -shape.x + (runFrames(1, 144) && shape.x));
      actor.stop().set({ at: [500, 500] });
      const jumps = [runFrames(1, 1000) && [shape.x, shape.y]];
      shape.setPosition(20, 30);
      jumps.push(runFrames(1, 1000) && [actor.x, actor.y]);
      return { steps, jumps };
    });
    steps.forEach((step) => assert.ok(Math.abs(step - 120 / 144) < 0.01, `a step of ${step} px`));
    assert.deepEqual(jumps, [
      [500, 492],
      [20, 38],
    ]);
  },

  async "whole pixels stay whole, and within one of the actor"(page) {
    const errors = await page.evaluate(() => {
      const shape = sprite(70.3, 20.6);
      const actor = scene.eightway.add(shape, { feel: { speed: 20 }, goto: [20, 70], whole_pixels: true });
      return Array.from(
        { length: 60 },
        () => runFrames(1) && [(shape.x % 1) + (shape.y % 1), Math.abs(shape.x - actor.x)],
      );
    });
    errors.forEach(([fraction, distance]) => assert.ok(fraction === 0 && distance < 1.5));
  },

  async "a listener may destroy a sprite, and a restart frees the world"(page) {
    const seen = await page.evaluate(() => {
      const [coin, thief] = [sprite(20, 20), sprite(70, 20)];
      const { world, events } = scene.eightway;
      const target = scene.eightway.add(coin, { radius: 6 });
      const chaser = scene.eightway.add(thief, { radius: 6, within: 0, chase: target });
      let contacts = 0;
      events.on("contact", () => contacts++);
      thief.on("contact", (other) => other.destroy());
      runFrames(90);
      const before = [contacts, target.exists, chaser.status, scene.eightway.spriteOf(chaser) === thief];
      scene.scene.restart();
      runFrames(2);
      return [...before, world.isFreed, scene.eightway.world.count, events.listenerCount("contact")];
    });
    assert.deepEqual(seen, [1, false, "idle", true, true, 0, 0]);
  },

  async "a link is reported, and its jump is not smoothed"(page) {
    const { xs, links } = await page.evaluate(() => {
      scene.eightway.setWalls({ layers: layer, links: [{ from: [3, 2], to: [9, 2] }] });
      const links = [];
      const shape = sprite(24, 40).on("link", (link) => links.push(link));
      scene.eightway.add(shape, { goto: [168, 40] });
      return { xs: Array.from({ length: 240 }, () => runFrames(1, 240) && shape.x), links };
    });
    assert.deepEqual([links, xs.filter((x) => x > 64 && x < 144), xs.at(-1) > 152], [[0], [], true]);
  },

  async "a touch begins and ends once, though the other sprite is destroyed"(page) {
    const heard = await page.evaluate(() => {
      const [coin, thief, heard] = [sprite(20, 20), sprite(70, 20), []];
      scene.eightway.add(thief, { size: 12, within: 0, chase: scene.eightway.add(coin, { size: 12 }) });
      thief.on("touch_began", (other, normal) => heard.push(Math.round(normal.x)) && other.destroy());
      thief.on("touch_ended", (other) => heard.push(other === coin));
      thief.on("status", (status) => status === "idle" && heard.push(status));
      return runFrames(90) && heard.map(String).sort();
    });
    assert.deepEqual(heard, ["1", "idle", "true"]);
  },

  async "a rollback brings a sprite's actor back"(page) {
    const x = await page.evaluate(() => {
      const shape = sprite(20, 20);
      const actor = scene.eightway.add(shape, { feel: "instant", goto: [60, 20] });
      const snapshot = scene.eightway.world.save();
      actor.remove();
      runFrames(2);
      scene.eightway.world.restore(snapshot);
      return runFrames(60) && shape.x;
    });
    assert.ok(x > 55);
  },
};

for (const phaser of ["phaser", "phaser3"]) {
  test(phaser, async (context) => {
    const scripts = [`../node_modules/${phaser}/dist/phaser.min.js`, "../node_modules/eightway/eightway.js"];
    const path = join(folder, `${phaser}.html`);
    writeFileSync(path, scripts.map((script) => `<script src="${pathToFileURL(pathOf(script))}"></script>`).join(""));
    await visit(browser, pathToFileURL(path).href, async (page) => {
      assert.equal(
        await page.evaluate(`(${playScene})(Eightway, ${JSON.stringify(SHARED_SCENE)})`),
        commandHash(SHARED_SCENE),
      );
      await page.evaluate(startGame);
      for (const [name, play] of Object.entries(CASES)) {
        await page.evaluate(() => void (scene.scene.restart() && runFrames(2)));
        await context.test(name, () => play(page));
      }
    });
  });
}
