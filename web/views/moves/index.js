// The Moves view: the fewest moves between two squares, and everything that follows from it.

import { html, nothing } from "lit-html";
import words from "#words/moves.json";
import { NUMBERINGS } from "../../board/labels.js";
import {
  bigNumber,
  button,
  flag,
  fold,
  foldGroup,
  hint,
  isUnfolded,
  pending,
  remark,
  ruling,
  select,
  textField,
} from "../../ui/controls.js";
import { copy, exportAs } from "../../ui/files.js";
import { perform } from "../../ui/notices.js";
import { Query } from "../../ui/query.js";
import { stepper } from "../../ui/stepper.js";
import { textBox } from "../../ui/text-box.js";
import { addWords, say, t } from "../../words.js";
import { coordinateOptions, stepOptions } from "../editor/options.js";
import { exportRow, legend, pictureExports, sceneOfPicture, swatch } from "../pictures.js";
import { onward, toLab } from "../signposts.js";
import { isFar, isHuge, kindOf, placeOf, questionOf, sceneOf } from "../terrain.js";
import { everyRoute, oneOfEvery } from "./every.js";
import { dangerKey, GameEditor, gameMarks, gameOf } from "./game.js";
import { store } from "./state.js";

addWords(words);

const MOST_COUNTED = 1_000_000; // moves: beyond, counting routes could only run out of time

const editor = new GameEditor(store, { goalKey: "to", tool: "goal", resets: { route: "1" } });
const fewest = new Query("moves.route");
const nth = new Query("moves.nth_route");
const map = new Query("moves.distances");
const [exactly, anyLength] = [new Query("moves.walks"), new Query("moves.walks")];
const checked = new Query("moves.check");

/** @param {State} state */
const hasNotation = ({ board, steps }) => board === "xiangqi" && ["", "rightward"].includes(steps);

/** @param {State} state */
const mapQuestion = (state) => ({ ...questionOf(state), safe: gameOf(state).safe });

/** @param {State} state */
const tripQuestion = (state) => ({ ...questionOf(state, "to"), ...gameOf(state) });

/** @param {State} state */
const isSafe = (state) => gameOf(state).safe === "1" && state.pieces !== "";

/** @param {State} state */
const routeQuestion = (state) => ({
  ...tripQuestion(state),
  notation: hasNotation(state) ? state.notation : "squares",
});

/** @param {State} state */
function notationChoice(state) {
  /** @type {import("../../ui/controls.js").Choices} */
  const notations = [
    ["squares", t("notation_squares")],
    ["chinese", t("notation_chinese")],
    ["wxf", "WXF"],
    ["iccs", "ICCS"],
  ];
  /** @param {string} notation */
  const set = (notation) =>
    store.set({ notation, ...(notation === "iccs" ? { names: "a0" } : {}) });
  return html`<div class="inline">${select(t("notation"), state.notation, notations, set)}</div>`;
}

/** @param {State} state @param {typeof nth?} counted */
function answer(state, counted) {
  const found = fewest.shown;
  if (!found) return pending(fewest);
  const remarks = [found.detour ?? [], found.remarks].flat().map(say).join(t("between_sentences"));
  const detour = remarks ? remark(remarks) : nothing;
  if (found.moves === null)
    return html`<p class="headline">${t(found.culprits.length ? "no_safe_route" : "no_route")}</p>
      <p>${found.why && say(found.why)}</p>${detour}`;
  const listed = counted?.shown;
  const { text, arrival } = listed ?? found;
  return html`<p class="headline">${t(isSafe(state) ? "safe_moves" : "moves", { n: found.moves })}</p>
    <p class="route-text" lang=${state.notation === "chinese" ? "zh" : nothing}>${text}</p>
    ${arrival ? html`<p>${say(arrival)}</p>` : nothing}
    <div class="row spread">
      ${listed ? stepper(t("route"), listed.number, listed.count, (route) => store.set({ route })) : nothing}
      ${hasNotation(state) ? notationChoice(state) : nothing}
    </div>
    ${counted?.isSlow ? hint(t("counting_routes")) : nothing}${counted && pending(counted)}${detour}`;
}

/** @param {State} state */
function counts(state) {
  const question = { ...tripQuestion(state), modulus: state.modulus };
  const walks = state.exactly.trim() ? exactly.ask({ ...question, exactly: state.exactly }) : null;
  const all = anyLength.ask({ ...question, exactly: "any" });
  /** @param {Query<"moves.walks">} query @param {string} label */
  const result = (query, label) =>
    query.shown ? html`<p>${label} <strong>${bigNumber(query.shown)}</strong></p>` : pending(query);
  const rightward = button(t("use_rightward"), () => editor.edit({ steps: "rightward" }));
  const looping = hint(html`${t("loops")} ${rightward}`);
  /** @param {string} text */
  const setExactly = (text) => store.set({ exactly: text });
  return html`${textField(t("exactly_moves"), state.exactly, setExactly, { placeholder: "10" })}
    ${textField(t("modulus"), state.modulus, (modulus) => store.set({ modulus }), { placeholder: "1000000007" })}
    ${walks ? result(walks, t("ways_to_arrive")) : nothing}
    ${all.error?.code === "steps_can_loop" ? looping : result(all, t("all_routes"))}
    ${everyRoute(store, routeQuestion(state))}`;
}

