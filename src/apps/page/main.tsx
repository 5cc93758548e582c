import { Component, render } from "preact";
import { ignoreDoubleTaps } from "../../kit/web/page/double-tap.js";
import { App } from "./app.js";

// @preact/signals skips a component whose props are the same objects, but games change in place.
Component.prototype.shouldComponentUpdate = () => true;

ignoreDoubleTaps();
render(<App />, document.body);
