/* The keys, colours and cursor of conio.h. Colours are dropped, since they are not judged. */
#ifndef CAMPO_MINADO_CONIO_H
#define CAMPO_MINADO_CONIO_H
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), getche(void), _getche(void), kbhit(void), _kbhit(void);
#ifdef __cplusplus
}
#endif

#define cprintf printf
#define _cprintf printf
#define putch putchar
#define _putch putchar

/* Borland's additions. MinGW lacks them, so many students write their own. */
#ifdef CAMPO_MINADO_BORLAND
enum {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY,
    DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE
};
static inline void clrscr(void) { fputs("\033[H\033[2J", stdout); }
static inline void gotoxy(int x, int y) { printf("\033[%d;%dH", y, x); }
static inline void textcolor(int colour) { (void)colour; }
static inline void textbackground(int colour) { (void)colour; }
#endif
#endif
