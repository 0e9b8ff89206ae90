// A board of blocks. A frame is always drawn in its final state, and then animated from where
// its blocks were, so stepping quickly never leaves anything half done.
/* global FIRST_CHARACTER, codesOf, colorOf, element, gridOf, labelOf, place, steer */
/* exported drawBlocks, dress */

const MOTION = { duration: 480, easing: "ease-in-out" };
/** Okabe and Ito's colours, which stay apart for most colour-blind eyes. */
const COLORS = ["#e69f00", "#56b4e9", "#2fbf94", "#f0e442", "#dd93bc", "#f08650", "#9aa8ff"];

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
  const color = colorOf(code);
  block.textContent = labelOf(code);
  if (color) block.style.setProperty("--color", COLORS[color - 1] ?? `hsl(${color * 137.5} 65% 76%)`);
  else block.classList.add("bare");
  return block;
}

/**
 * @param {Frame} frame
 * @param {Frame | undefined} before The frame to animate from.
 * @param {Guide} guide
 */
function drawBlocks(frame, before, guide) {
  const codes = codesOf(frame);
  const blocks = codes.map((code) => dress(element("span", "block"), code));
  const visit = (/** @type {number} */ index) => pointAt(index, frame, codes[index], cells, guide);
  const cells = blocks.map((block, index) => {
    const cell = element("div", "cell");
    cell.append(block);
    cell.onpointerenter = () => visit(index);
    return cell;
  });
  for (const [index, mark] of new Map(frame.marks)) cells[index].classList.add(mark);
  const { sheet, grid } = gridOf(cells, frame.columns, frame.first, frame.first);
  const widest = codes.reduce((most, code) => Math.max(most, code.length), 2);
  sheet.style.setProperty("--digits", String(widest));
  grid.onpointerleave = (event) => {
    // A finger leaves as soon as it is lifted.
    if (event.pointerType === "mouse") visit(-1);
  };
  grid.onblur = () => visit(-1);
  const size = { rows: cells.length / frame.columns, columns: frame.columns };
  steer(grid, guide.words.board, size, { at: 0 }, visit);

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
 * @param {string} code
 * @param {HTMLElement[]} cells
 * @param {Guide} guide
 */
function pointAt(index, frame, code, cells, guide) {
  const regions = frame.regions
    .split(" ")
    .map((region) => [...region].map((code) => code.charCodeAt(0) - FIRST_CHARACTER))
    .filter((region) => region.includes(index, 1));
  const lit = new Set(regions.flatMap((region) => region.slice(1)));
  cells.forEach((cell, at) => {
    cell.classList.toggle("faded", lit.size > 0 && !lit.has(at));
    cell.classList.toggle("cursor", at === index);
  });
  if (index < 0) return guide.say([]);
  const labels = regions.map(([anchor, ...members]) =>
    guide.words.region
      .replace("{size}", String(members.length))
      .replace("{wild}", String(members.filter((at) => frame.cells[at] === "*").length))
      .replace("{anchor}", place(anchor, frame)),
  );
  if (guide.words.region && !labels.length) labels.push(guide.words.alone);
  const content = guide.meanings.get(code) ?? cells[index].firstChild?.textContent;
  const mark = guide.meanings.get(new Map(frame.marks).get(index) ?? "");
  guide.say([place(index, frame) + (content ? `: ${content}` : ""), mark, ...labels]);
}
