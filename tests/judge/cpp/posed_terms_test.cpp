#include "judge/exercises.hpp"
#include "problems/ring/judge/terms.hpp"
#include "solutions.hpp"

using namespace circlework;
using ring::Key;

namespace {

std::string refusalOf(const std::string& terms) {
  const Error error = errorOf([&] { problemNamed("ring;" + terms); });
  return error.field + ": " + error.reason;
}

/// Goes one place at a time.
std::string byHand(const ring::Terms& terms, const ring::Numbers& test) {
  const Course course = terms.courseOf(test);
  const u64 n = course.ring.n;
  std::vector<bool> isGone(n);
  u64 at = course.start - course.ring.first;
  const auto goOn = [&](bool isBack) {
    do at = (at + (isBack ? n - 1 : 1)) % n;
    while (isGone[at]);
  };
  std::string order;
  for (u64 move = 0; move <= n * course.steps.size() || terms.asks == ring::Question::place;) {
    if (terms.asks == ring::Question::moves && i128{at + course.ring.first} == test[Key::to])
      return std::to_string(move) + '\n';
    if (terms.asks != ring::Question::moves && i128{move} == test[Key::moves]) {
      if (terms.asks == ring::Question::place) return std::to_string(at + course.ring.first) + '\n';
      order.back() = '\n';
      return order;
    }
    const auto [size, isBack] = course.stepOn(++move);
    for (u64 i = terms.countsOut && move == 1 ? 1 : 0; i < size; ++i) goOn(isBack);
    isGone[at] = terms.countsOut;
    order += std::to_string(at + course.ring.first) + ' ';
  }
  return "-1\n";
}

/// Any terms at all, many of them wrong.
std::string anyTerms(Random& random, u64 bits) {
  const auto oneOf = [&](std::initializer_list<const char*> texts) {
    return std::string(texts.begin()[random.between(0, texts.size() - 1)]);
  };
  std::string text = oneOf({"rule=out;asks=order", "rule=out", "asks=moves", "asks=place"});
  std::vector<std::string> reads;
  std::string bounds;
  for (const std::string key : {"first", "n", "steps", "moves", "start", "to"}) {
    const std::string least =
        key == "steps" ? oneOf({"-9", "-1", "0", "1", "4"}) : oneOf({"0", "1", "1", "2"});
    const std::string most = key == "first" ? "1" : std::to_string(random.upToBits(bits));
    if (random.between(0, key == "first" ? 9 : 2) == 0) {
      const auto place = static_cast<std::ptrdiff_t>(random.between(0, reads.size()));
      reads.insert(reads.begin() + place, key + oneOf({"", "", "", "", "-1", "+1"}));
      if (key.size() == 1 || random.between(0, 3) > 0)
        bounds.append(key).append(":").append(least).append("..").append(most).append(",");
    } else {
      text.append(";")
          .append(key)
          .append("=")
          .append(key == "n" ? most : least)
          .append(key == "steps" ? oneOf({"", ",3,-2"}) : "");
    }
  }
  text += ";reads=";
  for (const std::string& read : reads) text.append(read).append(",");
  return ";" + text + ";bounds=" + bounds;
}

/// Calls `check` for so many sets of terms that are accepted.
void forAnyTerms(
    u64 bits, int count,
    const std::function<void(const ring::Terms&, const judge::JudgedProblem&)>& check) {
  Random random(bits);
  while (count > 0) {
    const std::string text = anyTerms(random, bits);
    if (errorOf([&] { ring::readTerms(judge::asInput(text)); }).reason != "none") continue;
    INFO(text);
    check(ring::readTerms(judge::asInput(text)), problemNamed("ring" + text));
    --count;
  }
}

} // namespace

TEST_CASE("posed: every test of any small terms has the answer that is found by hand") {
  forAnyTerms(5, 150, [](const ring::Terms& terms, const judge::JudgedProblem& problem) {
    for (const std::string& input : judge::makeSuite(problem, 1).inputs) {
      INFO(input);
      REQUIRE(judge::answerTo(problem, input) == byHand(terms, terms.read(judge::asInput(input))));
    }
  });
}

