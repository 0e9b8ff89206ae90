// What every kind of board has: numbered rows and columns, a cursor, and a form as text.
"use strict";
/* exported clamp, element, gridOf, place, steer, transcript */

/**
 * @typedef {object} Frame
 * @property {string} caption
 * @property {string} owner
 * @property {number} columns
 * @property {number} first The number of the first row and column.
 * @property {boolean} numeric
 * @property {string} cells A character for each block, or numbers or signs that each end in a space.
 * @property {string | null} text The board as a program reads it, where the cells don't tell.
 * @property {[number, string][]} marks A cell's index, and a class for it.
 * @property {string} regions Between spaces: the anchor's index, then the cells', as characters.
 * @property {"cut" | "vanish" | "fall" | "left" | "right" | [number, number][]} motion Pairs are slides.
 *
 * @typedef {{heading: string, notes: string[], steps: Frame[][]}} Scene
 * @typedef {Record<"region" | "alone" | "board" | "map" | "header" | "empty", string>} Words
 *
 * @typedef {object} Guide
 * @property {Words} words
 * @property {Map<string, string>} meanings Of each block's code, and each mark's class.
 * @property {(lines: (string | undefined)[]) => void} say Shows a cell's details.
 */

const FIRST_CHARACTER = 0x100;

/**
 * @param {number} value
 * @param {number} last
 */
function clamp(value, last) {
  return Math.max(0, Math.min(value, last));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
function element(tag, className = "", text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

/**
 * @param {number} index
 * @param {Frame} frame
 */
function place(index, { columns, first }) {
  return `(${first + Math.floor(index / columns)}, ${first + (index % columns)})`;
}

/**
 * Lays `cells` out with numbered rows and columns.
 * @param {HTMLElement[]} cells
 * @param {number} columns
 */
function gridOf(cells, columns, top = 0, left = 0) {
  const axis = (/** @type {string} */ name, /** @type {number} */ first, /** @type {number} */ length) => {
    const labels = element("div", `axis ${name}`);
    const every = length > 24 ? 5 : 1;
    for (let at = first; at < first + length; at++) {
      labels.append(element("span", "", at % every ? "" : String(at)));
    }
    return labels;
  };
  const [sheet, grid] = [element("div", "sheet"), element("div", "grid")];
  sheet.style.setProperty("--columns", String(columns));
  sheet.style.setProperty("--rows", String(cells.length / columns));
  grid.append(...cells);
  sheet.append(axis("across", left, columns), axis("down", top, cells.length / columns), grid);
  return { sheet, grid };
}

/** @param {string} code */
function colorOf(code) {
  return code[0] <= "9" ? Number(code[0]) : code.charCodeAt(0) - FIRST_CHARACTER;
}

/** @param {string} code */
function labelOf(code) {
  return code.slice(1).replace(/^[\^>v<]/, (arrow) => "↑→↓←"["^>v<".indexOf(arrow)]) || String(colorOf(code));
}

/** @param {Frame} frame */
function codesOf({ cells }) {
  return cells.endsWith(" ") ? cells.trimEnd().split(" ") : [...cells];
}

/**
 * @param {Frame} frame
 * @param {Words} words
 */
function transcript(frame, words) {
  if (frame.text !== null) return frame.text;
  const spell = (/** @type {string} */ code) => ({ "#": "-1", "*": "0", ".": words.empty })[code] ?? labelOf(code);
  const values = frame.numeric ? codesOf(frame) : codesOf(frame).map(spell);
  return words.header + values.map((value, index) => value + ((index + 1) % frame.columns ? " " : "\n")).join("");
}

/**
 * Lets Tab reach `target`, and the arrow keys then move a cursor over its cells.
 * @param {HTMLElement} target
 * @param {string} label
 * @param {{rows: number, columns: number, stride?: number}} size
 * @param {{at: number}} cursor
 * @param {(index: number) => void} visit
 */
function steer(target, label, { rows, columns, stride = 1 }, cursor, visit) {
  Object.assign(target, { tabIndex: 0, role: "application", ariaLabel: label });
  // After a click, the arrow keys should still step through the game.
  target.onmousedown = (event) => event.preventDefault();
  target.onfocus = () => visit(cursor.at);
  target.onkeydown = (event) => {
    const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const row = clamp(Math.floor(cursor.at / columns) + stride * move[0], rows - 1);
    cursor.at = row * columns + clamp((cursor.at % columns) + stride * move[1], columns - 1);
    visit(cursor.at);
  };
}
