// What the shell expects of a view.

/**
 * @typedef {object} Screen
 * @property {string} [layout] becomes `data-layout` of `<main>`, for the view's styles
 * @property {Markup} [first] what comes before the board, in a view that lays itself out
 * @property {import("../board/scene.js").Scene} scene
 * @property {import("../board/board.js").Hands} [hands]
 * @property {Markup} [under] what belongs right below the board, such as a player
 * @property {Markup} panel the answer, then the controls that change the question
 * @property {Markup} [more] what few need
 *
 * @typedef {Partial<Record<Reply<"pastes.kinds">[number], (text: string, fileName?: string) => void>>} Takers
 *
 * @typedef {object} View
 * @property {import("../state/store.js").Store} store
 * @property {() => Screen} render asks its queries, and changes nothing
 * @property {() => void} [follow] before each render, brings what the view keeps beside its state up to date
 * @property {State} [shared] what a link holds besides the state, such as the tour on show
 * @property {(values: State) => void} [arrive] an address was opened; `values` has its address-only fields too
 * @property {() => Takers} [takes] what it does now with each kind of text pasted outside a box
 * @property {(files: DataTransfer) => boolean} [drop] true if it takes them itself, and not as text
 * @property {() => void} [undo] what Ctrl+Z does, if not the store's Undo
 * @property {() => boolean} [isHuge] whether the state asks for so much that a link must wait
 * @property {(key: string) => boolean} [press] a key that no control took; true if it was used
 */

export {};
