// The calls to Linux that Emscripten's library leaves to its host.
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host.hpp"

namespace host = circlework::host;

namespace {

off_t sizeOf(int file) {
  const off_t position = lseek(file, 0, SEEK_CUR);
  const off_t size = lseek(file, 0, SEEK_END);
  lseek(file, position, SEEK_SET);
  return size;
}

} // namespace

extern "C" {

int __syscall_openat(int /*folder*/, const char* path, int flags, ...) {
  const int file =
      host::open(path, std::strlen(path), (flags & O_CREAT) != 0, (flags & O_TRUNC) != 0);
  if (file < 0) return -ENOENT;
  if ((flags & O_APPEND) != 0) lseek(file, 0, SEEK_END);
  return file;
}

int __syscall_dup3(int file, int copy, int /*flags*/) {
  return host::duplicate(file, copy) < 0 ? -EBADF : copy;
}

int __syscall_dup(int file) {
  const int copy = host::duplicate(file, -1);
  return copy < 0 ? -EBADF : copy;
}

// This and the next are how a template for fast input reads all of it.
int __syscall_fstat64(int file, struct stat* facts) {
  *facts = {};
  facts->st_mode = S_IFREG;
  facts->st_size = sizeOf(file);
  return facts->st_size < 0 ? -EBADF : 0;
}

int _mmap_js(std::size_t length, int /*rights*/, int /*flags*/, int file, off_t offset,
             int* isAllocated, void** address) {
  // Linux fills the rest of the last page with zeros.
  *address = std::calloc(length + 4096, 1);
  if (*address == nullptr) return -ENOMEM;
  *isAllocated = 1;
  const off_t position = lseek(file, 0, SEEK_CUR);
  lseek(file, offset, SEEK_SET);
  const bool isRead = read(file, *address, length) >= 0;
  lseek(file, position, SEEK_SET);
  return isRead ? 0 : -EBADF;
}

void emscripten_notify_memory_growth(std::size_t /*memory*/) {}

/// As where there is no `pause` to run.
int __wrap_system(const char* /*command*/) { return 127 << 8; }

int __wrap_pthread_create(void* /*thread*/, void* /*settings*/, void* /*start*/, void* /*data*/) {
  host::startThread();
}

int __wrap_fork() { host::startProcess(); }

void* __wrap_popen(const char* /*command*/, const char* /*mode*/) { host::startProcess(); }
}
