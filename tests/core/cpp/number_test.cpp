#include "../../support/support.hpp"
#include "text/lists.hpp"
#include "text/number.hpp"
#include "text/plain_text.hpp"

using namespace circlework;

namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

/// Each row is a text and either the value read or the reason of the error.
void checkRows(const Rows& rows, const auto& read) {
  for (const auto& row : rows) {
    CAPTURE(row.first);
    std::string value;
    const Error error = errorOf([&] { value = read(PlainText("field", row.first).all()); });
    CHECK((error.reason == "none" ? value : error.reason) == row.second);
  }
}

std::string number(const Token& text) { return std::to_string(readNumberField(text)); }

} // namespace

TEST_CASE("numbers: every spelling is exact") {
  const std::string e18 = "1000000000000000000";
  const std::string max = "18446744073709551615";
  checkRows({{"10^18", e18},
             {"10**18", e18},
             {"10¹⁸", e18},
             {"10^{18}", e18},
             {"10^(18)", e18},
             {"1e18", e18},
             {"1е18", e18},
             {"1E+18", e18},
             {"2.5e9", "2500000000"},
             {"2.5*10^9", "2500000000"},
             {"1.500·10³", "1500"},
             {"2×10^9", "2000000000"},
             {" 10^9 + 7 ", "1000000007"},
             {"2^64-1", max},
             {"2^64−1", max},
             {max, max},
             {"1_000", "1000"},
             {"1’000", "1000"},
             {"1.000000000000000001e18", "1000000000000000001"},
             {"1 000 000", "1000000"},
             {"1\u202F000\u00A0000", "1000000"},
             {"1,000,000", "1000000"},
             {"007", "7"},
             {"+5", "5"},
             {"5.0", "5"},
             {"50e-1", "5"},
             {"1^999999999999", "1"},
             {"１２", "12"},
             {"1\u200B2", "12"},
             {"2*3^2+1", "19"},
             {"7^0", "1"},
             {std::string(100, '0'), "0"}},
            number);
}

TEST_CASE("numbers: anything doubtful is an error") {
  checkRows({{" ", "missing"},
             {"2.5", "not-whole"},
             {"1e-3", "not-whole"},
             {"-1", "negative"},
             {"3-5", "negative"},
             {"2^64", "past-64-bits"},
             {"18446744073709551616", "past-64-bits"},
             {"99999999999999999999", "past-64-bits"},
             {"9^999999999999", "power-too-large"},
             {"1e99999999999999999999", "power-too-large"},
             {"1.000", "dot-or-thousands"},
             {"2.000*3", "dot-or-thousands"},
             {"2,5e9", "comma-in-number"},
             {"1,50", "comma-in-number"},
             {"1 00", "not-a-number"},
             {"1,000 000", "comma-in-number"},
             {"1\t000", "not-a-number"},
             {"0,500", "comma-in-number"},
             {"2^3^2", "not-a-number"},
             {"0^0", "not-a-number"},
             {"0x10", "not-a-number"},
             {"1__0", "not-a-number"},
             {"10^{18", "not-a-number"},
             {"5+", "not-a-number"},
             {"10^-1", "not-a-number"},
             {"10 ²", "not-a-number"},
             {std::string(101, '0'), "number-too-long"}},
            number);
}

TEST_CASE("lists: a comma always separates") {
  std::string halls;
  for (std::size_t i = 0; i <= maxListNumbers; ++i) halls += "1,";
  checkRows({{"3,7", "3,7"},
             {"1,500", "1,500"},
             {"3; 7 10^9 + 7,", "3,7,1000000007"},
             {"", ""},
             {"1 000", "split-thousands"},
             {"1 500, 7", "split-thousands"},
             {"90 120", "90,120"},
             {"3,,7", "empty-value"},
             {halls, "list-too-long"}},
            [](const Token& text) { return writeNumberList(readNumberList(text)); });
}

TEST_CASE("ranges: a hyphen never subtracts") {
  checkRows({{"9, 4-6", "4-6,9"},
             {"4–6;5..8 9", "4-9"},
             {"4 - 6, 8 .. 9", "4-6,8-9"},
             {"4…6", "4-6"},
             {"1e3-10^4+1", "1000-10001"},
             {"1-18446744073709551615,7", "1-18446744073709551615"},
             {"10^18-1", "range-reversed"},
             {"1..2^64-1", "not-a-range"},
             {"4-", "not-a-range"},
             {"000111", "leading-zero"},
             {"1 000", "leading-zero"},
             {"-3", "negative"},
             {"4, 1 500", "split-thousands"}},
            [](const Token& text) { return writeRanges(readRanges(text)); });
}

TEST_CASE("bits are told from a position by n") {
  const auto isBits = [](const char* text, u64 n) {
    return looksLikeBits(PlainText("liked", text).all(), n);
  };
  CHECK(isBits("101", 3));
  CHECK(isBits("011", maxU64));
  CHECK(isBits("1000000000000000000000", maxU64));
  CHECK_FALSE(isBits("101", 101));
  CHECK_FALSE(isBits("1,10", 3));
}
