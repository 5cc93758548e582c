// What Python is told of an environment, to make its spaces and to publish its vocabulary.
import type { ArraySpec } from "./block.js";
import { type Encoding, type Framing, type ObservedArray, observedArrays } from "./encoding.js";

interface Column {
  readonly name: string;
  readonly vocabulary?: string | undefined;
  readonly half?: number | undefined;
}

export interface ArrayLayout extends ArraySpec {
  readonly low: number;
  /** For each column, in a table of ids. */
  readonly high: number | number[];
  readonly vocabulary?: string | undefined;
  readonly columns?: readonly Column[] | undefined;
}

export interface Layout {
  readonly actions: readonly string[];
  readonly arrays: readonly ArrayLayout[];
  readonly vocabularies: Record<string, { size: number; words: readonly string[] }>;
}

/** Of a spare column. Spaces are compared by their bounds, so its vocabulary will have to be of this size. */
const HIGHEST_ID = 255;

export function layoutOf(encoding: Encoding, framing: Framing): Layout {
  const arrays = observedArrays(encoding, framing);
  const used = arrays.flatMap((array) => [array, ...(array.columns ?? [])]);
  return {
    actions: encoding.actions,
    arrays: arrays.map((array) => ({
      name: array.name,
      type: array.type,
      shape: array.shape,
      low: array.columns && array.type === "float32" ? -1 : 0,
      high: highOf(array),
      vocabulary: array.vocabulary?.name,
      columns: array.columns?.map(({ name, vocabulary, half }) => {
        return { name, vocabulary: vocabulary?.name, half: half || undefined };
      }),
    })),
    vocabularies: Object.fromEntries(
      used
        .flatMap(({ vocabulary }) => vocabulary ?? [])
        .map(({ name, size, words }) => [name, { size, words }]),
    ),
  };
}

function highOf({ type, shape, vocabulary, columns }: ObservedArray): number | number[] {
  if (type === "uint8" && columns) {
    return Array.from({ length: shape.at(-1) ?? 0 }, (_, index) => {
      const size = columns[index]?.vocabulary?.size;
      return size === undefined ? HIGHEST_ID : size - 1;
    });
  }
  return vocabulary ? vocabulary.size - 1 : 1;
}
