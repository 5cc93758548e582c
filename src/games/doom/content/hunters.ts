export type HunterKind = "zombie" | "tracker" | "looter";

interface HunterRow {
  /** What replies call it. */
  readonly noun: string;
  /** For menus and help. It follows the name. */
  readonly habits: string;
  /** It never steps on gold or an exit, so those are safe from it. */
  readonly keepsToFloor: boolean;
}

export const HUNTERS: Readonly<Record<HunterKind, HunterRow>> = {
  zombie: {
    noun: "bot",
    habits: "wanders at random, and never steps on gold or an exit",
    keepsToFloor: true,
  },
  tracker: {
    noun: "tracker",
    habits: "hunts you on any tile, but has to stop and LOOK, as you do",
    keepsToFloor: false,
  },
  looter: {
    noun: "looter",
    habits: "races you to the gold and the exit, but rests every third turn",
    keepsToFloor: false,
  },
};

export const HUNTER_KINDS = Object.keys(HUNTERS) as readonly HunterKind[];
