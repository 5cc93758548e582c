// Gets the built page to a browser. The command imports this only when it is asked to.
export { openBrowser } from "./browser.js";
export { readPage, writePage } from "./page.js";
export { serve } from "./server.js";
