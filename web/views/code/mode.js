// A mode of the Code view: running a program here, checking its output by hand, or marking a class.

/**
 * @typedef {object} Parts
 * @property {Markup} [actions] the buttons beside the problem
 * @property {Markup} [top] a line of its own below those
 * @property {Markup} work the boxes for what the user types or opens
 * @property {boolean} [isWide] `work` takes the place of the board too
 * @property {Markup} answer
 * @property {Bridge.LabelledDrawing?} [drawing]
 * @property {Scene} [scene] instead of a drawing
 * @property {Markup} [under] below the board
 * @property {Command} [command]
 *
 * @typedef {{title: Key, caption: Key, verb: string, rest: string}} Command `horsepath VERB PROBLEM REST`
 *
 * @typedef {object} Mode
 * @property {(description: Bridge.Description?) => Parts} render
 * @property {import("../view.js").Takers} [takes] what it does with each kind of text pasted outside a box
 * @property {() => void} [follow]
 * @property {(key: string) => boolean} [press]
 */

export {};
