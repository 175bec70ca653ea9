"""English, lists printed as they are, a safe first guess, and only the mines shown at a loss."""

import random
import sys

FAULTS = "@FAULTS@"

rows = int(input("How many rows? "))
cols = int(input("How many columns? "))
count = int(input("How many mines? "))
grid: list[list[str | int]] = [["_"] * cols for _ in range(rows)]
mines: list[tuple[int, int]] = []


def show() -> None:
    for number, line in enumerate(grid, 1):
        print(f"Row {number}:", line)


def dig(r: int, c: int) -> None:
    if r in range(rows) and c in range(cols) and grid[r][c] == "_":
        around = [(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]
        grid[r][c] = len([cell for cell in around if cell in mines])
        if grid[r][c] == 0 and "no-flood" not in FAULTS:
            for cell in around:
                dig(*cell)


while True:
    left = sum(line.count("_") for line in grid) - count
    show()
    if left == 0 and "never-wins" not in FAULTS:
        print("You cleared the field!")
        break
    print(f"Safe cells to go: {left + count if 'wrong-count' in FAULTS else left}")
    print("Enter row and column separated by a space")
    r, c = (int(word) - 1 for word in sys.stdin.readline().split())
    if r not in range(rows) or c not in range(cols):
        print("That is not on the board.")
        continue
    if not mines:
        others = [(a, b) for a in range(rows) for b in range(cols) if (a, b) != (r, c)]
        mines = random.sample(others, count)
    if grid[r][c] != "_" and "silent-repeat" not in FAULTS:
        print("Already dug.")
    if (r, c) in mines:
        for a, b in mines:
            grid[a][b] = "*"
        show()
        print("You hit a mine!")
        break
    dig(r, c)
