// Where in the page we are. It is all after the "#", which works from a file and reaches no server.
import { signal } from "@preact/signals";

/** Of "#/play/k3x?a=1": the screen is "play", and its subject "k3x". */
export interface Route {
  readonly screen: string;
  readonly subject: string;
  readonly query: URLSearchParams;
  /** What `rename` left with this entry of the history. Unlike the address, it is not copied. */
  readonly memo: string | undefined;
  /** Counts up, so that each visit gets a fresh screen. */
  readonly visit: number;
}

export const route = signal(readRoute(0));

addEventListener("hashchange", revisit);

function readRoute(visit: number): Route {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split(/\?(.*)/s);
  const [screen = "", subject = ""] = path.split("/");
  const memo = typeof history.state === "string" ? history.state : undefined;
  return { screen, subject, query: new URLSearchParams(query), memo, visit };
}

/** Opens the screen of the present address afresh. */
export function revisit(): void {
  route.value = readRoute(route.value.visit + 1);
}

export function go(hash: string): void {
  history.pushState(null, "", hash);
  revisit();
}

/** As `go`, from a place that Back should not return to. */
export function redirect(hash: string): void {
  rename(hash);
  revisit();
}

/** Changes what a reload would open, and leaves the screen as it is. */
export function rename(hash: string, memo?: string): void {
  history.replaceState(memo, "", hash);
}
