#include "../fuzz/reader_properties.hpp"
#include "support.hpp"

using namespace circlework;

namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

/// Each row is a text, and the output or "reason field line:column".
void checkRows(const char* problem, const Rows& rows) {
  for (const auto& row : rows) {
    CAPTURE(row.first);
    std::string output;
    const Error error = errorOf([&] {
      Work work;
      output = findProblem(PlainText("problem", problem).all())
                   .solve(PlainText("input", row.first).all(), work);
    });
    if (output.empty()) {
      output = error.reason + " " + error.field + " " + std::to_string(error.place.line) + ":" +
               std::to_string(error.place.column);
    }
    CHECK(output == row.second);
  }
}

} // namespace

TEST_CASE("judge text: separators, labels, headings") {
  using namespace std::string_literals;
  for (const std::string& text : {"5 1 4"s,
                                  "\r\n5\r1\t4\r\n\x1A"s,
                                  "5;1;4;"s,
                                  "5,1,4\n"s,
                                  "5,\n1,\n4"s,
                                  "s = 4, K: 1, n=5"s,
                                  "n=5,к=1,s=4"s,
                                  "n:\n5\nk:\n1\ns:\n4"s,
                                  "2 + 3 1 2 ^ 2"s,
                                  "5 +1 4"s,
                                  "Input:\n```text\n5 1 4\n```\n"s,
                                  R"("5","1","4")"s,
                                  "Input: 5 1 4"s,
                                  "Input: 5\n1\n4"s,
                                  "Input\t5\n1\n4"s,
                                  "Ввод 1\n5 1 4"s,
                                  "Sample Input 1\n5 1 4"s,
                                  "Пример №2\nВВОД\n5\n1\n4"s,
                                  "Входные данныеСкопировать\n5 1 4"s,
                                  "\uFFFD\uFFFD\uFFFD\uFFFD 1\n5 1 4"s,
                                  "5\0 1\0 4\0"s}) {
    checkRows("wheel", {{text, "1\n"}});
  }
}

TEST_CASE("judge text: an error names the cause, the field and the place") {
  checkRows("wheel", {{"", "missing n 1:1"},
                      {"5 1\n", "missing s 1:4"},
                      {"5\n1\uFFFD4", "undecodable input 2:2"},
                      {"```7\n5 1 4\n```", "not-a-number n 1:1"},
                      {R"("1,500",3)", "not-a-number n 1:1"},
                      {"5 1 4\n9", "left-over input 2:1"},
                      {"5\n1\n 5", "above-maximum s 3:2"},
                      {"0 1 0", "below-minimum n 1:1"},
                      {"5\u00A0я 4", "not-a-number k 1:3"},
                      {"1,500 30", "ambiguous-comma n 1:2"},
                      {"n=1,500,s=0", "ambiguous-comma n 1:4"},
                      {"10 000 7", "split-thousands n 1:1"},
                      {"1,000,000", "split-thousands n 1:1"},
                      {"5,,1,4", "empty-value input 1:2"},
                      {"k n s\n1 5 4", "not-a-number n 1:1"},
                      {"n=5 n=5 s=4", "given-twice n 1:5"},
                      {"k=1 5 4", "needs-label input 1:5"},
                      {"n=5 q=1 s=4", "unknown-label input 1:5"},
                      {"n= k=1 s=4", "missing n 1:4"}});
}

TEST_CASE("judge text: one number is never taken for two") {
  checkRows("josephus", {{"2,5e3", "ambiguous-comma input 1:2"},
                         {"2,5·10^3\n", "ambiguous-comma input 1:2"},
                         {"n = 12 500", "split-thousands n 1:5"},
                         {"12 500", "2\n"},
                         {"7,3", "4\n"},
                         {"1,10^9", "1\n"},
                         {"Input 7\n3", "missing k 2:2"}});
}

TEST_CASE("judge text: cinema has two halls or a list") {
  checkRows("cinema", {{"t=10 b=7 a=3", "2\n"},
                       {"periods=3,7 t=10", "2\n"},
                       {"t=10\nperiods=3, 7, 5\noffsets=0,4,1", "1\n"},
                       {"3 0 10", "below-minimum b 1:3"},
                       {"periods=3,7 offsets=1 t=10", "offset-count offsets 1:21"}});
}

TEST_CASE("judge text: sweets with and without the number of tests") {
  checkRows("sweets", {{"6 4 000111", "4\n"},
                       {"6\n4\n000111", "4\n"},
                       {"1 6 4 000111", "4\n"},
                       {"1\n1\n1", "1\n"},
                       {"2\n3 2\n000\nn=6 k=4 liked=6,\n4..5", "0\n4\n"},
                       {"liked=4-6, 5 n=6 k=4", "4\n"},
                       {"n=6 k=4 liked=", "0\n"},
                       {"2\n5 10", "missing bits 2:5"},
                       {"6 4\n000111 1", "left-over input 2:8"},
                       {"2\n6 4\n000111\n", "tests-missing t 1:1"},
                       {"6 4 4-6", "not-a-bit bits 1:5"},
                       {"6 4\n00011", "bits-length bits 2:1"},
                       {"0\n", "missing k 1:2"},
                       {"n=6 k=4 liked=7", "above-maximum liked 1:15"}});
}

TEST_CASE("reader: seeded scraps give a value or a well-formed error") {
  constexpr auto scraps = std::to_array<std::string_view>({"0",        "1",
                                                           "5",        "000",
                                                           "101",      "18446744073709551615",
                                                           " ",        " ",
                                                           " ",        "\n",
                                                           ",",        ";",
                                                           "-",        "..",
                                                           "^",        "*",
                                                           "+",        "e",
                                                           ".",        "_",
                                                           "{",        "²",
                                                           "n=",       "k=",
                                                           "t=",       "liked=",
                                                           "periods=", "Ввод",
                                                           "test",     "\u00A0",
                                                           "\xFF",     "\xD0",
                                                           "\x1B",     std::string_view("\0", 1)});
  Random random(5);
  for (int i = 0; i < 1500; ++i) {
    std::string text;
    for (u64 left = random.between(0, 10); left > 0; --left) {
      text += scraps[random.between(0, random.between(0, scraps.size() - 1))];
    }
    CAPTURE(text);
    REQUIRE_NOTHROW(reader_properties::check(text));
  }
}
