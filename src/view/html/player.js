// Steps through one story by button, slider, list or timer.
/* global clamp, drawBlocks, drawHeat, dress, element, transcript */
/* exported Player */

/** @typedef {{scene: Scene, frames: Frame[], index: number, exhibit?: HTMLElement}} Step */

const PLAY_INTERVAL = 800;

class Player {
  at = -1;
  timer = 0;
  /** @type {Map<string, ReturnType<typeof drawHeat>>} A large sheet is slow to paint. */
  heats = new Map();

  /**
   * @param {HTMLElement} root
   * @param {() => void} onMove
   */
  constructor(root, onMove) {
    this.root = root;
    this.onMove = onMove;
    /** @type {Scene[]} */
    const scenes = JSON.parse(this.part("script").textContent);
    /** @type {Step[]} */
    this.steps = scenes.flatMap((scene) => scene.steps.map((frames, index) => ({ scene, frames, index })));
    this.ending = this.steps.length - 1;
    for (const exhibit of this.parts("button.exhibit")) this.addExhibit(exhibit);

    this.slider = /** @type {HTMLInputElement} */ (this.part("input"));
    this.slider.max = String(this.steps.length - 1);
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    this.list = /** @type {HTMLSelectElement} */ (this.part("select"));
    this.steps.forEach(({ scene, index }, at) => index || this.list.add(new Option(scene.heading, String(at))));
    this.list.onchange = () => this.go(Number(this.list.value));
    this.list.hidden = this.list.length < 3;
    this.part(".back").onclick = () => this.go(this.at - 1);
    this.part(".next").onclick = () => this.go(this.at + 1);
    this.part(".play").onclick = () => this.setPlaying(!this.timer);
    this.part(".controls").hidden = this.steps.length < 2;
    this.part(".transcript").ontoggle = () => this.showTranscript();

    /** @type {Guide} */
    this.guide = {
      words: JSON.parse(root.dataset.words ?? ""),
      meanings: new Map(),
      say: (lines) => this.part(".pointed").replaceChildren(...lines.flatMap((line) => (line ? element("span", "", line) : []))),
    };
    for (const sample of this.parts(".sample")) {
      this.guide.meanings.set(sample.dataset.code ?? sample.classList[1], sample.nextSibling?.textContent ?? "");
      if (sample.dataset.code) dress(sample, sample.dataset.code);
    }
    this.go(0);
  }

  /** @param {string} selector */
  parts(selector) {
    return /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll(selector)]);
  }

  /** @param {string} selector */
  part(selector) {
    return this.parts(selector)[0];
  }

  /**
   * A shape is one more step: the same board, with its cells marked.
   * @param {HTMLElement} exhibit
   */
  addExhibit(exhibit) {
    const [board] = this.steps[0].frames;
    /** @type {[number, number][]} */
    const cells = JSON.parse(exhibit.dataset.cells ?? "");
    const [heading, ...notes] = JSON.parse(exhibit.dataset.account ?? "");
    /** @type {Frame[]} */
    const frames = [{ ...board, marks: cells.map(([row, column]) => [row * board.columns + column, "chosen"]) }];
    const at = this.steps.push({ scene: { heading, notes, steps: [frames] }, frames, index: 0, exhibit }) - 1;
    exhibit.onclick = () => {
      this.go(at);
      this.part(".zoom").scrollIntoView({ block: "center" });
    };
  }

  /**
   * Goes to a step at the user's wish, which ends playing.
   * @param {number} at
   */
  go(at) {
    this.setPlaying(false);
    this.show(clamp(at, this.steps.length - 1));
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    const last = this.steps.length - 1;
    clearInterval(this.timer);
    this.timer = 0;
    const button = this.part(".play");
    button.textContent = (playing ? button.dataset.pause : button.dataset.play) ?? "";
    if (!playing) return;
    this.timer = setInterval(() => (this.at < last ? this.show(this.at + 1) : this.setPlaying(false)), PLAY_INTERVAL);
    this.show(this.at < last ? this.at + 1 : 0);
  }

  /** @param {number} at */
  show(at) {
    if (at === this.at) return;
    /** @type {Step | undefined} */
    const last = this.steps[this.at];
    const moves = at === this.at + 1 && !matchMedia("(prefers-reduced-motion)").matches;
    const { scene, frames, index, exhibit } = this.steps[at];
    this.at = at;
    if (scene !== last?.scene) this.showScene(scene, at - index);
    this.slider.value = String(at);
    this.part("output").textContent = `${at + 1} / ${this.steps.length}`;
    this.part(".ending").hidden = at !== this.ending || at === 0;
    this.parts(".steps button").forEach((button, step) => (button.ariaCurrent = String(step === index)));
    for (const other of this.parts("button.exhibit")) other.ariaCurrent = String(other === exhibit);
    this.guide.say([]);
    const figures = frames.map((frame, lane) => this.draw(frame, moves ? last?.frames[lane] : undefined));
    this.part(".frames").replaceChildren(...figures);
    this.root.style.setProperty("--boards", String(frames.length));
    this.root.style.setProperty("--widest", String(Math.max(...frames.map((frame) => frame.columns))));
    this.showTranscript();
    if (last) this.onMove();
  }

  /**
   * @param {Scene} scene
   * @param {number} first Its first step.
   */
  showScene(scene, first) {
    this.list.value = String(first);
    this.part(".heading").textContent = scene.heading;
    this.part(".notes").replaceChildren(...scene.notes.map((note) => element("li", "", note)));
    this.part(".steps").hidden = scene.steps.length < 2;
    this.part(".steps").replaceChildren(
      ...scene.steps.map(([frame], step) => {
        const item = element("li");
        item.appendChild(element("button", "", frame.caption)).onclick = () => this.go(first + step);
        return item;
      }),
    );
  }

  showTranscript() {
    if (!this.part(".transcript").hasAttribute("open")) return;
    const text = transcript(this.steps[this.at].frames[0], this.guide.words);
    this.part(".paste").textContent = text;
    this.part(".has-empty").hidden = this.steps[this.at].frames[0].numeric || !text.split(/\s/).includes(this.guide.words.empty);
  }

  /**
   * @param {Frame} frame
   * @param {Frame | undefined} before
   */
  draw(frame, before) {
    const figure = element("figure");
    const caption = frame.owner ? `${frame.owner}: ${frame.caption}` : frame.caption;
    figure.append(element("figcaption", "", caption), frame.numeric ? this.heat(frame) : drawBlocks(frame, before, this.guide));
    return figure;
  }

  /** @param {Frame} frame */
  heat(frame) {
    const key = frame.owner + frame.cells;
    const heat = this.heats.get(key) ?? drawHeat(frame, this.guide);
    this.heats.set(key, heat);
    heat.mark(frame.marks);
    return heat.view;
  }
}
