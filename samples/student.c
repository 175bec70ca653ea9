/* A solution of the assignment, for `cargo bench --bench grade`. Compile it with -DVARIANT=NAME to
 * give it one harmless habit or one bug. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    PLAIN, SLOW_START, ASKS_APART, ECHOES, CLEARS_AND_COLOURS, CHATTY, PICKY, SAFE_FIRST,
    OFFERS_ANOTHER, WAITS_FOR_ENTER, RETURNS_ONE, ASKS_AGAIN, ASKS_FOR_SEED,
    STAR_MINES, NO_RIGHT_LABEL,
    TAKES_ROW_ZERO, TAKES_ROW_PAST, TAKES_COLUMN_ZERO, TAKES_COLUMN_PAST, REFUSES_FIRST_ROW,
    REFUSES_LAST_ROW, REFUSES_FIRST_COLUMN, REFUSES_LAST_COLUMN, ROW_AGAINST_N, COLUMN_AGAINST_M,
    NEVER_WINS, WINS_EARLY, WIN_CRASHES, WIN_HANGS, REPEAT_COUNTS, CORNER_MISCOUNTS, MINE_TWICE,
    FOUR_WAY, SHORT_CASCADE, PLAYS_AFTER_BOOM, NO_LAST_ROW, NO_FIRST_COLUMN, SAME_BOARD
};
#define IS(name) (VARIANT == name)

/* With a margin, so that a cell one step off the board is still in the arrays. */
static int value[24][24], is_open[24][24];
static int m, n, z, left;

static int on_board(int r, int c) { return r >= 1 && r <= m && c >= 1 && c <= n; }

static int accepts(int r, int c) {
    int top = 1 - IS(TAKES_ROW_ZERO) + IS(REFUSES_FIRST_ROW);
    int bottom = (IS(ROW_AGAINST_N) ? n : m) + IS(TAKES_ROW_PAST) - IS(REFUSES_LAST_ROW);
    int first = 1 - IS(TAKES_COLUMN_ZERO) + IS(REFUSES_FIRST_COLUMN);
    int last = (IS(COLUMN_AGAINST_M) ? m : n) + IS(TAKES_COLUMN_PAST) - IS(REFUSES_LAST_COLUMN);
    return r >= top && r <= bottom && c >= first && c <= last;
}

static void lay_mines(int safe_row, int safe_column) {
    for (int laid = 0; laid < z;) {
        int r = 1 + rand() % (m - IS(NO_LAST_ROW));
        int c = n - rand() % (n - IS(NO_FIRST_COLUMN));
        int spared = abs(r - safe_row) <= 1 && abs(c - safe_column) <= 1;
        if (!spared && (value[r][c] != -1 || IS(MINE_TWICE))) {
            value[r][c] = -1;
            laid++;
        }
    }
    for (int r = 1; r <= m; r++)
        for (int c = 1; c <= n; c++)
            for (int i = r - 1; i <= r + 1 && value[r][c] != -1; i++)
                for (int j = c - 1; j <= c + 1; j++)
                    if (!(IS(CORNER_MISCOUNTS) && r == m && c == n && i < r && j < c))
                        value[r][c] += value[i][j] == -1;
}

static void flood(int r, int c, int depth) {
    is_open[r][c] = 1;
    left--;
    if (value[r][c] != 0 || (IS(SHORT_CASCADE) && depth == 20)) return;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
            if (on_board(i, j) && !is_open[i][j] && !(IS(FOUR_WAY) && i != r && j != c))
                flood(i, j, depth + 1);
}

static void draw_numbers(void) {
    printf("     ");
    for (int c = 1; c <= n; c++) printf("%2d", c);
    printf("\n");
}

static void draw_border(void) {
    printf("    +%.*s+\n", 2 * n, "----------------------------------------");
}

static void draw(int all) {
    if (IS(CLEARS_AND_COLOURS)) printf("\033[H\033[2J");
    if (!all) printf("Situacao atual (restam %d posicoes livres)\n", left);
    draw_numbers();
    draw_border();
    for (int r = 1; r <= m; r++) {
        printf("%3d |", r);
        for (int c = 1; c <= n; c++) {
            if (!all && !is_open[r][c]) printf(" .");
            else if (IS(STAR_MINES) && value[r][c] == -1) printf(" *");
            else printf(IS(CLEARS_AND_COLOURS) ? "\033[1;34m%2d\033[0m" : "%2d", value[r][c]);
        }
        printf(IS(NO_RIGHT_LABEL) ? "|\n" : "|%3d\n", r);
    }
    draw_border();
    draw_numbers();
    if (IS(CHATTY)) printf("Legenda: . fechada | -1 mina (BOOM) | 0 a 8 vizinhas\n");
}

static int ask(const char *question) {
    int number;
    do {
        printf("%s", question);
        if (scanf("%d", &number) != 1) exit(0);
        if (IS(ECHOES)) printf("%d\n", number);
    } while (IS(PICKY) && number == 0);
    return number;
}

static void play(void) {
    const char *prompt = "Proximo chute: ";
    for (int laid = !IS(SAFE_FIRST);;) {
        int r, c;
        if (IS(ASKS_APART)) {
            r = ask("Linha: ");
            c = ask("Coluna: ");
        } else {
            printf("%s", prompt);
            if (scanf("%d %d", &r, &c) != 2) continue;
            if (IS(ECHOES)) printf("%d %d\n", r, c);
        }
        prompt = "Proximo chute: ";
        if (!accepts(r, c)) {
            if (IS(ASKS_AGAIN)) prompt = "Posicao invalida, tente de novo: ";
            else printf("Posicao invalida\n");
            continue;
        }
        if (!laid++) lay_mines(r, c);
        if (is_open[r][c]) {
            printf("Posicao ja aberta\n");
            left -= IS(REPEAT_COUNTS);
            continue;
        }
        if (value[r][c] == -1) {
            printf("BOOOOOOOM!!! Voce acaba de pisar em uma mina\n");
            draw(1);
            if (IS(PLAYS_AFTER_BOOM)) continue;
            return;
        }
        flood(r, c, 0);
        if (left <= IS(WINS_EARLY) && !IS(NEVER_WINS)) {
            if (IS(WIN_CRASHES)) abort();
            if (IS(WIN_HANGS)) pause();
            printf("Parabens! Voce ganhou\n");
            draw(1);
            return;
        }
        if (IS(CHATTY)) printf("Parabens, posicao livre! Rumo a vitoria!\n");
        draw(0);
    }
}

int main(void) {
    if (IS(SLOW_START)) usleep(300000);
    if (IS(CHATTY)) printf("+----------------------+\n| EP3 - Campo Minado   |\n"
                           "|  2026   1.0   12345  |\n+----------------------+\n");
    m = ask("De o numero de linhas da matriz do jogo: ");
    n = ask("De o numero de colunas da matriz do jogo: ");
    z = ask("De o numero de minas: ");
    if (m > 20 || n > 20) return 1;
    srand(IS(SAME_BOARD) ? 1 : IS(ASKS_FOR_SEED) ? ask("De a semente: ") : time(NULL));
    if (!IS(SAFE_FIRST)) lay_mines(-9, -9);
    left = m * n - z;
    printf("\nBem vindo ao caca minas!\n");
    draw(0);
    play();
    if (IS(OFFERS_ANOTHER)) ask("Jogar de novo? (1 = sim, 0 = nao): ");
    if (IS(WAITS_FOR_ENTER)) {
        printf("Pressione Enter para sair...");
        getchar();
        getchar();
    }
    return IS(RETURNS_ONE);
}
