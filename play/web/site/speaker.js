// Plays the samples that the engine makes.
import { byId } from "./dom.js";

export class Speaker {
  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {AudioContext | null} */
    this.audio = null;
    this.button = byId("sound", HTMLButtonElement);
    this.button.addEventListener("click", () => engine.c.set_muted(!engine.c.is_muted()));

    // Browsers allow sound only after the user has done something.
    for (const type of ["keydown", "pointerup"]) {
      addEventListener(type, () => {
        this.audio ??= new AudioContext();
        this.audio.resume().catch(() => undefined); // with no sound device, the game goes on in silence
      });
    }
  }

  play() {
    const { c } = this.engine;
    const pressed = String(!c.is_muted());
    if (this.button.getAttribute("aria-pressed") !== pressed) {
      this.button.setAttribute("aria-pressed", pressed);
    }
    const length = c.take_sound();
    if (length > 0 && this.audio?.state === "running") {
      const buffer = new AudioBuffer({ length, sampleRate: c.sample_rate() });
      buffer.copyToChannel(new Float32Array(c.memory.buffer, c.samples(), length), 0);
      const source = new AudioBufferSourceNode(this.audio, { buffer });
      source.connect(this.audio.destination);
      source.start();
    }
  }
}
