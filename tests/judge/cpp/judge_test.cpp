#include "judge/layouts.hpp"
#include "judge/played.hpp"
#include "judge/results.hpp"
#include "problems/wheel/wheel.hpp"
#include "solutions.hpp"

using namespace circlework;
using judge::Run;
using judge::Verdict;

namespace {

/// The right answer, unless `isWrong` says otherwise of the input.
Program failingOn(const judge::JudgedProblem& problem, bool (*isWrong)(const std::string& input)) {
  return [&problem, isWrong](std::istream& in, std::ostream& out) {
    std::string input;
    std::getline(in, input, '\0');
    out << (isWrong(input) ? "2" : judge::answerTo(problem, input));
    return true;
  };
}

/// The smallest failure once the search has had `tries` runs in each of two stages.
Run search(const judge::JudgedProblem& problem, const Program& program, std::size_t tries) {
  std::vector<Run> runs = runOn(problem, program, judge::makeSuite(problem, 1).inputs);
  const judge::Trials sample = judge::survey(problem, runs);
  for (std::size_t i = 0; i < std::min(tries, sample.size()); ++i) {
    runs.push_back(runOn(problem, program, sample[i].input));
  }
  for (; tries > 0; --tries) {
    const judge::Trials smaller = judge::narrow(problem, runs);
    if (smaller.empty()) break;
    runs.push_back(runOn(problem, program, smaller[0].input));
  }
  return *judge::smallestFailure(problem, runs);
}

judge::Mistakes mistakesIn(std::string_view id, std::string_view input, std::string_view reply) {
  Work work;
  return judge::matchReply(judge::findPractised(judge::asInput(id)), judge::asInput(input), reply,
                           work);
}

/// A results file with right answers to the wheel's first `count` tests.
std::string resultsFile(std::size_t count, std::string_view lastStatus = "0") {
  const judge::JudgedProblem& problem = problemNamed("wheel");
  const judge::Inputs inputs = judge::makeSuite(problem, 7).inputs;
  std::string text = "@circlework results wheel 7\n";
  for (std::size_t i = 0; i < count; ++i) {
    text += "@circlework input\n" + inputs[i] + "@circlework output\n";
    text += judge::answerTo(problem, inputs[i]) + "\n@circlework status ";
    text.append(i + 1 == count ? lastStatus : "0").append("\n");
  }
  return text + "@circlework end\n";
}

std::string refusalOf(const std::string& file) {
  return errorOf([&] { judge::readResults(file); }).reason;
}

} // namespace

TEST_CASE("judge: a seed's numbers never change") {
  judge::Random random(0);
  CHECK(random.next() == 0xE220A8397B1DCDAF);
  CHECK(random.between(10, 19) == 10);
  CHECK(random.between(0, maxU64) == 0x06C45D188009454F);
}

