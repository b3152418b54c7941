// Starts the app that the address names, and runs its frames.
import { all, byId, contextOf } from "./dom.js";
import { Engine } from "./engine.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeys, listenToMouse } from "./input.js";
import { Speaker } from "./speaker.js";
import { Tuning } from "./tuning.js";

const screen = byId("screen", HTMLCanvasElement);

/**
 * Centres the canvas at a whole number of the screen's pixels to each of its own. Where that number would be 1 it
 * fills the stage instead, since a game on a phone must be large enough to play.
 */
function fitScreen() {
  const stage = byId("stage", HTMLElement);
  const fit = Math.min(stage.clientWidth / screen.width, stage.clientHeight / screen.height) * devicePixelRatio;
  const scale = (fit >= 2 ? Math.floor(fit) : fit) / devicePixelRatio;
  Object.assign(screen.style, {
    imageRendering: fit >= 2 ? "pixelated" : "auto",
    width: `${screen.width * scale}px`,
    height: `${screen.height * scale}px`,
    left: `${Math.floor((stage.clientWidth - screen.width * scale) / 2)}px`,
    top: `${Math.floor((stage.clientHeight - screen.height * scale) / 2)}px`,
  });
}

/** @param {Engine} engine */
function startApp(engine) {
  const query = new URLSearchParams(location.search);
  const seed = query.has("seed") ? Number(query.get("seed")) : 1;
  engine.pass(query.get("app") ?? "");
  const failure = engine.text(engine.c.start(seed, query.has("cpu")));
  if (failure) {
    throw new Error(failure);
  }
  return engine.text(engine.c.app_name());
}

/**
 * @param {Engine} engine
 * @param {string} app
 */
function dressPage(engine, app) {
  document.title = engine.text(engine.c.app_title());
  document.body.dataset.app = app;
  all(`nav [data-app="${app}"]`).forEach((link) => link.setAttribute("aria-current", "page"));
  all("[data-only]").forEach((part) => (part.hidden = !part.dataset.only?.split(" ").includes(app)));
  screen.width = engine.c.canvas_width();
  screen.height = engine.c.canvas_height();
  new ResizeObserver(fitScreen).observe(byId("stage", HTMLElement));
  screen.focus({ preventScroll: true });
}

/** @param {unknown} error */
function showFailure(error) {
  const notice = byId("failure", HTMLElement);
  notice.textContent = `Eightway has stopped: ${error instanceof Error ? error.message : error}`;
  notice.hidden = false;
  console.error(error);
}

/** @returns {Promise<number>} the time of the next frame, in ms */
function nextFrame() {
  return new Promise(requestAnimationFrame);
}

async function run() {
  const engine = await Engine.load();
  const app = startApp(engine);
  dressPage(engine, app);
  listenToKeys(engine, screen);
  listenToMouse(engine, screen);
  const gamepads = new Gamepads(engine);
  const speaker = new Speaker(engine);
  const tuning = app === "playground" ? new Tuning(engine) : null;
  const context = contextOf(screen);

  for (let before = await nextFrame(); ;) {
    const now = await nextFrame();
    gamepads.poll();
    for (let due = engine.c.ticks_due((now - before) / 1000); due > 0; due--) {
      engine.c.tick();
      tuning?.tick();
    }
    before = now;
    speaker.play();
    context.putImageData(engine.paint(), 0, 0);
    tuning?.show();
  }
}

run().catch(showFailure);
