// Plays the site in headless Chromium, as scripts/web serves it. CHROMIUM names a browser that is not on the PATH.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

/** Chromium's own traffic has no part in these tests. */
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The shirts of the playground's player and pilot. */
const PLAYER = [0xed, 0x64, 0x68];
const PILOT = [0x57, 0xbe, 0xf0];

/** @type {import("node:child_process").ChildProcess} */
let server;
/** @type {import("playwright-core").Browser} */
let browser;
let site = "";

before(async () => {
  const script = fileURLToPath(new URL("../../scripts/web", import.meta.url));
  const serving = spawn(script, ["--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  server = serving;
  for await (const line of createInterface(serving.stdout)) {
    site = /http:\S+/.exec(line)?.[0] ?? "";
    break;
  }
  assert.ok(site, "scripts/web prints its address");
  const executablePath =
    process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString().trim();
  browser = await chromium.launch({ executablePath, args: QUIET });
});

after(async () => {
  server?.kill();
  await browser?.close();
});

/**
 * A test on a page of its own, which also fails if the console shows an error or a warning.
 * @param {string} name
 * @param {string} query
 * @param {(page: Page) => Promise<void>} play
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
function onPage(name, query, play, device = { viewport: { width: 1100, height: 800 } }) {
  test(name, async () => {
    const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      // Only these tests read pixels back, which Chromium remarks on.
      if (["error", "warning"].includes(message.type()) && !message.text().includes("willReadFrequently")) {
        faults.push(message.text());
      }
    });
    try {
      await page.goto(site + query);
      await page.locator("body[data-app], #failure:visible").first().waitFor();
      assert.deepEqual(faults, []);
      await frames(page, 3);
      await play(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/**
 * @param {Page} page
 * @param {number} count
 */
async function frames(page, count) {
  await page.evaluate(async (left) => {
    while (left-- > 0) {
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

/**
 * Waits by the frame and not by the clock, so a busy machine fails nothing.
 * @param {Page} page
 * @param {string} what
 * @param {() => Promise<boolean>} holds
 */
async function until(page, what, holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 300, `never saw that ${what}`);
    await frames(page, 3);
  }
}

/**
 * The mean place of a colour in the playground's field, in the canvas's pixels.
 * @param {Page} page
 * @param {number[]} colour
 */
function find(page, colour) {
  return page.evaluate((wanted) => {
    const data = document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 480, 340).data ?? [];
    const sum = { x: 0, y: 0, count: 0 };
    for (let at = 0; at < data.length / 4; at++) {
      if (wanted.every((level, channel) => data[4 * at + channel] === level)) {
        Object.assign(sum, { x: sum.x + (at % 480), y: sum.y + at / 480, count: sum.count + 1 });
      }
    }
    return { x: sum.x / sum.count, y: sum.y / sum.count };
  }, colour);
}

/**
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 * @param {() => Promise<unknown>} steer
 */
async function assertPlayerGoes(page, x, y, steer) {
  const start = await find(page, PLAYER);
  await steer();
  await until(page, "the player moved", async () => {
    const now = await find(page, PLAYER);
    return (now.x - start.x) * x + (now.y - start.y) * y > 25;
  });
}

/**
 * Where a pixel of the playground's canvas is on the page.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 * @returns {Promise<[number, number]>}
 */
async function onCanvas(page, x, y) {
  const place = await page.locator("#screen").boundingBox();
  assert.ok(place);
  return [place.x + (x * place.width) / 640, place.y + (y * place.width) / 640];
}

/**
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
async function assertPilotReaches(page, x, y) {
  await until(page, "the pilot arrived", async () => {
    const now = await find(page, PILOT);
    return Math.hypot(now.x - x, now.y - y) < 6;
  });
}

/** @param {Page} page */
function picture(page) {
  return page.evaluate(() => document.querySelector("canvas")?.toDataURL());
}

onPage("keys move the player, and the plot shows the speed", "", async (page) => {
  await assertPlayerGoes(page, 1, 0, () => page.keyboard.down("ArrowRight"));
  await page.locator("#legend", { hasText: /you [1-9]\d* px\/s/ }).waitFor();
  await page.keyboard.up("ArrowRight");
  await assertPlayerGoes(page, 0, -1, () => page.keyboard.down("KeyW"));
});

onPage("a click sends the pilot, with a sound", "", async (page) => {
  await page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = function () {
      document.body.dataset.loudest = String(this.buffer?.getChannelData(0).reduce((a, b) => Math.max(a, b)));
    };
  });
  await until(page, "a sound played", async () => {
    await page.mouse.click(...(await onCanvas(page, 120, 200)));
    return Number(await page.locator("body").getAttribute("data-loudest")) > 0.05;
  });
  await assertPilotReaches(page, 120, 200);
});

onPage("a slider changes the feel, the C and the address, which outlasts a reload", "", async (page) => {
  await page.getByRole("slider", { name: "Friction mu" }).fill("0.05");
  await page.getByText("any", { exact: true }).click();
  await page.waitForURL(`${site}?mu=0.05&ways=any`);
  await page.reload();
  await page.locator("#code", { hasText: "def.friction = 0.05f;" }).waitFor();
  await page.getByRole("button", { name: "Copy as C" }).click();
  await page.getByText("Copied", { exact: true }).waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /def.friction = 0.05f;.*EW_WAYS_ANY/s);
});

