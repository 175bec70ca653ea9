/* Dev-C++: a splash screen, a menu read with getch, colours, and a pause after each complaint. */
#include <conio.h>
#include <locale.h>
#include <stdio.h>
#include <time.h>
#include <windows.h>
#define FAULT(name) (strstr("@FAULTS@", name) != NULL)

int campo[20][20], visto[20][20], lin, col, minas, abertas;

void cor(int c) { SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), c); }

void tela(int fim) {
    system("CLS");
    printf("\t\tCAMPO MINADO\n\n\t");
    for (int j = 0; j < col; j++) printf("%3d", j + 1);
    printf("\n");
    for (int i = 0; i < lin; i++) {
        printf("%d\t", i + 1);
        for (int j = 0; j < col; j++) {
            cor(visto[i][j] ? 10 : 7);
            if (!visto[i][j] && !fim) printf("  ?");
            else if (campo[i][j] == 9) printf("  B");
            else printf("%3d", campo[i][j]);
        }
        printf("\n");
    }
}

void cava(int i, int j) {
    if (i < 0 || j < 0 || i >= lin || j >= col || visto[i][j]) return;
    visto[i][j] = 1;
    abertas++;
    if (campo[i][j]) return;
    cava(i - 1, j), cava(i + 1, j), cava(i, j - 1), cava(i, j + 1);
    if (!FAULT("four-way")) cava(i - 1, j - 1), cava(i - 1, j + 1), cava(i + 1, j - 1), cava(i + 1, j + 1);
}

void partida(void) {
    printf("Informe a altura do campo: ");
    scanf("%d", &lin);
    printf("Informe a largura do campo: ");
    scanf("%d", &col);
    printf("E quantas bombas? ");
    scanf("%d", &minas);
    memset(campo, 0, sizeof campo), memset(visto, 0, sizeof visto), abertas = 0;
    for (int k = 0; k < minas; k++) {
        int i = rand() % lin, j = rand() % col;
        if (campo[i][j] == 9 && !FAULT("mine-twice")) k--;
        campo[i][j] = 9;
    }
    for (int i = 0; i < lin; i++)
        for (int j = 0; j < col; j++)
            for (int a = i - 1; a <= i + 1 && campo[i][j] != 9; a++)
                for (int b = j - 1; b <= j + 1; b++)
                    if (FAULT("past-the-edge") ? a >= 0 && campo[a][b] == 9 : a >= 0 && b >= 0 && campo[a][b] == 9)
                        campo[i][j]++;
    printf("Carregando");
    for (int k = 0; k < 3; k++) Sleep(700), printf(".");
    while (abertas < lin * col - minas) {
        int i, j;
        tela(0);
        printf("\nFaltam %d casas\nLinha e coluna >> ", lin * col - minas - abertas);
        scanf("%d %d", &i, &j);
        if (i < 1 || j < 1 || i > lin || j > col || visto[i - 1][j - 1]) {
            printf("Ops! Essa nao vale...");
            getch();
        } else if (campo[i - 1][j - 1] == 9) {
            Beep(400, 500);
            tela(1);
            printf("\nKABUM!!! Nao foi dessa vez\n");
            return;
        } else {
            cava(i - 1, j - 1);
        }
    }
    tela(1);
    printf("\nMandou bem, campo limpo!\n");
}

int main(void) {
    setlocale(LC_ALL, "Portuguese");
    system("title Campo Minado");
    system("color 1F");
    if (!FAULT("no-seed")) srand(time(NULL));
    for (;;) {
        printf("[1] Jogar\n[2] Creditos\n[3] Sair\n");
        int opcao = getch();
        if (opcao == '1') partida();
        if (opcao == '2') printf("Trabalho de Algoritmos\n");
        if (opcao == '3') return 0;
        system("pause");
    }
}
