// How a program starts, and how it ends if something is thrown that nothing catches.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cxxabi.h>
#include <exception>
#include <typeinfo>

#include "host.hpp"

// NOLINTBEGIN(misc-use-internal-linkage): unset.hpp declares them, the first as a constant
namespace circlework {

unsigned long long filling;
unsigned long roomToFill = 32 << 20;

} // namespace circlework
// NOLINTEND(misc-use-internal-linkage)

namespace {

/// The start of musl's FILE, which keeps to glibc's layout.
struct Stream {
  unsigned flags;
  char *readAt, *readEnd, *close, *writeEnd, *writeAt, *zero, *writeStart;
};

/// With g++'s last words. Undoing all of a name's mangling would double the size of a program.
[[noreturn]] void terminate() {
  if (const std::type_info* type = abi::__cxa_current_exception_type()) {
    const char* name = type->name();
    const bool isStandard = std::strncmp(name, "St", 2) == 0;
    if (isStandard) name += 2;
    std::fprintf(stderr, "terminate called after throwing an instance of '%s%s'\n",
                 isStandard ? "std::" : "", name + std::strspn(name, "0123456789"));
    try {
      throw;
    } catch (const std::exception& exception) {
      std::fprintf(stderr, "  what():  %s\n", exception.what());
    } catch (...) {
      std::fputc('\n', stderr);
    }
    circlework::host::abort(true);
  }
  std::abort();
}

} // namespace

extern "C" {

void __wasm_call_ctors();
int __main_void();

/// adapt.ts takes the functions before this one for the program's own, so it stands first.
void _start() {
  std::set_terminate(terminate);
  // As at a judge, whose output is a file. Or the first line would be written at once.
  std::setvbuf(stdout, nullptr, _IOFBF, 0);
  const auto* output = reinterpret_cast<const Stream*>(stdout);
  circlework::host::watchOutput(&output->writeStart, &output->writeAt);
  circlework::host::chooseFilling(&circlework::filling);
  try {
    __wasm_call_ctors();
    std::exit(__main_void());
  } catch (...) {
    std::terminate();
  }
}

[[noreturn]] void __real___cxa_throw(void* exception, std::type_info* type,
                                     void* (*destroy)(void*));

[[noreturn]] void __wrap___cxa_throw(void* exception, std::type_info* type,
                                     void* (*destroy)(void*)) {
  circlework::host::throwing();
  __real___cxa_throw(exception, type, destroy);
}

[[noreturn]] void __wrap_abort() { circlework::host::abort(false); }
}
