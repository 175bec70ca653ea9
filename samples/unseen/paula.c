/* One flat array, and letters for what the assignment writes as numbers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define FAULT(name) strstr("@FAULTS@", name)

char bomba[10000], visto[10000];
int alt, larg, faltam;

int perto(int p) {
    int total = 0;
    for (int q = 0; q < alt * larg; q++) {
        int dl = abs(q / larg - p / larg), dc = abs(q % larg - p % larg);
        if (dl <= 1 && dc <= 1 && !(FAULT("no-diagonals") && dl && dc)) total += bomba[q];
    }
    return total;
}

void cava(int p) {
    visto[p] = 1;
    faltam--;
    for (int q = 0; q < alt * larg && !perto(p) && !FAULT("no-flood"); q++) {
        int dl = abs(q / larg - p / larg), dc = abs(q % larg - p % larg);
        if (dl <= 1 && dc <= 1 && !(FAULT("no-diagonals") && dl && dc) && !visto[q]) cava(q);
    }
}

void tela(int fim) {
    printf("\n   ");
    for (int c = 1; c <= larg; c++) printf(" %d ", c);
    for (int p = 0; p < alt * larg; p++) {
        if (p % larg == 0) printf("\n%d) ", p / larg + 1);
        printf(" %c ", !fim && !visto[p] ? '@' : bomba[p] ? 'M' : perto(p) ? '0' + perto(p) : '_');
    }
    printf("\n");
}

int main(void) {
    int quantas, l, c;
    printf("Altura do campo -> ");
    if (scanf("%d", &alt) != 1) return 1;
    printf("Largura do campo -> ");
    if (scanf("%d", &larg) != 1) return 1;
    printf("Total de bombas -> ");
    if (scanf("%d", &quantas) != 1) return 1;
    srand(time(NULL));
    for (faltam = alt * larg - quantas; quantas > 0;) {
        int p = rand() % alt * larg + rand() % (FAULT("no-last-column") ? larg - 1 : larg);
        quantas -= !bomba[p];
        bomba[p] = 1;
    }
    while (faltam > 0) {
        printf("Faltam %d casas seguras", faltam);
        tela(0);
        printf("Informe linha e coluna -> ");
        if (scanf("%d%d", &l, &c) != 2) return 1;
        int p = (l - 1) * larg + c - 1;
        if (l < 1 || l > alt || c < 1 || c > larg + !!FAULT("one-past")) puts("Isso fica fora do campo");
        else if (visto[p]) printf(FAULT("silent-repeat") ? "\n" : "Voce ja cavou ai\n");
        else if (bomba[p]) break;
        else cava(p);
    }
    puts(faltam ? "KABUM! Fim de jogo." : "Campo limpo!");
    if (!FAULT("no-final-board")) tela(1);
    return 0;
}
