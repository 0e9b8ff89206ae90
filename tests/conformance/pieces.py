class Piece:
    def __init__(self, r, c):
        self.r, self.c = r, c


def move(piece):
    for _ in range(2):
        piece.c += 1


def main():
    total = 0
    for turn in range(int(input())):
        move(pieces[turn])
        if turn > 0: total += 5
        board[turn][1] = pieces[turn].c
    print(total)


board = [[0, 0], [0, 0]]
pieces = [Piece(0, 1), Piece(2, 3)]
main()
