// Prints the file and the line of each match of VS Code's problem matchers in standard input.
const patterns = JSON.parse(process.argv[2]).map((matcher) => matcher.pattern);
const lines = require("node:fs").readFileSync(0, "utf8").split(/\r?\n/);
const found = lines.flatMap((line) =>
  patterns.flatMap((pattern) => {
    const match = new RegExp(pattern.regexp).exec(line);
    return match?.[pattern.message] ? [[match[pattern.file], Number(match[pattern.line])]] : [];
  }),
);
console.log(JSON.stringify(found));
