import type { VNode } from "preact";
import { ICONS } from "../../../kit/web/art/icons.js";
import { Figures, HealthBar } from "../../../kit/web/page/parts.js";
import type { RogueView } from "../frame/view.js";
import { describeWayOut } from "../play/hero.js";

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
