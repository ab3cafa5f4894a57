// Stops a checked build where it opens a file, and where a read from cin fails. faults.ts then
// finds out by experiment whether that mattered.
#if defined(__wasm__) || defined(__linux__)
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <iostream>
#include <unistd.h>

namespace circlework {

/// Both are in checks.cpp.
bool isAllowed(const char* name);
[[noreturn]] void stopAt(const char* kind, const char* value);

} // namespace circlework

namespace {

int descriptorFor(const char* path, const char* mode) {
  const bool reads = mode[0] == 'r';
  if (std::strncmp(path, "/dev/", 5) == 0) return open(path, reads ? O_RDONLY : O_WRONLY);
  if (circlework::isAllowed("streams")) return dup(reads ? 0 : 1);
  const char* kind = reads ? "opened" : "created";
  if (!circlework::isAllowed(kind)) circlework::stopAt(kind, path);
  // As in the empty folder that a run gets.
  return reads ? -1 : open("/dev/null", O_WRONLY);
}

struct Watch {
  Watch() {
    if (!circlework::isAllowed("unread")) std::cin.exceptions(std::ios::failbit);
  }
};

const Watch watch; // NOLINT(bugprone-throwing-static-initialization): cin is good at the start

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

FILE* fopen(const char* path, const char* mode) {
  const int file = descriptorFor(path, mode);
  return file < 0 ? nullptr : fdopen(file, mode);
}

#ifndef __wasm__
/// What g++'s ifstream calls.
FILE* fopen64(const char* path, const char* mode) { return fopen(path, mode); }
#endif

FILE* freopen(const char* path, const char* mode, FILE* stream) {
  const int file = path == nullptr ? fileno(stream) : descriptorFor(path, mode);
  if (file >= 0) return dup2(file, fileno(stream)) < 0 ? nullptr : stream;
  close(fileno(stream));
  return nullptr;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
#endif
