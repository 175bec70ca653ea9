/* Linked into every C and C++ program that the grader builds. It gives the program our clock, the
   functions that Windows has, and a way to tell us where it went wrong. Each function is weak, so
   a student's own function of the same name wins. */
#define _GNU_SOURCE
#include <ctype.h>
#include <dlfcn.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
#include <malloc.h>
#include <stdio_ext.h>
#endif

#define WEAK __attribute__((weak))
#define SECOND 1000000000LL
#define MILLISECOND 1000000LL

/* ---- Notes for the grader, in a sequence that no terminal shows. See program/notes.rs. ---- */

static void note(const char *format, ...) {
    char text[2048];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    fprintf(stderr, "\033_campo-minado\t%s\033\\", text);
}

/* A program that stops right after this may lack only a file that its own machine has. */
static FILE *open_noting(const char *function, const char *name, const char *mode) {
    FILE *file = ((FILE * (*)(const char *, const char *)) dlsym(RTLD_NEXT, function))(name, mode);
    int cause = errno;
    if (!file && name) note("wanted\t%.200s", name);
    errno = cause;
    return file;
}

WEAK FILE *fopen(const char *name, const char *mode) { return open_noting("fopen", name, mode); }
#ifdef __GLIBC__
WEAK FILE *fopen64(const char *name, const char *mode) { return open_noting("fopen64", name, mode); }
#endif

static void note_the_crash(int number) {
#ifdef __GLIBC__
    /* The first two frames are this handler's, and all after the third are return addresses. */
    void *frames[64];
    char list[64 * 17 + 1] = "";
    int count = backtrace(frames, 64);
    for (int i = 2; i < count; i++)
        sprintf(list + strlen(list), "\t%llx", (unsigned long long)(uintptr_t)frames[i] - (i > 2));
    note("stack%s", list);
#endif
    raise(number);
}

/* What -fsanitize=bounds calls. gcc and clang both start the first argument in this way. */
struct place {
    const char *file;
    uint32_t line;
};

void __ubsan_handle_out_of_bounds(struct place *place, uintptr_t index) {
    static int count;
    (void)index;
    if (count++ == 0) note("index\t%s\t%u", place->file, (unsigned)place->line);
}

/* ---- The clock and the seeds, which depend only on the game's number. ---- */

static uint64_t chance;
static long long first_second, running;
static int process;
/* Whether to behave as this system does, and not as Windows. See examine/build_variants.rs. */
static int is_native;
static _Thread_local int is_the_main_thread;

/* SplitMix64. */
static uint64_t draw(void) {
    uint64_t bits = chance += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* Forks a game for each number that the grader types, and returns that number in the game. See
   program/executable.rs. */
static uint64_t next_game(void) {
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &usual);
    struct termios modes;
    tcgetattr(0, &modes);
    /* Anything that a game leaves running is then our child, and we make way for a fresh start. */
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    int status;
    do {
        char number[32] = "";
        if (readv(0, &(struct iovec){number, sizeof number - 1}, 1) <= 0) _exit(0);
        pid_t game = fork();
        if (game < 0) _exit(125);
        if (game == 0) {
            sigprocmask(SIG_SETMASK, &usual, NULL);
            return strtoull(number, NULL, 10);
        }
        waitpid(game, &status, 0);
        tcflush(0, TCIFLUSH);
        tcsetattr(0, TCSANOW, &modes);
        note("ended\t%d", status);
    } while (waitpid(-1, &status, WNOHANG) < 0);
    _exit(0);
}

/* The sandbox lets a forked game signal itself only together with its parent, which blocks it. */
WEAK int raise(int number) { return kill(0, number); }
WEAK void abort(void) {
    raise(SIGABRT);
    _exit(1);
}

__attribute__((constructor(101))) static void start(void) {
    chance = next_game();
    first_second = 1700000000 + draw() % 100000000;
    running = draw() % (SECOND / 2);
    /* No process has so high a number, so a signal sent to it harms none. */
    process = 5000000 + draw() % 1000000;
    is_the_main_thread = 1;
    is_native = getenv("CAMPO_MINADO_NATIVE") != NULL;

    static char spare_stack[1 << 16];
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = note_the_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) sigaction(crashes[i], &action, NULL);
#ifdef __GLIBC__
    /* Memory from malloc is filled as the variables are. It gets the complement of this byte. */
    mallopt(M_PERTURB, getenv("CAMPO_MINADO_ZEROS") ? 255 : 1);
