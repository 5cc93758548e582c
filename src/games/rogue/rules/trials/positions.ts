// The positions that a search has met. They have most of their parts in common, so each part is kept once.
import { WALL } from "../../frame/terrain.js";
import type { Creature, FloorItem, Player, RogueState } from "../state.js";

/** Measured roughly, in bytes: a position without its parts, its reference to one, and one that is new. */
const SIZES = { position: 450, reference: 12, part: 400 };

export class Positions {
  /** An estimate of what they take. */
  bytes = 0;
  readonly #first: RogueState;
  readonly #cycle: number;
  readonly #openTiles: readonly number[];
  readonly #keys = new Set<string>();
  readonly #parts = new Map<string, { readonly number: number; readonly value: unknown }>();

  /** Turns that differ by a multiple of `cycle` count as the same. */
  constructor(first: RogueState, cycle: number) {
    const { tiles } = first.level;
    this.#first = first;
    this.#cycle = cycle;
    this.#openTiles = [...tiles.keys()].filter((tile) => tiles[tile] !== WALL);
    this.add(first);
  }

  get count(): number {
    return this.#keys.size;
  }

  /**
   * Gives nothing if it has been met. Otherwise it gives the state, which now shares its parts, and may
   * only be copied. The wrath and what is remembered of the map decide nothing, and so tell none apart.
   */
  add(state: RogueState): RogueState | undefined {
    const { level, random } = state;
    const numbers = [state.turn % this.#cycle, level.gloating];
    const share = <Part>(key: string, value: Part, bytes = 0): Part => {
      let part = this.#parts.get(key);
      if (!part) {
        part = { number: this.#parts.size, value };
        this.#parts.set(key, part);
        this.bytes += SIZES.part + bytes + 2 * key.length;
      }
      numbers.push(part.number);
      // The first letter of a key says what kind of part it is.
      return part.value as Part;
    };
    const { tiles, items } = level;
    state.random = share(`r${random.words.join()}`, random);
    state.player = share(`p${keyOfPlayer(state.player)}`, state.player, SIZES.part);
    Object.assign(level, {
      known: this.#first.level.known,
      tiles: share(`t${this.#changesIn(tiles)}`, tiles, tiles.length),
      items: share(`i${items.map(keyOfItem).join()}`, items, 100 * items.length),
      creatures: level.creatures.map((creature) => share(`c${keyOfCreature(creature)}`, creature)),
    });
    const key = numbers.join();
    if (this.#keys.has(key)) {
      return undefined;
    }
    this.#keys.add(key);
    this.bytes += SIZES.position + SIZES.reference * numbers.length;
    return state;
  }

  #changesIn(tiles: Uint8Array): string {
    const first = this.#first.level.tiles;
    let changes = "";
    for (const tile of this.#openTiles) {
      if (tiles[tile] !== first[tile]) {
        changes += `${tile}:${tiles[tile]} `;
      }
    }
    return changes;
  }
}

function keyOfPlayer(player: Player): string {
  const { at, hp, maxHp, baseAttack, baseDefense, xp, nextGain, lightRadius } = player;
  const conditions = Object.entries(player.conditions).join();
  const pack = player.pack.map(
    (it) => `${it.slot} ${it.type} ${it.bonus} ${it.count} ${it.equipped}`,
  );
  const runes = player.runes.map(({ type, charges }) => `${type} ${charges}`);
  const figures = `${at} ${hp} ${maxHp} ${baseAttack} ${baseDefense} ${xp} ${nextGain} ${lightRadius}`;
  return `${figures};${conditions};${pack.join()};${runes.join()}`;
}

function keyOfItem({ type, bonus, at, mimic }: FloorItem): string {
  return `${type} ${bonus} ${at} ${mimic?.type}`;
}

function keyOfCreature(creature: Creature): string {
  const { id, type, band, at, hp, maxHp, xp, phase, traits, intent, stolen } = creature;
  const { trail, dazed, afraid, cooldown, isBraced } = creature;
  const figures = `${id} ${type} ${band} ${at} ${hp} ${maxHp} ${xp} ${phase} ${traits.join()}`;
  const timers = `${trail} ${dazed} ${afraid} ${cooldown} ${isBraced}`;
  return `${figures};${timers};${intent?.type} ${intent?.tiles.join()};${stolen?.type} ${stolen?.bonus}`;
}
