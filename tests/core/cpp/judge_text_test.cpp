#include "../../fuzz/reader_properties.hpp"
#include "../../support/support.hpp"
#include "text/samples.hpp"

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
      output = solveSamples(findProblem(PlainText("problem", problem).all()),
                            PlainText("input", row.first).all(), work);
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
                                  "n :\n5\nk :\n1\ns :\n4"s,
                                  "2 + 3 1 2 ^ 2"s,
                                  "5 +1 4"s,
                                  "Input:\n```text\n5 1 4\n```\n"s,
                                  R"("5","1","4")"s,
                                  "Input: 5 1 4"s,
                                  "Input: 5\n1\n4"s,
                                  "Input\t5\n1\n4"s,
                                  "Ввод 1\n5 1 4"s,
                                  "Sample Input 1\n5 1 4"s,
                                  "Входные данные #1content_copy\n5 1 4"s,
                                  "Пример №2\nВВОД\n5\n1\n4"s,
                                  "Входные данныеСкопировать\n5 1 4"s,
                                  "\uFFFD\uFFFD\uFFFD\uFFFD 1\n5 1 4"s,
                                  "5\0 1\0 4\0"s}) {
    checkRows("wheel", {{text, "1\n"}});
  }
}

TEST_CASE("judge text: an error names the cause, the field and the place") {
  checkRows("wheel", {{"", "empty input 0:0"},
                      {" \r\n", "empty input 0:0"},
                      {"Input\n", "missing n 2:1"},
                      {"5 1\n", "missing s 1:4"},
                      {"5\n1\uFFFD4", "undecodable input 2:2"},
                      {"```7\n5 1 4\n```", "left-over input 2:5"},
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
                      {"x y z\n1 5 4", "not-a-number n 1:1"},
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

TEST_CASE("judge text: a sample's output is set aside") {
  const Rows statedOutputs = {
      {"Input\n5 1 4\nOutput\n1\n", "1\n"},
      {"5 1 4\nОтвет: 2", "2\n"},
      {"Input: 5 1 4 Output: 1 000", "1000\n"},
      {"5 1 4\nВыходные данныеСкопировать\n1\nПримечание\nБолтов 5.", "1\n"},
      {"Sample Input 1\n5 1 4\n\nSample Output 1 Copy\n1", "1\n"},
      {"**Input**\n```\n5 1 4\n```\n**Output**\n```\n1\n```", "1\n"},
      {"Ввод\tВывод\n5 1 4\t1", "1\n"},
      {"№\tINPUT.TXT\tOUTPUT.TXT\n1\t5 1 4\t1", "1\n"},
      {"n;k;s;answer\n5;1;4;3", "3\n"},
      {"5 1 4\n\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\n1", "1\n"},
      {"5 1 4\nOutput\n", ""}};
  for (const auto& [text, output] : statedOutputs) {
    checkRows("wheel", {{text, "1\n"}});
    CHECK(wheel::readForms(PlainText("input", text).all(), {}).statedOutput == output);
  }
  checkRows("sweets", {{"2\n6 4\n000111\n3 2\n000\nOutput\n4\n0", "4\n0\n"}});
}

TEST_CASE("judge text: an output never stands in for a value") {
  checkRows("wheel", {{"Input\n5 1\nOutput\n4", "missing s 2:4"},
                      {"Output\n5 1 4", "only-output input 1:1"},
                      {"Input Output\n5 1 4", "columns-run-together input 1:1"}});
  checkRows("cinema", {{"4\n9\n10\n2", "left-over input 4:1"},
                       {"Ввод\tВывод\n3\n7\n10\t2", "2\n"},
                       {"Ввод Вывод\n3 2\n7\n10", "columns-run-together input 1:1"}});
}

TEST_CASE("judge text: a table without a column says which value is missing") {
  for (const char* text : {"n\n41", "N;\r\n41;\r\n", "n,\n41,", "n\n1e18\n42"}) {
    checkRows("josephus", {{text, "column-missing k 1:1"}});
  }
  checkRows("josephus", {{"k\n3", "column-missing n 1:1"},
                         {"\"n\"\n\"41\"", "column-missing k 1:2"},
                         {"id,n\n1,41", "column-unknown k 1:1"},
                         {"n\n41\nk\n3", "not-a-number n 1:1"}});
}

TEST_CASE("judge text: a header row names the columns") {
  for (const char* text : {"n,k,s\n5,1,4", "K;N;S\r\n1;5;4\r\n", "s\tk\tn\n4\t1\t5", "k n s\n1 5 4",
                           "Колесо;;\n№;к;n;s\n7;1;5;4", "\"s\",\"n\",\"k\"\n\"4\",\"5\",\"1\""}) {
    checkRows("wheel", {{text, "1\n"}});
  }
  checkRows("wheel", {{"n;k\n5;1", "column-missing s 1:1"},
                      {"n;k;k\n5;1;4", "given-twice k 1:5"},
                      {"n;k;q\n5;1;4", "column-unknown s 1:5"},
                      {"n;k;s\n5;1", "missing s 2:4"},
                      {"n;k;s", "missing n 1:6"},
                      {"n;k;s;answer\n;5;1;4", "missing n 2:1"},
                      {"n\tk\ts\tanswer\n\t5\t1\t4", "missing n 2:1"},
                      {"sep=;\nn;k;s;Remarks\n5;1;4;lesson 2", "1\n"},
                      {",n,k,s\n0,5,1,4", "1\n"},
                      {"Правильный ответ,n,k,s,№\n1,5,1,4,7", "1\n"},
                      {"n;k;s\n1,500;1;4", "ambiguous-comma n 2:2"},
                      {"k;n;s\n6;1\u00A0500;4", "11\n"}});
  checkRows("cinema", {{"T,B,A\n10,7,3", "2\n"},
                       {"a,b,c,t\n3,7,5,10", "unknown-label input 1:5"},
                       {"t;periods\n10;3, 7", "2\n"}});
  checkRows("sweets", {{"bits,n,k\n000111,6,4\n000,3,2", "4\n0\n"}});
}

TEST_CASE("judge text: more tests than are wanted") {
  checkRows("wheel", {{"5,1,4\n7,2,4", "second-test input 2:1"},
                      {"n k s\n5 1 4\n7 2 4", "second-test input 3:1"}});
  checkRows("sweets", {{"6 4 000111\n7 3 0000100", "count-missing t 1:1"},
                       {"6 4\n000111\n7 3\n0000100", "count-missing t 1:1"},
                       {"1\n6 4 000111\n3 2 000", "tests-left-over input 3:1"},
                       {"2\n6,4,000111\n7,3,0000100", "4\n4\n"}});
}

TEST_CASE("judge text: each sample under a heading of its own is solved") {
  checkRows("wheel",
            {{"Input\n5 1 4\nOutput\n1\nInput\n7 2 4", "1\n0\n"},
             {"**Sample Input 1**\n5 1 4\n**Sample Output 1**\n1\n\n"
              "**Sample Input 2**\n7 2 4\n**Sample Output 2**\n0\n",
              "1\n0\n"},
             {"Пример 1\nВвод\n5 1 4\nВывод\n1\nПример 2\nВвод\n7 2 4\nВывод\n0", "1\n0\n"},
             {"Ввод\tВывод\n5 1 4\t1\nВвод\tВывод\n7 2 4\t0", "1\n0\n"},
             {"Input\n5 1 4\nInput\n7 2 4\nInput\n7 2 5", "1\n0\n1\n"},
             {"Input\n5 1 4\nOutput\n1\nInput\n7 2 9", "above-maximum s 6:5"},
             {"Input\n5 1 4\nOutput\n1\nInput\n7 2 4\n7 2 5", "second-test input 7:1"}});
  checkRows("cinema", {{"Input\nperiods=3,7 t=10\nOutput\n2\nInput\n3 7\n11", "2\n1\n"}});
  checkRows("sweets",
            {{"Input\n2\n6 4 000111\n3 2 000\nOutput\n4\n0\nInput\n1\n5 1 10011", "4\n0\n5\n"}});
}

TEST_CASE("judge text: each row of a table of samples is solved") {
  checkRows("wheel", {{"стандартный ввод\tстандартный вывод\n5 1 4\t1\n7 2 4\t0", "1\n0\n"},
                      {"№\tINPUT.TXT\tOUTPUT.TXT\n1\t5 1 4\t1\n\n2\t7 2 4\t0\n", "1\n0\n"},
                      {"Input Output\n5 1 4 1\n7 2 9 0", "above-maximum s 3:5"},
                      {"Input Output\n5 1 4 1\n7 2", "left-over input 3:1"}});
  checkRows("josephus", {{"Ввод\tВывод\n41 3\t31\n7 2\t7\n10 3\t4", "31\n7\n4\n"}});
}

TEST_CASE("judge text: a page of tests may span samples") {
  const PlainText text("input",
                       "Input\n2\n1 1 0\n2 1 00\nOutput\n0\n0\nInput\n2\n3 1 000\n4 1 0000");
  const Forms forms = readSamples(findProblem(PlainText("problem", "sweets").all()), text.all(),
                                  {.first = 1, .last = 2});
  CHECK(forms.count == 4);
  REQUIRE(forms.tests.size() == 2);
  CHECK(forms.tests[0][0].second == "2");
  CHECK(forms.tests[1][0].second == "3");
  CHECK(forms.statedOutput.empty());
}

TEST_CASE("judge text: digits grouped with a no-break space are not split") {
  checkRows("cinema", {{"periods=1\u00A0500 t=7", "split-thousands periods 1:9"},
                       {"1\u00A0500\n7", "split-thousands a 1:1"},
                       {"10^2\u00A0500\n7", "93\n"},
                       {"periods=3\u00A07 t=10", "2\n"}});
  checkRows("sweets", {{"n=2000 k=3 liked=1\u202F500", "split-thousands liked 1:18"}});
  checkRows("wheel", {{"1\u00A0500 7", "split-thousands n 1:1"}, {"5\u00A01\u00A04", "1\n"}});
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
                                                           "\x1B",     std::string_view("\0", 1),
                                                           "Output",   "n;k",
                                                           "\t",       "```",
                                                           "\"",       "№"});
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
