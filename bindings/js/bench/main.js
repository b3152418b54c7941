// Usage: node bench/main.js [MAP]..., where each is in the Moving AI format. `scripts/bench js` builds and runs it.
import { raceCrowds } from "./crowds.js";
import { ROUNDS } from "./measure.js";
import { raceRoutes } from "./routes.js";

console.log(`JavaScript, in Node ${process.versions.node}. Processor time, and the best of ${ROUNDS} rounds.\n`);
raceCrowds();
console.log();
raceRoutes(process.argv.slice(2));
