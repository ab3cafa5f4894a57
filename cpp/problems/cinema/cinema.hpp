#pragma once

#include <array>
#include <span>

#include "judge/exercises.hpp"

namespace circlework::cinema {

/// The original problem's limits.
inline constexpr u64 maxPeriod = 2'000'000'000;
inline constexpr u64 maxT = 2'000'000'000'000'000'000;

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

/// The minutes from t until this hall starts a film. O(1).
u64 waitFor(Hall hall, u64 t);

/// The minutes from t until any hall does. O(halls).
u64 wait(const Input& input);

std::string solve(const Token& text, Work& work);

/// One hall at minute t: a film is one turn of the hand.
struct Clock {
  u64 period = 1;
  u64 wait = 0;
  /// The minutes of the film that have been shown.
  u64 shown = 0;
  /// The minute of its first film, before which the hand stands still.
  u64 offset = 0;
};

std::vector<Clock> clocks(const Input& input);

inline constexpr auto mistakes = std::to_array<std::string_view>(
    {"whole-film", "time-since-start", "later-hall", "one-hall", "shorter-film", "minute-of-start",
     "both-halls", "32-bit", "doubles"});
using Mistake = judge::MistakeIn<mistakes>;

/// The conditions that need words.
inline constexpr auto conditions = std::to_array<std::string_view>(
    {"equal-waits", "equal-real-waits", "first-sooner", "second-sooner", "both-start", "one-starts",
     "first-starts", "second-starts", "longer-sooner"});
using Condition = judge::MistakeIn<conditions>;

void guessMistakes(const Token& text, Work& work, judge::Guesses& guesses);
void inspect(const Token& text, u64 answer, judge::Traits& traits);
std::string vary(const Token& text, std::size_t value, u64 number);
judge::Lists retrace(const Token& text);
judge::Exercise makeExercise(judge::Random& random, u32 level);

} // namespace circlework::cinema
