// Test data for a class, and the seed that it shares with the homework.

import { html, nothing } from "lit-html";
import words from "#words/homework.json";
import { button, hint, remark, textField, withCode } from "../../ui/controls.js";
import { exportAs } from "../../ui/files.js";
import { addWords, say, t } from "../../words.js";
import { store } from "./state.js";

addWords(words);

const RANDOM_SEED = String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** Returns the teacher's seed, or else one that no student can guess. */
export const secretSeed = () => store.state.seed.trim() || RANDOM_SEED;

/** Stores the seed of what is being downloaded, so that the same tests can be made again. */
export const keepSeed = () => store.set({ seed: secretSeed() });

export const seedField = () =>
  textField(t("seed"), store.state.seed, (seed) => store.set({ seed }), {
    placeholder: RANDOM_SEED,
  });

export const seedHint = () => hint(t("secret_seed", { seed: secretSeed() }));

/** Returns a name for the files of a problem: its key, or a custom problem's title.
 * @param {Bridge.Description} described */
export const fileStem = ({ key, title }) => (key === "custom" ? say(title) : `horsepath-${key}`);

/** @param {State} problem @param {Bridge.Description} described */
export function testDataForm(problem, described) {
  const save = () => {
    keepSeed();
    const name = `${fileStem(described)}-tests.zip`;
    exportAs(name, "homework.generate", { ...problem, seed: secretSeed() });
  };
  return html`${hint(t("generate_hint"))}
    ${described.checker ? remark(withCode(say(described.checker))) : nothing}
    <div class="row fields">${seedField()}${button(t("download_zip"), save)}</div>${seedHint()}`;
}
