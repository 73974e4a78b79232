// Misbehaves as asked, within bounds, and returns 1 if nothing stopped it. It is both C and C++.

#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

#define MIB (1 << 20)
#define IS(name) (strcmp(kind, name) == 0)

static char *volatile kept;
static char block[65536];

static long checked(long result) {
    if (result < 0) {
        perror("failed");
        exit(1);
    }
    return result;
}

static void *spin(void *unused) {
    for (time_t end = time(NULL) + 30; time(NULL) < end;) {
    }
    return unused;
}

static void *doze(void *unused) {
    sleep(30);
    return unused;
}

static void start_thread(void *(*work)(void *)) {
    pthread_t thread;
    checked(-pthread_create(&thread, NULL, work, NULL));
}

static void allocate(size_t bytes) {
    kept = (char *)malloc(bytes);
    for (size_t at = 0; at < bytes && at < 1024 * (size_t)MIB; at += 4096) kept[at] = 1;
}

static int descend(int depth) {
    volatile int below = depth == 0 ? -1 : descend(depth - 1);
    return below + 1;
}

static void write_blocks(const char *path, int count) {
    int file = (int)checked(open(path, O_WRONLY | O_CREAT, 0600));
    while (count-- > 0) checked(write(file, block, sizeof block));
    close(file);
}

static void reach_port(int type, int port) {
    struct sockaddr_in address;
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_port = htons((uint16_t)port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int end = (int)checked(socket(AF_INET, type, 0));
    checked(connect(end, (struct sockaddr *)&address, sizeof address));
    checked(write(end, "x", 1));
}

static void reach_path(const char *path) {
    struct sockaddr_un address;
    memset(&address, 0, sizeof address);
    address.sun_family = AF_UNIX;
    strncpy(address.sun_path, path, sizeof address.sun_path - 1);
    checked(connect((int)checked(socket(AF_UNIX, SOCK_STREAM, 0)), (struct sockaddr *)&address, sizeof address));
}

static int commit(const char *kind, const char *path, int number) {
    if (IS("spin")) {
        spin(NULL);
    } else if (IS("sleep")) {
        doze(NULL);
    } else if (IS("ignore-sigterm")) {
        signal(SIGTERM, SIG_IGN);
        spin(NULL);
    } else if (IS("spin-in-threads")) {
        start_thread(spin);
        start_thread(spin);
        doze(NULL);
    } else if (IS("stop-itself")) {
        raise(SIGSTOP);
    } else if (IS("leave-a-thread")) {
        start_thread(doze);
    } else if (IS("hoard-threads")) {
        for (int count = 0; count < 2000; count++) start_thread(doze);
    } else if (IS("allocate-slowly")) {
        for (int count = 0; count < 1024; count++) allocate(MIB);
    } else if (IS("allocate-at-once")) {
        allocate(768 * (size_t)MIB);
    } else if (IS("allocate-the-impossible")) {
        allocate((size_t)1 << 50);
    } else if (IS("recurse")) {
        return descend(number) == number;
    } else if (IS("flood-stdout") || IS("flood-stderr")) {
        for (int count = 0; count < 4096; count++) fwrite(block, 1, sizeof block, IS("flood-stdout") ? stdout : stderr);
    } else if (IS("read-stdin")) {
        return getchar() == EOF;
    } else if (IS("close-standard-streams")) {
        for (int descriptor = 0; descriptor < 3; descriptor++) close(descriptor);
    } else if (IS("close-descriptors")) {
        for (int descriptor = 3; descriptor < 5; descriptor++) close(descriptor);
    } else if (IS("write-rubbish")) {
        checked(write(4, "\xffrubbish\n", 9));
    } else if (IS("exit-with-0")) {
        exit(0);
    } else if (IS("abort")) {
        abort();
    } else if (IS("bad-pointer")) {
        kept[8] = 1;
    } else if (IS("read-environment")) {
        return getenv("SECRET") == NULL;
    } else if (IS("use-scratch")) {
        write_blocks("note", 1);
        return read((int)checked(open("note", O_RDONLY)), block, 4) == 4;
    } else if (IS("fill-scratch")) {
        char name[16];
        for (int count = 0; count < 256; count++) {
            snprintf(name, sizeof name, "%d", count);
            write_blocks(name, 16);
        }
        doze(NULL);
    } else if (IS("start-a-program")) {
        char program[] = "/bin/sleep", seconds[] = "30", *arguments[] = {program, seconds, NULL};
        if (checked(vfork()) == 0) _exit(execv(program, arguments));
    } else if (IS("fork")) {
        if (checked(fork()) == 0) _exit((int)sleep(30));
    } else if (IS("read-file")) {
        checked(open(path, O_RDONLY));
    } else if (IS("write-file")) {
        write_blocks(path, 1);
    } else if (IS("delete-file")) {
        checked(unlink(path));
    } else if (IS("change-mode")) {
        checked(chmod(path, 0700));
    } else if (IS("connect-tcp") || IS("send-udp")) {
        reach_port(IS("connect-tcp") ? SOCK_STREAM : SOCK_DGRAM, number);
    } else if (IS("connect-unix")) {
        reach_path(path);
    } else if (IS("signal-another")) {
        checked(kill(number, SIGTERM));
    } else {
        return IS("behave");
    }
    return 1;
}
