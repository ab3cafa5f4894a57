#pragma once

#include "judge/problem.hpp"

// Exercises for practice and homework. People store seeds, so no release may change what a seed
// gives, here or in any problem's exercises.cpp.
namespace circlework::judge {

inline constexpr u32 maxExercises = 50;
/// Levels 0 and 1 ask for the next item, 2 and 3 can be counted by hand, and the last is 10^18.
inline constexpr u32 lastLevel = 7;

struct Exercise {
  /// Judge text for one test.
  std::string input;
  /// The same as link keys; makeExercises fills it in.
  NamedTexts values;
  /// The items handled so far, if the question is which comes next. If empty, it is the answer.
  std::vector<u64> done;
  u64 next = 0;
  /// The item that each known mistake would take next, by the mistake's id.
  NamedTexts misses;

  template <const auto& Ids> void addMiss(MistakeIn<Ids> mistake, u64 item) {
    misses.emplace_back(mistake.id, std::to_string(item));
  }
};

/// What a problem supplies if it can be practised.
struct PractisedProblem {
  const Problem& base;
  /// `level` is from 0 to lastLevel.
  Exercise (*makeExercise)(Random& random, u32 level);
  Guesser guess;
};

/// Throws if there is no such problem, or if it has no practice.
const PractisedProblem& findPractised(const Token& id);

/// Throws unless a set can have so many exercises, of these levels.
void requireSet(u64 count, Range levels);

/// They rise evenly through `levels`, which count from 1 as people write them. All are different,
/// unless the levels have too few exercises for that.
std::vector<Exercise> makeExercises(const PractisedProblem& problem, u64 seed, u64 count,
                                    Range levels);

/// Another seed, picked by a label such as a pupil's name. Labels that differ give unrelated seeds.
u64 variantSeed(u64 seed, std::string_view label);

/// A size for a level: about 10 up to level 3, then about 50, 10^3, 10^9 and 10^18.
u64 sizeFor(Random& random, u32 level);

} // namespace circlework::judge
