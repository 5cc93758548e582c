// Thinking ahead in a fight: a beam search through the positions that the real rules give.
import { stepsApart } from "../../../../engine/grid.js";
import { Position } from "../../frame/forecast.js";
import { tileOf } from "../../frame/reading.js";
import { SEAL } from "../../frame/terrain.js";
import { costOfFight, harmAt, harmEachTurn, isDue } from "../estimates.js";
import type { Situation, Tactic } from "../situation.js";

const TURNS_AHEAD = 5;
/** The lines that are followed further after each turn. */
const BEAM = 5;
/** The search starts when a hunter is this near. */
const RANGE = 3;
/** After so many turns without a blow the search is going nowhere, and habit takes over. */
const PATIENCE = 10;

/** In a foe's blows: what a charge is worth, and each step that it takes to reach the nearest. */
const CHARGE_WORTH = 0.5;
const STEP_COST = 0.1;
/** The share of a position's worth that counts for each line through it, so that sooner is better. */
const HASTE = 0.15;

interface Line {
  readonly first: string | undefined;
  readonly position: Position;
  /** Of the positions on the way. */
  readonly banked: number;
  readonly worth: number;
}

export const searchFight: Tactic = (situation) => {
  const { view, hunters, memory } = situation;
  const isJoined = hunters.some((foe) => foe.intent || stepsApart(foe, view.player) <= RANGE);
  return isJoined && memory.turnsWaited < PATIENCE ? search(situation) : undefined;
};

/** Where this tactic would act, the search chooses instead, if it finds a way to live. */
export function withSearch(tactic: Tactic): Tactic {
  return (situation) => {
    const { turnsWaited } = situation.memory;
    const command = tactic(situation);
    if (command === undefined || turnsWaited >= PATIENCE) {
      return command;
    }
    situation.memory.turnsWaited = turnsWaited;
    return search(situation) ?? command;
  };
}

function search(situation: Situation): string | undefined {
  const root = Position.of(situation, TURNS_AHEAD);
  const blow = Math.max(1, ...situation.hunters.map(harmEachTurn));
  let lines: Line[] = [{ first: undefined, position: root, banked: 0, worth: 0 }];
  for (let turn = 0; turn < TURNS_AHEAD; turn++) {
    const next = new Map<string, Line>();
    for (const line of lines) {
      for (const longer of extend(situation, line, blow)) {
        // Lines that end on one tile with one worth are taken for the same.
        const key = `${tileOf(longer.position.player)} ${longer.worth - longer.banked}`;
        if (longer.worth > (next.get(key)?.worth ?? Number.NEGATIVE_INFINITY)) {
          next.set(key, longer);
        }
      }
    }
    lines = [...next.values()].sort((a, b) => b.worth - a.worth).slice(0, BEAM);
  }
  const first = lines[0]?.first;
  if (first !== undefined) {
    const hasStruck = hpOfFoes(root.after(first)) < hpOfFoes(root);
    situation.memory.turnsWaited = hasStruck ? 0 : situation.memory.turnsWaited + 1;
  }
  return first;
}

/** By each command that the player lives through. A fight that is won stays as it is. */
function extend({ level }: Situation, line: Line, blow: number): Line[] {
  const lineTo = (position: Position, command: string): Line => {
    const worth = worthOf(position, blow);
    const banked = line.banked + HASTE * worth;
    return { first: line.first ?? command, position, banked, worth: banked + worth };
  };
  if (hpOfFoes(line.position) === 0) {
    return [lineTo(line.position, "wait")];
  }
  return line.position.commands
    .map((command) => lineTo(line.position.after(command), command))
    .filter(
      ({ position: { player } }) => player.hp > 0 && level.terrainAt(tileOf(player)) !== SEAL,
    );
}

function hpOfFoes({ creatures }: Position): number {
  return creatures.reduce((sum, { hostile, hp }) => sum + (hostile ? hp : 0), 0);
}

/** The hp that the player can hope to have once the fight is over. */
function worthOf({ player, creatures, charges, turn }: Position, blow: number): number {
  const foes = creatures.filter(({ hostile, mood }) => hostile && mood !== "asleep");
  let worth = player.hp + charges * CHARGE_WORTH * blow;
  if (foes.length === 0) {
    return worth;
  }
  worth -= costOfFight(player, foes, 0.5);
  worth -=
    0.4 *
    harmAt(
      player,
      foes.filter((foe) => !foe.intent && isDue(foe, player, turn)),
    );
  worth -= STEP_COST * blow * Math.min(...foes.map((foe) => stepsApart(foe, player)));
  for (const foe of foes) {
    worth -= harmEachTurn(foe) * (0.5 + foe.hp / foe.maxHp);
  }
  return worth;
}
