/* A right solution: arrays counted from 0, mines dealt from a list, and a cascade with a queue. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SIDE 40

int mine[SIDE][SIDE], shown[SIDE][SIDE], list[SIDE * SIDE];
int m, n, z, opened;

int inside(int i, int j) { return !(i < 0 || j < 0 || i >= m || j >= n); }

int count(int i, int j) {
    int total = 0;
    for (int p = i - 1; p <= i + 1; p++)
        for (int q = j - 1; q <= j + 1; q++)
            if (inside(p, q) && mine[p][q]) total++;
    return total;
}

void deal(void) {
    int left = m * n;
    for (int k = 0; k < left; k++) list[k] = k;
    for (int k = 0; k < z; k++) {
        int drawn = rand() % left;
        mine[list[drawn] / n][list[drawn] % n] = 1;
        left--;
        list[drawn] = list[left];
    }
}

void spread(int i, int j) {
    int head = 0, tail = 1;
    list[0] = i * n + j;
    shown[i][j] = 1;
    while (head < tail) {
        i = list[head] / n;
        j = list[head] % n;
        head++;
        opened++;
        if (count(i, j) > 0) continue;
        for (int p = i - 1; p <= i + 1; p++)
            for (int q = j - 1; q <= j + 1; q++)
                if (inside(p, q) && !shown[p][q]) {
                    shown[p][q] = 1;
                    list[tail++] = p * n + q;
                }
    }
}

void edge(const char *start, const char *format, const char *end) {
    printf("%s", start);
    for (int j = 0; j < n; j++) printf(format, j + 1);
    puts(end);
}

void draw(int all) {
    edge("     ", "%2d", "");
    edge("    +", "--", "+");
    for (int i = 0; i < m; i++) {
        printf("%3d |", i + 1);
        for (int j = 0; j < n; j++) {
            if (!all && !shown[i][j]) printf(" .");
            else if (mine[i][j]) printf("-1");
            else printf("%2d", count(i, j));
        }
        printf("|%3d\n", i + 1);
    }
    edge("    +", "--", "+");
    edge("     ", "%2d", "");
}

int main(void) {
    printf("De o numero de linhas da matriz do jogo: ");
    if (scanf("%d", &m) != 1) return 1;
    printf("De o numero de colunas da matriz do jogo: ");
    if (scanf("%d", &n) != 1) return 1;
    printf("De o numero de minas: ");
    if (scanf("%d", &z) != 1) return 1;
    srand(time(NULL));
    deal();
    puts("\nBem vindo ao caca minas!");
    while (opened + z < m * n) {
        int i, j;
        printf("Situacao atual (restam %d posicoes livres)\n", m * n - z - opened);
        draw(0);
        printf("Proximo chute: ");
        if (scanf("%d %d", &i, &j) != 2) return 1;
        i--;
        j--;
        if (!inside(i, j)) {
            puts("Posicao invalida");
        } else if (shown[i][j]) {
            puts("Posicao ja aberta");
        } else if (mine[i][j]) {
            puts("BOOOOOOOM!!! Voce acaba de pisar em uma mina");
            draw(1);
            return 0;
        } else {
            spread(i, j);
        }
    }
    puts("Voce ganhou!");
    return 0;
}
