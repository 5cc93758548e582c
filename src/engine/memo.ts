// Remembered results of pure functions. Nothing can tell them from the functions but by their speed.
/** For texts that come again and again. It starts afresh when it is full, and keeps no long text. */
export function memoByText<Result>(make: (text: string) => Result): (text: string) => Result {
  const MOST_TEXTS = 2000;
  const LONGEST_TEXT = 400;
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      result = make(text);
      if (results.size === MOST_TEXTS) {
        results.clear();
      }
      if (text.length <= LONGEST_TEXT) {
        results.set(text, result);
      }
    }
    return result;
  };
}

/** For things that never change, such as content. A result is kept as long as its thing is. */
export function memoByIdentity<Thing extends object, Result>(
  make: (thing: Thing) => Result,
): (thing: Thing) => Result {
  const results = new WeakMap<Thing, Result>();
  return (thing) => {
    let result = results.get(thing);
    if (result === undefined) {
      result = make(thing);
      results.set(thing, result);
    }
    return result;
  };
}
