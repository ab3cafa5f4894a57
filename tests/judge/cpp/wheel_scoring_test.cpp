#include <cmath>

#include "solutions.hpp"

using namespace circlework;

namespace {

template <class Number = i64> Program formula(auto answer) {
  return [answer](std::istream& in, std::ostream& out) {
    Number n = 1;
    Number k = 0;
    Number s = 0;
    in >> n >> k >> s;
    out << answer(n, k, s) << '\n';
    return true;
  };
}

i64 right(i64 n, i64 k, i64 s) { return (s + k + 1) % n; }

Program loop(double (*steps)(double n, double k, double answer)) {
  return [steps](std::istream& in, std::ostream& out) {
    i64 n = 1;
    i64 k = 0;
    i64 s = 0;
    in >> n >> k >> s;
    out << right(n, k, s);
    return steps(static_cast<double>(n), static_cast<double>(k),
                 static_cast<double>(right(n, k, s))) <= stepsPerSecond;
  };
}

i64 inInts(i64 n, i64 k, i64 s) {
  return static_cast<i32>(s + k + 1) % i64{static_cast<i32>(n) == 0 ? 1 : static_cast<i32>(n)};
}

i64 backByProduct(i64 n, i64 k, i64 s) {
  const u64 distance = static_cast<u64>(n - 1) * static_cast<u64>(k + 1);
  return ((static_cast<i64>(static_cast<u64>(s) - distance) % n) + n) % n;
}

} // namespace

TEST_CASE("wheel: each solution gets the score it deserves, and its mistake is named") {
  using N = i64;
  const std::vector<Solution> solutions{
      {"right", 100, "", formula(right)},
      {"stride k", 0, "stride-k", formula([](N n, N k, N s) { return (s + k) % n; })},
      {"stride k in ints", 0, "stride-k",
       formula([](N n, N k, N s) { return inInts(n, k - 1, s); })},
      {"off by one", 0, "one-too-far", formula([](N n, N k, N s) { return (s + k + 2) % n; })},
      {"adds 1 last", 0, "from-one", formula([](N n, N k, N s) { return ((s + k) % n) + 1; })},
      {"backwards", 0, "backwards", formula([](N n, N k, N s) { return (s - k - 1) % n; })},
      {"reduces once", 0, "reduced-once",
       formula([](N n, N k, N s) { return s + k + 1 - (s + k + 1 >= n ? n : 0); })},
      {"never reduces", 0, "never-reduced", formula([](N, N k, N s) { return s + k + 1; })},
      {"ints that wrap", 40, "32-bit", formula(inInts)},
      {"ints from cin", 40, "32-bit", formula<i32>(inInts)},
      {"doubles", 40, "doubles", formula<double>([](double n, double k, double s) {
         return static_cast<i64>(std::fmod(s + k + 1, n));
       })},
      {"a 64-bit product", 40, "product-overflow", formula(backByProduct)},
      {"a 32-bit product", 20, "", formula([](N n, N k, N s) {
         const u64 distance = static_cast<u64>(n - 1) * static_cast<u64>(k + 1);
         return (((s - static_cast<i32>(distance)) % n) + n) % n;
       })},
      {"prints 1.0", 0, "decimal-point",
       formula([](N n, N k, N s) { return std::to_string(right(n, k, s)) + ".0"; })},
      {"prompts", 0, "extra-text",
       formula([](N n, N k, N s) { return "n, k, s? " + std::to_string(right(n, k, s)); })},
      {"wrong for k = 0", 0, "",
       formula([](N n, N k, N s) { return k == 0 ? s : right(n, k, s); })},
      {"the sample's answer", 0, "", formula([](N, N, N) { return 1; })},
      {"move by move", 40, "", loop([](double n, double, double) { return n; })},
      {"bolt by bolt", 20, "", loop([](double n, double k, double) { return n * k; })},
      {"every start", 20, "", loop([](double n, double, double first) { return n * first; })},
      {"lap by lap", 40, "", loop([](double n, double k, double) { return k / n; })},
  };
  checkSolutions("wheel", solutions, 200, 40);
}

TEST_CASE("wheel: every test is valid for its group, which reaches its limits") {
  constexpr std::array<u64, 4> limits{5, 1000, 100'000, 1'000'000'000'000'000'000};
  const judge::JudgedProblem& problem = problemNamed("wheel");
  for (u64 seed = 0; seed < 500; ++seed) {
    const judge::Suite suite = judge::makeSuite(problem, seed);
    REQUIRE(suite.inputs.size() == 30);
    for (std::size_t group = 0, test = 0; group < limits.size(); ++group) {
      REQUIRE(suite.groups[group].last == (group == 0 ? 1 : 10 * group));
      bool reachesLimits = group == 0;
      for (; test < suite.groups[group].last; ++test) {
        u64 n = 0;
        u64 k = 0;
        u64 s = 0;
        std::istringstream(suite.inputs[test]) >> n >> k >> s;
        REQUIRE((n >= 3 && n <= limits[group] && k <= limits[group] && s < n));
        REQUIRE(std::gcd(n, k + 1) == 1);
        reachesLimits = reachesLimits || (n == limits[group] && k == n);
      }
      REQUIRE(reachesLimits);
    }
  }
}
