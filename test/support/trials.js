import { start } from "../../src/apps/library/index.js";
import { checkTrial } from "../../src/games/rogue/play/trials/check.js";

const LEGEND = {
  r: "rat",
  T: "troll",
  z: "bog-body",
  j: "white-hare",
  "!": "mead",
  $: "hollow-idol",
};

/** The text of a file. JSON is YAML too. */
export function trialOf(map, keys = {}) {
  const hero = { hp: 20, attack: 5, defense: 0, ...keys.hero };
  return JSON.stringify({
    goal: "slay",
    map,
    ...keys,
    hero,
    legend: { ...LEGEND, ...keys.legend },
  });
}

export function startTrial(map, keys, options) {
  return start("rogue", { seed: 1, trial: trialOf(map, keys), ...options });
}

/** Gives the last frame. Commands are separated by commas. */
export function playOn(run, commands) {
  return commands.split(/, */).reduce((_, command) => run.send(command), run.frame);
}

export function finish(generator) {
  for (;;) {
    const { done, value } = generator.next();
    if (done) {
      return value;
    }
  }
}

export const check = (text, isOutOfTime = () => false) => finish(checkTrial(text, isOutOfTime));
