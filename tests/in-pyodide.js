// Runs a Python module under Pyodide: `node tests/in-pyodide.js PACKAGES MODULE ARGUMENT...`, where
// PACKAGES is a folder of pure-Python packages.

import { loadPyodide } from "pyodide";

const [packages, module, ...words] = process.argv.slice(2);
const pyodide = await loadPyodide({
  env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/project", process.cwd());
pyodide.mountNodeFS("/packages", packages);
process.exitCode = pyodide.runPython(
  `
import os, runpy, sys
os.chdir("/project")
sys.path += ["/packages", "/project/py", "/project/tests", "/project/tests/benchmarks"]
sys.dont_write_bytecode = True
sys.modules["hypothesis"] = None
sys.argv[1:] = words
status = 0
try:
    runpy.run_module(module, run_name="__main__")
except SystemExit as ending:
    status = int(ending.code or 0)
status
`,
  { globals: pyodide.toPy({ module, words }) },
);
