// What must hold after every command. Each gets the frames before and after it, and the state after.

import { kindOf } from "../../../../src/games/rogue/content/kinds.js";
import { GRID, isFlyable, isWalkable, SEAL } from "../../../../src/games/rogue/frame/terrain.js";

const isDistinct = (values) => new Set(values).size === values.length;
const eventsOf = (frame, ...types) => frame.events.filter(({ type }) => types.includes(type));
const stepsApart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Events that change the player's hp, as a step from one figure to the next. */
function hpAfter(hp, event, { player, inventory }) {
  if (event.target === "player") {
    return Math.max(0, hp - event.damage);
  }
  if (event.type === "sacrifice") {
    return Math.min(hp, player.maxHp);
  }
  const renews = event.type === "levelUp" && !inventory.some(({ curse }) => curse === "hollow");
  return renews ? player.maxHp : hp + (event.healed ?? event.amount ?? 0);
}

export const INVARIANTS = {
  "an offered command is accepted, and takes one turn": ({ before, after }) => {
    return after.turn === before.turn + 1 && eventsOf(after, "refused").length === 0;
  },

  "a tile holds one creature, and none is in a wall or walks on air": ({ state }) => {
    const { level, player } = state;
    const isGrounded = ({ at, traits = [] }) => {
      return (traits.includes("flying") ? isFlyable : isWalkable)(level.tiles, at);
    };
    const all = [player, ...level.creatures];
    return isDistinct(all.map(({ at }) => at)) && [...all, ...level.items].every(isGrounded);
  },

  "hp is within its bounds, and only the dead have none": ({ state, after }) => {
    const { hp, maxHp } = state.player;
    const isSound = (creature) => creature.hp > 0 && creature.hp <= creature.maxHp;
    const hasDied = eventsOf(after, "death").length === 1;
    return hp >= 0 && hp <= maxHp && (hp === 0) === hasDied && state.level.creatures.every(isSound);
  },

  "a blow obeys the damage formula": ({ after }) => {
    return eventsOf(after, "attack").every(({ attack, defense, damage }) => {
      return damage === Math.max(1, attack - defense);
    });
  },

  "the events account for the player's hp": ({ before, after }) => {
    const { hp } = after.view.player;
    const told = after.events.reduce(
      (sum, event) => hpAfter(sum, event, after.view),
      before.view.player.hp,
    );
    return hp === told || eventsOf(after, "levelUp").length > 1;
  },

  "the events account for the player's experience": ({ before, after }) => {
    const gained = eventsOf(after, "kill").reduce((sum, { xp }) => sum + xp, 0);
    return after.view.player.xp === before.view.player.xp + gained;
  },

  "the first blow does what the view foretold": ({ before, after }) => {
    const [first] = after.events;
    const foe = before.view.creatures.find(({ id }) => id === first.target);
    return first.type !== "attack" || first.damage === foe.damageFromYou;
  },

  "a passive creature never hunts or strikes": ({ after, content }) => {
    const blows = eventsOf(after, "attack").filter(({ target }) => target === "player");
    const isHostile = ({ creature }) => kindOf(content, creature).hostile;
    return (
      blows.every(isHostile) && after.view.creatures.every((foe) => foe.hostile || !foe.hunting)
    );
  },

  "what is announced was in the last frame when it lands": ({ before, after }) => {
    return eventsOf(after, "shot", "charged", "burst", "blinked", "shrieked", "onslaught").every(
      (deed) => {
        return before.view.creatures.some(({ id, intent }) => id === deed.id && intent);
      },
    );
  },

  "ids are unique, and leave no gaps that would tell of unseen creatures": (turn) => {
    const { after, state, idsTold } = turn;
    const ids = state.level.creatures.map(({ id }) => id).filter((id) => id > 0);
    for (const { id } of [...after.events, ...after.view.creatures]) {
      idsTold.add(id);
    }
    idsTold.delete(undefined);
    return isDistinct(ids) && idsTold.size === state.creaturesSeen && !idsTold.has(0);
  },

  "nothing is in a sealed tomb but its prizes, and only they and a vault's have a price": ({
    state,
  }) => {
    const { tiles, tombs, creatures, items } = state.level;
    const buried = tombs.flatMap(({ floor }) => floor);
    const sealed = tombs.flatMap(({ seal, floor }) => (tiles[seal] === SEAL ? floor : []));
    return (
      [state.player, ...creatures].every(({ at }) => !sealed.includes(at)) &&
      items.every(({ at, price }) => price || !sealed.includes(at)) &&
      items.filter(({ at, price }) => price && !buried.includes(at)).length <= 1
    );
  },

  "marks lie on known tiles": ({ after: { view } }) => {
    const marks = view.creatures.flatMap(({ intent }) => intent?.tiles ?? []);
    return marks.every(({ x, y }) => !"# ".includes(view.map[y][x]));
  },

  "the map is true where it is in sight": ({ after: { view }, state }) => {
    return view.visible.every((tile) => {
      return view.map[GRID.y(tile)].charCodeAt(GRID.x(tile)) === state.level.tiles[tile];
    });
  },

  "the text has no blanks, and each line is a sentence": ({ after }) => {
    return after.text.every((line) => {
      return /^[A-Z].*[.!?]$/.test(line) && !/undefined|null|NaN|Infinity|\[object| {2}/.test(line);
    });
  },

  '"It dies" follows the harm to the one that dies': ({ after: { events } }) => {
    return events.every(
      ({ type, id }, index) => type !== "kill" || events[index - 1]?.target === id,
    );
  },

  "the ending is the last event": ({ after }) => {
    return (after.status !== "playing") === ["death", "escape"].includes(after.events.at(-1).type);
  },

  "slots are in order, and at most one weapon and one armor is equipped": ({ after }) => {
    const { inventory } = after.view;
    const isInOrder = inventory.every(({ slot, count }, index) => {
      return count > 0 && slot > (inventory[index - 1]?.slot ?? 0);
    });
    return (
      isInOrder && isDistinct(inventory.filter((stack) => stack.equipped).map(({ kind }) => kind))
    );
  },

  "a player who is not in a web can move or attack": ({ after }) => {
    const { player, creatures } = after.view;
    const moves = after.commands.filter((command) => command.startsWith("move"));
    const foesBeside = creatures.filter((creature) => stepsApart(creature, player) === 1);
    const least = Math.max(foesBeside.length, player.conditions.stuck ? 0 : 1);
    return after.status !== "playing" || moves.length >= least;
  },
};
