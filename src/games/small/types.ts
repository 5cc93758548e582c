import type { CommandLine } from "../../engine/command-line.js";
import type { SmallContent } from "./content/types.js";
import type { Classic } from "./frame/classic/types.js";
import type { Extended } from "./frame/extended/types.js";
import type { SmallInput } from "./options.js";

type Either = Classic | Extended;

/** The game under either set of rules. An extended view is one that has `floor`. */
export interface Small {
  id: "small";
  input: SmallInput;
  options: Either["options"];
  content: SmallContent;
  state: Either["state"];
  cache: null;
  command: CommandLine;
  event: Either["event"];
  view: Either["view"];
}
