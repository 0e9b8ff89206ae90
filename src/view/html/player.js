// Steps through a story by button, arrow key, slider or timer.
/* global drawBlocks, drawHeat, dress, element */

const PLAY_INTERVAL = 800;

class Player {
  at = 0;
  timer = 0;
  /** @type {ReturnType<typeof drawHeat> | undefined} */
  heat;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Scene[]} */
    const scenes = JSON.parse(this.part("script").textContent);
    this.steps = scenes.flatMap((scene) => scene.steps.map((frames, index) => ({ scene, frames, index })));
    this.slider = /** @type {HTMLInputElement} */ (this.part("input"));
    this.slider.max = String(this.steps.length - 1);
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    this.part(".back").onclick = () => this.go(this.at - 1);
    this.part(".next").onclick = () => this.go(this.at + 1);
    this.part(".play").onclick = () => this.setPlaying(!this.timer);
    this.part(".controls").hidden = this.steps.length < 2;
    for (const sample of this.parts(".sample[data-code]")) dress(sample, sample.dataset.code ?? "");
    for (const exhibit of this.parts("button.exhibit")) exhibit.onclick = () => this.showExhibit(exhibit);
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
   * Goes to a step at the user's wish, which ends playing.
   * @param {number} at
   */
  go(at) {
    this.setPlaying(false);
    this.show(Math.max(0, Math.min(at, this.steps.length - 1)));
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
    const moves = at === this.at + 1 && !matchMedia("(prefers-reduced-motion)").matches;
    const before = moves ? this.steps[this.at].frames : [];
    const { scene, frames, index } = this.steps[at];
    this.at = at;
    this.slider.value = String(at);
    this.part("output").textContent = `${at + 1} / ${this.steps.length}`;
    this.part(".heading").textContent = scene.heading;
    this.part(".notes").replaceChildren(...scene.notes.map((note) => element("li", "", note)));
    this.part(".steps").hidden = scene.steps.length < 2;
    this.part(".steps").replaceChildren(
      ...scene.steps.map(([frame], step) => {
        const item = element("li", step === index ? "current" : "", frame.caption);
        item.onclick = () => this.go(at - index + step);
        return item;
      }),
    );
    this.part(".pointed").replaceChildren();
    this.part(".frames").replaceChildren(...frames.map((frame, lane) => this.draw(frame, before[lane])));
  }

  /**
   * @param {Frame} frame
   * @param {Frame | undefined} before
   */
  draw(frame, before) {
    /** @type {Pointer} */
    const pointer = {
      region: this.root.dataset.region ?? "",
      alone: this.root.dataset.alone ?? "",
      say: (lines) => this.part(".pointed").replaceChildren(...lines.map((line) => element("span", "", line))),
    };
    this.heat = frame.numeric ? drawHeat(frame, pointer) : undefined;
    const figure = element("figure");
    const caption = frame.owner ? `${frame.owner}: ${frame.caption}` : frame.caption;
    figure.append(element("figcaption", "", caption), this.heat?.view ?? drawBlocks(frame, before, pointer));
    return figure;
  }

  /** @param {HTMLElement} exhibit */
  showExhibit(exhibit) {
    /** @type {[number, number][]} */
    const cells = JSON.parse(exhibit.dataset.cells ?? "[]");
    const { columns } = this.steps[this.at].frames[0];
    this.heat?.mark(cells.map(([row, column]) => [row * columns + column, "chosen"]));
    this.part("figcaption").textContent = exhibit.textContent;
    for (const other of this.parts(".exhibit")) other.classList.toggle("current", other === exhibit);
  }
}

const players = [...document.querySelectorAll("section")]
  .filter((section) => section.matches(".player"))
  .map((root) => new Player(root));

/** The keys move the player that was touched last. */
let active = players.at(0);
for (const player of players) {
  player.root.onpointerdown = () => (active = player);
  player.root.addEventListener("focusin", () => (active = player));
}
document.onkeydown = (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!active || !move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  active.go(active.at + move);
};

for (const line of document.querySelectorAll("mark")) {
  if (line.matches(".focus")) line.parentElement?.scrollTo(0, line.offsetTop - 3 * line.offsetHeight);
}
