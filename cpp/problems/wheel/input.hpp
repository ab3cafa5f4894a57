#pragma once

#include "problems/problem.hpp"

namespace circlework::wheel {

/// Bolts 0 to n−1; a move passes over k of them; s is the lock bolt.
struct Input {
  u64 n = 1;
  u64 k = 0;
  u64 s = 0;
};

/// Throws unless n ≥ 1 and `bolt` is on the wheel.
void requireBolt(u64 n, std::string_view field, u64 bolt);

bool isOutsideOriginal(const Input& input);

Input readInput(const Token& text);
Forms readForms(const Token& text, Range wanted);

} // namespace circlework::wheel
