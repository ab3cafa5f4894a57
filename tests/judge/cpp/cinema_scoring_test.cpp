#include <algorithm>
#include <cmath>
#include <set>

#include "solutions.hpp"

using namespace circlework;

namespace {

constexpr i64 maxEarlyT = 2'000'000'000;

template <class Number = i64> Program formula(auto answer) {
  return [answer](std::istream& in, std::ostream& out) {
    Number a = 1;
    Number b = 1;
    Number t = 0;
    in >> a >> b >> t;
    const std::optional<i64> wait = answer(a, b, t);
    out << wait.value_or(0) << '\n';
    return wait.has_value();
  };
}

template <class Number = i64> Program soonest(auto wait) {
  return formula<Number>(
      [wait](Number a, Number b, Number t) { return std::min<i64>(wait(a, t), wait(b, t)); });
}

i64 waitIn(i64 a, i64 t) { return (a - (t % a)) % a; }
i64 right(i64 a, i64 b, i64 t) { return std::min(waitIn(a, t), waitIn(b, t)); }

Program loop(i64 (*steps)(i64 a, i64 b, i64 t)) {
  return formula([steps](i64 a, i64 b, i64 t) {
    const bool isInTime = static_cast<double>(steps(a, b, t)) <= stepsPerSecond;
    return isInTime ? std::optional(right(a, b, t)) : std::nullopt;
  });
}

void checkGroup(const judge::Suite& suite, std::size_t group, i64 firstT, i64 lastT) {
  std::set<std::pair<int, i64>> around;
  bool reachesLimits = false;
  for (std::size_t test = suite.groups[group - 1].last; test < suite.groups[group].last; ++test) {
    i64 a = 0;
    i64 b = 0;
    i64 t = 0;
    std::istringstream(suite.inputs[test]) >> a >> b >> t;
    REQUIRE((std::min(a, b) >= 1 && std::max(a, b) <= maxEarlyT && t >= firstT && t <= lastT));
    reachesLimits = reachesLimits || (a == maxEarlyT && b == a && t == lastT);
    const int hall = waitIn(a, t) < waitIn(b, t) ? 0 : 1;
    const i64 late = ((t + 1) % (hall == 0 ? a : b)) - 1;
    if (late <= 1 && waitIn(a, t) != waitIn(b, t) && t > lastT / 4) around.emplace(hall, late);
  }
  REQUIRE((reachesLimits && around.size() == 6));
}

} // namespace

TEST_CASE("cinema: each solution gets the score it deserves, and its mistake is named") {
  using N = i64;
  const std::vector<Solution> solutions{
      {"right", 100, "", formula(right)},
      {"a whole film", 0, "whole-film", soonest([](N a, N t) { return a - (t % a); })},
      {"a whole film in hall 1", 0, "",
       formula([](N a, N b, N t) { return std::min(a - (t % a), waitIn(b, t)); })},
      {"a whole film in hall 2", 0, "",
       formula([](N a, N b, N t) { return std::min(waitIn(a, t), b - (t % b)); })},
      {"a whole film at large t", 60, "",
       soonest([](N a, N t) { return t > maxEarlyT ? a - (t % a) : waitIn(a, t); })},
      {"a whole film at t = 0", 0, "",
       soonest([](N a, N t) { return ((((t - 1) / a) + 1) * a) - t; })},
      {"off by one", 0, "", soonest([](N a, N t) { return waitIn(a, t + 1); })},
      {"time since", 0, "time-since-start", soonest([](N a, N t) { return t % a; })},
      {"max", 0, "later-hall",
       formula([](N a, N b, N t) { return std::max(waitIn(a, t), waitIn(b, t)); })},
      {"hall 1", 0, "one-hall", formula([](N a, N, N t) { return waitIn(a, t); })},
      {"shorter film", 0, "shorter-film",
       formula([](N a, N b, N t) { return waitIn(std::min(a, b), t); })},
      {"the minute", 0, "minute-of-start", soonest([](N a, N t) { return (t + a - 1) / a * a; })},
      {"ints from cin", 60, "32-bit", soonest<i32>(waitIn)},
      {"ints that wrap", 60, "32-bit",
       soonest([](N a, N t) { return waitIn(a, static_cast<i32>(t)); })},
      {"a sum in ints", 0, "32-bit", soonest<i32>([](N a, N t) {
         return static_cast<i32>((static_cast<i32>(t + a - 1) / a * a) - t);
       })},
      {"doubles", 60, "doubles", soonest<double>([](double a, double t) {
         return static_cast<i64>(std::fmod(a - std::fmod(t, a), a));
       })},
      {"ceil", 60, "doubles", soonest([](N a, N t) {
         return (static_cast<N>(std::ceil(static_cast<double>(t) / static_cast<double>(a))) * a) -
                t;
       })},
      {"minute by minute", 0, "", loop(right)},
      {"film by film", 0, "", loop([](N a, N b, N t) { return (t / a) + (t / b); })},
  };
  checkSolutions("cinema", solutions, 200, 40);
}

TEST_CASE("cinema: tests are valid, and in both groups each hall decides around its start") {
  for (u64 seed = 0; seed < 500; ++seed) {
    const judge::Suite suite = judge::makeSuite(problemNamed("cinema"), seed);
    checkGroup(suite, 1, 0, maxEarlyT);
    checkGroup(suite, 2, maxEarlyT + 1, maxEarlyT * 1'000'000'000);
  }
}
