// Preloaded into a hall. It journals every change to the files of one folder, and cuts the power on order.
//
// POWER_FOLDER   the folder, as a real path
// POWER_JOURNAL  the file that takes the records, which disk.py reads
// POWER_ORDER    a file that may appear at any time, with "STEP NAME COUNT LATER LIES". The cut comes before the
//                COUNTth such step on that file from then on, or LATER steps of any kind after that. A * is any step
//                or name. If LIES is 1, syncs do nothing meanwhile.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#define REAL(function) ({ \
    static __typeof__(function) *found; \
    found ?: (found = dlsym(RTLD_NEXT, #function)); \
})

enum step { CREATE = 'c', WRITE = 'w', TRUNCATE = 't', SYNC = 's', UNLINK = 'u', RENAME = 'r', ANY = '*' };
enum { SYNC_MICROSECONDS = 1000, STALL_MICROSECONDS = 30000 };

static const char *folder, *order_file;
static int journal;
static struct { char step, name[NAME_MAX + 1]; int count, later, lies; } order;
// Held from before a step until it is journalled, so that the journal has the true order.
static pthread_mutex_t disk = PTHREAD_MUTEX_INITIALIZER;

__attribute__((constructor)) static void start(void) {
    order_file = getenv("POWER_ORDER");
    journal = REAL(open)(getenv("POWER_JOURNAL"), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (journal < 0) abort();
    folder = getenv("POWER_FOLDER");
}

// A file's name in the folder, "." for the folder itself, and NULL for all else.
static const char *name_of_path(const char *path) {
    if (!folder || strncmp(path, folder, strlen(folder))) return NULL;
    const char *rest = path + strlen(folder);
    if (!*rest) return ".";
    return *rest == '/' && !strchr(rest + 1, '/') && !strstr(rest, " (deleted)") ? rest + 1 : NULL;
}

static const char *name_of_file(int file) {
    static __thread char path[PATH_MAX];
    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    ssize_t length = readlink(link, path, sizeof path - 1);
    path[length < 0 ? 0 : length] = 0;
    return name_of_path(path);
}

static void read_order(void) {
    FILE *file = fopen(order_file, "re");
    if (!file) return;
    if (fscanf(file, "%c %255s %d %d %d", &order.step, order.name, &order.count, &order.later, &order.lies) != 5)
        abort();
    fclose(file);
}

static void begin(enum step step, const char *name) {
    pthread_mutex_lock(&disk);
    if (!order.step) read_order();
    bool matches = (order.step == ANY || order.step == (char)step) && (*order.name == ANY || !strcmp(order.name, name));
    if (matches && order.count) order.count--;
    if (order.step && !order.count && !order.later--) {
        // The disk stalls first, so that whatever does not wait for it has time to reach a player.
        usleep(STALL_MICROSECONDS);
        kill(getpid(), SIGKILL);
        for (;;) pause();
    }
}

static void end(bool happened, enum step step, const char *name, uint64_t offset, const void *data, size_t length) {
    int error = errno;
    uint64_t head[] = {step, offset, strlen(name), length};
    struct iovec parts[] = {{head, sizeof head}, {(void *)name, strlen(name)}, {(void *)data, length}};
    if (happened && syscall(SYS_writev, journal, parts, 3) != (long)(sizeof head + strlen(name) + length)) abort();
    pthread_mutex_unlock(&disk);
    errno = error;
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    const char *name = name_of_path(path);
    bool is_new = name && flags & O_CREAT && access(path, F_OK);
    if (!is_new && !(name && flags & O_TRUNC)) return REAL(open)(path, flags, mode);
    enum step step = is_new ? CREATE : TRUNCATE;
    begin(step, name);
    int file = REAL(open)(path, flags, mode);
    end(file >= 0, step, name, 0, NULL, 0);
    return file;
}

ssize_t write(int file, const void *data, size_t length) {
    // Most go to sockets and pipes, which cannot seek.
    const char *name = lseek(file, 0, SEEK_CUR) < 0 ? NULL : name_of_file(file);
    if (!name) return REAL(write)(file, data, length);
    begin(WRITE, name);
    ssize_t written = REAL(write)(file, data, length);
    end(written > 0, WRITE, name, lseek(file, 0, SEEK_CUR) - written, data, written);
    return written;
}

ssize_t pwrite(int file, const void *data, size_t length, off_t offset) {
    const char *name = name_of_file(file);
    if (!name) return REAL(pwrite)(file, data, length, offset);
    begin(WRITE, name);
    ssize_t written = REAL(pwrite)(file, data, length, offset);
    end(written > 0, WRITE, name, offset, data, written);
    return written;
}

int ftruncate(int file, off_t length) {
    const char *name = name_of_file(file);
    if (!name) return REAL(ftruncate)(file, length);
    begin(TRUNCATE, name);
    int status = REAL(ftruncate)(file, length);
    end(status == 0, TRUNCATE, name, length, NULL, 0);
    return status;
}

// The journal stands for the disk, so the real one is not waited for.
int fsync(int file) {
    const char *name = name_of_file(file);
    if (!name) return REAL(fsync)(file);
    begin(SYNC, name);
    usleep(SYNC_MICROSECONDS);
    end(!order.lies, SYNC, name, 0, NULL, 0);
    return 0;
}

int unlink(const char *path) {
    const char *name = name_of_path(path);
    if (!name) return REAL(unlink)(path);
    begin(UNLINK, name);
    int status = REAL(unlink)(path);
    end(status == 0, UNLINK, name, 0, NULL, 0);
    return status;
}

int rename(const char *from, const char *to) {
    const char *name = name_of_path(from), *new_name = name_of_path(to);
    if (!name || !new_name) return REAL(rename)(from, to);
    begin(RENAME, name);
    int status = REAL(rename)(from, to);
    end(status == 0, RENAME, name, 0, new_name, strlen(new_name));
    return status;
}

// On 64-bit Linux each of these is the same call under another name.
int open64(const char *, int, ...) __attribute__((alias("open")));
ssize_t pwrite64(int, const void *, size_t, off64_t) __attribute__((alias("pwrite")));
int ftruncate64(int, off64_t) __attribute__((alias("ftruncate")));
// It too keeps a file's data and length, and nothing else is simulated.
int fdatasync(int) __attribute__((alias("fsync")));
