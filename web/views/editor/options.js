// How the piece moves, and how squares are named.

import { html } from "lit-html";
import { fold, select } from "../../ui/controls.js";
import { selectFor } from "../../ui/fields.js";
import { TypedField } from "../../ui/typed-field.js";
import { t } from "../../words.js";

const PIECES = /** @type {const} */ (["rightward", "knight+elephant", "camel", "zebra", "giraffe"]);
const ownSteps = new TypedField();

/** @param {import("./index.js").Editor} editor */
export const stepOptions = (editor) =>
  fold("other_pieces", () => {
    const { steps } = editor.store.state;
    const choices = Object.entries({ "": t("knight") });
    for (const name of PIECES) choices.push([name, t(name)]);
    const isNamed = choices.some(([name]) => name === steps);
    if (!isNamed) choices.push([steps, t("own_steps")]);
    /** @param {string} table */
    const set = (table) => editor.edit({ steps: table });
    const typed = ownSteps.render({
      label: t("own_steps"),
      value: isNamed ? "" : steps,
      placeholder: t("own_steps_hint"),
      call: "boards.steps",
      args: (text) => ({ text }),
      accept: set,
      onEmpty: () => set(""),
    });
    return html`${select(t("piece_moves"), steps, choices, set)}${typed}${ownSteps.complaint()}`;
  });

/** @param {Store} store */
export const coordinateOptions = (store) =>
  fold("coordinates", () => {
    const numberings = { 0: t("from_0"), 1: t("from_1"), a1: t("letters_a1"), a0: t("letters_a0") };
    return html`<div class="row fields">
      ${selectFor(t("count_from"), store, "names", numberings)}
      ${rowZero(store.state.row0, (row0) => store.set({ row0 }))}
    </div>`;
  });

/** @param {string} value @param {(value: string) => void} set */
export const rowZero = (value, set) =>
  select(t("first_row"), value, Object.entries({ bottom: t("at_bottom"), top: t("at_top") }), set);
