const [turns, ...board] = [Number(require('fs').readFileSync(0, 'utf8')), [0, 0], [0, 0]]
const pieces = [{ r: 0, c: 1 }, { r: 2, c: 3 }]
const move = (piece) => {
  for (let step = 0; step < 2; step++) piece.c += 1
}
let total = 0
for (let turn = 0; turn < turns; turn++) {
  move(pieces[turn])
  if (turn > 0) total += 5
  board[turn][1] = pieces[turn].c
}
console.log(total)
