// What the benchmarks share.

/**
 * The quickest counts. During the first few, the engine is still optimising on other threads. Do not force a collection
 * between them: it costs EasyStar its optimised code, and doubles its time.
 */
export const ROUNDS = 8;

/**
 * The processor time that some work takes, in ms.
 * @param {() => void} work
 */
export function processorTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * The least that each heat returns. They take turns, so that a busy moment does not fall on one alone.
 * @param {(() => number)[]} heats
 */
export function race(heats) {
  const rounds = Array.from({ length: ROUNDS }, () => heats.map((heat) => heat()));
  return heats.map((_, i) => Math.min(...rounds.map((times) => times[i])));
}

/**
 * Numbers from 0 to 1.
 * @param {number} state
 */
export function seededRandom(state) {
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * @param {string} name
 * @param {(string | number)[]} cells
 */
export function printRow(name, ...cells) {
  const texts = cells.map((cell) => (typeof cell === "number" ? cell.toPrecision(3) : cell).padStart(12));
  console.log(name.padEnd(34) + texts.join(""));
}
