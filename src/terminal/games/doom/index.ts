import type { Front } from "../../front.js";
import { plain } from "./plain.js";
import { play } from "./play.js";

export const doomFront: Front<"doom"> = { id: "doom", plain, play };
