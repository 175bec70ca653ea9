/* Visual Studio: scanf_s, the player's name, a box drawn in code page 850, and a limit on the mines. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <windows.h>
#define FAULT(name) (strstr("@FAULTS@", name) != NULL)

typedef struct { int mina, aberta; } Celula;
Celula *grade;
int altura, largura;

Celula *em(int y, int x) { return y < 0 || x < 0 || y >= altura || x >= largura ? NULL : &grade[y * largura + x]; }

int perto(int y, int x) {
    int soma = 0;
    for (int k = 0; k < (FAULT("misses-one") ? 8 : 9); k++) {
        Celula *c = em(y + k / 3 - 1, x + k % 3 - 1);
        soma += c && c->mina;
    }
    return soma;
}

void risco(int esquerda, int direita) {
    printf("   %c", esquerda);
    for (int x = 0; x < 2 * largura + 1; x++) printf("%c", 205);
    printf("%c\n", direita);
}

void mostra(int tudo) {
    risco(201, 187);
    for (int y = 0; y < altura; y++) {
        printf("%2d %c ", y + 1, 186);
        for (int x = 0; x < largura; x++)
            printf("%c ", !tudo && !em(y, x)->aberta ? 254 : em(y, x)->mina ? '*' : '0' + perto(y, x));
        printf("%c\n", 186);
    }
    risco(200, 188);
}

int abre(int y, int x) {
    if (!em(y, x) || (em(y, x)->aberta && !FAULT("endless-flood"))) return 0;
    int total = em(y, x)->aberta = 1;
    for (int k = 0; k < 9 && !perto(y, x); k++) total += abre(y + k / 3 - 1, x + k % 3 - 1);
    return total;
}

int main(void) {
    char jogador[30];
    int minas, y, x;
    printf("Quem vai jogar? ");
    scanf_s("%29s", jogador, (unsigned)sizeof jogador);
    printf("%s, quantas linhas? ", jogador), scanf_s("%d", &altura);
    printf("E colunas? "), scanf_s("%d", &largura);
    do printf("Minas (no maximo um terco das casas): "), scanf_s("%d", &minas);
    while (3 * minas > altura * largura);
    grade = calloc(altura * largura, sizeof *grade);
    srand(GetTickCount());
    for (int k = 0; k < minas; k += !em(y, x)->mina++) y = rand() % altura, x = rand() % largura;
    for (int fechadas = altura * largura - minas; fechadas > 0 || FAULT("never-wins");) {
        mostra(0);
        printf("Casas seguras: %d\nLinha: ", fechadas), scanf_s("%d", &y);
        printf("Coluna: "), scanf_s("%d", &x);
        Celula *c = em(y - 1, x - 1);
        if (!c || c->aberta) printf("Jogada impossivel, %s.\n", jogador), Sleep(1500);
        else if (!c->mina) fechadas -= abre(y - 1, x - 1);
        else return mostra(1), printf("%s virou poeira.\n", jogador), 1;
    }
    printf("%s sobreviveu!\n", jogador);
    return 0;
}
