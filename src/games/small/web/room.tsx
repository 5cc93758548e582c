// The room that the hero is in, with whoever or whatever is there.
import type { ComponentChildren, VNode } from "preact";
import { capitalized, printable } from "../../../engine/text.js";
import type { Tone } from "../../../kit/play/tones.js";
import { ICONS, type Outline } from "../../../kit/web/art/icons.js";
import { type Figure, Figures, HealthBar, Icon } from "../../../kit/web/page/parts.js";
import type { Beat, StoryLog } from "../play/story.js";
import { Backdrop } from "./backdrop.js";
import { enemyIcon, signOf } from "./signs.js";

type View = Beat["view"];

export function CurrentRoom({ story }: { story: StoryLog }): VNode {
  const { view, events } = story.game.frame;
  const { hero } = view;
  const floor = "floor" in view ? view.floor : 1;
  const foe = story.enemy;
  const damageBy = (attacker: string): number[] => {
    return events.flatMap((event) =>
      event.type === "attack" && event.attacker === attacker ? [event.damage] : [],
    );
  };
  const [dealt, taken] = [damageBy("hero"), damageBy("enemy")];
  // New keys start the animations afresh: one for each room, and one for each beat.
  return (
    <div class="tableau">
      <Backdrop />
      {"floor" in view && (
        <p class="place">
          Floor {floor} of {view.floors}
        </p>
      )}
      <div key={`${floor} ${view.room}`} class="cast">
        <Actor
          side="hero"
          name={hero.name}
          icon={hero.hp > 0 ? ICONS.hero : ICONS.grave}
          tone="player"
          beat={story.length}
          strikes={dealt.length > 0}
          wounds={taken}
        >
          <HealthBar hp={hero.hp} maxHp={"maxHp" in hero ? hero.maxHp : story.mostHp} />
          <Figures figures={figuresOf(view)} />
        </Actor>
        {foe ? (
          <Actor
            side={foe.hp === 0 ? "foe slain" : "foe"}
            name={foe.name}
            icon={enemyIcon(foe.type) ?? ICONS.death}
            tone="hunting"
            beat={story.length}
            strikes={taken.length > 0}
            wounds={dealt}
          >
            <HealthBar hp={foe.hp} maxHp={foe.maxHp} />
            <Figures figures={[{ name: "Damage", value: foe.damage, icon: ICONS.attack }]} />
          </Actor>
        ) : (
          <Actor side="prop" {...propIn(story.game.frame)} beat={0} strikes={false} wounds={[]} />
        )}
      </div>
    </div>
  );
}

/** What stands in a room that has no enemy. */
function propIn({ view, events }: Beat): { name: string; icon: Outline; tone: Tone } {
  const item = events.find((event) => "item" in event)?.item;
  const kind = "here" in view ? view.here : view.rooms[view.room];
  if (kind === "item" && item) {
    return { name: item, icon: item === "potion" ? ICONS.potion : ICONS.attack, tone: "item" };
  }
  const isCleared = !kind || ["enemy", "lair", "boss"].includes(kind);
  return isCleared ? { name: "The way on", icon: ICONS.door, tone: "door" } : signOf(kind);
}

function figuresOf({ hero }: View): Figure[] {
  const attack: Figure = { name: "Attack", value: hero.attack, icon: ICONS.attack };
  if (!("focus" in hero)) {
    return [attack];
  }
  const poison: Figure = { name: "Poison", value: hero.poison, icon: ICONS.death, tone: "bad" };
  return [
    attack,
    { name: "Armor", value: hero.armor, icon: ICONS.defense },
    {
      name: "Focus",
      value: `${hero.focus}/${hero.maxFocus}`,
      icon: ICONS.look,
      tone: hero.focus === hero.maxFocus ? "key" : "strong",
    },
    { name: "Potions", value: hero.potions, icon: ICONS.potion, tone: "good" },
    { name: "Gold", value: hero.gold, icon: ICONS.gold, tone: "gold" },
    ...(hero.poison > 0 ? [poison] : []),
  ];
}

interface ActorProps {
  readonly side: string;
  readonly name: string;
  readonly icon: Outline;
  readonly tone: Tone;
  readonly beat: number;
  readonly strikes: boolean;
  readonly wounds: readonly number[];
  readonly children?: ComponentChildren;
}

function Actor({ side, name, icon, tone, beat, strikes, wounds, children }: ActorProps): VNode {
  return (
    <div class={`actor ${side}`}>
      <div key={beat} class={strikes ? "body strikes" : "body"}>
        <Icon of={icon} tone={tone} />
        <b class="wounds" aria-hidden="true">
          {wounds.map((damage) => `−${damage}`).join(" ")}
        </b>
      </div>
      <div class="plate">
        <b>{capitalized(printable(name))}</b>
        {children}
      </div>
    </div>
  );
}
