import { Block } from "../../src/kit/gym/block.js";
import { observedArrays } from "../../src/kit/gym/encoding.js";
import { layoutOf } from "../../src/kit/gym/layout.js";
import { momentsOf } from "./imagining.js";

export const FRAMING = { crop: 17, wholeMap: true };

/** The second game of a block of three, read back by name as the manual tells a user to. */
export function observer(encoding, framing = FRAMING) {
  const block = new Block(observedArrays(encoding, framing), 3);
  const encoder = encoding.createEncoder(block, framing);
  const { arrays, vocabularies } = layoutOf(encoding, framing);
  const specOf = (name) => arrays.find((array) => array.name === name);
  const wordOf = (vocabulary, id) => vocabularies[vocabulary].words[id];
  const array = (name) => {
    const all = specOf(name).type === "float32" ? block.float32(name) : block.uint8(name);
    return all.subarray(all.length / 3, (all.length / 3) * 2);
  };
  const unscaled = (value, half) =>
    half ? Math.round((half * value) / (1 - Math.abs(value))) + 0 : value;
  return {
    observe: (frame) => encoder.observe(1, frame),
    commandOf: (action) => encoder.commandOf(1, action),
    actionOf: (command) => encoder.actionOf(1, command),
    bytes: () => Buffer.from(block.bytes),
    array,
    allowed: () => [...array("action_mask").keys()].filter((at) => array("action_mask")[at]),
    /** What is not 0, by "x,y" in the array. */
    grid(name) {
      const { shape, vocabulary } = specOf(name);
      const found = {};
      array(name).forEach((id, at) => {
        if (id !== 0) {
          const key = `${at % shape[1]},${Math.floor(at / shape[1])}`;
          found[key] = vocabulary ? wordOf(vocabulary, id) : id;
        }
      });
      return found;
    },
    /** An empty row is undefined. A column that repeats gives a list. */
    table(name) {
      const [ids, figures] = [specOf(`${name}_ids`), specOf(`${name}_figures`)];
      const [idRows, figureRows] = [array(ids.name), array(figures.name)];
      return Array.from({ length: ids.shape.at(-2) ?? 1 }, (_, index) => {
        const own = idRows.subarray(index * ids.shape.at(-1));
        if (own[0] === 0 && ids.shape.length > 1) {
          return undefined;
        }
        const row = {};
        ids.columns.forEach(({ name, vocabulary }, at) => {
          const words = own[at] === 0 ? [] : [wordOf(vocabulary, own[at])];
          const isList = ids.columns.filter((each) => each.name === name).length > 1;
          row[name] = isList ? [...(row[name] ?? []), ...words] : words[0];
        });
        figures.columns.forEach(({ name, half }, at) => {
          row[name] = unscaled(figureRows[index * figures.shape.at(-1) + at], half);
        });
        return row;
      });
    },
    isWithinBounds: () =>
      arrays.every(({ name, low, high }) => {
        const highs = [high].flat();
        return array(name).every((value, at) => value >= low && value <= highs[at % highs.length]);
      }),
  };
}

/** The moments of a bot's game, and then its last frame, which has no command. */
export function* botGame(game, options, botName, most) {
  let run;
  for (const moment of momentsOf(game, options, botName, most)) {
    run = moment.run;
    yield moment;
  }
  yield { frame: run.frame, run };
}
