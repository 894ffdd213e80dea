// Clang and its linker, which are one WASI program, on files in memory. The build uses this too.

import { Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Stream } from "./stream.js";

/** @typedef {Record<string, string | Uint8Array>} Files */

const MEGABYTE = 2 ** 20;
export const STACK_BYTES = 32 * MEGABYTE;
export const MEMORY_BYTES = 512 * MEGABYTE;

// Clang's driver cannot start processes here, so these are the commands that it would run.
const TARGET = `-triple wasm32-unknown-wasip1 -disable-free -mrelocation-model static -mconstructor-aliases
  -target-cpu generic -fvisibility=hidden -fgnuc-version=4.2.1 -resource-dir /usr
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID -isystem /usr/dialect`;
const LANGUAGES = {
  c: "-x c",
  cpp: `-x c++ -internal-isystem /usr/include/c++/v1 -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
    -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES`,
};
const HEADERS = "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1";

/** What is linked with every program, in this order. The stack comes first in memory, so that a full one
 * traps and spoils nothing; and a little heap lets a program read just past an array, as it could on a judge. */
const LINK = `wasm-ld -m wasm32 --strip-all --stack-first -z stack-size=${STACK_BYTES} --initial-heap=${MEGABYTE}
  --max-memory=${MEMORY_BYTES} --export=__stack_pointer --wrap=malloc -L/usr/lib /usr/lib/crt1-command.o`;
export const LIBRARIES = [
  "c++",
  "c++abi",
  "c-printscan-long-double",
  "wasi-emulated-process-clocks",
  "wasi-emulated-signal",
  "wasi-emulated-getpid",
  "c",
  "clang_rt.builtins",
];

/** @param {string[]} parts */
const words = (...parts) => parts.join(" ").split(/\s+/);

/** @param {"c" | "cpp"} language @param {string[]} options */
export const clang = (language, options) => [
  ...words("clang -cc1", TARGET, LANGUAGES[language], HEADERS, "-o -"),
  ...options,
];

/** @param {string[]} objects */
export const linker = (objects) => [
  ...words(LINK, ...objects, "/usr/lib/habits.o /usr/lib/hosting.o -o -"),
  ...LIBRARIES.map((name) => `-l${name}`),
];

/** @param {Files} files by their paths */
export function folderOf(files) {
  const root = new Directory([]);
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    const file = new File([]);
    file.data = typeof content === "string" ? new TextEncoder().encode(content) : content;
    folder.contents.set(names[names.length - 1], file);
  }
  return root;
}

/** Runs one tool, with `usr` beside `files`. `made` is its output, or null if it failed.
 * @param {WebAssembly.Module} llvm @param {Directory} usr @param {string[]} command @param {Files} files
 * @returns {Promise<{made: Uint8Array<ArrayBuffer>?, log: string}>} */
export async function runTool(llvm, usr, command, files) {
  const root = folderOf(files).contents.set("usr", usr);
  const [output, log] = [new Stream(), new Stream()];
  const descriptors = [new OpenFile(new File([])), output, log, new PreopenDirectory("/", root)];
  const wasi = new WASI(["llvm", ...command], [], descriptors, { debug: false });
  const instance = await WebAssembly.instantiate(llvm, { wasi_snapshot_preview1: wasi.wasiImport });
  const status = wasi.start(
    /** @type {Parameters<WASI["start"]>[0]} */ (/** @type {unknown} */ (instance)),
  );
  return { made: status ? null : output.bytes, log: log.text };
}
