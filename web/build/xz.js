// A thread that compresses with xz, which is a third smaller than gzip. Node has no xz, and the one in the pinned
// Pyodide gives the same bytes on every machine, so a compiler that a user has kept stays valid.

import { parentPort, workerData } from "node:worker_threads";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const lzma = pyodide.pyimport("lzma");
const packed = lzma.compress(pyodide.toPy(workerData), lzma.FORMAT_XZ, lzma.CHECK_CRC32);
parentPort?.postMessage(packed.toJs());
