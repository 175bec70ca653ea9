/* A student's solution with one fault, to try the grader on:
 *
 *     campo-minado grade examples/ep3.c
 *
 * Read the report, mend the fault, and grade it again. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX 100
#define MINE -1

int value[MAX + 1][MAX + 1], is_open[MAX + 1][MAX + 1];
int rows, cols, left;

int on_board(int r, int c) { return r >= 1 && r <= rows && c >= 1 && c <= cols; }

int ask(const char *question) {
    int number;
    printf("%s", question);
    if (scanf("%d", &number) != 1) exit(1);
    return number;
}

void lay_mine(void) {
    int r, c;
    do {
        r = 1 + rand() % rows;
        c = 1 + rand() % cols;
    } while (value[r][c] == MINE);
    value[r][c] = MINE;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
            if (on_board(i, j) && value[i][j] != MINE) value[i][j]++;
}

void open_cell(int r, int c) {
    if (!on_board(r, c) || is_open[r][c]) return;
    is_open[r][c] = 1;
    left--;
    if (value[r][c] == 0) {
        open_cell(r - 1, c);
        open_cell(r + 1, c);
        open_cell(r, c - 1);
        open_cell(r, c + 1);
    }
}

void draw_numbers(void) {
    printf("     ");
    for (int c = 1; c <= cols; c++) printf("%2d", c);
    printf("\n");
}

void draw_border(void) {
    printf("    +");
    for (int c = 1; c <= cols; c++) printf("--");
    printf("+\n");
}

void draw(int show_all) {
    draw_numbers();
    draw_border();
    for (int r = 1; r <= rows; r++) {
        printf("%3d |", r);
        for (int c = 1; c <= cols; c++) {
            if (show_all || is_open[r][c]) printf("%2d", value[r][c]);
            else printf(" .");
        }
        printf("|%3d\n", r);
    }
    draw_border();
    draw_numbers();
}

int main(void) {
    rows = ask("De o numero de linhas da matriz do jogo: ");
    cols = ask("De o numero de colunas da matriz do jogo: ");
    int mines = ask("De o numero de minas: ");
    if (rows < 1 || rows > MAX || cols < 1 || cols > MAX || mines >= rows * cols) return 1;
    left = rows * cols - mines;
    srand(time(NULL));
    while (mines-- > 0) lay_mine();
    printf("\nBem vindo ao caca minas!\n");

    while (left > 0) {
        printf("Situacao atual (restam %d posicoes livres)\n", left);
        draw(0);
        int r = ask("Proximo chute: ");
        int c = ask("");
        if (!on_board(r, c)) printf("Posicao invalida\n");
        else if (is_open[r][c]) printf("Posicao ja aberta\n");
        else if (value[r][c] == MINE) break;
        else open_cell(r, c);
    }
    printf(left > 0 ? "BOOOOOOOM!!! Voce acaba de pisar em uma mina\n" : "Parabens!\n");
    draw(1);
    return 0;
}
