// Finding and starting each browser.

import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @param {string[]} names */
function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is missing: scripts/system-packages web-tests installs it`);
  return found;
}

export const chromiumOptions = () => ({
  executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"],
});

export const launchChromium = () => chromium.launch(chromiumOptions());

/** The command that opens a page, with its settings in the folder `home`. @typedef {(url: string, home: string) => string[]} Opener */

/** @type {Opener} */
export function firefox(url, home) {
  const { hostname, port } = new URL(url);
  const preferences = {
    // Nothing covers the page on a first run.
    "browser.aboutwelcome.enabled": false,
    "browser.preonboarding.enabled": false,
    "browser.shell.checkDefaultBrowser": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "termsofuse.bypassNotification": true,
    // Whatever Firefox would fetch for itself goes to the test's server, and no further.
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.connectivity-service.enabled": false,
    "network.captive-portal-service.enabled": false,
    "network.dns.disablePrefetch": true,
    "network.trr.mode": 5,
    "webgl.force-enabled": true,
    "ui.prefersReducedMotion": 1,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(home, "user.js"), lines.join(""));
  return [findProgram("firefox-esr", "firefox"), "--no-remote", "--profile", home, "--kiosk", url];
}

/** The small browser that comes with WebKitGTK. @type {Opener} */
export function webkit(url) {
  const folders = ["/usr/lib", "/usr/libexec"].filter(existsSync);
  const [program] = execFileSync("find", [...folders, "-maxdepth", "3", "-name", "MiniBrowser"], { encoding: "utf8" }).split("\n");
  if (!program) throw new Error("MiniBrowser is missing: scripts/system-packages web-tests installs it");
  return [program, "--geometry=800x760", url];
}
