import { expect, test } from "vitest";
import { withArticle } from "../../src/engine/text.js";

test.each(["a bat", "an adder", "an épée", "a unicorn", "an unlit lamp", "an urn", "a ewer"])(
  "%s",
  (phrase) => {
    expect(withArticle(phrase.replace(/^an? /, ""))).toBe(phrase);
  },
);
