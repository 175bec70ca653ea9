"""Rows printed as lists, a guess with a comma, and a count that goes up."""

from random import randrange

FAULTS = "@FAULTS@"

m, n, z = (int(input(f"{nome} = ")) for nome in ("linhas", "colunas", "minas"))
real = [[0] * n for _ in range(m)]
tela = [["X"] * n for _ in range(m)]


def ao_redor(i: int, j: int) -> list[tuple[int, int]]:
    menor = -1 if "negative-index" in FAULTS else 0
    return [(a, b) for a in (i - 1, i, i + 1) for b in (j - 1, j, j + 1) if menor <= a < m and menor <= b < n]


def abre(i: int, j: int) -> int:
    if tela[i][j] != "X":
        return 0
    tela[i][j] = str(real[i][j])
    return 1 + sum(abre(a % m, b % n) for a, b in ao_redor(i, j) if real[i][j] == 0 and "no-flood" not in FAULTS)


while sum(linha.count(-1) for linha in real) < z:
    i, j = randrange(m), randrange(n)
    if real[i][j] != -1:
        real[i][j] = -1
        for a, b in ao_redor(i, j):
            real[a][b] += real[a][b] != -1
abertas = 0
while abertas < m * n - z:
    print(f"abertas {abertas}/{m * n - z}", *tela, sep="\n")
    i, j = (int(parte) - 1 for parte in input("posicao (linha,coluna): ").split(","))
    if not (0 <= i < m and 0 <= j < n):
        print("posicao inexistente")
    elif real[i][j] == -1:
        print("perdeu", *real, sep="\n")
        break
    elif tela[i][j] != "X":
        print("posicao repetida")
        abertas += "repeat-counts" in FAULTS
    else:
        abertas += abre(i, j)
else:
    print("ganhou" if "crash-at-win" not in FAULTS else real[m][n])
