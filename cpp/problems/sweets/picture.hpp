#pragma once

#include "problems/sweets/input.hpp"

// What a picture needs to know of the liked sweets. CountingRing tells which are eaten.
namespace circlework::sweets {

/// The ring in equal sectors, '1' for each with a liked sweet and '0' for the others.
std::string likedSectors(const Input& input);

/// '1' or '0' for each of `count` sweets, clockwise from `first`.
std::string likedFrom(const Input& input, u64 first, u64 count);

/// The bits or the ranges as text, with Anya's mind about one sweet changed.
std::string toggled(const Input& input, u64 sweet);

} // namespace circlework::sweets