/** @param {State} state */
const checkOf = (state) =>
  isUnfolded("check_route") && state.mine.trim()
    ? checked.ask({ ...tripQuestion(state), text: state.mine })
    : null;

/** @param {State} state */
function ownRoute(state) {
  const verdict = checkOf(state);
  const box = textBox({
    label: t("your_route"),
    text: state.mine,
    set: (mine) => store.set({ mine }),
    rows: 2,
    placeholder: "(2,2) → (4,3) → (6,4) → (5,2)",
    markedLine: verdict?.error?.line,
  });
  const result = verdict?.shown
    ? ruling(verdict.shown.ok, say(verdict.shown.note))
    : verdict && pending(verdict);
  return html`${box}<div aria-live="polite">${result}</div>`;
}

/** @param {State} state */
function exportsOf(state) {
  /** @param {string} label @param {string} form */
  const mapAs = (label, form) =>
    button(label, () =>
      exportAs(`horsepath-map.${form}`, "moves.export_map", { ...mapQuestion(state), form }),
    );
  return html`${pictureExports("horsepath-moves")}
    ${exportRow(
      t("routes"),
      button(t("first_routes"), () =>
        exportAs("horsepath-routes.txt", "moves.export_routes", routeQuestion(state)),
      ),
    )}
    ${exportRow(t("map"), mapAs(t("text"), "txt"), mapAs("CSV", "csv"), mapAs("JSON", "json"))}
    ${
      kindOf(state.board) !== "custom"
        ? exportRow(
            t("position"),
            button(t("copy_fen"), () => perform("boards.fen", questionOf(state), copy)),
          )
        : nothing
    }`;
}

/** @param {State} state @param {Bridge.ShownRoute?} shown @param {Bridge.Distances?} distances
 * @param {{route: Bridge.CheckedRoute["route"], fault?: number?}?} [own] */
function scene(state, shown, distances, own) {
  if (shown?.picture)
    return sceneOfPicture(shown.picture, NUMBERINGS[state.names], state.row0 === "bottom");
  if (isFar(state)) return sceneOf(state);
  return {
    ...sceneOf(state),
    goal: gameOf(state).aim ? shown?.route?.at(-1) : placeOf(state, state.to),
    game: gameMarks(state, fewest.shown),
    route: (own ?? shown)?.route,
    fault: own?.fault,
    barred: fewest.value?.barred,
    stray: fewest.value?.stray,
    namesFiles: hasNotation(state) && ["chinese", "wxf"].includes(state.notation),
    ...(distances
      ? { cells: distances.cells, most: distances.most, farthest: distances.farthest, isMap: true }
      : {}),
  };
}

/** @type {import("../view.js").View} */
export const view = {
  store,
  takes: () => ({
    position: editor.position.paste,
    ...(isUnfolded("check_route") && { text: (mine) => store.edit({ mine }) }),
  }),
  isHuge: () => isHuge(store.state),
  render() {
    const { state } = store;
    const question = routeQuestion(state);
    const found = fewest.ask(question).value;
    const isCounted = found?.moves && Number(found.moves) <= MOST_COUNTED;
    const counted = isCounted ? nth.ask({ ...question, route: state.route }) : null;
    const showsMap = state.map === "1" && !isFar(state);
    const distances = showsMap ? map.ask(mapQuestion(state)).value : null;
    const other = oneOfEvery(state, question);
    const more = [
      html`<p class="onwards">${toLab()} ${onward("#/practice", "to_practice")}</p>`,
      foldGroup(
        "ask_more",
        fold("more_counts", () => counts(state)),
        fold("check_route", () => ownRoute(state)),
        editor.games(),
      ),
      foldGroup(
        "set_up",
        editor.position.render(true),
        stepOptions(editor),
        coordinateOptions(store),
        fold("export", () => exportsOf(state)),
      ),
    ];
    return {
      // Moves is the first view, so it names what most people have come for.
      first: html`<p class="signpost">${onward("#/code", "to_code")}</p>`,
      scene: scene(state, counted?.value ?? found, distances, checkOf(state)?.value ?? other),
      hands: editor.hands(),
      under: html`${editor.position.gameSteps()}${
        distances
          ? legend(
              "0",
              t("moves", { n: distances.most }),
              swatch("farthest", "", t("farthest")),
              swatch("unreachable", "✕", t("unreachable", { n: distances.unreachable })),
              dangerKey(found),
            )
          : showsMap
            ? pending(map)
            : found?.dangers.length
              ? html`<p class="legend">${dangerKey(found)}</p>`
              : nothing
      }${isFar(state) ? html`<p class="hint">${t("too_large_to_draw")}</p>` : nothing}`,
      panel: html`<div class="answer" data-testid="answer" aria-live="polite"
          aria-busy=${fewest.status === "working"}>${answer(state, counted)}</div>
        ${editor.ends()}${editor.size()}${editor.tools.render(t("goal"))}${editor.safety()}
        ${isFar(state) ? nothing : flag(t("show_every_distance"), store, "map")}
        ${state.pieces ? hint(t(isSafe(state) ? "safe_hint" : "pieces_stand_still")) : nothing}`,
      more,
    };
  },
};
