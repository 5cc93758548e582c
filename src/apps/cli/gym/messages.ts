// A message, either way: two lengths of four bytes each, then that much JSON, then that many plain bytes.
import { MAX_STORED_BYTES } from "../../../engine/codec.js";

/** Python refuses a game that opens with any other line. It changes whenever the messages do. */
export const GREETING = "barrow gym-server 1\n";

const PREFIX_BYTES = 8;

export interface Message<Head> {
  readonly head: Head;
  readonly body?: Uint8Array | undefined;
}

export async function* readMessages<Head>(
  input: AsyncIterable<Buffer>,
): AsyncGenerator<Message<Head>> {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = PREFIX_BYTES;
  for await (const chunk of input) {
    chunks.push(chunk);
    held += chunk.length;
    while (held >= needed) {
      const bytes = Buffer.concat(chunks);
      const bodyStart = PREFIX_BYTES + bytes.readUInt32LE(0);
      const end = bodyStart + bytes.readUInt32LE(4);
      if (end > MAX_STORED_BYTES) {
        throw new Error("the message is over the limit of 512 MB. Only barrow-gym talks to this.");
      }
      chunks = [held < end ? bytes : bytes.subarray(end)];
      needed = held < end ? end : PREFIX_BYTES;
      if (held >= end) {
        held -= end;
        const head = JSON.parse(bytes.toString("utf8", PREFIX_BYTES, bodyStart));
        yield { head, body: bytes.subarray(bodyStart, end) };
      }
    }
  }
}

/** The body is not copied. Python reads it all before it asks for anything that would change it. */
export function writeMessage(output: NodeJS.WriteStream, { head, body }: Message<object>): void {
  const json = JSON.stringify(head);
  const start = Buffer.allocUnsafe(PREFIX_BYTES + Buffer.byteLength(json));
  start.writeUInt32LE(start.length - PREFIX_BYTES, 0);
  start.writeUInt32LE(body?.length ?? 0, 4);
  start.write(json, PREFIX_BYTES);
  output.cork();
  output.write(start);
  if (body) {
    output.write(body);
  }
  output.uncork();
}
