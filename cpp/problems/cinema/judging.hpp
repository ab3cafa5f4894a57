#pragma once

#include "judge/rules.hpp"

namespace circlework::cinema {

extern const judge::Rules rules;

void guessMistakes(const Token& text, Work& work, judge::Guesses& guesses);

} // namespace circlework::cinema
