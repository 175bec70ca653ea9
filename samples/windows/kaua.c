/* Code::Blocks: the assignment's own lines, a local matrix, fflush(stdin), and a ranking file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define FAULT(name) (strstr("@FAULTS@", name) != NULL)
#define N 32

int m, n;

void borda(void) {
    printf("    +");
    for (int j = 0; j < n; j++) printf("--");
    printf("+\n");
}

void colunas(void) {
    printf("     ");
    for (int j = 1; j <= n; j++) printf("%2d", j);
    printf("\n");
}

void imprime(int a[N][N], int v[N][N], int tudo) {
    colunas(), borda();
    for (int i = 1; i <= m; i++) {
        printf("%3d |", i);
        for (int j = 1; j <= n; j++) tudo || v[i][j] ? printf("%2d", a[i][j]) : printf(" .");
        printf("|%3d\n", i);
    }
    borda(), colunas();
}

int espalha(int a[N][N], int v[N][N], int i, int j) {
    if (i < 1 || i > m || j < 1 || j > n || v[i][j]) return 0;
    int total = v[i][j] = 1;
    for (int k = 0; k < 9 && a[i][j] == 0; k++) total += espalha(a, v, i + k / 3 - 1, j + k % 3 - 1);
    return total;
}

int main(void) {
    int a[N][N], v[N][N] = {{0}}, z, i, j;
    if (!FAULT("never-set")) memset(a, 0, sizeof a);
    printf("Dê o número de linhas da matriz do jogo: "), scanf("%d", &m), fflush(stdin);
    printf("Dê o número de colunas da matriz do jogo: "), scanf("%d", &n), fflush(stdin);
    printf("Dê o número de minas: "), scanf("%d", &z), fflush(stdin);
    srand(time(NULL));
    for (int k = 0; k < z; k++) {
        do {
            if (FAULT("srand-in-loop")) srand(time(NULL));
            i = rand() % m + 1, j = rand() % n + 1;
        } while (a[i][j] == -1);
        a[i][j] = -1;
        for (int p = 0; p < 9; p++) a[i + p / 3 - 1][j + p % 3 - 1] += a[i + p / 3 - 1][j + p % 3 - 1] != -1;
    }
    printf("\nBem vindo ao caça minas!\n");
    for (int restam = m * n - z; restam > 0;) {
        printf("Situação atual (restam %d posições livres)\n", restam), imprime(a, v, 0);
        printf("Próximo chute: "), scanf("%d %d", &i, &j), fflush(stdin);
        if (i < 1 || i > m || j < 1 || j > n) printf("Fora do campo!\n");
        else if (v[i][j]) printf("%s", FAULT("silent-repeat") ? "" : "Já foi!\n");
        else if (a[i][j] != -1) restam -= espalha(a, v, i, j);
        else {
            printf("BOOOOOOOM!!! Você acaba de pisar em uma mina\n");
            if (!FAULT("no-final-board")) imprime(a, v, 1);
            return system("PAUSE");
        }
    }
    printf("Fim de jogo: nenhuma mina explodiu.\n");
    FILE *ranking = fopen("C:\\Users\\Public\\ranking.txt", "a");
    fprintf(ranking, "%d %d %d\n", m, n, z);
    return system("PAUSE");
}
