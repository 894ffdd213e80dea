// The Moves view: the fewest moves between two squares, and everything that follows from it.

import { html, nothing } from "lit-html";
import words from "#words/moves.json";
import { NUMBERINGS } from "../../board/labels.js";
import { fold, foldGroup, hint, pending, remark, unfolded } from "../../ui/controls.js";
import { flag } from "../../ui/fields.js";
import { Query } from "../../ui/query.js";
import { stepper } from "../../ui/stepper.js";
import { addWords, say, sentences, t } from "../../words.js";
import { keyRow, legend, swatch } from "../legend.js";
import { exportButton, exportRow, pictureExports, sceneOfPicture } from "../pictures.js";
import { onward, toLab } from "../signposts.js";
import { isFar, isHuge, kindOf, placeOf, questionOf, sceneOf } from "../terrain.js";
import * as game from "./game.js";
import { counts, otherRoute, ownRoute } from "./other-routes.js";
import { store } from "./state.js";

addWords(words);

const MOST_COUNTED = 1_000_000; // moves: beyond, counting routes could only run out of time

const { editor } = game;
const fewest = new Query("moves.route");
const nth = new Query("moves.nth_route");
const map = new Query("moves.distances");

const mapQuestion = () => ({ ...questionOf(store.state), safe: game.gameOf(store.state).safe });
const isSafe = () => game.gameOf(store.state).safe === "1" && store.state.pieces !== "";

/** @param {State} state @param {typeof nth?} counted */
function answer(state, counted) {
  const found = fewest.shown;
  if (!found) return pending(fewest);
  const detour = found.remarks.length ? remark(sentences(...found.remarks.map(say))) : nothing;
  if (found.moves === null)
    return html`<p class="headline">${t(found.culprits.length ? "no_safe_route" : "no_route")}</p>
      <p>${found.why && say(found.why)}</p>${detour}`;
  const listed = counted?.shown;
  const { text, arrival } = (listed ?? found).one;
  return html`<p class="headline">${t(isSafe() ? "safe_moves" : "moves", { n: found.moves })}</p>
    <p class="route-text" lang=${state.notation === "chinese" ? "zh" : nothing}>${text}</p>
    ${arrival ? html`<p>${say(arrival)}</p>` : nothing}
    <div class="row spread">
      ${listed ? stepper(t("route"), listed.number, listed.total, (route) => store.set({ route })) : nothing}
      ${game.hasNotation(state) ? game.notationChoice() : nothing}
    </div>
    ${counted?.isSlow ? hint(t("counting_routes")) : nothing}${counted && pending(counted)}${detour}`;
}

/** @param {State} state */
function exportsOf(state) {
  /** @param {string} label @param {string} form */
  const mapAs = (label, form) =>
    exportButton(label, `horsepath-map.${form}`, "moves.export_map", { ...mapQuestion(), form });
  const trip = game.routeQuestion(state);
  return html`${pictureExports("horsepath-moves")}
    ${exportRow(t("routes"), exportButton(t("first_routes"), "horsepath-routes.txt", "moves.export_routes", trip))}
    ${exportRow(t("map"), mapAs(t("text"), "txt"), mapAs("CSV", "csv"), mapAs("JSON", "json"))}
    ${kindOf(state.board) === "custom" ? nothing : exportRow(t("position"), game.copyFen())}`;
}

/** @param {State} state @param {Bridge.ShownRoute | undefined} shown @param {Bridge.Distances?} distances
 * @param {{route: Bridge.ShownRoute["route"], fault?: number?}?} [own] a route to draw instead of `shown` */
function scene(state, shown, distances, own) {
  if (shown?.picture)
    return sceneOfPicture(shown.picture, NUMBERINGS[state.names], state.row0 === "bottom");
  if (isFar(state)) return sceneOf(state);
  return {
    ...sceneOf(state),
    goal: game.gameOf(state).aim ? shown?.route?.at(-1) : placeOf(state, state.to),
    game: game.gameMarks(state, fewest.shown),
    route: (own ?? shown)?.route ?? [],
    fault: own?.fault,
    barred: fewest.value?.barred,
    stray: fewest.value?.stray,
    namesFiles: game.hasNotation(state) && ["chinese", "wxf"].includes(state.notation),
    ...(distances && { ...distances, isMap: true }),
  };
}

/** Returns the key to the board's colours. @param {typeof map?} distances */
function keyOf(distances) {
  const danger = fewest.value?.dangers.length ? swatch("danger", "", t("not_safe")) : null;
  if (!distances) return danger && keyRow(danger);
  if (!distances.value) return pending(distances);
  const { most, unreachable } = distances.value;
  const lost = swatch("unreachable", "✕", t("unreachable", { n: unreachable }));
  return legend("0", t("moves", { n: most }), swatch("farthest", "", t("farthest")), lost, danger);
}

/** @type {import("../view.js").View} */
export const view = {
  takes: () => ({
    position: editor.position.paste,
    ...(unfolded.has("check_route") && { text: (mine) => store.edit({ mine }) }),
  }),
  isHuge: () => isHuge(store.state),
  render() {
    const { state } = store;
    const question = game.routeQuestion(state);
    const found = fewest.ask(question).value;
    const isCounted = found?.moves && Number(found.moves) <= MOST_COUNTED;
    const counted = isCounted ? nth.ask({ ...question, route: state.route }) : null;
    const distances = state.map === "1" && !isFar(state) ? map.ask(mapQuestion()) : null;
    const other = otherRoute(state);
    const { aim } = game.gameOf(state);
    const more = [
      html`<p class="onwards">${toLab()} ${onward("#/practice", "to_practice")}</p>`,
      foldGroup(
        "ask_more",
        fold("more_counts", () => counts(state)),
        fold("check_route", ownRoute),
        fold("real_games", () => game.gameOptions(state)),
      ),
      foldGroup(
        "set_up",
        editor.position.render(true),
        fold("other_pieces", editor.steps),
        fold("coordinates", editor.coordinates),
        fold("export", () => exportsOf(state)),
      ),
    ];
    return {
      // Moves is the first view, so it links to what most visitors want.
      first: html`<p class="signpost">${onward("#/code", "to_code")}</p>`,
      scene: scene(state, (counted?.value ?? found)?.one, distances?.value ?? null, other),
      handlers: editor.tools.handlers(true, !aim),
      under: html`${editor.position.gameSteps()}${keyOf(distances)}
        ${isFar(state) ? hint(t("too_large_to_draw")) : nothing}`,
      panel: html`<div class="answer" data-testid="answer" aria-live="polite"
          aria-busy=${fewest.status === "working"}>${answer(state, counted)}</div>
        ${aim ? editor.squares(undefined, game.aimChoice(state, t("to"))) : editor.squares(t("to"))}
        ${editor.size()}${editor.tools.render(t("goal"))}
        ${game.isGame(state) ? editor.pieceRule("safe_only", "safe") : nothing}
        ${isFar(state) ? nothing : flag(t("show_every_distance"), store, "map")}
        ${state.pieces ? hint(t(isSafe() ? "safe_hint" : "pieces_stand_still")) : nothing}`,
      more,
    };
  },
};
