/* A ruled grid, # for a closed cell, and the row and the column asked apart. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define FAULT(name) (strstr("@FAULTS@", name) != NULL)

typedef struct { int bomba, aberta, vizinhas; } Casa;
Casa tab[30][30];
int L, C, B;

void risco(void) {
    printf("   ");
    for (int j = 0; j < C; j++) printf("+---");
    printf("+\n");
}

void mostra(int fim) {
    printf("\n   ");
    for (int j = 1; j <= C; j++) printf("  %d ", j);
    printf("\n");
    for (int i = 0; i < L; i++) {
        risco();
        printf("%2d ", i + 1);
        for (int j = 0; j < C; j++) {
            Casa c = tab[i][j];
            if (!c.aberta && !fim) printf("| # ");
            else if (c.bomba) printf("| * ");
            else if (c.vizinhas == 0) printf("|   ");
            else printf("| %d ", c.vizinhas);
        }
        printf("|\n");
    }
    risco();
}

void revela(int i, int j) {
    if (i < 0 || j < 0 || i >= L || j >= C) return;
    if (tab[i][j].aberta && !(FAULT("endless-flood") && tab[i][j].vizinhas == 0)) return;
    tab[i][j].aberta = 1;
    if (tab[i][j].vizinhas > 0 || FAULT("no-flood")) return;
    for (int a = -1; a <= 1; a++)
        for (int b = -1; b <= 1; b++)
            if (a || b) revela(i + a, j + b);
}

int faltam(void) {
    int total = 0;
    for (int i = 0; i < L; i++)
        for (int j = 0; j < C; j++) total += !tab[i][j].aberta && !tab[i][j].bomba;
    return total;
}

int le(const char *nome, int maximo) {
    int valor;
    printf("%s: ", nome);
    if (scanf("%d", &valor) != 1) exit(1);
    while (!FAULT("no-check") && (valor < 1 || valor > maximo)) {
        printf("Valor invalido! Digite entre 1 e %d: ", maximo);
        if (scanf("%d", &valor) != 1) exit(1);
    }
    return valor - 1;
}

int main(void) {
    printf("*** CAMPO MINADO ***\n");
    L = le("Quantas linhas", 30) + 1;
    C = le("Quantas colunas", 30) + 1;
    B = le("Quantas bombas", L * C - 1) + 1;
    if (!FAULT("no-seed")) srand(time(NULL));
    for (int postas = 0; postas < B;) {
        Casa *c = &tab[rand() % L][rand() % C];
        postas += !c->bomba;
        c->bomba = 1;
    }
    for (int i = 0; i < L; i++)
        for (int j = 0; j < C; j++)
            for (int a = i - 1; a <= i + 1; a++)
                for (int b = j - 1; b <= j + 1; b++)
                    if (a >= 0 && b >= 0 && a < L && b < C) tab[i][j].vizinhas += tab[a][b].bomba;
    while (faltam() > 0) {
        mostra(0);
        printf("Casas restantes: %d\n", faltam());
        int i = le("Linha", L), j = le("Coluna", C);
        if (tab[i][j].bomba) {
            mostra(1);
            printf("Game over! Voce perdeu.\n");
            return 0;
        }
        if (tab[i][j].aberta) {
            if (!FAULT("silent-repeat")) printf("Essa casa ja foi escolhida.\n");
        } else {
            revela(i, j);
        }
    }
    printf("Voce venceu!\n");
    return 0;
}
