#pragma once

#include <span>

#include "problems/sweets/input.hpp"

namespace circlework::sweets {

/// How many sweets are eaten in each test. The tests share one limit on work.
std::vector<u64> eaten(std::span<const Input> tests, Work& work);

std::string solve(const Token& text, Work& work);

} // namespace circlework::sweets
