// What a program expects of its system: a limit on memory, and g++'s last words after a throw.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <typeinfo>

namespace {

/// Twice the problems' limit, since a block that is freed here is not given back to the system.
constexpr std::intptr_t maxHeapBytes = std::intptr_t{512} << 20;

[[noreturn]] void uncaught(const char* space, int length, const char* name) {
  std::fprintf(stderr, "\nterminate called after throwing an instance of '%s%.*s'\n", space, length,
               name);
  std::abort();
}

} // namespace

extern "C" {

void* __real_sbrk(std::intptr_t bytes);

void* __wrap_sbrk(std::intptr_t bytes) {
  static std::intptr_t taken = 0;
  if (bytes > maxHeapBytes - taken) uncaught("std::", -1, "bad_alloc");
  taken += bytes;
  return __real_sbrk(bytes);
}

/// As where there is no `pause` to run.
int system(const char* /*command*/) { return 127 << 8; }

void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }
void __cxa_free_exception(void* exception) noexcept { std::free(exception); }

/// The library is built without unwinding, so nothing can be caught.
void __cxa_throw(void* /*exception*/, std::type_info* type, void* (* /*destroy*/)(void*)) {
  const char* name = type->name();
  const bool isStandard = std::strncmp(name, "St", 2) == 0;
  if (isStandard) name += 2;
  uncaught(isStandard ? "std::" : "", -1, name + std::strspn(name, "0123456789"));
}

void __cxa_rethrow() { std::abort(); }
}

/// std::__libcpp_verbose_abort, which the library's compiled part calls in place of a throw. Its
/// message is like "out_of_range was thrown in…".
extern "C" void _ZNSt3__222__libcpp_verbose_abortEPKcz(const char* message, void* /*arguments*/) {
  uncaught("std::", static_cast<int>(std::strcspn(message, " ")), message);
}
