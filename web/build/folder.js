// Writing a build into a folder that may also hold files of the user's own.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {string | Uint8Array} Content */

/** A name that changes with the content, so that no cache can mix versions.
 * @param {string} stem @param {string} suffix @param {Content} content */
export const versionedName = (stem, suffix, content) =>
  `assets/${stem}-${createHash("sha256").update(content).digest("hex").slice(0, 12)}.${suffix}`;

/** The assets of earlier builds: each is known by having the very name that a build would give it.
 * @param {string} folder */
function builtAssets(folder) {
  const assets = join(folder, "assets");
  const entries = existsSync(assets) ? readdirSync(assets, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => {
    const file = `assets/${entry.name}`;
    const [, stem, suffix] = /^(\w+)-\w{12}\.(bin|css|js)$/.exec(entry.name) ?? [];
    if (!stem || !entry.isFile()) return [];
    return file === versionedName(stem, suffix, readFileSync(join(folder, file))) ? file : [];
  });
}

/** Replaces the earlier build in `folder`, if it has one, and nothing else.
 * @param {string} folder @param {Map<string, Content>} files */
export function writeBuild(folder, files) {
  const page = join(folder, "index.html");
  const earlier = builtAssets(folder);
  const hasBuild = existsSync(page)
    ? readFileSync(page, "utf8").includes("<title>horsepath</title>")
    : earlier.length > 0;
  const foreign = [...files.keys()].filter((file) => existsSync(join(folder, file)));
  if (!hasBuild && foreign.length) {
    console.error(`${folder} has its own ${foreign.join(", ")}. Choose another folder with --out.`);
    process.exit(1);
  }
  for (const file of earlier) rmSync(join(folder, file));
  for (const [file, content] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}
