#pragma once

#include <optional>
#include <string>

#include "ring/counting_ring.hpp"
#include "ring/walk.hpp"
#include "text/problem.hpp"

// The circle with no story: a walk, or counting out, along any course.
namespace circlework::ring {

struct Input {
  Course course;
  bool countsOut = false;
  std::optional<u64> moves;
  std::optional<u64> to;
};

Input readInput(const Token& text);
Forms readForms(const Token& text, Range wanted);

/// The fewest moves of a walk that end on `to`, if any do. Throws if they are above 2^64−1.
std::optional<u64> movesTo(const Course& course, u64 to);

/// Who leaves on a turn from 1 to n. An error calls that turn `field`.
u64 leaver(const Course& course, std::string_view field, u64 turn, Work& work);

/// On which turn `to` leaves.
u64 turnOf(const Course& course, u64 to, Work& work);

/// A walk with `to` and no `moves` gives the fewest moves, or −1. Otherwise it gives a place.
std::string solve(const Token& text, Work& work);

/// The whole laps that a walk has made, less those that it has gone back. The digits may pass 64
/// bits, and have a minus if the laps are anticlockwise. O(steps).
std::string lapsAfter(const Course& course, u64 moves);

extern const Problem problem;

} // namespace circlework::ring
