/* Packed characters between walls of #, a pause after each message, and a count of the moves. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define FAULT(name) (strstr("@FAULTS@", name) != NULL)

char real[40][41], tela[40][41];
int m, n, z;

int le(const char *formato, int *a, int *b) {
    char linha[100];
    if (!fgets(linha, sizeof linha, stdin)) exit(0);
    return sscanf(linha, formato, a, b);
}

void avisa(const char *texto) {
    int nada;
    printf("%s\nPressione ENTER para continuar...", texto);
    le("%d", &nada, &nada);
}

void imprime(char campo[40][41]) {
    for (int i = -1; i <= m; i++) {
        putchar('#');
        for (int j = 0; j < n; j++) putchar(i < 0 || i == m ? '#' : campo[i][j]);
        puts("#");
    }
}

void cava(int i, int j) {
    if (i < 0 || j < 0 || i >= m || j >= n || tela[i][j] != '~') return;
    tela[i][j] = real[i][j];
    for (int k = 0; k < 9 && real[i][j] == '.'; k++) cava(i + k / 3 - 1, j + k % 3 - 1);
}

int main(void) {
    int i, j, fechadas, jogada = 1;
    printf("Linhas e colunas: ");
    le("%d %d", &m, &n);
    printf("Minas: ");
    le("%d", &z, &z);
    memset(real, '.', sizeof real);
    memset(tela, '~', sizeof tela);
    srand(time(NULL));
    for (int k = 0; k < z;) {
        if (FAULT("srand-in-loop")) srand(time(NULL));
        i = rand() % m;
        j = rand() % n;
        if (real[i][j] == '*') continue;
        real[i][j] = '*';
        k++;
        for (int a = i - 1; a <= i + 1 - FAULT("wrong-numbers"); a++)
            for (int b = j - 1; b <= j + 1; b++)
                if (a >= 0 && b >= 0 && real[a][b] != '*')
                    real[a][b] = real[a][b] == '.' ? '1' : real[a][b] + 1;
    }
    do {
        imprime(tela);
        printf("Jogada %d - onde cavar? ", jogada++);
        if (le("%d %d", &i, &j) != 2 || (!FAULT("no-check") && (i < 1 || j < 1 || i > m || j > n))) {
            avisa("Nao da para cavar ai.");
        } else if (real[i - 1][j - 1] == '*') {
            imprime(real);
            puts("Era uma mina. Tente outra vez!");
            return 0;
        } else if (tela[i - 1][j - 1] != '~') {
            avisa("Voce ja cavou ai.");
        } else {
            cava(i - 1, j - 1);
        }
        fechadas = 0;
        for (i = 0; i < m * n; i++) fechadas += tela[i / n][i % n] == '~';
    } while (fechadas > z || FAULT("never-wins"));
    return 0;
}
