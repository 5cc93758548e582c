import { describe, expect, test } from "vitest";
import { Errands } from "../../../../src/games/rogue/play/errands/errands.js";
import { Drops } from "../../../../src/games/rogue/play/errands/explore.js";
import { Journal } from "../../../../src/games/rogue/play/journal.js";
import { LineGame } from "../../../../src/games/rogue/play/lines/line-game.js";
import { disguise, go, walk } from "../../../support/errands.js";

/** The stairs are known, and what stands in the niche is hidden until the player is near. */
function passage(mark, changes) {
  return walk(
    `
    ######${mark}###
    ######.###
    #@.......<`,
    changes,
  );
}

const pathOf = ({ frames }) => frames.map(({ view: { player } }) => [player.x, player.y]);

describe("any errand", () => {
  test("stops when a hostile comes into sight, and then takes a step a time", () => {
    const { run } = passage("i");
    const first = go(run, "travel up");
    expect(first).toMatchObject({ cause: "threat", at: [5, 2] });
    expect(first.line).toBe("You stop for an idol: 2 north, 1 east.");
    expect(go(run, "travel up")).toMatchObject({ cause: "knownThreat", at: [6, 2], turns: 1 });
  });

  test.each(["t", "g"])("passes a harmless creature or a sleeping guard: %s", (mark) => {
    expect(go(passage(mark).run, "travel up")).toMatchObject({ cause: "done", at: [9, 2] });
  });

  test.each(["rest", "explore"])("does not linger under an announced attack: %s", (errand) => {
    const game = walk("a...b@", { player: { hp: 10 } });
    game.play("west");
    while (!game.view.creatures[0].intent) {
      game.play("wait");
    }
    const line = "The attack of the archer lands here, so you must not linger.";
    expect(go(game.run, errand)).toMatchObject({ line, turns: 0 });
  });

  test("stops when a harmless creature announces a shriek", () => {
    expect(go(passage("c").run, "travel up")).toMatchObject({ cause: "threat", at: [5, 2] });
  });

  test("stops for a new item, once", () => {
    const { run } = passage("b");
    expect(go(run, "travel up")).toMatchObject({
      cause: "item",
      line: "You see a bead: 2 north, 1 east.",
    });
    expect(go(run, "travel up").at).toEqual([9, 2]);
  });

  test("stops when a hunt begins out of sight, and not while it lasts", () => {
    const game = passage("#");
    game.state.level.creatures.push({ ...walk("@s").state.level.creatures[0], at: 500, trail: 99 });
    expect(go(game.run, "travel up")).toMatchObject({ cause: "hunted", turns: 1 });
    expect(go(game.run, "travel up")).toMatchObject({ cause: "done", at: [9, 2] });
  });

  test("stops for damage", () => {
    const { run } = passage("#", { player: { conditions: { poisoned: 5 } } });
    expect(go(run, "travel up")).toMatchObject({ cause: "poisoned", turns: 1 });
  });

  test("struggles out of a web and goes on", () => {
    for (const words of ["travel up", "run east"]) {
      const { run } = walk("#@..<", { player: { conditions: { stuck: 3 } } });
      expect(go(run, words)).toMatchObject({ at: [4, 0], turns: 6 });
    }
  });

  test("takes no turn while the player is held", () => {
    const game = walk("v@..<").play("wait");
    const { frames } = go(game.run, "travel up");
    expect(frames.map(({ turn, events }) => [turn, events[0].reason])).toEqual([[1, "held"]]);
  });

  test.each(["travel up", "run east"])("%s never strikes, even with a reach weapon", (words) => {
    const game = walk("#@.i.<", { pack: ["pike"] }).play("equip 1");
    expect(go(game.run, words)).toMatchObject({
      line: "The idol is in the way: 2 east.",
      turns: 0,
    });
    expect(go(walk("#@g.<").run, words)).toMatchObject({ cause: "blocked", turns: 0 });
  });

  test("does not step into an announced attack", () => {
    const game = walk(`
      ##a#
      ##.#
      ##.#
      #@.<`);
    game.play("east");
    game.state.player.at--;
    game.play("look");
    expect(go(game.run, "run east").line).toMatch(/into the attack of the archer/);
  });
});

