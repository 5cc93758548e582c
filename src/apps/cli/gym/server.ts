// The game process behind the Python package. It answers each request on standard input with one message.
import { badOption } from "../../../engine/options.js";
import { GREETING, readMessages, writeMessage } from "./messages.js";
import { Batches, type Request } from "./requests.js";

const PARENT_CHECK_MILLISECONDS = 200;

export async function serve(): Promise<void> {
  if (process.stdin.isTTY) {
    throw badOption("gym-server is for the Python package barrow-gym, which starts it by itself.");
  }
  const batches = new Batches();
  // However it comes to an end, the games that are being recorded are kept.
  process.on("exit", () => batches.close());
  exitWithParent();
  process.stdout.write(GREETING);
  for await (const { head, body } of readMessages<Request | { ask: "exit" }>(process.stdin)) {
    if (head.ask === "exit") {
      return;
    }
    const reply = await batches.answer({ head, body }).catch((error: Error) => {
      return { head: { error: error.message } };
    });
    writeMessage(process.stdout, reply);
  }
}

/** The end of input is not enough: a process that Python has forked holds the pipe open too. */
function exitWithParent(): void {
  const parent = process.ppid;
  const check = (): void => {
    if (process.ppid !== parent) {
      process.exit();
    }
  };
  setInterval(check, PARENT_CHECK_MILLISECONDS).unref();
}
