// Records a JavaScript program's lines, calls and boards, in the format of trace.rs.
"use strict";

const { openSync, writeSync } = require("fs");

const [ROWS, COLUMNS, STRIDE, MOST_LINES] = (process.env.GRIDJUDGE_WATCH ?? "").split(" ").map(Number);
const MOST_LAYERS = 6;
const BUFFERED = 1 << 16;

const file = openSync("gridjudge-trace.txt", "w");
/** @type {Map<string, unknown>} Each variable's last value. */
const roots = new Map();
/** @type {Map<string, string>} */
const looks = new Map();
let [pending, lines] = ["", 0];

function flush() {
  writeSync(file, pending);
  pending = "";
}

/** @param {unknown} value @returns {value is unknown[]} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * A cell may be a record, or a list of the records that are in it.
 * @param {unknown} cell
 * @returns {unknown[]}
 */
function parts(cell) {
  if (typeof cell === "boolean") return [Number(cell)];
  if (typeof cell !== "object" || cell === null) return [cell];
  const values = Object.values(cell);
  return values.length === 1 ? parts(values[0]) : values;
}

/**
 * @param {string} name
 * @param {unknown} array
 */
function record(name, array) {
  if (!isList(array) || array.length < ROWS || !isList(array[0])) return;
  const corner = array.slice(0, ROWS + 2).filter(isList);
  const rows = corner.map((row) => Array.from(row.slice(0, COLUMNS + 2), parts));
  const layers = Math.min(MOST_LAYERS, Math.max(1, ...rows.flat().map((cell) => cell.length)));
  let text = "";
  for (let layer = 0; layer < layers; layer++) {
    const word = (/** @type {unknown[]} */ cell) => String(cell[Math.min(layer, cell.length - 1)] ?? "").trim() || "_";
    text += `= ${name} ${layer} ${rows.map((row) => row.map(word).join(" ")).join(" | ")}\n`;
  }
  if (looks.get(name) !== text) pending += text;
  looks.set(name, text);
}

function snapshot() {
  for (const [name, value] of roots) {
    if (isList(value)) record(name, value);
    else for (const [field, inner] of Object.entries(Object(value))) record(`${name}.${field}`, inner);
  }
  if (pending.length > BUFFERED) flush();
}

const watch = {
  /** @param {number} line */
  at(line) {
    snapshot();
    if (++lines % STRIDE === 0) pending += `${line}\n`;
    if (lines === MOST_LINES) {
      pending += "~\n";
      process.exit(0);
    }
    return true;
  },
  enter() {
    if (STRIDE === 1) pending += ">\n";
  },
  leave() {
    snapshot();
    if (STRIDE === 1) pending += "<\n";
  },
  /**
   * @param {string} name
   * @param {unknown} value
   */
  see(name, value) {
    if (ROWS && typeof value === "object" && value !== null) roots.set(name, value);
  },
};

process.on("exit", () => {
  snapshot();
  flush();
});
Object.assign(globalThis, { gridjudge: { Watch: watch } });
