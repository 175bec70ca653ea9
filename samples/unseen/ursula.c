/* All three numbers on one line, tabs between the cells, and a pause after each move. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define FAULT(name) strstr("@FAULTS@", name)

int m, n;

void espalha(int campo[][40], char tela[][40], int i, int j) {
    if (i < 0 || j < 0 || i >= m || j >= n || (tela[i][j] && !(FAULT("endless-flood") && !campo[i][j]))) return;
    tela[i][j] = 1;
    for (int d = 0; d < 9 && campo[i][j] == 0; d++) espalha(campo, tela, i + d / 3 - 1, j + d % 3 - 1);
}

int exibe(int campo[][40], char tela[][40], int tudo) {
    int fechadas = 0;
    for (int i = 0; i < m; i++, puts(""))
        for (int j = 0; j < n; j++) {
            tudo || tela[i][j] ? printf("%d\t", campo[i][j]) : printf("?\t");
            fechadas += !tela[i][j];
        }
    return fechadas;
}

int main(void) {
    int campo[40][40], z, i, j;
    char tela[40][40] = {{0}};
    if (!FAULT("never-set")) memset(campo, 0, sizeof campo);
    puts("Digite m, n e z:");
    if (scanf("%d %d %d", &m, &n, &z) != 3) return 1;
    srand(time(NULL));
    for (int k = 0; k < z; k++) {
        do i = rand() % m, j = rand() % n;
        while (campo[i][j] == -1);
        campo[i][j] = -1;
        for (int d = 0; d < 9; d++) {
            int a = i + d / 3 - 1, b = j + d % 3 - 1;
            if (a >= 0 && b >= 0 && a < m - !!FAULT("last-row-uncounted") && b < n && campo[a][b] != -1) campo[a][b]++;
        }
    }
    while (exibe(campo, tela, 0) > z) {
        puts("Sua jogada:");
        if (FAULT("column-first") ? scanf("%d %d", &j, &i) != 2 : scanf("%d %d", &i, &j) != 2) return 1;
        i--, j--;
        if (i < 0 || j < 0 || i >= m || j >= n || tela[i][j]) puts("Jogada nao vale");
        else if (campo[i][j] == -1 && !FAULT("never-explodes")) {
            puts("BUM");
            return exibe(campo, tela, 1) * 0;
        } else if (campo[i][j] != -1) espalha(campo, tela, i, j);
        printf("Tecle ENTER para seguir");
        while (getchar() != '\n') {}
        getchar();
    }
    puts("Ganhou");
    return 0;
}
