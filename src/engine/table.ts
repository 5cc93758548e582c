/** A row of a content table, by an id that the rules took from that table. */
export function rowOf<Row>(table: Readonly<Record<string, Row>>, id: string): Row {
  const row = table[id];
  if (row === undefined) {
    throw new RangeError(`the content has no "${id}"`);
  }
  return row;
}
