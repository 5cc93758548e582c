// HTML in which whatever is filled in stays text.
export class Markup {
  readonly source: string;

  /** Only for our own markup. */
  constructor(source: string) {
    this.source = source;
  }
}

type Filling = string | number | Markup | false | undefined | readonly Filling[];

export function html(parts: TemplateStringsArray, ...fillings: Filling[]): Markup {
  return new Markup(parts.map((part, index) => part + sourceOf(fillings[index])).join(""));
}

function sourceOf(filling: Filling): string {
  if (filling instanceof Markup) {
    return filling.source;
  }
  if (typeof filling === "object") {
    return filling.map(sourceOf).join("");
  }
  if (filling === false || filling === undefined) {
    return "";
  }
  return String(filling).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** For a script element, which only `</script` or `<!--` could break out of. */
export function asJson(value: unknown): Markup {
  return new Markup(JSON.stringify(value).replaceAll("<", "\\u003c"));
}
