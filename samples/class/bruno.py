"""Cells parted by spaces, with no frame, no labels and no count."""

import random

FAULTS = "@FAULTS@"


def vizinhos(i: int, j: int, m: int, n: int) -> list[tuple[int, int]]:
    todos = [(a, b) for a in range(i - 1, i + 2) for b in range(j - 1, j + 2)]
    return [(a, b) for a, b in todos if 0 <= a < m and 0 <= b < n and (a, b) != (i, j)]


def imprime(matriz: list[list[str]]) -> None:
    for linha in matriz:
        print(" ".join(linha))


def main() -> None:
    m = int(input("Número de linhas: "))
    n = int(input("Número de colunas: "))
    z = int(input("Número de minas: "))
    minas = random.sample([(i, j) for i in range(m) for j in range(n)], z)
    campo = [["0"] * n for _ in range(m)]
    for i in range(m):
        for j in range(n):
            perto = vizinhos(i, j, m, n)
            if "wrong-numbers" in FAULTS:
                perto = [(a, b) for a, b in perto if a == i or b == j]
            campo[i][j] = "-1" if (i, j) in minas else str(sum(p in minas for p in perto))
    if "shows-mines" in FAULTS:
        print("minas:", minas)
    visto = [["?"] * n for _ in range(m)]
    while "never-wins" in FAULTS or sum(linha.count("?") for linha in visto) > z:
        imprime(visto)
        i, j = (int(x) - 1 for x in input("Jogada (linha coluna): ").split())
        if "no-check" not in FAULTS and not (0 <= i < m and 0 <= j < n):
            print("Fora do tabuleiro")
        elif visto[i][j] != "?":
            print("Já aberta")
        elif campo[i][j] == "-1":
            print("BUM! Fim de jogo")
            imprime(campo)
            return
        else:
            pilha = [(i, j)]
            while pilha:
                i, j = pilha.pop()
                if visto[i][j] == "?":
                    visto[i][j] = campo[i][j]
                    if campo[i][j] == "0" and "no-flood" not in FAULTS:
                        pilha += vizinhos(i, j, m, n)
    print("Ganhou!")


main()
