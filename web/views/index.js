// The page's one session, with its views in the order of their tabs.

import { Session } from "../state/session.js";
import { store as code } from "./code/state.js";
import { store as judge } from "./judge/state.js";
import { store as learn } from "./learn/state.js";
import { store as moves } from "./moves/state.js";
import { store as practice } from "./practice/state.js";
import { store as tour } from "./tour/state.js";
import { LazyView } from "./view.js";

export const session = new Session({
  moves: new LazyView(moves, () => import("./moves/index.js")),
  tour: new LazyView(tour, () => import("./tour/index.js")),
  judge: new LazyView(judge, () => import("./judge/index.js")),
  code: new LazyView(code, () => import("./code/index.js")),
  learn: new LazyView(learn, () => import("./learn/index.js")),
  practice: new LazyView(practice, () => import("./practice/index.js"), "moves"),
});
