// Serves one page from memory. No request ever leads to a file.
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import { badOption } from "../../../engine/options.js";
import { quote } from "../../../engine/text.js";

const LOOPBACK = "127.0.0.1";
const EVERY_ADDRESS = ["0.0.0.0", "::"] as const;
const PORTS_TRIED = 20;
const LAST_PORT = 65535;

const NOT_OURS = "that is not an address of this computer";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "there is no permission to use that port; try one above 1023",
  EADDRINUSE: "it and the ports after it are busy; choose another with --port",
  EADDRNOTAVAIL: NOT_OURS,
  ENOTFOUND: NOT_OURS,
  EAI_AGAIN: NOT_OURS,
};

interface Addresses {
  readonly port: number;
  readonly url: string;
  readonly networkUrls: readonly string[];
}

/** `host` is true for every address of this computer. From a busy port it goes on to the next. */
export async function serve(
  page: string,
  host: string | true | undefined,
  firstPort: number,
): Promise<Addresses> {
  const address = host === true ? EVERY_ADDRESS[0] : (host ?? LOOPBACK);
  if (address.trim() === "") {
    // To Node.js that means every address.
    throw badOption("--host was given an empty address.");
  }
  const body = Buffer.from(page);
  const server = http.createServer((request, response) => answer(request, response, body));
  const lastPort = Math.min(firstPort + PORTS_TRIED, LAST_PORT);
  for (let port = firstPort; !server.listening; port++) {
    try {
      await once(server.listen(port, address), "listening");
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE" || port === lastPort) {
        const place = `${quote(address)}, port ${firstPort}`;
        throw new Error(`cannot serve on ${place}: ${CAUSES[code] ?? message}.`);
      }
    }
  }
  return addressesOf(server.address() as AddressInfo, os.networkInterfaces);
}

export function addressesOf(
  { address, port }: AddressInfo,
  interfaces: typeof os.networkInterfaces,
): Addresses {
  const urlOf = (host: string): string => {
    return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
  };
  if (!EVERY_ADDRESS.some((every) => every === address)) {
    return { port, url: urlOf(address), networkUrls: [] };
  }
  const networkUrls = Object.values(interfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((each) => urlOf(each.address));
  return { port, url: urlOf(LOOPBACK), networkUrls };
}

function answer(request: http.IncomingMessage, response: http.ServerResponse, page: Buffer): void {
  const plain = { "Content-Type": "text/plain; charset=utf-8" };
  if (request.url?.split("?")[0] !== "/") {
    response.writeHead(404, plain).end("There is only one page here, at /.\n");
  } else if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { ...plain, Allow: "GET, HEAD" }).end("The page can only be read.\n");
  } else {
    response.writeHead(200, {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Length": page.length,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(page);
  }
}
