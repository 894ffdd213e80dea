// The build's gzipped files made usable, on the page or in a worker.

/** @param {Blob} packed */
export const unpacked = (packed) => packed.stream().pipeThrough(new DecompressionStream("gzip"));

/** @param {Blob} packed */
export const compiled = (packed) =>
  WebAssembly.compileStreaming(
    new Response(unpacked(packed), { headers: { "Content-Type": "application/wasm" } }),
  );
