/* Read before every source: what Windows declares in the standard headers. It includes none of
   them, since a student's own names may be theirs too. */
#ifdef __cplusplus
extern "C" {
#endif
int scanf_s(const char *, ...);
int sscanf_s(const char *, const char *, ...);
int _flushall(void);
void _sleep(unsigned);
char *gets(char *);
char *itoa(int, char *, int);
char *strupr(char *);
char *strlwr(char *);
int _getpid(void);
int strncpy_s(char *, __SIZE_TYPE__, const char *, __SIZE_TYPE__);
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
#define strtok_s strtok_r
#define localtime_s(date, seconds) (!localtime_r(seconds, date))
#define CLK_TCK CLOCKS_PER_SEC
#define _TRUNCATE ((__SIZE_TYPE__)-1)
/* C++ may leave the size out. */
#ifdef __cplusplus
#define sprintf_s campo_minado_sprintf
template <class... Values> int campo_minado_sprintf(char *to, const char *format, Values... values) {
    return __builtin_sprintf(to, format, values...);
}
template <class... Values> int campo_minado_sprintf(char *to, __SIZE_TYPE__ size, const char *format, Values... values) {
    return __builtin_snprintf(to, size, format, values...);
}
template <__SIZE_TYPE__ size> int strncpy_s(char (&to)[size], const char *from, __SIZE_TYPE__ count) {
    return strncpy_s(to, size, from, count);
}
#else
#define sprintf_s __builtin_snprintf
#endif
#define gets_s(line, ...) gets(line)
#define CAMPO_MINADO_THIRD(a, b, c, ...) c
/* The size in the middle is left out in C++. */
#define strcpy_s(to, ...) strcpy(to, CAMPO_MINADO_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0))
#define strcat_s(to, ...) strcat(to, CAMPO_MINADO_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0))
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
