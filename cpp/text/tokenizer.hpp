#pragma once

#include <string>

#include "text/token.hpp"

// Cutting text into values. Each `take` function removes what it returns from the front of `rest`.
namespace circlework {

/// The white space, commas and semicolons before the next value. Throws if two commas or
/// semicolons stand between values on one line, since a value is missing there.
Token takeGap(Token& rest);

/// One value, with the spaces around its operators: "10^9 + 7" is one word and "5 -3" is two.
Token takeWord(Token& rest);

/// The name in "n=" or "N :", or an empty token if no label stands here.
Token takeLabel(Token& rest);

/// The headings that get copied with a sample, such as "Sample Input 1" or "Входные данные",
/// and words on a line of their own that could not be decoded.
void skipHeadings(Token& rest);

/// Throws if two neighbouring words look like one number cut by one of `marks`. "10 000" always
/// does; "10 500" does if `isSuspect`, which says that the text separates values in another way.
void refuseSplitThousands(const Token& before, const Token& after, std::string_view marks,
                          bool isSuspect);

/// Latin and Russian letters in lower case; byte positions do not change.
std::string lowerCase(std::string_view text);

} // namespace circlework
