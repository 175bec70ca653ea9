/* Read before every source: what Windows declares in the standard headers. It includes none of
   them, since a student's own names may be theirs too. */
#ifdef __cplusplus
extern "C" {
#endif
int scanf_s(const char *, ...);
char *gets(char *);
char *itoa(int, char *, int);
char *strupr(char *);
char *strlwr(char *);
#ifdef __cplusplus
}
#endif

#define _itoa itoa
#define _strupr strupr
#define _strlwr strlwr
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define printf_s printf
#define fprintf_s fprintf
#define gets_s(line, ...) gets(line)
#define CAMPO_MINADO_THIRD(a, b, c, ...) c
/* The size in the middle is left out in C++. */
#define strcpy_s(to, ...) strcpy(to, CAMPO_MINADO_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0))
#define strcat_s(to, ...) strcat(to, CAMPO_MINADO_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0))
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
