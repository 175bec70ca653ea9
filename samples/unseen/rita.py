"""Coloured squares, a first guess that is always safe, and each number asked for alone."""

import random

FAULTS = "@FAULTS@"
Casa = tuple[int, int]


def numero(pergunta: str, maximo: int) -> int:
    while True:
        texto = input(f"\033[36m{pergunta}\033[0m ")
        if texto.isdigit() and (0 if "takes-zero" in FAULTS else 1) <= int(texto) <= maximo:
            return int(texto)
        print(f"Use um número de 1 a {maximo}.")


def vizinhas(casa: Casa) -> list[Casa]:
    return [v for v in casas if v != casa and abs(v[0] - casa[0]) < 2 and abs(v[1] - casa[1]) < 2]


def desenho(casa: Casa, fim: bool) -> str:
    if casa in minas and fim:
        return "💥" if casa == escolha else "💣"
    total = len(minas.intersection(vizinhas(casa)))
    return "🟩" if casa not in abertas and not fim else f" {total}" if total else "🟫"


def mostra(fim: bool) -> None:
    print("   " + " ".join(f"{c + 1:2}" for c in range(colunas)))
    for linha in range(linhas):
        print(f"{linha + 1:2} " + " ".join(desenho((linha, c), fim) for c in range(colunas)))


if "fixed-seed" in FAULTS:
    random.seed(2024)
linhas = numero("Quantas linhas?", 30)
colunas = numero("Quantas colunas?", 30)
quantas = numero("Quantas minas?", linhas * colunas - 1)
casas = [(linha, c) for linha in range(linhas) for c in range(colunas)]
minas: set[Casa] = set()
abertas: set[Casa] = set()
escolha = (-1, -1)
while len(abertas) < len(casas) - quantas or "never-wins" in FAULTS:
    print(f"🔎 Ainda há {len(casas) - quantas - len(abertas)} casas livres")
    mostra(False)
    escolha = ((numero("Linha:", linhas) - 1) % linhas, (numero("Coluna:", colunas) - 1) % colunas)
    if not minas:
        outras = [casa for casa in casas if casa != escolha]
        minas = set(random.choices(outras, k=quantas) if "mine-twice" in FAULTS else random.sample(outras, quantas))
    if escolha in minas:
        break
    if escolha in abertas:
        print("Essa você já abriu!")
    pilha = [escolha]
    while pilha:
        atual = pilha.pop()
        if atual not in abertas and not minas.intersection(vizinhas(atual)):
            pilha += vizinhas(atual)
        abertas.add(atual)
print("Que pena, era uma mina." if escolha in minas else "Você limpou o campo!")
mostra(True)
