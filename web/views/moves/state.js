// The Moves view's state.

import { Store } from "../../state/store.js";
import { FLAG, SQUARE, TERRAIN_FIELDS, terrainWorks } from "../terrain.js";

export const POSTS = /** @type {const} */ (["wocao", "guajiao", "diaoyu", "gaodiao"]);

/** @type {import("../terrain.js").Fields} */
const FIELDS = {
  ...TERRAIN_FIELDS,
  safe: { initial: "0", pattern: FLAG },
  // A named goal, which takes the place of `to`.
  aim: { initial: "", pattern: new RegExp(`^(check|fork|${POSTS.join("|")})$`) },
  posts: { initial: "0", pattern: FLAG },
  to: { initial: "5,2", pattern: SQUARE },
  route: { initial: "1", pattern: /^[1-9]\d*$/ },
  map: { initial: "0", pattern: FLAG },
  notation: { initial: "squares", pattern: /^(squares|iccs|chinese|wxf)$/ },
  exactly: { initial: "" },
  modulus: { initial: "" },
  every: { initial: "", pattern: /^(routes|trips)$/ },
  nth: { initial: "1", pattern: /^[1-9]\d{0,8}$/ },
  mine: { initial: "", isKept: true },
};

export const store = new Store(FIELDS, {
  ...terrainWorks(FIELDS, "to", "exactly", "modulus"),
  route: { fields: ["mine"], fold: "check_route" },
});
