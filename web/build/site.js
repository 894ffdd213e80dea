// Builds the site and the two single files: `node web/build/site.js FOLDER`, from the project's folder.
// The same sources always give the same bytes.

import { createHash } from "node:crypto";
import { readFileSync as read } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { assemble, RECIPE_FILE } from "../offline/single-file.js";
import { cached } from "./cache.js";
import { versionedName, writeBuild } from "./folder.js";
import { licences } from "./licences.js";
import { packClang } from "./pack-clang.js";
import { packFullStdlib, packPython } from "./pack-python.js";
import { trimPyodide } from "./trim-pyodide.js";

/** @typedef {import("./folder.js").Content} Content */

/** The oldest browsers that the page is built for. Chromium 109 is the last on Windows 7. */
const BROWSERS = ["Chrome 109", "Edge 109", "Firefox 115", "Safari 16.4"];

/** @param {Content} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

const pyodide = trimPyodide((file) => read(`node_modules/pyodide/${file}`));
/** @param {import("esbuild").PluginBuild} build */
const useTrimmedScript = ({ onLoad }) =>
  onLoad({ filter: /pyodide\.asm\.mjs$/ }, () => ({ contents: pyodide.script }));

/** @type {Map<string, Content>} */
const files = new Map();

/** Adds a file, and returns its name.
 * @param {string} stem @param {string} suffix @param {Content} content */
function versioned(stem, suffix, content) {
  const file = versionedName(stem, suffix, content);
  files.set(file, content);
  return file;
}

/** @param {string} entry @param {Record<string, unknown>} constants @param {import("esbuild").BuildOptions} options */
async function compile(entry, constants, options) {
  const { outputFiles } = await build({
    format: "esm",
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: BROWSERS.map((browser) => browser.toLowerCase().replace(" ", "")),
    legalComments: "none",
    logLevel: "error",
    loader: { ".py": "text", ".c": "text" },
    plugins: [{ name: "trimmed Pyodide", setup: useTrimmedScript }],
    external: ["node:*", "ws", "fs/promises", "module"], // these are imported only under Node
    define: Object.fromEntries(Object.entries(constants).map(([k, v]) => [k, JSON.stringify(v)])),
  });
  return outputFiles;
}

/** @param {string} entry @param {Record<string, unknown>} [constants] */
const bundle = async (entry, constants = {}) => (await compile(entry, constants, {}))[0].text;

/** Adds the page's script in parts, so that what is behind an `import()` is fetched only when it runs.
 * @param {Record<string, unknown>} constants @returns {Promise<string[]>} the entry, then what it needs at once */
async function addInParts(constants) {
  const parts = await compile("web/main.js", constants, { splitting: true, outdir: "assets" });
  const texts = new Map(parts.map(({ path, text }) => [basename(path), text]));
  /** A part's name follows from its content, which has the names of those that it imports.
   * @param {string} part @returns {string} */
  const add = (part) => {
    const text = (texts.get(part) ?? "").replace(/"\.\/([\w-]+\.js)"/g, (written, other) =>
      texts.has(other) ? `"./${basename(add(other))}"` : written,
    );
    return versioned(part.split(/[-.]/)[0], "js", text);
  };
  const entry = add("main.js");
  const needed = String(files.get(entry)).matchAll(/(?:from|import)"\.\/([\w-]+\.js)"/g);
  return [entry, ...Array.from(needed, ([, name]) => `assets/${name}`)];
}

/** The HTML of the site or of a single file.
 * @param {{script: string, style: string, head: string, scripts: string, site: boolean}} parts
 *   `script` and `style` are the sources that its Content-Security-Policy allows */
function page({ script, style, head, scripts, site }) {
  const policy = [
    "default-src 'none'",
    `script-src ${script} '${integrity(oldBrowser)}' 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `worker-src data:${site ? " blob: 'self'" : ""}`,
    `img-src data:${site ? " 'self'" : ""}`,
    ...(site ? ["connect-src 'self'", "manifest-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return read("web/index.html", "utf8")
    .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}" />`)
    .replaceAll("<!-- browsers -->", BROWSERS.join(" / "))
    .replace("<!-- old browser -->", () => `<script>${oldBrowser}</script>`)
    .replace("<!-- head -->", () => head)
    .replace("<!-- scripts -->", () => scripts);
}

