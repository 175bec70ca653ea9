/* The assignment's own frame, with a queue for the cascade and an offer of another game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define FAULT(name) strstr("@FAULTS@", name)

typedef struct { int mina, aberta, valor; } Casa;
static Casa A[102][102];
static int m, n;

static int le(const char *pergunta) {
    int numero;
    printf("%s", pergunta);
    if (scanf("%d", &numero) != 1) exit(0);
    return numero;
}

static void regua(int borda) {
    printf(borda ? "    +" : "     ");
    for (int j = 1; j <= n; j++) borda ? printf("--") : printf("%2d", j);
    puts(borda ? "+" : "");
}

static void imprime(int tudo) {
    regua(0), regua(1);
    for (int i = 1; i <= m; i++) {
        printf("%3d |", i);
        for (int j = 1; j <= n; j++)
            tudo || A[i][j].aberta ? printf("%2d", A[i][j].mina ? -1 : A[i][j].valor) : printf(" .");
        printf("|%3d\n", i);
    }
    regua(1), regua(0);
}

static int abre(int i, int j) {
    static int fila[10500][2];
    int fim = 1;
    fila[0][0] = i, fila[0][1] = j, A[i][j].aberta = 1;
    for (int k = 0; k < fim; k++)
        for (int d = 0; d < 9 && A[fila[k][0]][fila[k][1]].valor == 0; d++) {
            i = fila[k][0] + d / 3 - 1, j = fila[k][1] + d % 3 - 1;
            if (i < 1 || i > m || j < (FAULT("flood-skips-column") ? 2 : 1) || j > n || A[i][j].aberta) continue;
            fila[fim][0] = i, fila[fim++][1] = j, A[i][j].aberta = 1;
        }
    return fim;
}

static void partida(void) {
    m = le("De o numero de linhas da matriz do jogo: ");
    n = le("De o numero de colunas da matriz do jogo: ");
    int z = le("De o numero de minas: "), livres = m * n - z;
    memset(A, 0, sizeof A);
    while (z > 0) {
        int i = 1 + rand() % m, j = 1 + rand() % (FAULT("square-draw") && m < n ? m : n);
        if (A[i][j].mina) continue;
        A[i][j].mina = 1, z--;
        for (int d = 0; d < 9; d++) A[i + d / 3 - 1][j + d % 3 - 1].valor++;
    }
    puts("\nBem vindo ao caca minas!");
    while (livres > 0) {
        printf("Situacao atual (restam %d posicoes livres)\n", livres + (FAULT("shows-one-less") ? -1 : 0));
        imprime(0);
        int i = le("Proximo chute: "), j = le("");
        if (i < 1 || i > m || j < 1 || j > n) puts("Chute fora da matriz");
        else if (A[i][j].aberta) puts("Chute repetido");
        else if (!A[i][j].mina) livres -= abre(i, j);
        else {
            puts("BOOOOOOOM!!! Voce acaba de pisar em uma mina");
            if (!FAULT("no-final-board")) imprime(1);
            return;
        }
    }
    puts("Parabens!");
    imprime(1);
}

int main(void) {
    char resposta;
    if (!FAULT("no-seed")) srand(time(NULL));
    do {
        partida();
        printf("Jogar outra vez? (s/n) ");
    } while (scanf(" %c", &resposta) == 1 && resposta == 's');
    return 0;
}
