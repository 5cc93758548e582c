// The process in which a user's module plays. The list of games must be loaded first.
import "./games.js";
import { serve } from "../../kit/simulation/modules/host.js";

await serve();