#endif
}

/* Each reading moves the clock, so that a loop which waits for it ends. */
static long long now(void) { return running += MILLISECOND; }

/* A timer in a thread of its own really waits, since it would otherwise spin. */
static int pass(long long nanoseconds) {
    if (is_the_main_thread) running += nanoseconds;
    else poll(NULL, 0, nanoseconds / MILLISECOND);
    return 0;
}

WEAK int clock_gettime(clockid_t kind, struct timespec *out) {
    long long at = now();
    (void)kind;
    *out = (struct timespec){first_second + at / SECOND, at % SECOND};
    return 0;
}

WEAK time_t time(time_t *out) {
    time_t second = first_second + now() / SECOND;
    return out ? (*out = second) : second;
}

WEAK int gettimeofday(struct timeval *out, void *zone) {
    long long at = now();
    (void)zone;
    *out = (struct timeval){first_second + at / SECOND, at % SECOND / 1000};
    return 0;
}

WEAK int timespec_get(struct timespec *out, int base) { return clock_gettime(0, out) + base; }
WEAK clock_t clock(void) { return now() / (SECOND / CLOCKS_PER_SEC); }
WEAK unsigned GetTickCount(void) { return now() / MILLISECOND; }
WEAK unsigned long long GetTickCount64(void) { return now() / MILLISECOND; }
WEAK unsigned GetCurrentProcessId(void) { return process; }
WEAK pid_t getpid(void) { return process; }
WEAK int _getpid(void) { return process; }

/* The fields of a SYSTEMTIME. */
WEAK void GetLocalTime(unsigned short out[8]) {
    long long at = now();
    struct tm *date = gmtime(&(time_t){first_second + at / SECOND});
    int fields[8] = {date->tm_year + 1900, date->tm_mon + 1, date->tm_wday, date->tm_mday,
                     date->tm_hour, date->tm_min, date->tm_sec, at % SECOND / MILLISECOND};
    for (int i = 0; i < 8; i++) out[i] = fields[i];
}

WEAK uint32_t arc4random(void) { return draw(); }
WEAK uint32_t arc4random_uniform(uint32_t count) { return count ? draw() % count : 0; }
/* C++'s std::random_device. */
WEAK unsigned _ZNSt13random_device9_M_getvalEv(void) { return draw(); }

WEAK unsigned sleep(unsigned seconds) { return pass(seconds * SECOND); }
WEAK int usleep(useconds_t microseconds) { return pass(microseconds * 1000LL); }
WEAK void Sleep(unsigned milliseconds) { pass(milliseconds * MILLISECOND); }
WEAK void _sleep(unsigned milliseconds) { pass(milliseconds * MILLISECOND); }
WEAK int nanosleep(const struct timespec *wait, struct timespec *left) {
    (void)left;
    return pass(wait->tv_sec * SECOND + wait->tv_nsec);
}

/* A loop that seeds with the time before each draw gets one mine a second. Our clock would hide
   that, so we count the seconds that it spent so. */
WEAK void srand(unsigned seed) {
    static unsigned last;
    static int repeats;
    if (seed == last && ++repeats == 3 * SECOND / MILLISECOND)
        note("reseeds\t%llx", (unsigned long long)(uintptr_t)__builtin_return_address(0) - 1);
    last = seed;
    ((void (*)(unsigned))dlsym(RTLD_NEXT, "srand"))(seed);
}

WEAK int rand(void) {
    static int (*real)(void);
    if (!real) real = (int (*)(void))dlsym(RTLD_NEXT, "rand");
    return is_native ? real() : real() & 32767;
}

/* ---- The keyboard, read past stdin's buffer as on Windows. The grader types whole lines. ---- */

static char keys[256];
static size_t next_key;

static void wait_for_keys(void) {
    static FILE *keyboard;
    fflush(stdout);
    if (!keyboard) keyboard = fopen("/dev/tty", "r");
    if (!keyboard || !fgets(keys, sizeof keys, keyboard)) exit(0);
    /* A player presses Enter after a key only if the program waits for it. So the Enter that ends
       a line counts if it is the whole line, and the native build tries it after every line. */
    size_t length = strcspn(keys, "\n");
    if (keys[length]) keys[length] = length == 0 || is_native ? '\r' : 0;
    next_key = 0;
}

