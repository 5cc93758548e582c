// Shortens an icon's outline. Its square is 512 units wide and is drawn far smaller, so fractions never show.

/** For each number that a command takes, the axis that it lies on. An arc's first five lie on none. */
const AXES = {
  m: "xy",
  l: "xy",
  h: "x",
  v: "y",
  c: "xyxyxy",
  s: "xyxy",
  q: "xyxy",
  t: "xy",
  a: "-----xy",
  z: "",
};

/** @typedef {{ command: keyof typeof AXES, isRelative: boolean, numbers: number[] }} Segment */

/**
 * The same path with its points on whole units. Each is rounded as a place and not as a step, so
 * errors do not add up. An arc that turns far keeps its figures, since a slight change can flip it.
 * @param {string} outline
 */
export function rounded(outline) {
  let exact = { x: 0, y: 0 };
  let drawn = exact;
  let start = { exact, drawn };
  let last = "";
  const parts = segmentsOf(outline).map(({ command, isRelative, numbers }) => {
    const [nextExact, nextDrawn] = [{ ...exact }, { ...drawn }];
    const isKept = command === "a" && !isShallow(numbers, isRelative ? { x: 0, y: 0 } : exact);
    const steps = numbers.map((number, index) => {
      const axis = AXES[command][index];
      if (axis !== "x" && axis !== "y") {
        return isKept ? number : Math.round(number);
      }
      nextExact[axis] = number + (isRelative ? exact[axis] : 0);
      nextDrawn[axis] = isKept
        ? drawn[axis] + nextExact[axis] - exact[axis]
        : Math.round(nextExact[axis]);
      return Number((nextDrawn[axis] - drawn[axis]).toFixed(isKept ? 3 : 1));
    });
    ({ exact, drawn } = command === "z" ? start : { exact: nextExact, drawn: nextDrawn });
    start = command === "m" ? { exact, drawn } : start;
    const letter = command === last && command !== "m" ? " " : command;
    last = command;
    return letter + steps.join(" ");
  });
  return parts.join("").replaceAll(" -", "-");
}

/**
 * Whether an arc turns by a sixth of a circle or less.
 * @param {number[]} figures
 * @param {{ x: number, y: number }} from
 */
function isShallow([radiusX = 0, radiusY = 0, , isLong, , x = 0, y = 0], from) {
  return !isLong && Math.hypot(x - from.x, y - from.y) <= Math.min(radiusX, radiusY);
}

/**
 * @param {string} outline
 * @returns {Segment[]}
 */
function segmentsOf(outline) {
  return [...outline.matchAll(/([a-z])([^a-z]*)/gi)].flatMap(([, letter = "", rest = ""]) => {
    const command = /** @type {Segment["command"]} */ (letter.toLowerCase());
    const numbers = (rest.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    const size = AXES[command].length;
    return Array.from({ length: size === 0 ? 1 : numbers.length / size }, (_, index) => ({
      // Further points after a move are lines.
      command: command === "m" && index > 0 ? "l" : command,
      isRelative: letter === command,
      numbers: numbers.slice(index * size, (index + 1) * size),
    }));
  });
}
