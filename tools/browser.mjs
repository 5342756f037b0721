import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { announce, isInstalled, run } from "./shell.mjs";

/** The path of a Chrome or Chromium: CHROME_PATH, one on the PATH, the macOS app, or Playwright's own. */
export function findBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    process.env.CHROME_PATH,
    ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export function installBrowser() {
  if (findBrowser()) return;
  announce("Installing Chromium for the browser tests");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && isInstalled("apt-get")) {
    run("apt-get", ["update"]);
    run("apt-get", ["install", "--yes", "chromium"]);
  } else {
    run("npx", ["playwright-core", "install", "chromium"]);
  }
}
