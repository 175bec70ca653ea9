/* The console of windows.h. The cursor moves; colours, sounds and modes are accepted and dropped. */
#ifndef CAMPO_MINADO_WINDOWS_H
#define CAMPO_MINADO_WINDOWS_H
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE, *HWND, *LPVOID;
typedef unsigned DWORD, *LPDWORD;
typedef unsigned long long ULONGLONG;
typedef unsigned short WORD;
typedef unsigned char BYTE, boolean;
typedef unsigned UINT;
typedef short SHORT;
typedef int BOOL;
typedef char CHAR, TCHAR;
typedef const char *LPCSTR;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef struct _SYSTEMTIME {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
/* In C++ macros would break the standard headers, and std's own need both types alike. Where
   one of those fits too, it wins. */
#ifdef __cplusplus
template <class A, class B> auto min(const A &a, const B &b) -> decltype(a + b) { return a < b ? a : b; }
template <class A, class B> auto max(const A &a, const B &b) -> decltype(a + b) { return a > b ? a : b; }
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#define GetSystemTime GetLocalTime
#define WINAPI
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define CP_UTF8 65001
#define SW_MAXIMIZE 3
#define MB_OK 0
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80
#define ENABLE_PROCESSED_INPUT 0x0001
#define ENABLE_LINE_INPUT 0x0002
#define ENABLE_ECHO_INPUT 0x0004
#define ENABLE_PROCESSED_OUTPUT 0x0001
#define ENABLE_WRAP_AT_EOL_OUTPUT 0x0002
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 0x0004
#define DISABLE_NEWLINE_AUTO_RETURN 0x0008

#ifdef __cplusplus
extern "C" {
#endif
void Sleep(DWORD milliseconds);
DWORD GetTickCount(void), GetCurrentProcessId(void);
ULONGLONG GetTickCount64(void);
void GetLocalTime(SYSTEMTIME *);
#ifdef __cplusplus
}
#endif

static inline HANDLE GetStdHandle(DWORD which) { return (HANDLE)(size_t)which; }
static inline HWND GetConsoleWindow(void) { return (HWND)1; }
static inline DWORD GetLastError(void) { return 0; }
static inline UINT GetConsoleOutputCP(void) { return CP_UTF8; }
static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return *mode = 3; }

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
    return printf("\033[%d;%dH", place.Y + 1, place.X + 1) > 0;
}

static inline BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *cursor) {
    cursor->dwSize = 25;
    return cursor->bVisible = 1;
}

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *screen) {
    CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 24}, {0, 0}, 7, {0, 0, 79, 23}, {80, 24}};
    *screen = usual;
    return 1;
}

/* Each takes any arguments, and succeeds. */
static inline BOOL campo_minado_ignore(int first, ...) { return 1; }
#define SetConsoleTextAttribute(...) campo_minado_ignore(0, __VA_ARGS__)
#define SetConsoleMode(...) campo_minado_ignore(0, __VA_ARGS__)
#define SetConsoleCP(...) campo_minado_ignore(0, __VA_ARGS__)
#define SetConsoleOutputCP(...) campo_minado_ignore(0, __VA_ARGS__)
#define SetConsoleTitle(...) campo_minado_ignore(0, __VA_ARGS__)
#define SetConsoleTitleA(...) campo_minado_ignore(0, __VA_ARGS__)
#define SetConsoleCursorInfo(...) campo_minado_ignore(0, __VA_ARGS__)
#define SetConsoleScreenBufferSize(...) campo_minado_ignore(0, __VA_ARGS__)
#define SetConsoleWindowInfo(...) campo_minado_ignore(0, __VA_ARGS__)
#define FillConsoleOutputCharacter(...) campo_minado_ignore(0, __VA_ARGS__)
#define FillConsoleOutputCharacterA(...) campo_minado_ignore(0, __VA_ARGS__)
#define FillConsoleOutputAttribute(...) campo_minado_ignore(0, __VA_ARGS__)
#define FlushConsoleInputBuffer(...) campo_minado_ignore(0, __VA_ARGS__)
#define ShowWindow(...) campo_minado_ignore(0, __VA_ARGS__)
#define MessageBox(...) campo_minado_ignore(0, __VA_ARGS__)
#define Beep(...) campo_minado_ignore(0, __VA_ARGS__)
#define MessageBeep(...) campo_minado_ignore(0, __VA_ARGS__)
#endif
