/* Linked into each program that the model plays. The time is the number in SEED, so that a board
   can be played again, and a program that hangs is ended. */
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

time_t time(time_t *out) {
    time_t now = atol(getenv("SEED"));
    if (out) *out = now;
    return now;
}

__attribute__((constructor)) static void start(void) { alarm(3); }
