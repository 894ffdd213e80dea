// The build's gzipped files made usable, on the page or in a worker.

const SLICE_BYTES = 1 << 18;

/** @type {((value?: unknown) => void)[]} */
const waiting = [];
const tasks = new MessageChannel();
tasks.port1.onmessage = () => waiting.shift()?.();

/** Lets the thread do what else it has to. A timer would be slowed in a tab that is not in front.
 * An urgent caller resumes before the others that are waiting. */
export const nextTask = (isUrgent = false) =>
  new Promise((resume) => {
    if (isUrgent) waiting.unshift(resume);
    else waiting.push(resume);
    tasks.port2.postMessage(null);
  });

/** Returns the content as a response. It is unpacked in slices, since a page that is busy can neither
 * draw nor start a worker. @param {ArrayBuffer} packed @param {string} type */
export function unpacked(packed, type) {
  let at = 0;
  const slices = new ReadableStream({
    async pull(stream) {
      if (at) await nextTask();
      stream.enqueue(new Uint8Array(packed).subarray(at, at + SLICE_BYTES));
      at += SLICE_BYTES;
      if (at >= packed.byteLength) stream.close();
    },
  });
  const content = slices.pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}

/** @param {ArrayBuffer} packed */
export const compiled = (packed) =>
  WebAssembly.compileStreaming(unpacked(packed, "application/wasm"));
