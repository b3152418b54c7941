// The keyboard, and the mouse or a finger on the canvas.

/** @typedef {import("./engine.js").Engine} Engine */

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} screen
 */
export function listenToKeys(engine, screen) {
  let rightControlHeld = false; // it is a player's button, and not the start of a shortcut

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} down
   */
  function send(event, down) {
    rightControlHeld = event.code === "ControlRight" ? down : rightControlHeld;
    const isShortcut = event.metaKey || event.altKey || (event.ctrlKey && !rightControlHeld);
    const isForGame = (event.target === screen || event.target === document.body) && !isShortcut;
    engine.pass(event.code);
    if ((isForGame || !down) && engine.c.set_key(down) && isForGame) {
      event.preventDefault();
    }
  }

  addEventListener("keydown", (event) => send(event, true));
  addEventListener("keyup", (event) => send(event, false));
  addEventListener("blur", () => {
    rightControlHeld = false;
    engine.c.lose_focus();
  });

  // A control that was worked by the mouse hands the keys back. One that was reached with Tab keeps them.
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true));
  addEventListener("keydown", () => (byPointer = false));
  for (const type of ["click", "change"]) {
    addEventListener(type, (event) => {
      const isDone =
        type === "change" || event.target instanceof HTMLInputElement || event.target instanceof HTMLButtonElement;
      if (byPointer && isDone) {
        screen.focus({ preventScroll: true });
      }
    });
  }
}

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} screen
 */
export function listenToMouse(engine, screen) {
  /** @param {PointerEvent} event */
  function send(event) {
    if (event.type === "pointerdown") {
      screen.setPointerCapture(event.pointerId);
    }
    if (event.type !== "pointercancel") {
      const place = screen.getBoundingClientRect();
      const scale = screen.width / place.width;
      engine.c.set_mouse_position((event.clientX - place.left) * scale, (event.clientY - place.top) * scale);
    }
    engine.c.set_mouse_button(0, (event.buttons & 1) !== 0);
    engine.c.set_mouse_button(1, (event.buttons & 2) !== 0);
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    screen.addEventListener(type, send);
  }
  screen.addEventListener("contextmenu", (event) => event.preventDefault());
}
