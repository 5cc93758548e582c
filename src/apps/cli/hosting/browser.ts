import { spawn } from "node:child_process";

const OPENERS: Readonly<Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** False if it fails. Some openers last as long as the browser does, and so give no answer till then. */
export function openBrowser(url: string): Promise<boolean> {
  const chosen = process.env.BROWSER;
  const [program, ...args] = chosen ? [chosen] : (OPENERS[process.platform] ?? ["xdg-open"]);
  return new Promise((resolve) => {
    // Detached, so that Ctrl-C stops the server and not the browser.
    spawn(program, [...args, url], { stdio: "ignore", detached: true })
      .on("error", () => resolve(false))
      .on("exit", (status) => resolve(status === 0))
      .unref();
  });
}