WEAK int _getch(void) {
    if (!keys[next_key]) wait_for_keys();
    return (unsigned char)keys[next_key++];
}

/* One that asks once is clearing the keyboard. One that keeps asking waits for a key. */
WEAK int _kbhit(void) {
    static int asked;
    if (!keys[next_key] && ++asked % 200 == 0) wait_for_keys();
    return keys[next_key] != 0;
}

WEAK int getch(void) { return _getch(); }
WEAK int getche(void) { return _getch(); }
WEAK int _getche(void) { return _getch(); }
WEAK int kbhit(void) { return _kbhit(); }

#ifdef __GLIBC__
/* On Windows, these two drop the rest of stdin's line. */
WEAK int fflush(FILE *file) {
    if (file != stdin || is_native) return fflush_unlocked(file);
    __fpurge(file);
    return 0;
}

WEAK void rewind(FILE *file) {
    if (file == stdin) fflush(file);
    else fseek(file, 0, SEEK_SET);
    clearerr(file);
}
#endif

#ifdef __GLIBC__
/* Rows of pointers are often sized with sizeof(int), which is right on 32-bit Windows. Here that
   would spoil other memory, and show as many faults that the program does not have. */
void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t);
static size_t roomy(size_t size) { return size <= 4096 ? 2 * size : size; }
WEAK void *malloc(size_t size) { return __libc_malloc(roomy(size)); }
WEAK void *calloc(size_t count, size_t size) { return __libc_calloc(roomy(count), size); }
#endif

/* ---- The commands and the functions that only Windows has. ---- */

/* Clearing the screen starts a new line, and the rest have nothing to do. Like Sleep, pause does
   not wait. */
WEAK int system(const char *command) {
    char word[16] = "", padded[20];
    if (!command) return 1;
    sscanf(command + strspn(command, "@ "), "%15[A-Za-z]", word);
    for (char *letter = word; *letter; letter++) *letter = tolower(*letter);
    snprintf(padded, sizeof padded, " %s ", word);
    if (strstr(" cls clear ", padded)) return fputs("\033[H\033[2J", stdout) < 0;
    if (strstr(" pause color title mode chcp cmd timeout sleep ", padded)) return 0;
    fflush(stdout);
    return ((int (*)(const char *))dlsym(RTLD_NEXT, "system"))(command);
}

/* These are as scanf and sscanf, but a size follows each pointer to characters. */
static int scan_with_sizes(const char *text, const char *format, va_list values) {
    void *to[12] = {0};
    size_t count = 0;
    for (const char *at = strchr(format, '%'); at && count < 12; at = strchr(at, '%')) {
        int is_kept = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        if (is_kept) to[count++] = va_arg(values, void *);
        if (is_kept && *at && strchr("cs[", *at)) (void)va_arg(values, unsigned);
        at += *at != 0;
    }
#define ALL to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    return text ? sscanf(text, format, ALL) : scanf(format, ALL);
}

WEAK int scanf_s(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int count = scan_with_sizes(NULL, format, values);
    va_end(values);
    return count;
}

WEAK int sscanf_s(const char *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int count = scan_with_sizes(text, format, values);
    va_end(values);
    return count;
}

WEAK int _flushall(void) { return fflush(stdout) + fflush(stdin); }

WEAK int strncpy_s(char *to, size_t size, const char *from, size_t count) {
    return snprintf(to, size, "%.*s", (int)strnlen(from, count), from) < 0;
}

WEAK char *gets(char *line) {
    int key = getchar(), length = 0;
    if (key == EOF) return NULL;
    for (; key != EOF && key != '\n'; key = getchar()) line[length++] = key;
    line[length] = 0;
    return line;
}

WEAK char *itoa(int value, char *text, int base) {
    char digits[33], *first = digits + 32;
    int is_negative = base == 10 && value < 0;
    unsigned rest = is_negative ? -(unsigned)value : (unsigned)value;
    *first = 0;
    do *--first = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    sprintf(text, "%s%s", is_negative ? "-" : "", first);
    return text;
}

WEAK char *strupr(char *text) {
    for (char *letter = text; *letter; letter++) *letter = toupper((unsigned char)*letter);
    return text;
}

WEAK char *strlwr(char *text) {
    for (char *letter = text; *letter; letter++) *letter = tolower((unsigned char)*letter);
    return text;
}
