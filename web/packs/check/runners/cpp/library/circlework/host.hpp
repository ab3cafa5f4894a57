// What process.ts does for a program, besides WASI.
#pragma once

#define FROM_HOST(name) [[clang::import_module("host"), clang::import_name(name)]]

namespace circlework::host {

/// Both return a descriptor, or -1.
FROM_HOST("open") int open(const char* path, unsigned long length, bool creates, bool empties);
/// With `copy` at -1, any free descriptor will do.
FROM_HOST("duplicate") int duplicate(int file, int copy);

/// Writes unset.hpp's `Filling`.
FROM_HOST("chooseFilling") void chooseFilling(void* filling);
/// Tells where stdout keeps the two ends of what it has not written yet.
FROM_HOST("watchOutput") void watchOutput(char* const* start, char* const* end);

FROM_HOST("abort") [[noreturn]] void abort(bool isForThrow);
/// Comes before each throw, while the stack still shows its line.
FROM_HOST("throwing") void throwing();
/// These end the run with no verdict.
FROM_HOST("startThread") [[noreturn]] void startThread();
FROM_HOST("startProcess") [[noreturn]] void startProcess();

} // namespace circlework::host
