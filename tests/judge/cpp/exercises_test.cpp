#include <algorithm>
#include <set>

#include "../../support/support.hpp"
#include "judge/exercises.hpp"
#include "judge/run.hpp"
#include "problems/josephus/josephus.hpp"
#include "problems/sweets/sweets.hpp"
#include "problems/wheel/wheel.hpp"

using namespace circlework;

namespace {

constexpr std::array ids{"wheel", "cinema", "sweets", "josephus"};

std::vector<judge::Exercise> exercisesOf(std::string_view id, u64 seed, u64 count,
                                         Range levels = {.first = 1, .last = 8}) {
  return judge::makeExercises(judge::findPractised(judge::asInput(id)), seed, count, levels);
}

/// Every item in its order, found without the solvers.
std::vector<u64> orderOf(std::string_view id, const Token& input) {
  std::vector<u64> order;
  if (id == "wheel") {
    const auto [n, k, s] = wheel::readInput(input);
    for (u64 turn = 1; turn <= n; ++turn) order.push_back((s + (turn * (k + 1))) % n);
  } else if (id == "sweets") {
    const sweets::Input test = sweets::readInput(input)[0];
    order.push_back(1);
    for (const u32 sweet : simulate({test.n - 1, test.k})) order.push_back(sweet + 1);
  } else {
    for (const u32 person : simulate(josephus::readInput(input))) order.push_back(person);
  }
  return order;
}

} // namespace

TEST_CASE("exercises: all are different, solvable, and ask for the item that is really next") {
  for (const std::string_view id : ids) {
    for (u64 seed = 0; seed < 12; ++seed) {
      std::set<std::string> inputs;
      for (judge::Exercise& exercise : exercisesOf(id, seed, judge::maxExercises)) {
        REQUIRE(inputs.insert(exercise.input).second);
        const std::string answer =
            judge::answerTo(judge::findJudged(judge::asInput(id)), exercise.input);
        if (exercise.done.empty()) continue;
        exercise.done.push_back(exercise.next);
        const std::vector<u64> order = orderOf(id, judge::asInput(exercise.input));
        REQUIRE(std::ranges::equal(exercise.done, std::span(order).first(exercise.done.size())));
        if (id == "sweets") REQUIRE(std::stoull(answer) >= exercise.done.size());
      }
    }
  }
}

TEST_CASE("exercises: any levels give a whole set, even those with too few different tasks") {
  for (const std::string_view id : ids) {
    for (u64 first = 1; first <= 8; ++first) {
      for (const u64 last : {first, std::min<u64>(first + 1, 8)})
        CHECK(exercisesOf(id, first, judge::maxExercises, {first, last}).size() == 50);
    }
  }
}

TEST_CASE("exercises: chosen levels get equal shares, and few tasks still reach the top") {
  const auto asksNext = [](const judge::Exercise& exercise) { return !exercise.done.empty(); };
  CHECK(std::ranges::count_if(exercisesOf("wheel", 1, 8, {1, 4}), asksNext) == 4);
  CHECK(std::ranges::count_if(exercisesOf("wheel", 1, 8, {2, 3}), asksNext) == 4);
  CHECK(std::stoull(exercisesOf("wheel", 1, 2, {1, 7})[1].input) >= 500'000'000);
}

TEST_CASE("exercises: each label picks its own seed, and always the same") {
  std::set<u64> seeds;
  for (u64 seed = 0; seed < 50; ++seed) {
    for (int label = 0; label < 200; ++label)
      seeds.insert(judge::variantSeed(seed, std::to_string(label)));
  }
  CHECK(seeds.size() == 10'000);
  // Receipts rest on this value. It must never change.
  CHECK(judge::variantSeed(7, "петриванов") == 603741104176409745U);
}

TEST_CASE("exercises: a stored seed gives the tasks that it always gave") {
  // People keep seeds. These values must never change.
  constexpr auto digests = std::to_array<u64>(
      {15374196140446575994U, 17300243757539749372U, 106531734406522828U, 15735854126716358550U});
  for (std::size_t i = 0; i < ids.size(); ++i) {
    u64 digest = 0;
    for (const u64 count : {1U, 2U, 8U, 50U}) {
      for (const judge::Exercise& exercise : exercisesOf(ids[i], count * count, count)) {
        for (const char c : exercise.input) digest = (digest * 131) + static_cast<u8>(c);
        digest += exercise.next;
      }
    }
    CHECK(digest == digests[i]);
  }
}