describe("travel", () => {
  test("ends on the stairs without taking them", () => {
    const { run } = walk("#@..>");
    expect(go(run, "travel down")).toMatchObject({ at: [4, 0], turns: 3 });
    expect(go(run, "travel down")).toMatchObject({ line: "You are already on the stairs down." });
    expect(run.frame.view.depth).toBe(1);
  });

  test.each([
    ["#@.#>", "You have not found the stairs down yet."],
    ["#@:.>", "You know no way to the stairs down yet."],
    ["#@.^>", "The only known way to the stairs down lies past a spike trap (2 east)."],
  ])("says why it cannot start: %s", (drawing, line) => {
    expect(go(walk(drawing).run, "travel down")).toMatchObject({ line, turns: 0 });
  });

  test("names a seal that lies in the only way", () => {
    const game = walk("#@=.>");
    game.state.level.known.set(game.state.level.tiles);
    expect(go(game.restart().run, "travel down")).toMatchObject({
      line: "The only known way to the stairs down lies past a grave seal (1 east).",
      turns: 0,
    });
  });

  test.each(["^", "=", "~", "t"])("goes round %s", (mark) => {
    const game = walk(`#.....\n#@.${mark}.>`);
    game.state.level.known.set(game.state.level.tiles);
    const trip = go(game.restart().run, "travel down");
    expect(trip).toMatchObject({ at: [5, 1], turns: 6 });
    expect(pathOf(trip)).not.toContainEqual([3, 1]);
  });

  test("wades where the dry way is far longer", () => {
    const { run } = walk(`
      @~>
      .:.
      .:.
      .:.
      ...`);
    expect(go(run, "travel down").turns).toBe(2);
  });
});

describe("explore", () => {
  test("picks up what it sees, and ends by saying where the stairs are", () => {
    const game = walk("#<@.b.>#");
    expect(go(game.run, "explore").line).toBe(
      "Nothing is left to explore. Stairs down: 2 east. Stairs up: 3 west.",
    );
    expect(game.pack).toEqual(["1 bead"]);
  });

  test("leaves what the player dropped", () => {
    const game = walk("#@..#", { pack: ["bead"] });
    const past = [{ frame: game.frame }, { frame: game.run.send("drop 1") }];
    // As a resumed game's screen has it, and its line mode.
    const errands = new Errands(game.run, new Journal(game.run, past).drops);
    expect(go(game.run, "explore", errands).turns).toBe(0);
    new LineGame(game.run, { asksFirst: false, past }).answer("explore");
    expect(game.pack).toEqual([]);
  });

  test("crosses a trap only in armor that it cannot harm", () => {
    const level = "#@..^..............#";
    expect(go(walk(level).run, "explore").line).toContain("past a spike trap");
    expect(go(walk(level, { wearing: ["swan-cloak"] }).run, "explore").cause).toBe("done");
  });

  test("leaves a vault's prize", () => {
    const game = walk("#@........b#");
    game.state.level.items[0].price = "guard";
    expect(go(game.run, "explore").cause).toBe("item");
    expect(go(game.run, "explore").cause).toBe("done");
    expect(game.pack).toEqual([]);
  });

  test.each([
    ["a weapon for an empty hand", "k", [], true],
    ["a better figure", "m", ["knife"], true],
    ["a new rule", "p", ["maul"], true],
    ["the same again", "p", ["pike"], false],
    ["a worse figure", "k", ["pike"], false],
    ["a treasure", "j", [], false],
  ])("weighs whether to fetch %s", (_, mark, wearing, isFetched) => {
    const game = walk(`#@..${mark}#`, { wearing });
    go(game.run, "explore");
    expect(game.view.items).toHaveLength(isFetched ? 0 : 1);
  });

  test("leaves what shares a tile with a treasure", () => {
    const game = walk("#@.jb#");
    game.state.level.items[1].at--;
    expect(go(game.restart().run, "explore")).toMatchObject({ cause: "done", turns: 0 });
  });

  test("stops for gear that is worth tempering with", () => {
    expect(go(walk("#@m..........#", { wearing: ["pike"] }).run, "explore")).toMatchObject({
      cause: "upgrade",
      line: "The maul +4 is worth tempering your gear with.",
    });
  });

  test("keeps away from an item that breathes", () => {
    const game = walk("#@........b...........#w");
    disguise(game);
    expect(go(game.run, "explore").line).toMatch(/a bead: 8 east. It seems to be breathing/);
    expect(go(game.run, "explore").line).toMatch(/past the breathing bead \(8 east\)/);
    expect(game.view.creatures).toEqual([]);
  });

  test("says when only a trap lies before the rest", () => {
    expect(go(walk("#@.^...........").run, "explore").line).toMatch(/lies past a spike trap/);
  });
});