onPage("the keys go back to the game after a slider is clicked", "", async (page) => {
  await page.getByRole("slider", { name: "Acceleration A" }).click({ position: { x: 40, y: 8 } });
  await assertPlayerGoes(page, -1, 0, () => page.keyboard.down("ArrowLeft"));
});

onPage("a damaged address falls back on values in range", "?app=none&page=none&a=1e99&mu=fast&demo=7", async (page) => {
  assert.equal(await page.getByRole("slider", { name: "Acceleration A" }).inputValue(), "2");
  assert.equal(await page.getByRole("slider", { name: "Friction mu" }).inputValue(), "0.1");
});

onPage("every page opens, and the list follows the keys", "", async (page) => {
  const names = await page
    .locator("#page option")
    .evaluateAll((options) => options.map((o) => o.getAttribute("value")));
  assert.ok(names.includes("crowd"));
  for (const name of [...names.slice(1), names[0]]) {
    await page.keyboard.press("KeyE");
    await until(page, `${name} opened`, async () => (await page.locator("#page").inputValue()) === name);
  }
});

onPage("a gamepad moves the player", "", async (page) => {
  const plugIn = () => {
    Object.assign(navigator, { getGamepads: () => [null, { index: 1, axes: [0, 1, 0, 0], buttons: [] }] });
  };
  await assertPlayerGoes(page, 0, 1, () => page.evaluate(plugIn));
});

onPage(
  "on a phone, a stick on the glass moves the player and a tap sends the pilot",
  "",
  async (page) => {
    await page.touchscreen.tap(...(await onCanvas(page, 120, 200)));
    await assertPilotReaches(page, 120, 200);
    const stick = await page.locator('[data-stick="0"]').boundingBox();
    assert.ok(stick);
    const glass = await page.context().newCDPSession(page);
    const touchPoints = [{ x: stick.x + stick.width * 0.9, y: stick.y + stick.height / 2 }];
    await assertPlayerGoes(page, 1, 0, () =>
      glass.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }),
    );
  },
  { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true },
);

for (const game of ["football", "arena"]) {
  onPage(`${game} starts from its title screen, runs and pauses`, `?app=${game}`, async (page) => {
    assert.match(await page.title(), new RegExp(game, "i"));
    await page.keyboard.press("Enter");
    const isStill = async () => {
      const first = await picture(page);
      await frames(page, 20);
      return first === (await picture(page));
    };
    await until(page, "the game ran", async () => !(await isStill()));
    // The title screen has a game behind it that never stops.
    await page.keyboard.press("KeyP");
    await until(page, "the game paused", isStill);
  });
}
