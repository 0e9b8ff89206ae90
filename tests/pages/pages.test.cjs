const assert = require("node:assert/strict");
const fs = require("node:fs");
const { after, before, describe, test } = require("node:test");
const { BROWSERS, PHONE, gridjudge, open, pageOf, write } = require("./support.cjs");

const program = (name) => fs.readFileSync(`tests/programs/${name}`, "utf8");
const SMALL = "3 2\n1 1 -1\n2 0 2\n-1 1 2\n";
const LARGE = gridjudge(["gen", "shark", "--size", "20", "--colors", "5", "--seed", "1"]);
const TURNS = JSON.parse(gridjudge(["trace", "shark", "--format", "json"], LARGE)).turns;
const SHEET = `500 500 ${Array.from({ length: 250_000 }, (_, at) => (at >> 2 === 31_275 ? 1000 : (at % 7) + 1)).join(" ")}`;
const rows = (board) => board.map((row) => `${row.map((cell) => cell ?? -2).join(" ")}\n`).join("");

write("study/a/21609.c", program("shark/bfs.c").replace("a[c][n - 1 - r]", "a[n - 1 - c][r]"));
write("study/b/21609.c", program("shark/bfs.c"));
const report = () => pageOf(["check", "study/a/21609.c"]);
const group = () => pageOf(["check", "study", "--locale", "ko"]);

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    test("a game is stepped through to its total", async (t) => {
      const file = write("<img src=x onerror=alert(1)>.txt", SMALL);
      const page = await open(t, browser, pageOf(["trace", "shark", file]));
      assert.equal(await page.text(".name"), file);
      assert.equal(await page.text(".heading, .cell.chosen, .cell.anchor"), "2|*|2|2|Turn 1: +16, total 16");
      await page.hover(".cell:nth-child(1)");
      assert.equal(await page.text(".pointed span"), "(0, 0): 1|runner-up|group: size 4, rainbows 1, anchor (0, 0)");
      await page.evaluate(() => addEventListener("keydown", () => (window.moving = document.getAnimations().length)));
      for (const [caption, blocks, moving] of [
        ["removal", "1|1|#||||#|1|", 4],
        ["first fall", "||#|1|1||#|1|", 2],
        ["rotation", "#||||1|1||1|#", 1],
        ["second fall", "#||||1|1||1|#", 0],
      ]) {
        await page.press("ArrowRight");
        assert.equal(await page.text("figcaption, .block:not(.ghost)"), `${caption}|${blocks}`);
        assert.equal(await page.evaluate(() => window.moving), moving);
      }
      await page.click(".next");
      assert.equal(await page.text(".heading"), "Turn 2: +9, total 25");
      await page.click(".play");
      await page.waitForSelector(".ending", { visible: true });
      assert.equal(await page.text("output, .ending"), "11 / 11|Answer: 25");
    });

    test("a turn is jumped to, copied, and kept in the address", async (t) => {
      const page = await open(t, browser, pageOf(["trace", "shark"], LARGE));
      await page.click("summary");
      await page.waitForFunction(() => document.querySelector(".paste").textContent);
      assert.equal(await page.text(".paste"), LARGE);
      await page.select("select", String(29 * 5));
      assert.match(await page.text(".heading"), /^Turn 30:/);
      await page.evaluate(() => document.body.append(document.createElement("textarea")));
      await page.click(".copy");
      await page.waitForFunction(() => document.querySelector(".copy").textContent === "Copied");
      await page.focus("textarea");
      await page.keyboard.down("Control");
      await page.keyboard.press("v", { commands: ["paste"] });
      await page.keyboard.up("Control");
      assert.equal(await page.$eval("textarea", (one) => one.value), `20 5\n${rows(TURNS[28].settled)}`);
      await page.waitForFunction(() => location.hash === "#step=146");
      await page.reload();
      assert.match(await page.text(".heading"), /^Turn 30:/);
    });

    test("the keyboard reaches a cell, and dimmed cells can be read", async (t) => {
      const page = await open(t, browser, pageOf(["trace", "shark"], LARGE));
      assert.ok((await page.leastContrast(".block")) >= 4.5);
      await page.tabTo(".grid");
      await page.press("ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp");
      assert.match(await page.text("output, .pointed"), /^1 \/ \d+\|\(0, 2\): /);
      await page.hover(".cell.anchor");
      assert.ok((await page.leastContrast(".faded .block")) >= 4.5);
    });

    test("on a phone, a cell's details are on the screen", async (t) => {
      const page = await open(t, browser, pageOf(["trace", "shark"], LARGE), { ...PHONE, height: 480 });
      await page.tap(".cell:nth-child(22)");
      assert.match(await page.text(".pointed"), /^\(1, 1\)/);
      assert.ok(await page.isOnScreen(".pointed"));
    });

    test("a heat map follows keys and a finger, and the text follows a shape", async (t) => {
      const page = await open(t, browser, pageOf(["trace", "tetromino"], SHEET), PHONE);
      assert.equal(await page.text(".cell.chosen"), "1000|1000|1000|1000");
      await page.tabTo(".map");
      await page.press("ArrowDown");
      assert.match(await page.text(".pointed"), /^\(260, 102\): /);
      const { x, y, width } = await page.box("canvas");
      await page.touchscreen.touchStart(x + 20, y + 150);
      for (const up of [100, 50, 1]) await page.touchscreen.touchMove(x + width - 2, y + up);
      await page.touchscreen.touchEnd();
      await page.waitForFunction(() => /^\(\d, 49\d\)/.test(document.querySelector(".pointed").textContent));
      assert.match(await page.text(".across"), /499$/);

      await page.click(".exhibit:nth-child(3)");
      assert.match(await page.text(".heading, .notes"), /piece O, sum 20\d\d\|.*1000 \+ 1000/);
      assert.ok(await page.isOnScreen(".zoom"));
      await page.press("ArrowRight");
      assert.ok(await page.$(".exhibit:nth-child(4)[aria-current=true]"));
    });

    test("two large boards are level on a desktop, and apart on a phone", async (t) => {
      const log = write("log.txt", rows(TURNS[0].removed.toReversed()));
      const address = pageOf(["trace", "shark", "--compare", log], LARGE);
      const boards = async (page) => [await page.box("figure:first-child .grid"), await page.box("figure:last-child .grid")];
      const [left, right] = await boards(await open(t, browser, address));
      assert.deepEqual([left.top, Math.round(left.width), left.right < right.left], [right.top, Math.round(right.width), true]);
      const [upper, lower] = await boards(await open(t, browser, address, PHONE));
      assert.ok(upper.bottom < lower.top && upper.width > 280);
    });

    test("a report shows the source, and the keys move the player in view", async (t) => {
      const page = await open(t, browser, report(), { width: 1100, height: 500 });
      assert.match(await page.text(".source mark"), /a\[n - 1 - c\]\[r\]/);
      await page.tabTo("article > .copyable .paste");
      await page.tabTo(".place .next");
      await page.press("ArrowRight", "ArrowRight", "ArrowRight");
      assert.equal(await page.text(".place .player figcaption"), "right: rotation|yours: rotation");
      await page.$eval("article > .player", (one) => one.scrollIntoView());
      await page.press("ArrowRight");
      assert.match(await page.text("output"), /^4 \/ \d+\|2 \//);
      await page.assertAccessible();
    });

    test("a group's page has a title, and verdicts and words on a phone", async (t) => {
      const page = await open(t, browser, group(), PHONE);
      assert.equal(await page.title(), "채점 결과: 2개 중 1개 실패");
      assert.match(await page.text("td"), /상어 중학교\|틀렸습니다.*시계 방향/);
      assert.ok(await page.isOnScreen("tr:last-child .verdict"));
      await page.assertAccessible();
    });

    test("a program's output stays text", async (t) => {
      const page = await open(t, browser, pageOf(["check", write("21609.c", program("misbehaving/prints-binary.c"))]));
      assert.match(await page.text("pre"), /<\/pre><script>alert\(1\)<\/script>/);
    });

    for (const { name: problem } of JSON.parse(gridjudge(["problems", "--format", "json"]))) {
      test(`${problem} is accessible, and its first board can be solved`, async (t) => {
        const input = gridjudge(["gen", problem, "--seed", "1", "--size", "7"]);
        const page = await open(t, browser, pageOf(["trace", problem], input), PHONE);
        await page.click("summary");
        await page.waitForFunction(() => document.querySelector(".paste").textContent);
        assert.equal(await page.text(".paste"), input);
        await page.assertAccessible();
        await page.press("ArrowRight");
        assert.ok((await page.leastContrast(".block:not(.empty, .ghost)")) >= 4.5);
      });
    }
  });
}
