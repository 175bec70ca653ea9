/* The assignment's own frame and words, with a matrix that has a margin and no functions. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define FAULT(name) (strstr("@FAULTS@", name) != NULL)

int A[102][102], V[102][102];

int main(void) {
    int m, n, z, i, j, a, b, k, x = 0, y = 0, restam, fim = 0, mudou;
    printf("De o numero de linhas da matriz do jogo: ");
    if (scanf("%d", &m) != 1) return 0;
    printf("De o numero de colunas da matriz do jogo: ");
    if (scanf("%d", &n) != 1) return 0;
    printf("De o numero de minas: ");
    if (scanf("%d", &z) != 1) return 0;
    if (FAULT("nothing")) return 0;
    srand(time(NULL));
    for (k = 0; k < z; k++) {
        do {
            i = rand() % m + 1;
            j = rand() % n + 1;
        } while (A[i][j] == -1 && !FAULT("mine-twice"));
        A[i][j] = -1;
    }
    for (i = 1; i <= m; i++)
        for (j = 1; j <= n; j++)
            for (k = 0; k < 9 && A[i][j] != -1; k++) A[i][j] += A[i + k / 3 - 1][j + k % 3 - 1] == -1;
    restam = m * n - z;
    printf("\nBem vindo ao caca minas!\n");
    for (;;) {
        if (!fim) printf("Situacao atual (restam %d posicoes livres)\n", restam);
        for (i = -1; i <= m + 2 && !(fim == 1 && FAULT("no-final-board")); i++) {
            int numeros = i == -1 || i == m + 2, borda = i == 0 || i == m + 1;
            if (numeros || borda) printf(borda ? "    +" : "     ");
            else printf("%3d |", i);
            for (j = 1; j <= n; j++)
                if (numeros) printf("%2d", j);
                else if (borda) printf("--");
                else if (fim || V[i][j]) printf("%2d", A[i][j]);
                else printf(" .");
            if (numeros || borda) printf(borda ? "+\n" : "\n");
            else printf("|%3d\n", i);
        }
        if (fim) return 0;
        printf("Proximo chute: ");
        if (scanf("%d %d", &x, &y) != 2 || FAULT("unfinished")) return 0;
        if (x < 1 || y < 1 || x > m || y > n) {
            printf("Posicao invalida\n");
        } else if (V[x][y] && !FAULT("repeat-counts")) {
            printf("Posicao ja aberta\n");
        } else if (A[x][y] == -1) {
            printf("BOOOOOOOM!!! Voce acaba de pisar em uma mina\n");
            fim = 1;
        } else {
            V[x][y] = 1;
            restam--;
            do {
                mudou = 0;
                for (i = 1; i <= m; i++)
                    for (j = 1; j <= n; j++)
                        for (k = 0; k < 9 && V[i][j] && A[i][j] == 0; k++) {
                            a = i + k / 3 - 1;
                            b = j + k % 3 - 1;
                            if (a < 1 || b < 1 || a > m || b > n || V[a][b]) continue;
                            V[a][b] = mudou = 1;
                            restam -= !FAULT("flood-uncounted");
                        }
            } while (mudou);
            if (restam == 0) fim = 2;
        }
    }
}
