// Compiles the solver, and the part of the standard library that it uses, with Pyodide's own
// Python: compiling is most of the cost of starting, and only that version can write its .pyc.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

/** @param {string} sources the folder that holds the package
 * @returns {Promise<{stdlib: Uint8Array, solver: Uint8Array}>} two zip archives */
export async function packPython(sources) {
  const startUp = readFileSync(new URL("../engine/sitecustomize.py", import.meta.url));
  const pyodide = await loadPyodide({
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (FS, { sitePackages }) =>
      FS.writeFile(`${sitePackages}/sitecustomize.py`, startUp),
  });
  pyodide.mountNodeFS("/sources", sources);
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
  return { stdlib: pyodide.FS.readFile("/stdlib.zip"), solver: pyodide.FS.readFile("/solver.zip") };
}
