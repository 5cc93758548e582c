// The line of the hero's fortunes, beat by beat.
import type { VNode } from "preact";
import { describeChance } from "../../../ui/small/chance.js";
import type { Tale } from "./tale.js";

/** A young story takes only the start of the line's width. */
const LEAST_BEATS = 16;

export function Fortunes({ tale }: { tale: Tale }): VNode {
  const { hero } = tale.game.frame.view;
  // Where there are choices, the chance depends on who makes them.
  if ("maxHp" in hero) {
    const shares = tale.beats.map(({ view }) => Math.max(0, view.hero.hp) / tale.mostHp);
    return <Line name="Health so far" figure={`${hero.hp} hp`} shares={shares} />;
  }
  const chances = tale.chances();
  if (!chances) {
    return <p class="fortunes note">Too many outcomes for exact odds.</p>;
  }
  const [now = 0, before = now] = chances.toReversed();
  const isSame = describeChance(before) === describeChance(now);
  const change = isSame ? "" : `${now > before ? "up" : "down"} from ${describeChance(before)}`;
  return (
    <Line name="Chance to win" figure={describeChance(now)} change={change} shares={chances} />
  );
}

function Line(props: { name: string; figure: string; change?: string; shares: number[] }): VNode {
  const { name, figure, change, shares } = props;
  const stride = 100 / Math.max(LEAST_BEATS, shares.length - 1);
  const points = shares.map((share, beat) => `${beat * stride},${100 - share * 100}`);
  return (
    <div class="fortunes">
      <p>
        {name} <b>{figure}</b> <small>{change}</small>
      </p>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${name}, beat by beat`}
      >
        <path class="rule" d="M0 0H100M0 50H100M0 100H100" />
        <path class="area" d={`M0,100 ${points.join(" ")}V100z`} />
        <polyline class="line" points={points.join(" ")} />
        <path class="now" d={`M${points.at(-1)}h0.01`} />
      </svg>
    </div>
  );
}
