// expect: accepted
// Arrow functions, and a board that the rotation replaces; null is an empty cell.
const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [N, M] = input[0].split(" ").map(Number);
let board = input.slice(1).map((line) => line.trim().split(" ").map(Number));

const dx = [-1, 1, 0, 0];
const dy = [0, 0, -1, 1];

const bfs = (row, col, visited) => {
  const cells = [[row, col]];
  visited[row][col] = true;
  for (let head = 0; head < cells.length; head++) {
    const [x, y] = cells[head];
    for (let d = 0; d < 4; d++) {
      const nx = x + dx[d];
      const ny = y + dy[d];
      if (nx < 0 || ny < 0 || nx >= N || ny >= N || visited[nx][ny]) continue;
      if (board[nx][ny] === 0 || board[nx][ny] === board[row][col]) {
        visited[nx][ny] = true;
        cells.push([nx, ny]);
      }
    }
  }
  const rainbows = cells.filter(([x, y]) => board[x][y] === 0);
  rainbows.forEach(([x, y]) => {
    visited[x][y] = false;
  });
  return { cells, size: cells.length, rainbow: rainbows.length, row, col };
};

const findGroup = () => {
  const visited = Array.from({ length: N }, () => Array(N).fill(false));
  const groups = [];
  for (let i = 0; i < N; i++) {
    for (let j = 0; j < N; j++) {
      if (board[i][j] > 0 && !visited[i][j]) {
        const group = bfs(i, j, visited);
        if (group.size >= 2) groups.push(group);
      }
    }
  }
  groups.sort((a, b) => b.size - a.size || b.rainbow - a.rainbow || b.row - a.row || b.col - a.col);
  return groups[0];
};

const gravity = () => {
  for (let j = 0; j < N; j++) {
    for (let i = N - 2; i >= 0; i--) {
      if (board[i][j] === null || board[i][j] === -1) continue;
      let x = i;
      while (x + 1 < N && board[x + 1][j] === null) {
        board[x + 1][j] = board[x][j];
        board[x][j] = null;
        x++;
      }
    }
  }
};

const rotate = () => board.map((line, i) => line.map((_, j) => board[j][N - 1 - i]));

let answer = 0;
while (true) {
  const group = findGroup();
  if (!group) break;
  for (const [x, y] of group.cells) {
    board[x][y] = null;
  }
  answer += group.size ** 2;
  gravity();
  board = rotate();
  gravity();
}
console.log(answer);
