// Links to another view that may suit the visitor better.

import { html } from "lit-html";
import { t } from "../words.js";

const LAB = "#/learn?v=1&lesson=warnsdorff&board=8x8&from=0,0&row0=top"; // the 马踏棋盘 assignment

/** @param {string} address @param {Key} key */
export const onward = (address, key) => html`<a class="onward" href=${address}>${t(key)}</a>`;

export const toLab = () => onward(LAB, "to_lesson");
