#pragma once

#include <span>

#include "problems/sweets/input.hpp"

namespace circlework::sweets {

/// How many sweets are eaten in each test. The tests share one limit on work.
std::vector<u64> eaten(std::span<const Input> tests, Work& work);

/// The sweet eaten on a turn from 1 to n, were Anya never to stop.
u64 sweetOnTurn(const Input& input, u64 turn, Work& work);

std::string solve(const Token& text, Work& work);

} // namespace circlework::sweets
