import {
  CONTENT_OPTION,
  type ContentInput,
  type InputOf,
  type OptionsOf,
  type OptionTable,
} from "../../engine/options.js";

const EXTENDED = ["rules", "extended"] as const;

export const OPTIONS = {
  rules: {
    kind: "choice",
    choices: ["classic", "extended"],
    default: "classic",
    help: "extended has choices, gold and floors",
    label: "Rules",
  },
  floors: {
    kind: "number",
    low: 1,
    high: 20,
    default: 3,
    onlyWith: EXTENDED,
    help: "how many floors lie ahead",
    label: "Floors",
  },
  auto: {
    kind: "switch",
    onlyWith: EXTENDED,
    bringsBot: true,
    help: "the tactician makes the choices, and the story tells itself",
  },
  content: CONTENT_OPTION,
} as const satisfies OptionTable;

export type SmallInput = InputOf<typeof OPTIONS>;

export type ClassicOptions = ContentInput & { rules: "classic" };

export type ExtendedOptions = OptionsOf<typeof OPTIONS> & { rules: "extended" };
