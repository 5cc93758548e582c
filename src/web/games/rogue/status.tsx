import type { VNode } from "preact";
import type { RogueView } from "../../../games/rogue/frame.js";
import { describeWayOut } from "../../../ui/rogue/hero.js";
import { ICONS } from "../../art/icons.js";
import { Figures, HealthBar } from "../../page/parts.js";

export function Status({ view }: { view: RogueView }): VNode {
  const { player } = view;
  return (
    <div class="status">
      <p class="place">Depth {view.depth}</p>
      <HealthBar hp={player.hp} maxHp={player.maxHp} />
      <Figures
        figures={[
          { name: "Attack", value: player.attack, icon: ICONS.attack },
          { name: "Defense", value: player.defense, icon: ICONS.defense },
          { name: "Level", value: player.level, icon: ICONS.trophy },
          { name: "Stake", value: player.xp, icon: ICONS.gold, tone: "gold" },
          { name: "Exit", value: describeWayOut(view, false), icon: ICONS.daylight },
          { name: "Wrath", value: view.wrath, icon: ICONS.death, tone: "bad" },
        ]}
      />
    </div>
  );
}
