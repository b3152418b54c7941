// The games on a desktop.
import assert from "node:assert/strict";
import { find, frames, onCanvas, onPage, started, textOf, until, untilText } from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

/** @param {Page} page */
function picture(page) {
  return page.$eval("canvas", (canvas) => canvas.toDataURL());
}

/** @param {Page} page */
async function isStill(page) {
  const first = await picture(page);
  await frames(page, 10);
  return first === (await picture(page));
}

for (const game of ["football", "arena", "village"]) {
  onPage(`${game} starts from its title screen, and pauses for another window`, `?app=${game}`, async (page) => {
    assert.match(await page.title(), new RegExp(game, "i"));
    await page.keyboard.press("Enter");
    await frames(page, 3);
    await until(page, "the game ran", async () => !(await isStill(page)));
    // The title screen has a game behind it that never stops.
    const other = await page.browserContext().newPage();
    await other.bringToFront();
    await other.close();
    await page.bringToFront();
    await until(page, "the game paused", () => isStill(page));
  });
}

onPage("each visit has a new seed, unless the address fixes it", "?app=football", async (page) => {
  /** @param {string} query */
  async function pictureOfSeed(query) {
    await page.goto(new URL(`?app=football&cpu${query}`, page.url()).href);
    await started(page);
    await page.keyboard.press("KeyP");
    const corner = () => find(page, 0xa9b2cc, [0, 0, 80, 16]);
    await until(page, "the pause screen gave the seed", async () => (await corner()).count > 0);
    return corner();
  }
  assert.notDeepEqual(await pictureOfSeed(""), await pictureOfSeed(""));
  assert.deepEqual(await pictureOfSeed("&seed=7"), await pictureOfSeed("&seed=7"));
});

onPage("the arena is aimed by a mouse that is off the canvas", "?app=arena", async (page) => {
  await page.keyboard.press("Enter");
  for (const x of [170, 310]) {
    const [pageX] = await onCanvas(page, x, 0);
    await page.mouse.move(pageX, 5);
    await until(
      page,
      "the sight followed",
      async () => Math.abs((await find(page, 0xffffff, [0, 0, 400, 2])).x - x) < 2,
    );
  }
});

onPage("muting and the best score outlast a reload", "?app=arena&seed=1", async (page) => {
  const showsBest = async () => (await find(page, 0xa9b2cc, [70, 0, 80, 14])).count > 0;
  await page.keyboard.press("KeyM");
  await untilText(page, "#sound", /off/);
  await page.keyboard.press("Enter");
  await frames(page, 3);
  assert.equal(await showsBest(), false);
  await page.keyboard.down(" ");
  let angle = 0;
  await until(page, "a point was scored", async () => {
    angle += 0.4;
    await page.mouse.move(...(await onCanvas(page, 240 + 90 * Math.cos(angle), 140 + 90 * Math.sin(angle))));
    return page.evaluate(() => localStorage.getItem("eightway.best-score"));
  });
  await page.keyboard.up(" ");
  await page.reload();
  await started(page);
  assert.equal(await textOf(page, "#sound"), "Sound off");
  await page.keyboard.press("Enter");
  await until(page, "the best score was shown", showsBest);
});

onPage("no modifier is a key of a game, and a shortcut is left to the browser", "?app=football", async (page) => {
  const taken = await page.evaluate(() =>
    [{ code: "ControlRight" }, { code: "ShiftRight" }, { code: "KeyW", ctrlKey: true }, { code: "KeyW" }].map(
      (key) => !dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })),
    ),
  );
  assert.deepEqual(taken, [false, false, false, true]);
});
