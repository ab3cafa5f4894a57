#pragma once

#include <span>

#include "problems/problem.hpp"

namespace circlework::cinema {

/// Its films start at offset, offset + period, and so on.
struct Hall {
  u64 period = 1;
  u64 offset = 0;
};

struct Input {
  std::vector<Hall> halls;
  u64 t = 0;
};

/// Checks the values. No offsets at all means that every hall starts at minute 0.
Input makeInput(std::span<const u64> periods, std::span<const u64> offsets, u64 t);

bool isOutsideOriginal(const Input& input);

/// "a b t", or "periods=… offsets=… t=…" for any number of halls.
Input readInput(const Token& text);
Forms readForms(const Token& text, Range wanted);

} // namespace circlework::cinema
