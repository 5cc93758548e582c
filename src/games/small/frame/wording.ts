// How the story is put together, under either set of rules.
import type { WordingContext } from "../../../engine/game.js";
import { hashText } from "../../../engine/hash.js";
import { memoByText } from "../../../engine/memo.js";
import { capitalized } from "../../../engine/text.js";
import type { Small } from "../types.js";
import { PROSE } from "./prose.js";

export type Blanks = Readonly<Record<string, string | number>>;

export const GAME_OVER = "Game Over.";

export function verdictOn(hero: string): string {
  return `${hero} has beaten the dungeon!`;
}

/**
 * The seed picks where each list starts, and `count` walks on from there, so that a wording is not
 * heard twice running. No stream is drawn on.
 */
export function choose(wordings: readonly string[], seed: string, count: number): string {
  const first = hashText(seed, hashOf(wordings[0] ?? "")) >>> 0;
  return wordings[(first + count + wordings.length) % wordings.length] ?? "";
}

const hashOf = memoByText((wording) => hashText(wording, 0));

/** The names of the blanks are at the odd places, between the stretches of text. */
const piecesOf = memoByText((wording) => wording.split(/\{(\w+)\}/));

export function fillIn(wording: string, blanks: Blanks): string {
  const pieces = piecesOf(wording);
  let text = pieces[0] ?? "";
  for (let index = 1; index < pieces.length; index += 2) {
    const name = pieces[index] ?? "";
    const value = Object.hasOwn(blanks, name) ? String(blanks[name]) : `{${name}}`;
    const before = pieces[index - 1] ?? "";
    const startsSentence = (index === 1 && before === "") || before.endsWith(". ");
    text += (startsSentence ? capitalized(value) : value) + (pieces[index + 1] ?? "");
  }
  return text;
}

/** "the goblin". A capital after the first shows that the name's case is meant. */
export function commonName(name: string): string {
  return `the ${/.\p{Lu}/u.test(name) ? name : name.toLowerCase()}`;
}

interface ToldBlow {
  readonly attacker: "hero" | "enemy";
  readonly damage: number;
  readonly hpLeft: number;
}

/** The wordings that suit a blow of the hero's. One that kills is never told as a weak one. */
export function heroDeeds(blow: ToldBlow, attack: number, spread: number): readonly string[] {
  const luck = blow.damage - attack;
  const isNotable = Math.abs(luck) * 2 > spread;
  if (isNotable && luck > 0) {
    return PROSE.blow.strong;
  }
  return isNotable && blow.hpLeft > 0 ? PROSE.blow.weak : PROSE.blow.fair;
}

/** One of the deeds, and the harm that it does. */
export function tellBlow(
  blow: ToldBlow,
  deeds: readonly string[],
  enemy: string,
  { setup, turn, view }: WordingContext<Small>,
): string {
  const hero = view.hero.name;
  const byHero = blow.attacker === "hero";
  const deed = choose(deeds, setup.seed, turn);
  const harm = choose(PROSE.harm, setup.seed, turn + (byHero ? 0 : 1));
  const target = byHero ? enemy : hero;
  const blanks = { hero, enemy, target, damage: blow.damage, hp: blow.hpLeft };
  return `${fillIn(deed, blanks)}: ${fillIn(harm, blanks)}`;
}