TEST_CASE("posed: any terms have one spelling, valid inputs, and a test at each bound") {
  forAnyTerms(64, 150, [](const ring::Terms& terms, const judge::JudgedProblem& problem) {
    const judge::Suite suite = judge::makeSuite(problem, 5);
    const judge::JudgedProblem respelled = problemNamed(problem.base.id);
    REQUIRE(respelled.base.id == problem.base.id);
    REQUIRE(judge::makeSuite(respelled, 5).inputs == suite.inputs);
    for (const Group& group : suite.groups) REQUIRE(group.first <= group.last);
    std::vector<ring::Numbers> tests;
    for (const std::string& input : suite.inputs)
      tests.push_back(terms.read(judge::asInput(input)));
    for (const Key key : {Key::n, Key::steps, Key::moves}) {
      const auto [least, most] =
          std::ranges::minmax(tests, {}, [&](auto test) { return test[key]; });
      REQUIRE((ring::Span{least[key], most[key]} == terms.bounds(key)));
    }
    for (const std::string& input : judge::smallInputs(problem))
      REQUIRE_NOTHROW((void)terms.read(judge::asInput(input)));
  });
}

TEST_CASE("posed: links that are spelled differently are one problem") {
  const std::string id =
      "ring;moves=1;reads=n,start,steps;asks=place;bounds=n:1..1000000,steps:-100..100";
  CHECK(problemNamed("ring;bounds=steps: -1e2 .. 10^2, n:1...1,000,000;reads=N start steps;moves=1")
            .base.id == id);
  CHECK(problemNamed("ring;rule=walk;first=1;n=7;to=3;moves=1;reads=n,start,steps;"
                     "bounds=n:1..10^6,start:1..10^6,steps:-100..100")
            .base.id == id);
}

TEST_CASE("posed: the limits are written as a statement has them") {
  const auto limitsOf = [](const std::string& terms) {
    std::string limits;
    for (const Group& group : judge::makeSuite(problemNamed("ring;" + terms), 1).groups)
      limits.append(std::to_string(group.points)).append(" ").append(group.limits).append("; ");
    return limits;
  };
  CHECK(limitsOf("first=0;moves=1;reads=n,start,steps;bounds=n:2..50,steps:-9..9") ==
        "0 ; 100 2 ≤ n ≤ 50, 0 ≤ s ≤ n − 1, −9 ≤ k ≤ 9; ");
  CHECK(limitsOf("rule=out;reads=n,steps-1;bounds=n:1..10^6,steps:0..100") ==
        "0 ; 40 n ≤ 1000; 60 1 ≤ n ≤ 10^6, 0 ≤ k ≤ 100; ");
  CHECK(limitsOf("rule=out;reads=n,steps,moves;bounds=n:1..50,steps:-9..9,moves:1..20") ==
        "0 ; 100 1 ≤ n ≤ 50, −9 ≤ k ≤ 9, k ≠ 0, 1 ≤ m ≤ min(n, 20); ");
  CHECK(limitsOf("rule=out;n=10^5;steps=3;reads=moves;bounds=moves:1..10^5") ==
        "0 ; 40 m ≤ 1000; 60 1 ≤ m ≤ 10^5; ");
}

