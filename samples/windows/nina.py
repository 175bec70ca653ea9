"""IDLE: msvcrt, cls, sleeps, emoji, a pause before the game, and a guess with a comma."""

import msvcrt
import os
import random
import time

FAULTS = "@FAULTS@"

os.system("color 0a")
print("Bem-vinda ao Campo Minado! Aperte qualquer coisa...")
msvcrt.getch()
altura = int(input("Altura -> "))
largura = int(input("Largura -> "))
total = int(input("Explosivos -> "))
casas = [(y, x) for y in range(1, altura + 1) for x in range(1, largura + 1)]
bombas: set[tuple[int, int]] = set()
while len(bombas) < total:
    bombas.add(random.choice(casas))
if "shows-mines" in FAULTS:
    print(sorted(bombas))
abertas: dict[tuple[int, int], int] = {}


def volta(y: int, x: int) -> list[tuple[int, int]]:
    return [c for c in casas if max(abs(c[0] - y), abs(c[1] - x)) == 1]


def desenha(fim: bool) -> None:
    os.system("cls")
    for y in range(1, altura + 1):
        linha = ""
        for x in range(1, largura + 1):
            if fim and (y, x) in bombas:
                linha += "💥 "
            elif fim or (y, x) in abertas:
                linha += f"{len(bombas.intersection(volta(y, x))):2} "
            else:
                linha += "🟩 "
        print(linha)


while len(abertas) < len(casas) - total:
    desenha(False)
    try:
        y, x = map(int, input("Onde pisar? Use linha,coluna e dê Enter: ").split(","))
    except ValueError:
        print("Não entendi")
        continue
    if (y, x) not in casas or (y, x) in abertas:
        print("Escolha outra casa")
        time.sleep(2)
    elif (y, x) in bombas:
        if "never-explodes" in FAULTS:
            continue
        desenha(True)
        print("Ih... acabou pra você")
        break
    else:
        fila = [(y, x)]
        for casa in fila:
            if casa not in abertas:
                abertas[casa] = len(bombas.intersection(volta(*casa)))
                if abertas[casa] == 0 and "no-flood" not in FAULTS:
                    fila += volta(*casa)
else:
    desenha(True)
    print("Você não perdeu!" + str(1 // ("crash-at-win" not in FAULTS))[:0])
input("Enter fecha a janela")
