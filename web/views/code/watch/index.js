// Watch my program: its own writes, played on the board. This is fetched when it is first used.

import { html, nothing } from "lit-html";
import words from "#words/watch.json";
import { button, hint, listing, remark, withCode } from "../../../ui/controls.js";
import { select, unsavedStore } from "../../../ui/fields.js";
import { Player } from "../../../ui/player.js";
import { stepper } from "../../../ui/stepper.js";
import { addWords, say, sentences, t } from "../../../words.js";
import { ProgramJob } from "../job.js";
import { status } from "../outcome.js";
import { rises, store } from "../state.js";
import { Playback } from "./playback.js";

addWords(words);

const LAST_CASE = String(2 ** 30);

/** @param {number} count */
const grouped = (count) => count.toLocaleString("en");

export class Watching {
  player = new Player();
  /** Where the input comes from. @type {"failing" | "own" | "sample"} */
  #origin;
  #seeksFault;
  /** The array that the user chose, which is kept from case to case. */
  #chosen = unsavedStore({ title: "" });
  /** @type {Playback?} */
  #playback = null;

  /** @param {ProgramJob?} last the last Run or Find my bug, whose input is watched unless the user has typed another
   * @param {boolean} [seeksFault] whether to open at the first wrong value */
  constructor(last, seeksFault) {
    const { problem, code, input } = store.state;
    const wasTested = last?.query.call === "code.test" && last.args.input === input;
    const failing = wasTested && last.finding?.verdict !== "passed" ? last.finding?.input : "";
    const wasRun = last?.query.call === "code.run" && last.args.code === code;
    const typed = wasRun ? last.args.input : input;
    const isSample = problem && !typed.trim();
    this.#origin = isSample ? "sample" : "own";
    if (failing) this.#origin = "failing";
    this.#seeksFault = seeksFault;
    // The smallest failing input has several cases only if the earlier ones make the last fail.
    const number = failing ? LAST_CASE : "1";
    this.job = new ProgramJob("code.watch", { input: failing || typed, number });
  }

  /** @param {string} number */
  #showCase = (number) => {
    this.player.isPlaying = false;
    this.job = new ProgramJob("code.watch", { ...this.job.args, number });
  };

  /** Calls before every render. */
  follow() {
    const tables = this.job.query.value?.tables ?? [];
    const chosen = tables.find(([{ title }]) => title === this.#chosen.state.title) ?? tables[0];
    if (chosen?.[0] === this.#playback?.table) return;
    this.#playback = chosen ? new Playback(...chosen) : null;
    const at = (this.#seeksFault && this.#playback?.fault) || 0;
    Object.assign(this.player, { at, last: this.#playback?.length ?? 0, isPlaying: false });
  }

  /** @param {() => void} again @param {() => void} stop */
  render(again, stop) {
    const { query, args } = this.job;
    const isStale = args.code !== store.state.code;
    const [run, playback] = [query.offer(args).value, this.#playback];
    const at = Math.min(this.player.at, this.player.last);
    const line = (at && playback?.step(at).line) || 0;
    const parts = {
      answer: html`<div class="row spread">
          <h2 class="watch-title">${t(`on_${this.#origin}`)}</h2>${button(t("stop_watching"), stop, { kind: "quiet" })}
        </div>
        ${status(this.job, () => this.#showCase(args.number))}
        ${isStale ? html`<p class="row remark">${t("changed")} ${button(t("watch_again"), again)}</p>` : nothing}
        ${run ? this.#choices(run) : nothing}`,
      scene: playback?.scene(at, rises(playback.drawing.rises)),
      under: run && playback && this.#controls(playback, at),
      drawing: null,
    };
    /** @type {import("../editor.js").Mark} */
    const mark = { line, kind: at === playback?.fault ? "cause" : "current" };
    return { parts, marks: line && !isStale ? [mark] : [] };
  }

  /** @param {Bridge.WatchedRun} run */
  #choices({ tables, shown, number, cases, remarks }) {
    const arrays = tables.map(([{ title, holds }]) => [
      title,
      holds ? t(/** @type {Key} */ (`holds_${holds}`), { name: title }) : title,
    ]);
    const choose = (/** @type {string} */ title) => this.#chosen.set({ title });
    return html`<div class="row watch-choices" data-testid="watch-choices">
        ${shown ? listing(t("input"), shown) : nothing}
        ${cases > 1 ? stepper(t("watched_case"), String(number), String(cases), this.#showCase) : nothing}
        ${this.#playback ? select(t("array"), this.#playback.table.title, arrays, choose) : nothing}
      </div>
      ${remarks.map((note) => remark(say(note)))}`;
  }

  /** @param {Playback} playback @param {number} at */
  #controls(playback, at) {
    const { table, fault } = playback;
    /** @param {string} label @param {number} step @param {"primary"} [kind] */
    const jump = (label, step, kind) =>
      step ? button(label, () => this.player.seek(step), { kind }) : nothing;
    const blank = table.texts[playback.blank(at)];
    const smallPrint = [
      at + table.first > 0 && (blank ? t("blank", { value: blank }) : t("blank_unset")),
      ...table.remarks.map(say),
      playback.drawing.isPart && t("part_of_board"),
    ];
    return html`${this.player.render()}
      <div class="row centred">
        ${jump(t("to_fault"), fault, "primary")}${jump(t("to_outside"), playback.firstOf("off_board"))}
        ${jump(t("to_overrun"), playback.firstOf("outside_array"))}
      </div>
      ${this.#stepInWords(playback, at)}${hint(sentences(...smallPrint))}`;
  }

  /** Describes step `at`, with its line of source, since on a phone the editor is out of sight.
   * @param {Playback} playback @param {number} at */
  #stepInWords(playback, at) {
    const { title: name, first, fault, isQueue } = playback.table;
    const { kind, line, caption } = playback.step(at);
    const key = isQueue ? "visit" : kind === "fill" && !caption ? "fill_mixed" : kind;
    const said = at
      ? withCode(t(/** @type {Key} */ (key), { name, caption }))
      : t(first ? "left_over" : "before", { name });
    const source = at && line ? this.job.args.code.split(/\r\n?|\n/)[line - 1]?.trim() : "";
    return html`<div class="watch-step" data-testid="watch-step" aria-live=${this.player.isPlaying ? "off" : "polite"}>
      <p><small>${t("step_of", { at: grouped(at), last: grouped(playback.length) })}</small> ${said}</p>
      <p class="watch-source">
        ${source ? html`<small>${t("line_n", { n: line })}</small> <code>${source}</code>` : nothing}
      </p>
      ${fault && at === playback.fault ? html`<p class="error">${withCode(say(fault[1]))}</p>` : nothing}
    </div>`;
  }
}
