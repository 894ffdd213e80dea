// Adding files to the class, and marking its papers in turn. Marking goes on while other views are shown.

import { engine } from "../../../engine/client.js";
import { editing } from "../../../ui/editing.js";
import { notifyFailure, perform } from "../../../ui/notices.js";
import { redrawNow, redrawSoon } from "../../../ui/redraw.js";
import { Machine } from "../job.js";
import { chosenProblem, store } from "../state.js";
import { desk, open } from "./desk.js";
import { forPython, stateWith, storedClass } from "./record.js";

/** @import { Entry } from "./offer.js" */
/** @import { Class, Paper } from "./record.js" */

/** `at` is the place of the paper that is being marked, if any, in the class that has this `id`. Undo, or
 * another tab, may replace that class. @type {{id: string, at: number?, machine: Machine, cancel: () => void}} */
export const marking = { id: "", at: null, machine: new Machine(), cancel() {} };

const problemOrNull = () => (store.state.problem ? chosenProblem() : null);

export function stopMarking() {
  marking.cancel();
  marking.at = null;
  redrawSoon();
}

/** @param {string} [trouble] why the last try at the same paper failed */
function markNext(trouble = "") {
  const [marked, { id, machine }] = [storedClass(), marking];
  const at = marked?.papers.findIndex(({ result }) => !result) ?? -1;
  if (marked?.id !== id || at < 0) return stopMarking();
  const { file, code } = marked.papers[at];
  const args = { ...marked.problem, file, code: code ?? "", trouble };
  const job = engine.call("marking.mark", args, { onAsk: (each) => machine.answer(each) });
  Object.assign(marking, { at, cancel: job.cancel });
  redrawNow();
  job.then(
    (result) => {
      const now = storedClass();
      // If the compiler could not be fetched, the paper goes on waiting.
      if (now?.id !== id || machine.trouble !== null) return stopMarking();
      const papers = [...now.papers];
      papers[at] = { ...papers[at], result };
      store.set(stateWith({ ...now, papers }));
      markNext();
    },
    (error) => (trouble ? stopMarking() : markNext(error.detail || error.code)),
  );
}

/** Marks the papers that have no result. @param {string} id of the class */
export function markWaiting(id) {
  stopMarking();
  Object.assign(marking, { id, machine: new Machine() });
  markNext();
}

/** Stores a class under a new id, and starts marking if it has a problem. @param {Omit<Class, "id">} marked */
function begin(marked) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  store.edit(stateWith({ ...marked, id }));
  if (marked.problem) markWaiting(id);
}

/** Marks every program again, for the problem that is chosen. @param {Class} marked */
export function markAgain(marked) {
  const papers = marked.papers.map((old) => (old.code === null ? old : { ...old, result: null }));
  begin({ ...marked, papers, problem: problemOrNull() });
}

/** @param {Entry[]} entries @returns {AsyncGenerator<[path: string, file: File]>} */
async function* filesIn(entries) {
  for (const entry of entries) {
    if (entry instanceof File) yield [entry.webkitRelativePath || entry.name, entry];
    else if (entry.isFile) {
      const leaf = /** @type {FileSystemFileEntry} */ (entry);
      yield [leaf.fullPath, await new Promise((resolve, reject) => leaf.file(resolve, reject))];
    } else {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      // A browser lists a folder a hundred entries at a time.
      for (let some = await next(); some.length; some = await next()) yield* filesIn(some);
    }
  }
}

/** Returns the paths and sizes of the files, and their bytes unless Python will refuse so many.
 * @param {Entry[]} entries @returns {Promise<[listing: string, bytes?: ArrayBuffer]>} */
async function read(entries) {
  const [mostFiles, mostBytes] = await engine.call("marking.limits", {});
  const listing = [];
  const files = [];
  let total = 0;
  for await (const [path, file] of filesIn(entries)) {
    listing.push([path, file.size]);
    files.push(file);
    total += file.size;
    if (files.length > mostFiles || total > mostBytes) return [JSON.stringify(listing)];
  }
  return [JSON.stringify(listing), await new Blob(files).arrayBuffer()];
}

/** Returns a paper that has `old` as an earlier attempt. An unchanged program keeps its result.
 * @param {Bridge.Submission} submission @param {Bridge.MarkResult?} result @param {Paper} [old] */
function withHistory(submission, result, old) {
  if (!old) return { ...submission, result };
  const { earlier = [], ...last } = old;
  return old.code === submission.code && old.file === submission.file
    ? { ...submission, result: old.result, earlier }
    : { ...submission, result, earlier: [...earlier, last] };
}

/** Adds files to the class, or begins one with them.
 * @param {Entry[]} entries @param {string} [chosen] which problem of a judge's export to mark */
export function take(entries, chosen) {
  const before = storedClass();
  const [known, exported] = [forPython(before?.papers ?? []), chosen ?? before?.exported ?? ""];
  /** @param {Reply<"marking.gather">} gathered */
  const add = ([{ problems, problem, submissions, passedOver }, results]) => {
    const old = storedClass();
    if (old?.id !== before?.id) return take(entries, chosen);
    desk.unchosen = problem === null ? { entries, problems } : null;
    if (problem === null) return open(null);
    begin({
      ...old,
      problem: old ? old.problem : problemOrNull(),
      papers: submissions.map((each, at) => withHistory(each, results[at], old?.papers[at])),
      exported: problem || exported,
      passedOver: [...new Set([...(old?.passedOver ?? []), ...passedOver])],
    });
  };
  const gathering = read(entries).then(
    ([files, bytes]) => perform("marking.gather", { known, exported, files }, add, bytes),
    notifyFailure,
  );
  editing(gathering);
}
