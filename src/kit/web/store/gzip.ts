// Not the browser's own streams, which cannot answer at once, nor give the start of a torn chunk.
import { Inflate, gzip as pack, Z_FINISH, Z_SYNC_FLUSH } from "pako";
import type { Gzip } from "../../recordings/chunks.js";

export const gzip: Gzip = {
  pack: (text) => pack(text),
  unpack: (bytes, limit) => inflate(bytes, limit, true),
  salvage: (bytes, limit) => inflate(bytes, limit, false),
};

function inflate(bytes: Uint8Array, limit: number, isWhole: boolean): string {
  const inflater = new Inflate();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let text = "";
  let size = 0;
  inflater.onData = (chunk) => {
    size += chunk.length;
    if (size > limit) {
      throw new RangeError("it unpacks to more than its limit");
    }
    text += decoder.decode(chunk, { stream: true });
  };
  if (!inflater.push(bytes, isWhole ? Z_FINISH : Z_SYNC_FLUSH)) {
    throw new RangeError(inflater.msg);
  }
  return text;
}
