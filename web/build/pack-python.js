// Compiles the solver, and the part of the standard library that it uses, with Pyodide's own
// Python: compiling is most of the cost of starting, and only that version can write its code.

import { readFileSync } from "node:fs";
import { createTar, parseTar } from "nanotar";
import { loadPyodide, version } from "pyodide";
import { cached, filesIn } from "./cache.js";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const MODULES = {
  sitecustomize: read("../engine/sitecustomize.py"),
  parts: read("../engine/parts.py"),
  pack: read("pack.py"),
};

/** @param {string} sources @param {string} wheels @returns {Promise<Uint8Array>} what pack.py writes, as a tar */
async function packed(sources, wheels) {
  const pyodide = await loadPyodide({
    // A traceback then has lines but no columns, which are a fifth of the code.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
    fsInit: async (FS, { sitePackages }) => {
      for (const [name, source] of Object.entries(MODULES))
        FS.writeFile(`${sitePackages}/${name}.py`, source);
    },
  });
  pyodide.mountNodeFS("/sources", sources);
  pyodide.mountNodeFS("/wheels", wheels);
  pyodide.pyimport("pack");
  /** @type {string[]} */
  const names = pyodide.FS.readdir("/packed").filter((/** @type {string} */ n) => n[0] !== ".");
  return createTar(names.map((name) => ({ name, data: pyodide.FS.readFile(`/packed/${name}`) })));
}

/** @param {string} sources the folder that holds the package @param {string} wheels and its dependencies
 * @returns {Promise<{files: Record<string, Uint8Array>, topics: Record<string, string[]>}>}
 *   `stdlib` and the parts, and the parts that each topic of the bridge needs */
export async function packPython(sources, wheels) {
  const method = [
    version,
    read("pack-python.js"),
    read("requirements.txt"),
    ...Object.values(MODULES),
  ];
  const inputs = [...method, ...filesIn(sources, /\.(py|in|hpp|json)$/).flat()];
  const archive = await cached("python", inputs, () => packed(sources, wheels));
  const { topics, ...files } = Object.fromEntries(
    parseTar(new Uint8Array(archive)).map(({ name, data = new Uint8Array() }) => [name, data]),
  );
  return { files, topics: JSON.parse(new TextDecoder().decode(topics)) };
}
