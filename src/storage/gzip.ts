import zlib from "node:zlib";
import type { Gzip } from "../records/chunks.js";

export const gzip: Gzip = {
  pack: (text) => zlib.gzipSync(text),
  unpack: (bytes, limit) => zlib.gunzipSync(bytes, { maxOutputLength: limit }).toString(),
  salvage(bytes, limit) {
    const settings = { maxOutputLength: limit, finishFlush: zlib.constants.Z_SYNC_FLUSH };
    return zlib.gunzipSync(bytes, settings).toString();
  },
};
