#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/token.hpp"

// Values made of several numbers. In a list, commas, semicolons and white space all separate.
namespace circlework {

inline constexpr std::size_t maxListNumbers = 1000;
inline constexpr std::size_t maxListRanges = 100'000;

/// "3, 7, 10^9".
std::vector<u64> readNumberList(Token list);

/// "3, -2, -10^9".
std::vector<Signed> readSignedList(Token list);

/// Which of `choices`, such as "walk, out", the token is. Returns it in lower case.
std::string readChoice(const Token& token, std::string_view choices);

/// "9", "4-6" or "5..7". A hyphen here never subtracts.
Range readRange(const Token& item);

/// "9, 4-6, 5..7", merged.
std::vector<Range> readRanges(Token list);

/// A string of 0 and 1; the view points into the token's text.
std::string_view readBits(const Token& token);

/// Whether text for a field that takes positions or bits is bits: it has only 0 and 1, and is not a
/// position from 1 to n.
bool looksLikeBits(const Token& token, u64 n);

/// The shortest spellings that the readers above read back.
std::string writeNumberList(std::span<const u64> numbers);
std::string writeSignedList(std::span<const Signed> numbers);
std::string writeRanges(std::span<const Range> ranges);

} // namespace circlework
