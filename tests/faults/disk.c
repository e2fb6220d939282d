// Preloaded into a process on Linux, this stands in for the disk under duelhall.db and its log. The real files play
// the page cache. What has been flushed is copied to the folder FAULTY_DISK, and only that outlives a power cut.
//
//   NAME          the file as the disk has it
//   NAME.dirty    a byte for each block, shared by all processes, since the page cache outlives them too
//   failing       while this exists, a flush fails and, as on Linux, forgets the blocks that it could not write
//   held          while this exists, a flush waits, and makes the file `waiting`. Removing that lets it go on.
//   flushes       a line for each flush that has begun: the file, and whether the main thread waited for it
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { BLOCK = 4096, MAX_BLOCKS = 1 << 20 };
enum { CLEAN, DIRTY, FLUSHING };

static const char *NAMES[] = {"duelhall.db", "duelhall.db-wal"};
static unsigned char *marks[2];

static const char *on_disk(char *path, const char *name, const char *suffix) {
  snprintf(path, PATH_MAX, "%s/%s%s", getenv("FAULTY_DISK"), name, suffix);
  return path;
}

static int is_set(const char *flag) {
  char path[PATH_MAX];
  return access(on_disk(path, flag, ""), F_OK) == 0;
}

__attribute__((constructor)) static void map_marks(void) {
  char path[PATH_MAX];
  for (int file = 0; file < 2; file++) {
    int fd = open(on_disk(path, NAMES[file], ".dirty"), O_RDWR | O_CREAT, 0600);
    if (ftruncate(fd, MAX_BLOCKS) != 0) abort();
    marks[file] = mmap(NULL, MAX_BLOCKS, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    close(fd);
  }
}

static int file_at(const char *path) {
  const char *name = strrchr(path, '/');
  for (int file = 0; name && file < 2; file++)
    if (strcmp(name + 1, NAMES[file]) == 0) return file;
  return -1;
}

static int file_of(int fd) {
  char link[32], path[PATH_MAX] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  return readlink(link, path, sizeof path - 1) < 0 ? -1 : file_at(path);
}

static void mark(int file, off_t offset, size_t size) {
  if (file < 0 || size == 0) return;
  memset(marks[file] + offset / BLOCK, DIRTY, (offset + size - 1) / BLOCK - offset / BLOCK + 1);
}

// Marked before, in case the process is killed, and after, in case a flush has read the block meanwhile.
ssize_t pwrite64(int fd, const void *bytes, size_t size, off64_t offset) {
  int file = file_of(fd);
  mark(file, offset, size);
  ssize_t written = syscall(SYS_pwrite64, fd, bytes, size, offset);
  mark(file, offset, size);
  return written;
}

ssize_t pwrite(int fd, const void *bytes, size_t size, off_t offset) { return pwrite64(fd, bytes, size, offset); }

int unlink(const char *path) {
  char copy[PATH_MAX];
  int file = file_at(path);
  if (file >= 0) unlinkat(AT_FDCWD, on_disk(copy, NAMES[file], ""), 0);
  return unlinkat(AT_FDCWD, path, 0);
}

// It takes what was written before it began, and the disk has that only as it ends.
static int flush(int fd, int file) {
  char path[PATH_MAX];
  int log = open(on_disk(path, "flushes", ""), O_WRONLY | O_CREAT | O_APPEND, 0600);
  dprintf(log, "%s %s\n", NAMES[file], syscall(SYS_gettid) == getpid() ? "main" : "other");
  close(log);

  int disk = open(on_disk(path, NAMES[file], ""), O_WRONLY | O_CREAT, 0600);
  flock(disk, LOCK_EX);
  struct stat now;
  fstat(fd, &now);
  size_t blocks = (now.st_size + BLOCK - 1) / BLOCK, count = 0;
  struct taken { size_t block; ssize_t size; char bytes[BLOCK]; } *taken = malloc((blocks + 1) * sizeof *taken);
  for (size_t block = 0; block < blocks; block++) {
    if (marks[file][block] == CLEAN) continue;
    __atomic_store_n(&marks[file][block], FLUSHING, __ATOMIC_SEQ_CST);
    taken[count].block = block;
    taken[count].size = pread(fd, taken[count].bytes, BLOCK, block * BLOCK);
    count++;
  }

  usleep(1000 * atoi(getenv("FAULTY_DISK_FLUSH_MS")));
  if (is_set("held")) close(creat(on_disk(path, "waiting", ""), 0600));
  while (is_set("held") && is_set("waiting")) usleep(1000);
  int fails = is_set("failing");
  // Last block first: a disk keeps no order, so a cut in the middle of a flush must leave holes.
  for (struct taken *each = taken + count; each-- > taken;) {
    if (!fails) syscall(SYS_pwrite64, disk, each->bytes, each->size, each->block * BLOCK);
    __sync_bool_compare_and_swap(&marks[file][each->block], FLUSHING, CLEAN);
  }
  if (!fails && ftruncate(disk, now.st_size) != 0) abort();
  free(taken);
  close(disk);
  if (fails) errno = EIO;
  return fails ? -1 : 0;
}

int fsync(int fd) {
  int file = file_of(fd);
  return file < 0 ? syscall(SYS_fsync, fd) : flush(fd, file);
}

int fdatasync(int fd) { return fsync(fd); }
