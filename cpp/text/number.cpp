#include "text/number.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "math/big_int.hpp"
#include "text/scan.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

/// A power may pass 64 bits on the way (2^64-1), but not by so much that computing it takes time.
constexpr u32 maxPowerBits = 2048;

constexpr std::array<std::string_view, 10> superscripts{"⁰", "¹", "²", "³", "⁴",
                                                        "⁵", "⁶", "⁷", "⁸", "⁹"};

/// digits / 10^decimals: exact, so that 2.5*10^9 never meets a floating-point number.
struct Decimal {
  BigInt digits = 0;
  u32 decimals = 0;

  void padTo(u32 wanted) {
    for (; decimals < wanted; ++decimals) digits *= 10U;
  }
};

class Parser {
public:
  explicit Parser(const Token& token) : token_(token), rest_(token.text) {}

  Signed wholeNumber(bool isSigned) {
    Decimal value = sum();
    if (!rest_.empty()) failSyntax();
    const bool isNegative = value.digits < 0;
    BigInt size = abs(value.digits);
    for (; value.decimals > 0; --value.decimals, size /= 10U) {
      if (size % 10U != 0) token_.fail(Code::syntax, "not-whole");
    }
    if (isNegative && !isSigned) token_.fail(Code::outOfRange, "negative");
    if (size > maxU64) token_.fail(Code::outOfRange, isNegative ? "below-64-bits" : "past-64-bits");
    return {.size = static_cast<u64>(size), .isNegative = isNegative};
  }

private:
  [[noreturn]] void failSyntax() const {
    token_.fail(Code::syntax, rest_.starts_with(',') ? "comma-in-number" : "not-a-number");
  }

  bool take(std::string_view symbol) {
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(symbol.size());
    return true;
  }

  bool takeOperator(std::string_view symbol) {
    rest_.remove_prefix(prefixLength(rest_, isBlank));
    const bool found = take(symbol);
    rest_.remove_prefix(prefixLength(rest_, isBlank));
    return found;
  }

  /// 1, −1, or 0 if no sign follows.
  int takeSign() {
    if (takeOperator("+")) return 1;
    return takeOperator("-") ? -1 : 0;
  }

  Decimal sum() {
    Decimal total;
    for (int sign = takeSign() < 0 ? -1 : 1; sign != 0; sign = takeSign()) {
      Decimal term = product();
      term.padTo(total.decimals);
      total.padTo(term.decimals);
      total.digits += sign < 0 ? -term.digits : term.digits;
    }
    return total;
  }

  Decimal product() {
    Decimal total = power();
    while (takeOperator("*")) {
      const Decimal factor = power();
      total.digits *= factor.digits;
      total.decimals += factor.decimals;
    }
    return total;
  }

  Decimal power() {
    Decimal base = literal();
    const std::optional<BigInt> times = exponent();
    if (!times) return base;
    return {.digits = raise(base.digits, *times), .decimals = zerosIn(*times * base.decimals)};
  }

  std::optional<BigInt> exponent() {
    std::optional<BigInt> raised;
    while (true) {
      const auto digit = std::ranges::find_if(superscripts, [&](auto sign) { return take(sign); });
      if (digit == superscripts.end()) break;
      raised = (raised.value_or(0) * 10) + (digit - superscripts.begin());
    }
    if (raised || !(takeOperator("^") || takeOperator("**"))) return raised;
    std::string_view closing;
    if (take("{")) closing = "}";
    else if (take("(")) closing = ")";
    raised = 0;
    appendDigits(*raised);
    if (!take(closing)) failSyntax();
    return raised;
  }

  Decimal literal() {
    Decimal value;
    const std::size_t wholeDigits = appendDigits(value.digits);
    const std::size_t decimals = take(".") ? appendDigits(value.digits) : 0;
    value.decimals = decimals;
    // The last two are Russian letters, which look the same.
    if (take("e") || take("E") || take("е") || take("Е")) {
      const bool isNegative = take("-");
      if (!isNegative) take("+");
      BigInt zeros = 0;
      appendDigits(zeros);
      if (isNegative) value.decimals += zerosIn(zeros);
      else value.digits *= raise(10, zeros);
    } else if (wholeDigits <= 3 && decimals == 3 && !beforePowerOfTen()) {
      token_.fail(Code::syntax, "dot-or-thousands"); // 1.000 is a thousand in much of Europe
    }
    return value;
  }

