/* The assignment done the plain way, as a baseline: int matrices, a queue, a printf a cell.
   An optional argument seeds the mines. Without one they fill the first cells. */
#include <stdio.h>
#include <stdlib.h>

static int m, n, z, left, *value, *opened, *queue;

static void column_numbers(int width) {
    int place = 1;
    while (place * 10 <= n) place *= 10;
    for (; place > 0; place /= 10) {
        printf("%*s", width + 2, "");
        for (int j = 1; j <= n; j++) printf(" %c", j < place ? ' ' : '0' + j / place % 10);
        printf("\n");
    }
}

static void border(int width) {
    printf("%*s +", width, "");
    for (int j = 0; j < n; j++) printf("--");
    printf("+\n");
}

static void draw(int all) {
    int width = m < 1000 ? 3 : 4;
    if (!all) printf("Situacao atual (restam %d posicoes livres)\n", left);
    column_numbers(width);
    border(width);
    for (int i = 0; i < m; i++) {
        printf("%*d |", width, i + 1);
        for (int j = 0; j < n; j++) {
            if (all || opened[i * n + j]) printf("%2d", value[i * n + j]);
            else printf(" .");
        }
        printf("|%*d\n", width, i + 1);
    }
    border(width);
    column_numbers(width);
}

static void flood(int start) {
    int head = 0, tail = 0;
    opened[queue[tail++] = start] = 1;
    for (; head < tail; head++, left--) {
        int row = queue[head] / n, col = queue[head] % n;
        if (value[queue[head]] != 0) continue;
        for (int i = row - 1; i <= row + 1; i++)
            for (int j = col - 1; j <= col + 1; j++)
                if (i >= 0 && i < m && j >= 0 && j < n && !opened[i * n + j])
                    opened[queue[tail++] = i * n + j] = 1;
    }
}

static int ask(const char *prompt) {
    int answer;
    printf("%s", prompt);
    if (scanf("%d", &answer) != 1) exit(0);
    return answer;
}

int main(int argc, char **argv) {
    m = ask("De o numero de linhas da matriz do jogo: ");
    n = ask("De o numero de colunas da matriz do jogo: ");
    z = ask("De o numero de minas: ");
    left = m * n - z;
    value = calloc(m * n, sizeof(int));
    opened = calloc(m * n, sizeof(int));
    queue = calloc(m * n, sizeof(int));
    if (argc > 1) srand(atoi(argv[1]));
    for (int placed = 0; placed < z;) {
        int at = argc > 1 ? rand() % (m * n) : placed;
        if (value[at] == -1) continue;
        value[at] = -1;
        placed++;
        for (int i = at / n - 1; i <= at / n + 1; i++)
            for (int j = at % n - 1; j <= at % n + 1; j++)
                if (i >= 0 && i < m && j >= 0 && j < n && value[i * n + j] != -1) value[i * n + j]++;
    }
    printf("\nBem vindo ao caca minas!\n");
    draw(0);
    while (left > 0) {
        int row = ask("Proximo chute: ") - 1, col = ask("") - 1;
        if (row < 0 || row >= m || col < 0 || col >= n) printf("Fora do tabuleiro\n");
        else if (opened[row * n + col]) printf("Essa ja foi\n");
        else if (value[row * n + col] == -1) break;
        else {
            flood(row * n + col);
            if (left > 0) draw(0);
        }
    }
    if (left > 0) printf("BOOOOOOOM!!! Voce acaba de pisar em uma mina\n");
    else printf("Parabens! Voce abriu todas as posicoes livres\n");
    draw(1);
    return 0;
}
