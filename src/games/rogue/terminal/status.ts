// The top row: the player's figures.

import type { Frame } from "../../../engine/game.js";
import { healthTone, type Tone } from "../../../kit/play/tones.js";
import { type Line, lineWidth } from "../../../kit/terminal/screen/canvas.js";
import { healthBar, joined } from "../../../kit/terminal/screen/parts.js";
import type { TrialView } from "../frame/view.js";
import { describeClock, describeTask } from "../frame/wording/trials.js";
import { describeWayOut } from "../play/hero.js";
import type { Rogue } from "../types.js";

const BAR_WIDTHS = [10, 6, 4];

/** The fullest form that fits: words, then the bar, then the gaps give way to deep figures. */
export function statusLine(frame: Frame<Rogue>, width: number): Line {
  const { view } = frame;
  if (view.trial) {
    return trialLine(frame, view.trial, width);
  }
  const { depth, player, wrath } = view;
  const { hp, maxHp } = player;
  const build = (barWidth: number, isWordy: boolean, gap: number, isSplit = true): Line => {
    const health = `${String(hp).padStart(String(maxHp).length)}/${maxHp}`;
    const bar = barWidth > 0 ? [healthBar(hp, maxHp, barWidth)] : [];
    const goal: Line = isWordy ? [[` (next at ${player.nextLevelXp})`, "faint"]] : [];
    const treasure = view.stake - player.xp;
    const part: Line = treasure > 0 && isSplit ? [[` ($${treasure})`, "plain"]] : [];
    const figures = [
      figure("Depth", depth),
      joined([figure("HP", health, healthTone(hp, maxHp)), ...bar], 1),
      figure("Atk", player.attack),
      figure("Def", player.defense),
      [...figure("Lv", player.level), ...goal],
      [...figure(isWordy ? "Score at stake" : "Stake", view.stake, "gold"), ...part],
      figure("Exit", describeWayOut(view, isWordy)),
      figure("Wrath", wrath),
    ];
    return joined(figures, gap);
  };
  const forms = [
    build(10, true, 2),
    ...BAR_WIDTHS.map((barWidth) => build(barWidth, false, 2)),
    build(4, false, 1),
    build(0, false, 1),
  ];
  return forms.find((line) => lineWidth(line) <= width) ?? build(0, false, 1, false);
}

function trialLine(
  { view: { player }, turn, status }: Frame<Rogue>,
  trial: TrialView,
  width: number,
): Line {
  const { hp, maxHp } = player;
  const build = (bar: readonly Line[]): Line => {
    const figures = [
      joined([figure("HP", `${hp}/${maxHp}`, healthTone(hp, maxHp)), ...bar], 1),
      figure("Atk", player.attack),
      figure("Def", player.defense),
      figure("Turn", describeClock(trial, turn)),
      ...(trial.par === null ? [] : [figure("Par", trial.par)]),
      [[describeTask(trial, status === "won"), "gold"]] as const,
    ];
    return joined(figures, 2);
  };
  const full = build([healthBar(hp, maxHp, 10)]);
  return lineWidth(full) <= width ? full : build([]);
}

function figure(label: string, value: string | number, tone: Tone = "strong"): Line {
  return [
    [`${label} `, "plain"],
    [String(value), tone],
  ];
}
