"""VS Code: the assignment's frame, a seed from the date, and a question after every move."""

import datetime
import os
import random

FAULTS = "@FAULTS@"


class Jogo:
    def __init__(self, m: int, n: int, z: int) -> None:
        random.seed(2024 if "fixed-seed" in FAULTS else datetime.datetime.now(datetime.timezone.utc).microsecond)
        self.m, self.n, self.restam = m, n, m * n - z
        self.minas = {divmod(k, n) for k in random.sample(range(m * n), z)}
        self.vistas: set[tuple[int, int]] = set()

    def valor(self, i: int, j: int) -> int:
        if (i, j) in self.minas:
            return -1
        if "wraps" in FAULTS:
            perto = {((i + a) % self.m, (j + b) % self.n) for a in (-1, 0, 1) for b in (-1, 0, 1)}
            return len(perto & self.minas)
        return sum(abs(i - a) < 2 and abs(j - b) < 2 for a, b in self.minas)

    def abre(self, i: int, j: int) -> None:
        if 0 <= i < self.m and 0 <= j < self.n and (i, j) not in self.vistas:
            self.vistas.add((i, j))
            self.restam -= 1
            for k in range(9 if self.valor(i, j) == 0 else 0):
                self.abre(i + k // 3 - 1, j + k % 3 - 1)

    def mostra(self, tudo: bool) -> None:
        regua = "     " + "".join(f"{j + 1:2}" for j in range(self.n))
        borda = "    +" + "--" * self.n + "+"
        print(regua, borda, sep="\n")
        for i in range(self.m):
            casas = (f"{self.valor(i, j):2}" if tudo or (i, j) in self.vistas else " ." for j in range(self.n))
            print(f"{i + 1:3} |{''.join(casas)}|{i + 1:3}")
        print(borda, regua, sep="\n")


def main() -> None:
    os.system("cls" if os.name == "nt" else "clear")
    jogo = Jogo(*map(int, input("Linhas, colunas e minas, na mesma linha: ").split()))
    while jogo.restam > 0:
        print(f"Situacao atual (restam {jogo.restam} posicoes livres)")
        jogo.mostra(False)
        i, j = (int(k) - 1 for k in input("Chute: ").split())
        if not (0 <= i < jogo.m and 0 <= j < jogo.n):
            print("Longe demais")
        elif (i, j) in jogo.vistas:
            print("De novo essa?")
            jogo.restam -= "repeat-counts" in FAULTS
        elif (i, j) in jogo.minas:
            print("Pá!")
            jogo.mostra(True)
            return
        else:
            jogo.abre(i, j)
        if jogo.restam > 0 and input("Segue o jogo? [s/n] ").lower() != "s":
            return
    print("É campeão")


main()
