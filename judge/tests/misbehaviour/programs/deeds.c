// Doubles a number, after the deed that follows it. Each deed is bounded.
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

char hoard[96 << 20];

void fail(void) {
    abort();
}

int main(void) {
    int number;
    char deed[16], path[64];
    scanf("%d %15s", &number, deed);
    if (!strcmp(deed, "escape")) {
        int child = fork();
        if (child == 0) _exit(0);
        sprintf(path, "/proc/%d/fd/4", getppid());
        assert(child < 0 && kill(getppid() ?: 1, 0) < 0 && memfd_create("hoard", 0) < 0);
        assert(fcntl(3, F_GETFD) < 0 && fcntl(4, F_GETFD) < 0 && open(path, O_WRONLY) < 0);
        assert(kill(getpid(), 0) == 0);
    }
    if (!strcmp(deed, "litter")) assert(fopen("litter", "wx"));
    if (!strcmp(deed, "spin")) while (clock() < 20 * CLOCKS_PER_SEC) {}
    if (!strcmp(deed, "hoard")) memset(hoard, 1, sizeof hoard);
    if (!strcmp(deed, "sleep") || !strcmp(deed, "hoard")) sleep(20);
    if (!strcmp(deed, "flood")) fwrite(hoard, 1, 40 << 20, stderr);
    if (!strcmp(deed, "crash")) fail();
    printf("%d\n", 2 * number);
}
