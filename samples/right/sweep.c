/* A right solution: a matrix with a margin, and a cascade that sweeps it until nothing changes. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SIDE 50

int field[SIDE][SIDE], seen[SIDE][SIDE];
int m, n;

void lay(int z) {
    while (z > 0) {
        int i = rand() % m + 1, j = rand() % n + 1;
        if (field[i][j] == 0) {
            field[i][j] = -1;
            z--;
        }
    }
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            for (int p = -1; p <= 1; p++)
                for (int q = -1; q <= 1; q++)
                    if (field[i][j] >= 0 && field[i + p][j + q] < 0) field[i][j]++;
}

int sweep(void) {
    int changed = 0;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            for (int p = -1; p <= 1; p++)
                for (int q = -1; q <= 1; q++)
                    if (!seen[i][j] && seen[i + p][j + q] && field[i + p][j + q] == 0)
                        seen[i][j] = changed = 1;
    return changed;
}

int free_cells(void) {
    int total = 0;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            if (!seen[i][j] && field[i][j] != -1) total++;
    return total;
}

void edge(const char *start, const char *format, const char *end) {
    printf("%s", start);
    for (int j = 1; j <= n; j++) printf(format, j);
    puts(end);
}

void draw(int all) {
    if (!all) printf("Situacao atual (restam %d posicoes livres)\n", free_cells());
    edge("     ", "%2d", "");
    edge("    +", "--", "+");
    for (int i = 1; i <= m; i++) {
        printf("%3d |", i);
        for (int j = 1; j <= n; j++) printf(all || seen[i][j] ? "%2d" : " .", field[i][j]);
        printf("|%3d\n", i);
    }
    edge("    +", "--", "+");
    edge("     ", "%2d", "");
}

int ask(const char *question) {
    int number;
    printf("%s", question);
    if (scanf("%d", &number) < 1) exit(0);
    return number;
}

int main(void) {
    m = ask("De o numero de linhas da matriz do jogo: ");
    n = ask("De o numero de colunas da matriz do jogo: ");
    srand(time(NULL));
    lay(ask("De o numero de minas: "));
    puts("\nBem vindo ao caca minas!");
    draw(0);
    for (;;) {
        int i = ask("Proximo chute: ");
        int j = ask("");
        if (i < 1 || i > m || j < 1 || j > n) {
            puts("Fora do tabuleiro");
            continue;
        }
        if (seen[i][j]) {
            puts("Essa ja esta aberta");
            continue;
        }
        if (field[i][j] < 0) {
            puts("BOOOOOOOM!!! Voce acaba de pisar em uma mina");
            break;
        }
        seen[i][j] = 1;
        while (sweep()) {}
        if (free_cells() == 0) {
            puts("Parabens!");
            break;
        }
        draw(0);
    }
    draw(1);
    return 0;
}
