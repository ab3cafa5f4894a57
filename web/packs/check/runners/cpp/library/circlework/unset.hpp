// What a variable holds until it is set. unset-places.ts puts a call where each one is declared.
// This comes before every program, and may bring in no names.
#pragma once

namespace circlework {

/// The host chooses these for each run. The places from 0 to `count` − 1 get `byte`.
struct Filling {
  unsigned count;
  unsigned char byte;
};

/// Both are in start.cpp. The first never changes once the program has started.
extern const Filling filling;
/// How many more bytes of arrays may be filled, so that filling takes no program over a limit.
extern unsigned long roomToFill;

} // namespace circlework

/// For a variable that is set before it is used, the optimiser leaves nothing of this.
extern "C" [[gnu::always_inline, gnu::used]] inline void
circlework_unset(void* at, unsigned long size, unsigned place) {
  constexpr unsigned long mostInRegisters = 64;
  constexpr unsigned long mostOfArray = 1 << 20;
  const bool isChosen = place < circlework::filling.count;
  if (at == nullptr) return;
  if (__builtin_constant_p(size) != 0 && size <= mostInRegisters) {
    // g++ mostly starts it at 0, where Clang would drop the code that uses it.
    __builtin_memset(at, isChosen ? circlework::filling.byte : 0, size);
  } else if (isChosen) {
    size = size < mostOfArray ? size : mostOfArray;
    size = size < circlework::roomToFill ? size : circlework::roomToFill;
    circlework::roomToFill -= size;
    __builtin_memset(at, circlework::filling.byte, size);
  }
}
