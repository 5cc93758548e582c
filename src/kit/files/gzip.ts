import type { Gzip } from "../recordings/chunks.js";

/** Loaded on first use, which spares a game that stores nothing a twentieth of its launch. */
const zlib = (): typeof import("node:zlib") => process.getBuiltinModule("node:zlib");

/** On recordings it is hardly slower than the usual level. */
const LEVEL = 9;

export const gzip: Gzip = {
  pack: (text) => zlib().gzipSync(text, { level: LEVEL }),
  unpack: (bytes, limit) => zlib().gunzipSync(bytes, { maxOutputLength: limit }).toString(),
  salvage(bytes, limit) {
    const settings = { maxOutputLength: limit, finishFlush: zlib().constants.Z_SYNC_FLUSH };
    return zlib().gunzipSync(bytes, settings).toString();
  },
};