describe("rest", () => {
  test("says what it cost, which is no more than the view had stated", () => {
    const content = { resting: { percent: 10, turns: 500 } };
    const game = walk("#@#", { player: { hp: 4 }, content });
    const { wrath, restWrath } = game.view;
    const { line } = go(game.run, "rest");
    const paid = game.view.wrath - wrath;
    expect(line).toBe(`You are rested, for ${paid} wrath.`);
    expect(paid).toBeGreaterThan(0);
    expect(paid).toBeLessThanOrEqual(restWrath);
  });

  test("gives up at once under a curse that forbids it", () => {
    const content = { resting: { percent: 10, turns: 500 } };
    const { run } = walk("#@#", { player: { hp: 4 }, pack: ["jewel"], content });
    expect(go(run, "rest")).toMatchObject({ cause: "blocked", turns: 0 });
  });

  test("lasts until the player is healed", () => {
    const { run } = walk("#@#", { player: { hp: 10 } });
    expect(go(run, "rest")).toMatchObject({ line: "You are rested, for no wrath yet.", turns: 10 });
    expect(go(run, "rest")).toMatchObject({ line: "You need no rest.", turns: 0 });
  });

  test.each(["poisoned", "stuck"])("waits out being %s", (condition) => {
    const game = walk("#@#", { player: { conditions: { [condition]: 4 } } });
    expect(go(game.run, "rest").line).toBe("You are rested, for no wrath yet.");
    expect([game.view.player.hp, game.view.player.conditions]).toEqual([20, {}]);
  });

  test("is one wait with a threat in sight, and none for one who is hunted from afar", () => {
    const game = walk("s..@.\n####.\n####.", { player: { hp: 10 } });
    expect(go(game.run, "rest")).toMatchObject({ cause: "knownThreat", turns: 1 });
    game.play("east", "south", "south");
    expect(go(game.run, "rest")).toMatchObject({ cause: "hunted", turns: 0 });
  });

  test("does not start where nothing regenerates", () => {
    const content = { regeneration: { every: 1, percent: 0 } };
    const { run } = walk("#@#", { player: { hp: 10 }, content });
    expect(go(run, "rest")).toMatchObject({ cause: "blocked", turns: 0 });
  });
});

describe("run", () => {
  test.each([
    ["a dead end", "#@..#\n###.#\n###..", [4, 2]],
    ["a junction", "#@....\n###.##", [3, 0]],
    ["a room's entrance", "#@......\n#####...", [4, 0]],
    ["a doorway", "#@..+..", [4, 0]],
    ["the water's edge", "#@..~..", [3, 0]],
    ["an opening", "####.##\n#@.....\n#......", [4, 1]],
    ["the bead", "#@.....\n#...b..", [4, 0]],
    ["no farther", "#@...#\n#....#", [4, 0]],
    ["spike trap", "#@..^..", [3, 0]],
    ["full circle", "#@..\n#.#.\n#...", [1, 0]],
  ])("stops for %s", (reason, drawing, at) => {
    expect(go(walk(drawing).run, "run east")).toMatchObject({
      at,
      line: expect.stringContaining(reason),
    });
  });

  test.each(["b", ">", "_"])("stops on %s", (mark) => {
    expect(go(walk(`#@..${mark}..`).run, "run east").at).toEqual([4, 0]);
  });

  test("into a wall is refused", () => {
    expect(go(walk("#@#").run, "run east").frames[0].text).toEqual(["A wall is in the way."]);
  });
});

test("presses that only dodge an archer and step back into its line are called off", () => {
  const game = walk(`
    #########
    #.......#
    #.#####.#
    #@.+..a.<
    #########`);
  game.state.level.known.set(game.state.level.tiles);
  game.restart();
  const errands = new Errands(game.run, new Drops());
  const lines = Array.from({ length: 12 }, () => go(game.run, "travel up", errands).line);
  expect(lines).toContain("You are getting nowhere. Fight, or choose your own way.");
});
