// What each thread of a simulation runs. The list of games must be loaded first.
import "./games.js";

export { default, teardown } from "../../kit/simulation/worker.js";
