#pragma once

#include "text/token.hpp"

namespace circlework {

inline constexpr std::size_t maxNumberCharacters = 100;

/// The exact value of a whole token, from 0 to 2^64−1:
///
///     sum     = ["+" | "-"] product {("+" | "-") product}
///     product = power {"*" power}
///     power   = literal [("^" | "**") (digits | "{" digits "}" | "(" digits ")") | superscripts]
///     literal = digits ["." digits] [("e" | "E") ["+" | "-"] digits]
///
/// Digits may be grouped by _ or ', and spaces may surround an operator.
u64 readNumber(const Token& token);

/// The same, but it may be negative.
Signed readSigned(const Token& token);

/// These two are for a field that holds one number, where 1 000 000 and 1,000,000 are not
/// ambiguous.
u64 readNumberField(const Token& field);
Signed readSignedField(const Token& field);

} // namespace circlework
