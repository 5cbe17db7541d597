// A copy of dist/, served from a sub-path, that a test may change as a site's owner would.

import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { serve } from "../../web/build/serve.js";
import { RULED } from "./sight.js";

export class Site {
  folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  /** The name of the folder that holds the code. */
  version = "";
  url = "";
  /** Every file asked for so far. @type {string[]} */
  asked = [];
  /** What followed the `?` of each request for the file `report`. @type {string[]} */
  reports = [];
  /** Which files the server accepts a request for and never sends. @type {(file: string) => boolean} */
  hangsOn = () => false;
  /** Which files it answers with 429, as GitHub Pages may. @type {(file: string) => boolean} */
  refuses = () => false;
  close = () => {};

  static async open(build = "dist") {
    const site = new Site();
    site.version = readdirSync(build).find((name) => name.startsWith("game-")) ?? "";
    cpSync(build, site.folder, { recursive: true });
    cpSync(RULED, site.path("assets/themes/teal"), { recursive: true });
    const server = await serve(site.folder, "/some/where/", 0, (response, body, path) => {
      const file = relative(site.folder, path);
      site.asked.push(file);
      if (file === "report") site.reports.push(decodeURIComponent(response.req.url?.split("?")[1] ?? ""));
      if (site.refuses(file)) response.writeHead(429, { "content-type": "text/html" }).end("Too many requests");
      else if (!site.hangsOn(file)) response.end(body);
    });
    return Object.assign(site, server);
  }

  /** @param {string[]} names */
  path = (...names) => join(this.folder, ...names);

  /** @type {(file: string, from: string, to: string) => void} */
  edit = (file, from, to) => writeFileSync(this.path(file), readFileSync(this.path(file), "utf8").replaceAll(from, to));

  /** Tells returning visitors that some file has changed. */
  touchIndex = () => this.edit("assets/index.json", "]", " ]");

  /** Does what a new build does: the code moves to a folder of another name. @param {string} version */
  publish(version) {
    renameSync(this.path(this.version), this.path(version));
    for (const file of ["index.html", "offline.js"]) this.edit(file, this.version, version);
    this.version = version;
  }

  remove() {
    this.close();
    rmSync(this.folder, { recursive: true });
  }
}
