// Recognises a class among dropped files. It is loaded with the page, so it imports nothing large.

import { notify } from "../../../ui/notices.js";
import { store as judge } from "../../judge/state.js";
import { store } from "../state.js";

/** @typedef {File | FileSystemEntry} Entry */

const EXPORT = /\.zip$|^logs-\d+.*\.txt$/i;

/** The files that were dropped, until Mark a class has loaded and takes them. @type {Entry[]} */
export const accepted = [];

/** Returns the dropped files and folders. A browser lets them be read only during the event.
 * @param {DataTransfer} dropped @returns {Entry[]} */
const entriesOf = (dropped) =>
  [...dropped.items]
    .filter(({ kind }) => kind === "file")
    .flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);

/** Returns whether these are several files, a folder, a zip or HUSTOJ's log. @param {Entry[]} entries */
const isClass = (entries) =>
  entries.length > 1 ||
  entries.some((one) => EXPORT.test(one.name) || ("isDirectory" in one && one.isDirectory));

/** Takes what is dropped on Code as a class, unless it is one file for another mode. @param {DataTransfer} dropped */
export function takeClass(dropped) {
  const entries = entriesOf(dropped);
  if (!isClass(entries) && store.state.mode !== "class") return false;
  accepted.push(...entries);
  store.set({ mode: "class" });
  return true;
}

/** Offers to mark a class that was dropped outside Code, and returns whether it is one.
 * @param {DataTransfer} dropped */
export function offerClass(dropped) {
  const entries = entriesOf(dropped);
  if (!isClass(entries)) return false;
  const mark = () => {
    accepted.push(...entries);
    const { problem, base, swap, format } = judge.state.problem ? judge.state : store.state;
    store.open({ problem, base, swap, format, mode: "class" });
  };
  notify("class_dropped", { actions: [["mode_class", mark]] });
  return true;
}
