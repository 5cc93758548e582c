import fs from "node:fs";
import { PAGE_FILE } from "../../../kit/files/built-files.js";
import { checkHtmlFile, writeHtmlFile } from "../../../kit/files/html.js";
import { html } from "../../../kit/text/markup.js";

const NO_BASE_URL = '<meta name="barrow-base-url" content="">';

export function readPage(baseUrl = ""): string {
  const tag = html`<meta name="barrow-base-url" content="${baseUrl}">`;
  return fs.readFileSync(PAGE_FILE, "utf8").replace(NO_BASE_URL, () => tag.source);
}

export function writePage(file: string, page: string): void {
  checkHtmlFile("page", file);
  writeHtmlFile("page", file, page);
}
