// The notices: the texts in web/licences, and the licence of each npm package that the page carries.

import { readdirSync, readFileSync } from "node:fs";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

export function licences() {
  const texts = readdirSync("web/licences").filter((name) => name !== "README.txt");
  /** Many packages share one text. @type {Map<string, string[]>} */
  const holders = new Map(texts.sort().map((name) => [read(`web/licences/${name}`), [name]]));
  /** @type {Record<string, {dev?: boolean}>} */
  const packages = JSON.parse(read("package-lock.json")).packages;
  for (const [folder, { dev }] of Object.entries(packages)) {
    if (!folder || dev) continue;
    const names = readdirSync(folder).sort();
    const licence = names.findLast((name) => /^licen[cs]e/i.test(name));
    if (!licence) continue;
    const text = read(`${folder}/${licence}`);
    holders.set(text, [...(holders.get(text) ?? []), folder.replace("node_modules/", "")]);
  }
  const notices = [...holders].map(([text, names]) => `${names.join(", ")}\n\n${text}`);
  return [read("web/licences/README.txt"), ...notices].join(`\n${"-".repeat(100)}\n\n`);
}
