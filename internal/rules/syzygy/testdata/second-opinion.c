/* Probes with libfathom. Each input line has eight bitboards, the en passant square and the side to move;
 * each output line has a value from 0 (loss) to 4 (win), or -1. */
#include <stdio.h>
#include <tbprobe.h>

int main(int argc, char **argv) {
    unsigned long long b[8];
    unsigned skipped, white;
    if (argc != 2 || !tb_init(argv[1])) return 1;
    while (scanf("%llu %llu %llu %llu %llu %llu %llu %llu %u %u",
                 b, b + 1, b + 2, b + 3, b + 4, b + 5, b + 6, b + 7, &skipped, &white) == 10)
        printf("%d\n", (int)tb_probe_wdl(b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7], 0, 0, skipped, white));
    return 0;
}
