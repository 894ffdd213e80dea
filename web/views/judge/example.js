// Formats from an example: those that reproduce a sample are proposed, and the user picks one.

import { html, nothing } from "lit-html";
import { button, hint, pending, remark, unfolded, withCode } from "../../ui/controls.js";
import { textBoxFor } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { say, t } from "../../words.js";
import { titleOf } from "./picker.js";
import { choose, store, useFormat } from "./state.js";

const proposals = new Query("formats.propose");

/** @param {Bridge.FormatProposal} proposal @param {number} at */
function card({ entry, format, differences, caveats }, at) {
  const name = entry.key === "custom" ? t("nth_format", { n: at + 1 }) : titleOf(entry);
  const use = () => {
    unfolded.delete("from_example");
    if (entry.key === "custom") useFormat(format);
    else choose(entry.key);
    scrollTo(0, 0); // where the format and its output are
  };
  const adjust = () => {
    unfolded.delete("from_example");
    unfolded.add("custom_format");
    useFormat(format);
  };
  return html`<li class="boxed stack tight" aria-label=${name}>
    <div class="row spread"><b>${name}</b>
      <div class="row">${button(t("use_this"), use)}${button(t("adjust"), adjust, { kind: "quiet" })}</div>
    </div>
    ${at ? hint(t("like_the_first")) : nothing}
    <ul>${differences.map((words) => html`<li>${withCode(say(words))}</li>`)}</ul>
    ${at ? nothing : caveats.map((caveat) => hint(say(caveat)))}
  </li>`;
}

/** @param {State} state */
export function fromExample({ input, expected }) {
  const { value } = proposals.ask({ input, expected });
  const placeholder = t("paste_output");
  const box = textBoxFor(t("sample_output"), store, "expected", { rows: 3, placeholder });
  const found = value?.length
    ? html`<p>${t("proposed", { n: value.length })}</p>
      <ol class="proposals stack" data-testid="judge-proposals">${value.map(card)}</ol>`
    : value && remark(t("none_proposed"));
  return html`${hint(t("example_hint"))}${box}${pending(proposals)}${found}`;
}
