// Compiles the solver, and the part of the standard library that it uses, with Pyodide's own
// Python: compiling is most of the cost of starting, and only that version can write its code.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { deserialize, serialize } from "node:v8";
import { loadPyodide, version } from "pyodide";
import { cached, filesIn } from "./cache.js";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const MODULES = ["../engine/sitecustomize.py", "../engine/parts.py", "pack.py"];
// A traceback then has lines but no columns, which are a fifth of the code.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };

/** Returns the result of pack.py, serialised for the cache. */
async function packed() {
  const pyodide = await loadPyodide({
    env,
    fsInit: async (FS, { sitePackages }) => {
      for (const path of MODULES) FS.writeFile(`${sitePackages}/${basename(path)}`, read(path));
    },
  });
  pyodide.mountNodeFS("/sources", "py");
  pyodide.mountNodeFS("/wheels", ".cache/wheels");
  return serialize(pyodide.pyimport("pack").pack().toJs({ dict_converter: Object.fromEntries }));
}

/** Returns the standard library for the user's own programs, with bytecode for all that their runner starts with. */
export function packFullStdlib() {
  const method = ["../runners/python/harness.py", "pack.py", "pack-python.js"].map(read);
  const [harness, script] = method;
  return cached("compiledStdlib", [version, ...method], async () => {
    const pyodide = await loadPyodide({ env });
    pyodide.runPython(harness);
    return pyodide.runPython(`${script}\nfull_stdlib()`).toJs();
  });
}

/** @returns {Promise<{files: Record<string, Uint8Array>, topics: Record<string, string[]>}>}
 *   `stdlib` and the parts, and the parts that each topic of the bridge needs */
export async function packPython() {
  const method = [...MODULES, "pack-python.js", "requirements.txt"].map(read);
  const code = filesIn("py", /\.(py|in|hpp|json)$/).flat();
  const inputs = [version, process.version, ...method, ...code];
  return deserialize(await cached("python", inputs, packed));
}
