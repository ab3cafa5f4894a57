#pragma once

#include <optional>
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

/// A spreadsheet may save any value in quotes.
Token unquoted(const Token& word);

/// In lower case, and with the Russian letters that pass for a, k and t made Latin.
std::string labelName(const Token& label);

/// The digits on both sides of a no-break space, if it stands where a spreadsheet marks thousands.
std::optional<Token> groupsRound(const Token& space);

/// Throws if a list has such a space: its length does not tell one number from two.
void refuseGroupedDigits(const Token& list);

/// Throws if two neighbouring words look like one number cut by one of `marks`. "10 000" always
/// does; "10 500" does if `isSuspect`, which says that the text separates values in another way.
void refuseSplitThousands(const Token& before, const Token& after, std::string_view marks,
                          bool isSuspect);

/// Latin and Russian letters in lower case; byte positions do not change.
std::string lowerCase(std::string_view text);

} // namespace circlework
