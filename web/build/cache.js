// Keeps the result of each slow step of the build in .cache/, under a hash of all that went into it.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";

const FOLDER = ".cache/build";

/** @param {string} step @param {(string | Uint8Array)[]} inputs @param {() => Promise<Uint8Array> | Uint8Array} make */
export async function cached(step, inputs, make) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(`${input.length} `).update(input);
  const [folder, name] = [join(FOLDER, step), hash.digest("hex")];
  if (fs.existsSync(join(folder, name))) return fs.readFileSync(join(folder, name));
  const made = Buffer.from(await make());
  fs.mkdirSync(folder, { recursive: true });
  for (const stale of fs.readdirSync(folder)) fs.rmSync(join(folder, stale), { force: true });
  const partial = join(FOLDER, `${step}.${process.pid}`);
  fs.writeFileSync(partial, made);
  fs.renameSync(partial, join(folder, name));
  return made;
}

/** The files below `folder` whose paths match, by those paths, in order.
 * @param {string} folder @param {RegExp} pattern @returns {[string, Buffer][]} */
export const filesIn = (folder, pattern) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => [path, fs.readFileSync(join(folder, path))]);