TEST_CASE("posed: wrong terms are refused, and the error names their key") {
  const std::string walk = "moves=1;reads=n,steps;bounds=";
  CHECK(refusalOf(walk + "n:1..9") == "bounds, steps: no-bounds");
  CHECK(refusalOf(walk + "n:1..,steps:1..2") == "bounds, n: no-bounds");
  CHECK(refusalOf(walk + "n:1..9,steps:1-100") == "bounds, steps: no-bounds");
  CHECK(refusalOf(walk + "n:9..1,steps:1..2") == "bounds, n: bounds-reversed");
  CHECK(refusalOf(walk + "n:0..9,steps:1..2") == "bounds, n: bound-too-small");
  CHECK(refusalOf(walk + "n:1..10^20,steps:1..2") == "bounds, n: past-64-bits");
  CHECK(refusalOf(walk + "n:1..9,steps:1..x") == "bounds, steps: not-a-number");
  CHECK(refusalOf(walk + "n:1..9,steps:1..2,moves:1..2") == "bounds: not-read");
  CHECK(refusalOf(walk + "n:1..9,n:1..9") == "bounds: named-twice");
  CHECK(refusalOf(walk + "1..9") == "bounds: bounds-unnamed");
  CHECK(refusalOf("start=5;" + walk + "n:1..9,steps:1..2") == "start: past-smallest-ring");
  CHECK(refusalOf("asks=order;" + walk) == "asks: other-rule");
  CHECK(refusalOf("reads=n,steps;bounds=n:1..9,steps:1..2") == "moves: no-value");
  CHECK(refusalOf("reads=n,k") == "reads: not-a-choice");
  CHECK(refusalOf("reads=n,n") == "reads: named-twice");
  CHECK(refusalOf("reads=n,to") == "reads: not-used");
  CHECK(refusalOf("reads=n,steps-2") == "reads: not-an-offset");
  CHECK(refusalOf("asks=place") == "reads: nothing-read");
  const std::string out = "rule=out;reads=n,steps;bounds=";
  CHECK(refusalOf(out + "n:1..9,steps:0..9") == "bounds, steps: count-of-zero");
  CHECK(refusalOf(out + "n:1..10^18,steps:1..10^18") == "bounds, steps: past-solving");
  CHECK(refusalOf(out + "n:1..10^18,steps:1..10^6") == ": none");
  CHECK(refusalOf("asks=order;" + out + "n:1..10^7,steps:1..9") == "bounds, n: order-past-limit");
  CHECK(refusalOf("rule=out;steps=2,3;reads=n;bounds=n:1..10^7") == "bounds, n: changing-counts");
  CHECK(errorOf([] { problemNamed("wheel;reads=n"); }).reason == "not-posed");
}

TEST_CASE("posed: the same link and seed give the same tests in every release") {
  const auto hashOf = [](const std::string& terms) {
    const judge::JudgedProblem problem = problemNamed("ring;" + terms);
    std::string all = problem.base.id;
    for (const u64 seed : {u64{1}, u64{2}, maxU64}) {
      const judge::Suite suite = judge::makeSuite(problem, seed);
      for (const std::string& input : suite.inputs) all += input;
      for (const Group& group : suite.groups)
        all += std::to_string(group.points) + " " + std::to_string(group.last);
    }
    for (const std::string& input : judge::smallInputs(problem)) all += input;
    return judge::variantSeed(0, all);
  };
  CHECK(hashOf("moves=1;reads=n,start,steps;bounds=n:1..100,steps:-100..100") ==
        6586399612677667290U);
  CHECK(hashOf("n=109;first=0;reads=steps,moves;bounds=steps:-1000..1000,moves:0..1000") ==
        3724770460836801335U);
  CHECK(hashOf("rule=out;reads=n,steps;asks=order;bounds=n:1..10^5,steps:1..10^5") ==
        2004118136678240975U);
  CHECK(hashOf("rule=out;reads=n,steps-1;bounds=n:1..10^6,steps:0..100") == 9504224738771998725U);
  CHECK(hashOf("asks=moves;reads=n,start,to,steps;bounds=n:2..10^18,steps:-10^18..10^18") ==
        11829109006051126587U);
  CHECK(hashOf("steps=3,-2;reads=moves,n;bounds=n:1..2^64-1,moves:0..2^64-1") ==
        16025741714117979300U);
  CHECK(hashOf("rule=out;reads=n,steps,moves;bounds=n:10^4..10^9,steps:-99..99,moves:1..10^9") ==
        9977994973987080547U);
}
