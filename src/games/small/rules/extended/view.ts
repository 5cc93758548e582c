import type { ExtendedView, ExtendedWorld } from "../../frame/extended/types.js";
import { choicesIn } from "./choices.js";
import { roomIndex } from "./rooms.js";

export function view(world: ExtendedWorld): ExtendedView {
  const { state } = world;
  const { plan, path } = state;
  const rooms = plan.doors.map((doors, index) => {
    const side = path[index];
    if (side === undefined) {
      return "ahead";
    }
    return side === null ? "skipped" : doors[side].kind;
  });
  return {
    rooms: [...rooms, "boss"],
    room: roomIndex(state),
    hero: { ...state.hero },
    enemy: state.enemy && { ...state.enemy },
    floor: state.floor,
    floors: world.setup.options.floors,
    here: state.here,
    doors: plan.doors,
    boss: plan.boss,
    path,
    choices: choicesIn(world),
  };
}
