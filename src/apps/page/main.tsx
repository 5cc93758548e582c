import { render } from "preact";
import { ignoreDoubleTaps } from "../../kit/web/page/double-tap.js";
import { App } from "./app.js";

ignoreDoubleTaps();
render(<App />, document.body);