const ES5 = { minify: true, target: "es5" };
const { code: oldBrowser } = await transform(read("web/old-browser.js"), ES5);
const python = await packPython();
// Gzipped here rather than by the host, so that the download is small wherever it is served from.
/** @type {Record<string, Buffer>} */
const packed = {};
for (const [name, content] of Object.entries({
  worker: await bundle("web/engine/worker.js"),
  wasm: pyodide.wasm,
  ...python.files,
  fullStdlib: await packFullStdlib(),
  clangWorker: await bundle("web/runners/clang/worker.js"),
})) {
  packed[name] = await cached(name, [content], () => gzipSync(content, { level: 9 }));
}
const compiler = await packClang();
/** @type {Record<string, {file: string, size: number}>} */
const assets = {};
for (const [name, bytes] of Object.entries({ ...packed, ...compiler }))
  assets[name] = { file: versioned(name.replace(/\d+$/, ""), "bin", bytes), size: bytes.length };
const constants = { ASSETS: assets, TOPICS: python.topics };
const script = await bundle("web/main.js", constants);
const style = await bundle("web/styles/index.css");
const scriptFile = versioned("whole", "js", script);
const styleFile = versioned("style", "css", style);
const [entryFile, ...neededFiles] = await addInParts(constants);

files.set("NOTICES.txt", licences());
for (const name of ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"]) {
  files.set(name, read(`web/install/${name}`));
}
const index = page({
  site: true,
  script: "'self'",
  style: "'self'",
  head: `<link rel="icon" href="icon.svg" /><link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <link rel="stylesheet" href="${styleFile}" />`,
  scripts: [
    ...neededFiles.map((file) => `<link rel="modulepreload" href="${file}" />`),
    `<script type="module" src="${entryFile}"></script>`,
  ].join("\n"),
});
files.set("index.html", index);

/** @param {string[]} inlined the names of the assets that go in
 * @returns {import("../offline/single-file.js").Recipe} */
function recipeOf(inlined) {
  /** @param {string} id @param {string} file */
  const inert = (id, file) => `<script type="text/plain" id="${id}">\0${file}\0</script>`;
  const frame = page({
    site: false,
    script: `'${integrity(script)}'`,
    style: `'${integrity(style)}'`,
    head: `<link rel="icon" href="data:image/svg+xml;base64,${read("web/install/icon.svg", "base64")}" />
    <style>\0${styleFile}\0</style>`,
    scripts: [
      inert("notices", "NOTICES.txt"),
      ...inlined.map((name) => inert(`asset-${name}`, assets[name].file)),
      `<script type="module">\0${scriptFile}\0</script>`,
    ].join("\n"),
  });
  return frame
    .split("\0")
    .map((part, at) => (at % 2 ? { file: part, isBinary: part.endsWith(".bin") } : part));
}
files.set(RECIPE_FILE, JSON.stringify(recipeOf(Object.keys(packed))));

// The compiler is kept only for those who use it, by web/runners/clang/download.js.
const onDemand = Object.keys(compiler).map((name) => assets[name].file);
const FILES = [...files]
  .filter(([url]) => !onDemand.includes(url))
  .map(([url, content]) => {
    const hash = integrity(content);
    return { url, integrity: hash, revision: url.startsWith("assets/") ? null : hash };
  });
const workerConstants = { FILES, "process.env.NODE_ENV": "production" };
files.set("sw.js", await bundle("web/offline/service-worker.js", workerConstants));

const SINGLE_FILES = { "horsepath.html": packed, "horsepath-full.html": assets };
for (const [name, inlined] of Object.entries(SINGLE_FILES)) {
  const recipe = recipeOf(Object.keys(inlined));
  const file = await assemble(recipe, async (part) => Buffer.from(files.get(part) ?? ""));
  files.set(name, Buffer.from(await file.arrayBuffer()));
}

writeBuild(process.argv[2], files);
