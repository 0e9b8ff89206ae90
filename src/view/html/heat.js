// A sheet of numbers. A large one is a canvas with a pixel for each cell, and a window of it in
// figures.
/* global clamp, codesOf, element, gridOf, place, steer */
/* exported drawHeat */

const WINDOW = 10;
const [COLD, HOT] = [
  [255, 247, 226],
  [232, 104, 44],
];

/**
 * @param {Frame} frame
 * @param {Guide} guide
 * @returns {{view: HTMLElement, mark: (marks: Frame["marks"]) => void}}
 */
function drawHeat(frame, guide) {
  const values = Int32Array.from(codesOf(frame), Number);
  const { columns } = frame;
  const rows = values.length / columns;
  const low = values.reduce((a, b) => Math.min(a, b));
  const span = values.reduce((a, b) => Math.max(a, b)) - low || 1;
  const shade = (/** @type {number} */ index, /** @type {number} */ channel) =>
    COLD[channel] + ((HOT[channel] - COLD[channel]) * (values[index] - low)) / span;
  const describe = (/** @type {number} */ index) =>
    guide.say([`${place(index, frame)}: ${values[index]}`, guide.meanings.get(marked.get(index) ?? "")]);

  const [view, zoom, lens] = [element("div", "heat"), element("div", "zoom"), element("div", "lens")];
  /** @type {Map<number, string>} */
  let marked = new Map();
  const cursor = { at: 0 };

  /** Moves the window to be around a cell. */
  const look = (/** @type {number} */ middle) => {
    cursor.at = middle;
    const [height, width] = [Math.min(rows, WINDOW), Math.min(columns, WINDOW)];
    const top = clamp(Math.floor(middle / columns) - (height >> 1), rows - height);
    const left = clamp((middle % columns) - (width >> 1), columns - width);
    const cells = Array.from({ length: height * width }, (_, at) => {
      const index = (top + Math.floor(at / width)) * columns + left + (at % width);
      const cell = element("div", `cell ${marked.get(index) ?? ""}`);
      const block = element("span", "block", String(values[index]));
      block.style.setProperty("--color", `rgb(${[0, 1, 2].map((channel) => shade(index, channel)).join(" ")})`);
      cell.classList.toggle("middle", index === middle);
      cell.append(block);
      cell.onpointerenter = () => describe(index);
      return cell;
    });
    const { sheet } = gridOf(cells, width, frame.first + top, frame.first + left);
    sheet.style.setProperty("--digits", String(Math.max(2, ...cells.map((cell) => cell.textContent.length))));
    zoom.replaceChildren(sheet);
    lens.style.left = `${(100 * (left + width / 2)) / columns}%`;
    lens.style.top = `${(100 * (top + height / 2)) / rows}%`;
    lens.style.width = `${(100 * width) / columns}%`;
    lens.style.height = `${(100 * height) / rows}%`;
  };

  const visit = (/** @type {number} */ index) => {
    look(index);
    describe(index);
  };
  steer(zoom, guide.words.board, { rows, columns }, cursor, visit);

  if (rows > WINDOW || columns > WINDOW) {
    const canvas = paint(rows, columns, shade);
    canvas.onpointermove = canvas.onpointerdown = (event) => {
      const row = clamp(Math.floor((event.offsetY * rows) / canvas.clientHeight), rows - 1);
      const column = clamp(Math.floor((event.offsetX * columns) / canvas.clientWidth), columns - 1);
      (event.buttons ? visit : describe)(row * columns + column);
    };
    const map = element("div", "map");
    steer(map, guide.words.map, { rows, columns, stride: WINDOW }, cursor, visit);
    map.append(canvas, lens);
    view.append(map);
  }
  view.append(zoom);

  const mark = (/** @type {Frame["marks"]} */ marks) => {
    marked = new Map(marks);
    look(marks[marks.length >> 1]?.[0] ?? 0);
  };
  return { view, mark };
}

/**
 * @param {number} rows
 * @param {number} columns
 * @param {(index: number, channel: number) => number} shade
 */
function paint(rows, columns, shade) {
  const canvas = element("canvas");
  [canvas.width, canvas.height] = [columns, rows];
  // A thin board is stretched so that it can be seen and pointed at.
  canvas.style.aspectRatio = String(Math.max(1, Math.min(8, columns / rows)));
  const image = new ImageData(columns, rows);
  for (let byte = 0; byte < image.data.length; byte++) {
    image.data[byte] = byte % 4 === 3 ? 255 : shade(byte >> 2, byte % 4);
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
