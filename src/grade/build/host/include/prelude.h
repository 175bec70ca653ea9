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
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