  [[nodiscard]] bool beforePowerOfTen() const {
    Parser ahead = *this;
    return ahead.takeOperator("*") && ahead.take("10") && ahead.exponent().has_value();
  }

  /// Returns how many digits there were: at least one.
  std::size_t appendDigits(BigInt& value) {
    std::size_t count = 0;
    do {
      if (rest_.empty() || !isDigit(rest_.front())) failSyntax();
      value = (value * 10) + (rest_.front() - '0');
      rest_.remove_prefix(1);
      ++count;
    } while (take("_") || take("'") || (!rest_.empty() && isDigit(rest_.front())));
    return count;
  }

  [[nodiscard]] BigInt raise(const BigInt& base, const BigInt& times) const {
    if (base == 0 && times == 0) failSyntax();
    if (base <= 1) return base;
    if (times * msb(base) > maxPowerBits) token_.fail(Code::outOfRange, "power-too-large");
    return pow(base, static_cast<u32>(times));
  }

  /// For the power of ten that a number is divided by.
  [[nodiscard]] u32 zerosIn(const BigInt& power) const {
    if (power > maxPowerBits / 3) token_.fail(Code::outOfRange, "power-too-large");
    return static_cast<u32>(power);
  }

  Token token_;
  std::string_view rest_;
};

/// 12 345 678 or 12,345,678: one kind of mark, and three digits after each.
bool isGroupedByThousands(std::string_view text) {
  const std::size_t head = prefixLength(text, isDigit);
  if (head == 0 || head > 3 || head == text.size() || text.front() == '0') return false;
  const bool hasCommas = text[head] == ',';
  for (text.remove_prefix(head); !text.empty(); text.remove_prefix(4)) {
    const bool isMarked = hasCommas ? text.front() == ',' : isWordSpace(text.front());
    if (!isMarked || prefixLength(text.substr(1), isDigit) != 3) return false;
  }
  return true;
}

/// Passes over everything but the digits and a leading minus.
Signed readDigits(const Token& token) {
  const bool hasMinus = token.text.front() == '-';
  u64 value = 0;
  for (const char c : token.text) {
    if (!isDigit(c)) continue;
    const auto digit = static_cast<u64>(c - '0');
    if (value >= maxU64 / 10 && (value > maxU64 / 10 || digit > maxU64 % 10)) {
      token.fail(Code::outOfRange, hasMinus ? "below-64-bits" : "past-64-bits");
    }
    value = (value * 10) + digit;
  }
  return {.size = value, .isNegative = hasMinus && value > 0};
}

bool isTooLong(const Token& token) {
  return token.text.size() > maxNumberCharacters &&
         countCharacters(token.text) > maxNumberCharacters;
}

Signed readWhole(const Token& token, bool isSigned, bool mayBeGrouped) {
  if (token.text.empty()) token.fail(Code::syntax, "missing");
  if (isTooLong(token)) {
    token.fail(Code::tooLarge, "number-too-long", {{"limit", std::to_string(maxNumberCharacters)}});
  }
  const std::string_view digits = isSigned ? withoutMinus(token.text) : token.text;
  const bool isPlain = !digits.empty() && prefixLength(digits, isDigit) == digits.size();
  if (isPlain || (mayBeGrouped && isGroupedByThousands(digits))) return readDigits(token);
  return Parser(token).wholeNumber(isSigned);
}

} // namespace

u64 readNumber(const Token& token) { return readWhole(token, false, false).size; }

Signed readSigned(const Token& token) { return readWhole(token, true, false); }

u64 readNumberField(const Token& field) { return readWhole(field.trimmed(), false, true).size; }

Signed readSignedField(const Token& field) { return readWhole(field.trimmed(), true, true); }

} // namespace circlework
