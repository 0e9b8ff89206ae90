// A board of blocks. A frame is always drawn in its final state, and then animated from where
// its blocks were, so stepping quickly never leaves anything half done.
"use strict";
/* exported drawBlocks, dress, element, gridOf, place */

/**
 * @typedef {object} Frame
 * @property {string} caption
 * @property {string} owner
 * @property {number} columns
 * @property {boolean} numeric
 * @property {string} cells A character for each block, or numbers or signs that each end in a space.
 * @property {[number, string][]} marks A cell's index, and a class for it.
 * @property {string} regions Between spaces: the anchor's index, then the cells', as characters.
 * @property {"cut" | "vanish" | "fall" | "left" | "right" | [number, number][]} motion Pairs are slides.
 *
 * @typedef {{heading: string, notes: string[], steps: Frame[][]}} Scene
 * @typedef {{region: string, alone: string, say: (lines: string[]) => void}} Pointer
 */

const FIRST_CHARACTER = 0x100;
const MOTION = { duration: 480, easing: "ease-in-out" };
/** Okabe and Ito's colours, which stay apart for most colour-blind eyes. */
const COLORS = ["#e69f00", "#56b4e9", "#2fbf94", "#f0e442", "#dd93bc", "#f08650", "#9aa8ff"];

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
 * @param {number} columns
 */
function place(index, columns) {
  return `(${Math.floor(index / columns)}, ${index % columns})`;
}

/**
 * Makes `block` look like the block that `code` stands for.
 * @param {HTMLElement} block
 * @param {string} code
 */
function dress(block, code) {
  const kind = { ".": "empty", "#": "wall", "*": "wild" }[code];
  if (kind) {
    block.classList.add(kind);
    block.textContent = code === "." ? "" : code;
    return block;
  }
  const color = code[0] <= "9" ? Number(code[0]) : code.charCodeAt(0) - FIRST_CHARACTER;
  block.textContent = code.slice(1).replace(/^[\^>v<]/, (arrow) => "↑→↓←"["^>v<".indexOf(arrow)]) || String(color);
  if (color) block.style.background = COLORS[color - 1] ?? `hsl(${color * 137.5} 65% 72%)`;
  else block.classList.add("bare");
  return block;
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
  grid.append(...cells);
  sheet.append(axis("across", left, columns), axis("down", top, cells.length / columns), grid);
  return { sheet, grid };
}

/**
 * @param {Frame} frame
 * @param {Frame | undefined} before The frame to animate from.
 * @param {Pointer} pointer
 */
function drawBlocks(frame, before, pointer) {
  const codes = frame.cells.endsWith(" ") ? frame.cells.trimEnd().split(" ") : [...frame.cells];
  const blocks = codes.map((code) => dress(element("span", "block"), code));
  const cells = blocks.map((block, index) => {
    const cell = element("div", "cell");
    cell.append(block);
    cell.onpointerenter = () => pointAt(index, frame, cells, pointer);
    return cell;
  });
  for (const [index, mark] of new Map(frame.marks)) cells[index].classList.add(mark);
  const { sheet, grid } = gridOf(cells, frame.columns);
  const widest = codes.reduce((most, code) => Math.max(most, code.length), 2);
  sheet.style.setProperty("--digits", String(widest));
  grid.onpointerleave = (event) => {
    // A finger leaves as soon as it is lifted.
    if (event.pointerType === "mouse") pointAt(-1, frame, cells, pointer);
  };

  if (before && frame.motion === "vanish") vanish(before, frame, cells);
  if (before && Array.isArray(frame.motion)) slide(frame.motion, frame.columns, blocks);
  if (before && frame.motion === "fall") fall(before, frame, blocks);
  if (before && (frame.motion === "left" || frame.motion === "right")) {
    const degrees = frame.motion === "left" ? 90 : -90;
    grid.animate({ rotate: [`${degrees}deg`, "0deg"], scale: [1, 0.7, 1] }, MOTION);
  }
  return sheet;
}

/**
 * @param {Frame} before
 * @param {Frame} frame
 * @param {HTMLElement[]} cells
 */
function vanish(before, frame, cells) {
  cells.forEach((cell, index) => {
    if (before.cells[index] === frame.cells[index]) return;
    const ghost = dress(element("span", "block ghost"), before.cells[index]);
    cell.append(ghost);
    ghost.animate({ scale: [1, 0], opacity: [1, 0] }, MOTION).onfinish = () => ghost.remove();
  });
}

/**
 * @param {[number, number][]} moves
 * @param {number} columns
 * @param {HTMLElement[]} blocks
 */
function slide(moves, columns, blocks) {
  for (const [from, to] of moves) {
    const [right, down] = [(from % columns) - (to % columns), Math.floor(from / columns) - Math.floor(to / columns)];
    blocks[to].animate({ translate: [`${100 * right}% ${100 * down}%`, "0 0"], zIndex: [1, 1] }, MOTION);
  }
}

/**
 * Blocks of one kind never pass each other, so within a column they pair up in order.
 * @param {Frame} before
 * @param {Frame} frame
 * @param {HTMLElement[]} blocks
 */
function fall(before, frame, blocks) {
  const kind = (/** @type {Frame} */ { cells, columns }, /** @type {number} */ index) =>
    `${index % columns} ${cells[index]}`;
  /** @type {Map<string, number[]>} */
  const origins = new Map();
  blocks.forEach((_, index) => {
    origins.set(kind(before, index), [...(origins.get(kind(before, index)) ?? []), index]);
  });
  blocks.forEach((block, index) => {
    const rows = (index - (origins.get(kind(frame, index))?.shift() ?? index)) / frame.columns;
    if (rows && frame.cells[index] !== ".") {
      block.animate({ translate: [`0 ${-100 * rows}%`, "0 0"] }, { ...MOTION, easing: "ease-in" });
    }
  });
}

/**
 * Lights up the regions that hold cell `index`, and describes them. -1 is no cell.
 * @param {number} index
 * @param {Frame} frame
 * @param {HTMLElement[]} cells
 * @param {Pointer} pointer
 */
function pointAt(index, frame, cells, pointer) {
  const regions = frame.regions
    .split(" ")
    .map((region) => [...region].map((code) => code.charCodeAt(0) - FIRST_CHARACTER))
    .filter((region) => region.includes(index, 1));
  const lit = new Set(regions.flatMap((region) => region.slice(1)));
  cells.forEach((cell, at) => cell.classList.toggle("faded", lit.size > 0 && !lit.has(at)));
  const labels = regions.map(([anchor, ...members]) =>
    pointer.region
      .replace("{size}", String(members.length))
      .replace("{wild}", String(members.filter((at) => frame.cells[at] === "*").length))
      .replace("{anchor}", place(anchor, frame.columns)),
  );
  pointer.say(index < 0 ? [] : [place(index, frame.columns), ...(labels.length || !pointer.region ? labels : [pointer.alone])]);
}
