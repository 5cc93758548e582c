import type { VNode } from "preact";
import { Page } from "../../kit/web/page/page.js";

export function AboutScreen(): VNode {
  return (
    <Page title="Credits">
      <p>
        Barrow is three dungeon games on one engine, under the MIT licence. This page is the whole
        of it. It sends nothing anywhere: games and scores stay in this browser.
      </p>
      <p>
        The icons are by Lorc, Delapouite and the other contributors to{" "}
        <a href="https://game-icons.net">game-icons.net</a>, under{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. They are recolored and
        outlined here.
      </p>
      <p>
        The typefaces are Gentium Book Plus and Grenze Gotisch, by SIL International and the Grenze
        Gotisch project, under the SIL Open Font License. The page is built with Preact and its
        signals, @exodus/bytes, fastest-levenshtein, idb, pako, pure-rand, Valibot and yaml. All
        their licences are at the end of its source.
      </p>
    </Page>
  );
}
