// What belongs to the page and not to one player: the address, the arrow keys, and copying.
/* global Player */

/** Browsers refuse to change the address many times a second. */
const ADDRESS_DELAY = 150;
const NOTICE_TIME = 1500;

let addressTimer = 0;
const players = [...document.querySelectorAll("section")].map((root) => new Player(root, remember));

/** @param {number} index */
function nameOf(index) {
  return index ? `step${index + 1}` : "step";
}

function remember() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    const moved = players.flatMap(({ at }, index) => (at ? `${nameOf(index)}=${at + 1}` : []));
    history.replaceState(null, "", `#${moved.join("&")}`);
  }, ADDRESS_DELAY);
}

function recall() {
  const steps = new URLSearchParams(location.hash.slice(1));
  players.forEach((player, index) => {
    const step = Number.parseInt(steps.get(nameOf(index)) ?? "");
    if (!step) return;
    player.go(step - 1);
    if (players.length > 1) player.root.scrollIntoView();
  });
}
recall();
onhashchange = recall;

/** How much of `player` is on the screen. The one that has the focus counts as all there. */
function presence(/** @type {Player} */ { root }) {
  const { top, bottom } = root.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return seen > 0 && root.contains(document.activeElement) ? Infinity : seen;
}

document.onkeydown = (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const hasOwnUse = event.defaultPrevented || document.activeElement?.matches("input, select, pre");
  if (!move || hasOwnUse || event.altKey || event.ctrlKey || event.metaKey) return;
  const inView = players.filter((player) => player.steps.length > 1 && presence(player) > 0);
  const player = inView.sort((a, b) => presence(b) - presence(a)).at(0);
  if (!player) return;
  event.preventDefault();
  player.go(player.at + move);
};

for (const button of document.querySelectorAll("button")) {
  const [text, label] = [button.previousElementSibling, button.textContent];
  if (!text || !button.matches(".copy")) continue;
  button.onclick = async () => {
    // Where the clipboard is refused, the text is at least selected.
    getSelection()?.selectAllChildren(text);
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = button.dataset.done ?? "";
    setTimeout(() => (button.textContent = label), NOTICE_TIME);
  };
}

for (const line of document.querySelectorAll("mark")) {
  if (line.matches(".focus")) line.parentElement?.scrollTo(0, line.offsetTop - 3 * line.offsetHeight);
}
