/* Linked into each program that the model plays. The time is the number in SEED, so that a board
   can be played again, and a program that hangs is ended. */
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

time_t time(time_t *out) {
    time_t now = atol(getenv("SEED"));
    if (out) *out = now;
    return now;
}

__attribute__((constructor)) static void start(void) {
    struct rlimit one_second = {1, 1};
    setrlimit(RLIMIT_CPU, &one_second);
}
