// Finds the browsers for the tests and the benchmark.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * The file that the environment variable `setting` names, else one of `commands` on PATH, else the file at `fallback`.
 * @type {(browser: { setting: string, commands: string[], fallback: string, advice: string }) => string}
 */
const findProgram = ({ setting, commands, fallback, advice }) => {
  const { [setting]: chosen, PATH = "" } = process.env;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${setting} is ${JSON.stringify(chosen)}, and there is no such file.`);
  }
  const onPath = commands.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command)));
  const found = [...onPath, fallback].find((path) => existsSync(path));
  if (!found) throw new Error(`${advice} Put it on PATH, or name it in ${setting}.`);
  return found;
};

export const findChromium = () =>
  findProgram({
    setting: "CHROMIUM_PATH",
    // The headless shell opens a page in a third of the time, as it builds no window around it.
    commands: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    fallback: chromium.executablePath(),
    advice: "No Chromium found. Install Chromium or Chrome (on Debian: apt-get install chromium).",
  });

export const findFirefox = () =>
  findProgram({
    setting: "FIREFOX_PATH",
    commands: ["firefox-esr", "firefox"],
    fallback: "/Applications/Firefox.app/Contents/MacOS/firefox",
    advice: "No Firefox found. Install Firefox (on Debian: apt-get install firefox-esr).",
  });
