"""A class, emoji in a drawn box, a name asked first, and another game offered."""

import random
import readline  # noqa: F401

FAULTS = "@FAULTS@"
Casa = tuple[int, int]


class Jogo:
    def __init__(self, m: int, n: int, z: int) -> None:
        self.m = m
        self.n = n
        self.casas = [(i, j) for i in range(1, m + 1) for j in range(1, n + 1)]
        sorteio = random.Random(42 if "no-seed" in FAULTS else None)
        self.minas = set(sorteio.sample(self.casas, z))
        self.abertas: set[Casa] = set()

    def redor(self, casa: Casa) -> set[Casa]:
        return {c for c in self.casas if max(abs(c[0] - casa[0]), abs(c[1] - casa[1])) == 1}

    def abre(self, casa: Casa) -> None:
        self.abertas.add(casa)
        if not self.redor(casa) & self.minas and "no-flood" not in FAULTS:
            for outra in self.redor(casa) - self.abertas:
                self.abre(outra)

    def simbolo(self, casa: Casa, tudo: bool) -> str:
        if not tudo and casa not in self.abertas:
            return "🟩"
        perto = len(self.redor(casa) & self.minas)
        return "💣" if casa in self.minas else f"{perto:2}" if perto else "  "

    def desenha(self, tudo: bool) -> None:
        print("  ╔" + "═" * (3 * self.n) + "╗")
        for i in range(1, self.m + 1):
            casas = [self.simbolo((i, j), tudo) + " " for j in range(1, self.n + 1)]
            print(f"{i} ║{''.join(casas)}║")
        print("  ╚" + "═" * (3 * self.n) + "╝")

    def joga(self) -> str:
        if "debug-board" in FAULTS:
            self.desenha(True)
        while len(self.abertas | self.minas) < len(self.casas):
            self.desenha(False)
            casa = (int(input("🎯 Linha? ")), int(input("🎯 Coluna? ")))
            if casa not in self.casas:
                print("Essa casa não existe.")
            elif casa in self.abertas:
                print("" if "silent-repeat" in FAULTS else "Essa já foi.")
            elif casa not in self.minas:
                self.abre(casa)
            elif "never-explodes" not in FAULTS:
                return "💥 Você pisou numa mina"
        return "🏆 Você ganhou"


nome = input("Qual é o seu nome? ")
while True:
    jogo = Jogo(int(input("Altura: ")), int(input("Largura: ")), int(input("Bombas: ")))
    resultado = jogo.joga()
    jogo.desenha(True)
    print(f"{resultado}, {nome}!")
    if input("Jogar novamente? (s/n) ") != "s":
        break