TEST_CASE("judge: a limit is spelled as a statement would") {
  CHECK(writeLimit(0) == "0");
  CHECK(writeLimit(5000) == "5000");
  CHECK(writeLimit(100'000) == "10^5");
  CHECK(writeLimit(2'000'000'000) == "2·10^9");
}

TEST_CASE("judge: outputs are compared token by token, exactly") {
  const auto verdictOn = [](const std::string& output) {
    return judge::judgeRun(problemNamed("wheel"), {"5 1 4\n", output, Verdict::ended, ""});
  };
  for (const char* output : {"1", "1\r\n", " \t\n1 \n\n"})
    CHECK(verdictOn(output) == Verdict::passed);
  for (const char* output : {"", "01", "+1", "1.0", "1e0", "1 1", "1,", "11", "1\u00A0"}) {
    CHECK(verdictOn(output) == Verdict::wrong);
  }
  CHECK(verdictOn(std::string(judge::usualOutputBytes, ' ') + "1") == Verdict::flood);
}

TEST_CASE("judge: a real number is one number, however it is printed") {
  CHECK(judge::numbersIn("2e+09 -3.0\n 2.0000000000000000E+000") == "2000000000 -3 2 ");
  CHECK(judge::numbersIn("x=1.5, 1e-05; 1.0E9 and 7.") == "1.5 1e-05 1000000000 7 ");
}

TEST_CASE("judge: the way to an answer is listed for a small input") {
  const auto wayOf = [](std::string_view id, std::string_view input) {
    return judge::wayTo(problemNamed(id), input);
  };
  CHECK(wayOf("wheel", "5 1 4") == judge::Lists{{1, 3, 0, 2, 4}});
  CHECK(wayOf("cinema", "3 7 10") == judge::Lists{{0, 3, 6, 9, 12, 15}, {0, 7, 14, 21}});
  CHECK(wayOf("cinema", "3 50 100") == judge::Lists{{99, 102, 105}, {0, 50, 100, 150}});
  CHECK(wayOf("sweets", "1 6 4 000111") == judge::Lists{{1, 5, 4, 6}});
  CHECK(wayOf("josephus", "5 2") == judge::Lists{{2, 4, 1, 5, 3}});
  CHECK(wayOf("josephus", "41 3").empty());
}

TEST_CASE("judge: each test of an input is played, if it is counting out that can be drawn") {
  using Orders = std::vector<std::optional<std::vector<u64>>>;
  const auto ordersOf = [](std::string_view id, std::string_view input) {
    Orders orders;
    for (const auto& [link, game] : judge::playTests(problemNamed(id), judge::asInput(input)))
      orders.push_back(game ? std::optional(game->order) : std::nullopt);
    return orders;
  };
  CHECK(ordersOf("sweets", "2 6 4 000111 3 2 000") == Orders{{{1, 5, 4, 6}}, std::vector<u64>{}});
  CHECK(ordersOf("josephus", "5 2") == Orders{{{2, 4, 1, 5, 3}}});
  CHECK(ordersOf("josephus", "101 2") == Orders{std::nullopt});
  CHECK(ordersOf("wheel", "5 1 4") == Orders{std::nullopt});
  const std::string_view posed = "ring;rule=out;steps=3,-2;moves=4;reads=n;bounds=n:4..1000";
  CHECK(ordersOf(posed, "7") == Orders{{{3, 1, 5, 2}}});
  CHECK(ordersOf(posed, "101") == Orders{std::nullopt});
}

TEST_CASE("judge: one failed test costs its group and those after it") {
  const judge::JudgedProblem& problem = problemNamed("wheel");
  const judge::Suite suite = judge::makeSuite(problem, 1);
  for (std::size_t failed = 0; failed < 30; ++failed) {
    std::vector<Run> runs;
    for (const std::string& input : suite.inputs) runs.push_back({input, "", Verdict::passed, ""});
    runs[failed].verdict = Verdict::crashed;
    CHECK(judge::scoreRuns(suite, runs).points == failed / 10 * 20);
  }
}

TEST_CASE("judge: an unjudged test leaves the score open, unless a failure settles it") {
  const judge::Suite suite = judge::makeSuite(problemNamed("wheel"), 1);
  const auto isSettled = [&](std::size_t failed, std::size_t unjudged) {
    std::vector<Run> runs;
    for (const std::string& input : suite.inputs) runs.push_back({input, "", Verdict::passed});
    runs[failed].verdict = Verdict::wrong;
    runs[unjudged].verdict = Verdict::unjudged;
    return judge::scoreRuns(suite, runs).isSettled;
  };
  CHECK(!isSettled(0, 0));
  CHECK(!isSettled(25, 15));
  CHECK(isSettled(12, 15));
  CHECK(isSettled(5, 25));
}

TEST_CASE("judge: each condition holds for some inputs only, and a varied input is valid") {
  for (const char* id : {"wheel", "cinema", "sweets", "josephus"}) {
    const judge::JudgedProblem& problem = problemNamed(id);
    judge::Inputs inputs = judge::smallInputs(problem);
    for (const std::string& input : judge::makeSuite(problem, 1).inputs) inputs.push_back(input);
    std::erase_if(inputs, [&](const auto& input) { return judge::testsIn(problem, input) > 1; });
    const judge::Case first = judge::caseOf(problem, inputs[0]);
    std::vector<bool> varies(first.conditions.size() - judge::sharedConditions.size());
    for (const std::string& input : inputs) {
      const judge::Case one = judge::caseOf(problem, input);
      for (std::size_t i = 0; i < varies.size(); ++i) {
        varies[i] = varies[i] || one.conditions[i].holds != first.conditions[i].holds;
      }
      for (std::size_t i = 0; i < one.values.size(); ++i) {
        if (one.values[i].number <= judge::maxSmallValue) continue;
        REQUIRE(judge::caseOf(problem, judge::lowered(problem, input, i)).numberOf(i) == 3);
      }
      for (std::size_t i = 0; input.size() < 50 && i <= one.values.size(); ++i) {
        const std::string varied = problem.vary(judge::asInput(input), i, 120);
        REQUIRE(judge::caseOf(problem, varied).numberOf(i) == 120);
      }
    }
    INFO(id);
    CHECK(varies.size() >= 12);
    CHECK(std::ranges::count(varies, false) == 0);
  }
}

TEST_CASE("judge: a problem that only solves is refused tests and exercises") {
  static constexpr Problem plain{
      .id = "plain", .solve = wheel::solve, .readForms = wheel::readForms};
  static const Registration registration(plain.id, plain);
  const Token id = judge::asInput("plain");
  CHECK(findProblem(id).scoring().groups.empty());
  CHECK(errorOf([&] { judge::findJudged(id); }).reason == "not-judged");
  CHECK(errorOf([&] { judge::findPractised(id); }).reason == "not-practised");
}

TEST_CASE("judge: a suite has just the tests that its statement counts") {
  for (const char* id : {"wheel", "cinema", "sweets", "josephus"}) {
    for (u64 seed = 0; seed < 5; ++seed) {
      const judge::Suite suite = judge::makeSuite(problemNamed(id), seed);
      std::size_t counted = 0;
      for (const Group& group : suite.groups) {
        CHECK(group.first == counted + 1);
        counted = group.last;
      }
      CHECK(counted == suite.inputs.size());
    }
  }
}

TEST_CASE("judge: there are a few hundred small inputs, each with an answer") {
  for (const char* id : {"wheel", "cinema", "sweets", "josephus"}) {
    const judge::Inputs inputs = judge::smallInputs(problemNamed(id));
    CHECK((inputs.size() >= 200 && inputs.size() <= 400));
    for (const std::string& input : inputs)
      CHECK(!judge::answerTo(problemNamed(id), input).empty());
  }
}

TEST_CASE("judge: the search finds the smallest failure, and a small one in a few runs") {
  const judge::JudgedProblem& wheel = problemNamed("wheel");
  const Program longMoves = failingOn(wheel, [](const std::string& input) {
    u64 n = 0;
    u64 k = 0;
    std::istringstream(input) >> n >> k;
    return n > 4 && k > n;
  });
  const Run smallest = search(wheel, longMoves, 1000);
  CHECK(smallest.input == "5 6 1\n"); // 2 is right for "5 6 0"
  CHECK(judge::linkTo(wheel, smallest) ==
        NamedTexts{{"n", "5"}, {"k", "6"}, {"s", "1"}, {"start", "2"}});
  CHECK(search(wheel, longMoves, 12).input.size() <= 7);
}

TEST_CASE("judge: a failed test is cut out of an input of many") {
  const judge::JudgedProblem& sweets = problemNamed("sweets");
  const std::vector<Run> runs{{"3\n1 1\n1\n6 4\n000111\n2 1\n01\n", "1 5 2", Verdict::wrong, ""}};
  CHECK(judge::narrow(sweets, runs).front().input == "1\n6 4\n000111\n");
  CHECK(judge::linkTo(sweets, runs[0]) == NamedTexts{{"n", "6"}, {"k", "4"}, {"bits", "000111"}});
}

TEST_CASE("judge: one reply is matched with the mistakes that give it") {
  using Ids = judge::Mistakes;
  CHECK(mistakesIn("wheel", "5 1 4", "0") == Ids{"stride-k"});
  CHECK(mistakesIn("wheel", "5 1 4", "1").empty());
  CHECK(mistakesIn("wheel", "5 1 4", "3").empty());
  CHECK(mistakesIn("wheel", "10^18 2 5", "7") == Ids{"stride-k"});
  CHECK(mistakesIn("wheel", "2^64-1 1 0", "1").empty());
  CHECK(mistakesIn("cinema", "periods=4,9,7 offsets=1,0,0 t=9", "4") == Ids{"whole-film"});
  CHECK(mistakesIn("sweets", "n=10^18 k=3 liked=3", "1") == Ids{"textbook-start", "only-liked"});
  CHECK(mistakesIn("josephus", "41 3", "30") == Ids{"from-zero"});
}

TEST_CASE("judge: too few answers name no mistake") {
  const std::vector<Run> runs{{"5 1 4\n", "0", Verdict::wrong, ""}};
  CHECK(judge::matchRuns(problemNamed("wheel"), runs).empty());
}

TEST_CASE("judge: a results file must be whole and hold its tests") {
  const std::string whole = resultsFile(30);
  CHECK(judge::readResults(whole).runs.size() == 30);
  CHECK(judge::readResults(resultsFile(30, "139")).runs.back().verdict == Verdict::crashed);
  CHECK(judge::readResults(resultsFile(21, "stopped")).runs.back().verdict == Verdict::time);
  CHECK(judge::readResults(resultsFile(21, "memory")).runs.back().verdict == Verdict::memory);
  CHECK(judge::readResults(resultsFile(21, "disk")).runs.back().verdict == Verdict::disk);
  for (std::size_t size = 20; size + 1 < whole.size(); size += 7) {
    REQUIRE(refusalOf(whole.substr(0, size)) == "results-cut-off");
  }
  CHECK(refusalOf("") == "empty");
  CHECK(refusalOf("5 1 4") == "results-foreign");
  CHECK(refusalOf("echo \"@circlework results wheel 1\"\necho \"@circlework end\"") ==
        "results-foreign");
  CHECK(refusalOf("5 1 4\n") == "results-foreign");
  CHECK(refusalOf(resultsFile(29)) == "results-damaged");
  CHECK(refusalOf(whole + whole) == "results-damaged");
  CHECK(refusalOf(std::string(whole).replace(whole.find("5 1 4"), 5, "55 1 4")) ==
        "results-damaged");
  const std::string withZero = std::string(whole).insert(whole.find("\n1\n") + 1, 1, '\0');
  for (const char* padding : {"", "\n"}) {
    CHECK(judge::readResults(withZero + padding).runs.front().verdict == Verdict::wrong);
  }
}

TEST_CASE("judge: a results file may say that it was timed, and hold stderr and other layouts") {
  std::string file = resultsFile(30, "3");
  CHECK(!judge::readResults(file).isTimed);
  const judge::Trial trial = judge::plainLayouts(problemNamed("wheel"))[0];
  file.insert(file.rfind("@circlework status"), "@circlework error\noops\n");
  file.insert(file.find('\n'), " timed");
  file.insert(file.rfind("@circlework end"), "@circlework input\n" + trial.rearranged +
                                                 "@circlework output\n\n@circlework status 0\n");
  const judge::Results results = judge::readResults(file);
  CHECK(results.isTimed);
  CHECK(results.runs[29].error == "exit status 3\noops");
  CHECK(results.runs[30].input == trial.input);
  CHECK(results.runs[30].rearranged == trial.rearranged);
}
