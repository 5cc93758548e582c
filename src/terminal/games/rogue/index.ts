import type { Front } from "../../front.js";
import { plain } from "./plain.js";
import { play } from "./play.js";

export const rogueFront: Front<"rogue"> = { id: "rogue", plain, play };
