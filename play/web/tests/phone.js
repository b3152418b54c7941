// The playground and the games at the size of a phone, by touch.
import assert from "node:assert/strict";
import {
  assertPilotReaches,
  assertPlayerGoes,
  frames,
  onCanvas,
  onPage,
  PHONE,
  PHONE_ON_ITS_SIDE,
  placeOf,
  slider,
  textOf,
  untilText,
} from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

/**
 * Each of these that is shown is all on the screen, and touches no other.
 * @param {Page} page
 * @param {string} selector
 */
async function assertApart(page, selector) {
  const { width = 0, height = 0 } = page.viewport() ?? {};
  const places = await page.$$eval(selector, (all) =>
    all
      .filter((found) => found.checkVisibility({ visibilityProperty: true }))
      .map((found) => /** @type {DOMRect} */ (found.getBoundingClientRect().toJSON())),
  );
  assert.ok(places.length >= 2);
  for (const [index, a] of places.entries()) {
    assert.ok(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height, `${index} is off the screen`);
    for (const b of places.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      assert.ok(Math.min(across, down) < 0.5, `${index} overlaps`);
    }
  }
}

/**
 * @param {Page} page
 * @param {string} selector
 */
async function tap(page, selector) {
  const { x, y, width, height } = await placeOf(page, selector);
  await page.touchscreen.tap(Math.round(x + width / 2), Math.round(y + height / 2));
  await frames(page, 3);
}

const TOUCH_CONTROLS = "#touch button, #touch .stick, header button, nav a";

for (const [held, viewport] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  /**
   * @param {string} name
   * @param {string} query
   * @param {(page: Page) => Promise<void>} play
   */
  const onPhone = (name, query, play) =>
    onPage(
      `on a phone ${held}, ${name}`,
      query,
      async (page) => {
        await tap(page, "h1"); // a first touch brings up the controls where the browser does not announce a touch screen
        await play(page);
      },
      viewport,
    );

  onPhone("the playground is read and worked by touch, with its sliders in view", "", async (page) => {
    await page.touchscreen.tap(...(await onCanvas(page, 200, 90)));
    await assertPilotReaches(page, 200, 90);
    assert.match(await textOf(page, "#hints"), /^Stick move\s*Tap send pilot\s*Button dash$/);
    assert.match(await textOf(page, "#page-text"), /same eight-way pad/);
    await assertApart(page, `${TOUCH_CONTROLS}, ${slider("Acceleration A")}, ${slider("Friction mu")}`);

    const stick = await placeOf(page, '[data-stick="0"]');
    await assertPlayerGoes(page, 1, 0, () =>
      page.touchscreen.touchStart(Math.round(stick.right - 10), Math.round(stick.y + stick.height / 2)),
    );
    await page.touchscreen.touchEnd();
    await tap(page, "#next-page");
    await untilText(page, '.large [data-button="1"]', /again/i);
  });

  onPhone("football's buttons say what they do and how they stand", "?app=football", async (page) => {
    await untilText(page, '[data-button="0"]', /Choose/);
    await tap(page, '[data-button="0"]');
    await untilText(page, '[data-button="0"]', /Kick/);
    await untilText(page, '.small [data-button="1"]', /Plans off/);
    await tap(page, '.small [data-button="1"]');
    await untilText(page, '.small [data-button="1"]', /Plans on/);
    await assertApart(page, TOUCH_CONTROLS);
  });

  onPhone("the arena has two sticks and a pause button", "?app=arena", async (page) => {
    await tap(page, '[data-button="0"]');
    await untilText(page, '[data-stick="1"]', /Fire/);
    await untilText(page, '[data-button="9"]', /Pause/);
    await assertApart(page, TOUCH_CONTROLS);
  });

  onPhone("the village has a button to dash", "?app=village", async (page) => {
    await tap(page, '[data-button="0"]');
    await untilText(page, '[data-button="0"]', /Dash/);
    await assertApart(page, TOUCH_CONTROLS);
  });
}
