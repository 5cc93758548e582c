import { expect, test } from "vitest";
import { couldNotStart } from "../../../src/kit/simulation/programs/exit.js";

const UNKNOWN = "is not recognized as an internal or external command,\r\noperable program";

test.each([
  ["pyhton bot.py", `'pyhton' ${UNKNOWN}`, true],
  ["./bot", "'.' n'est pas reconnu en tant que commande interne\r\n", true],
  ['"my bot" 1', 'Der Befehl ""my bot"" ist entweder falsch geschrieben oder\r\n', true],
  ["gone\\bot.exe", "The system cannot find the path specified.\r\n", true],
  ["python bot.py", "Traceback (most recent call last):\r\nKeyError: 'python'\r\n", false],
  ["bot", "", false],
])("on Windows, status 1 from %s is told from a crash", (command, stderr, neverStarted) => {
  expect(couldNotStart(command, { status: 1 }, stderr, "win32")).toBe(neverStarted);
  expect(couldNotStart(command, { status: 1 }, stderr, "linux")).toBe(false);
});
