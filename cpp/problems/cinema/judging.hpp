#pragma once

#include "judge/rules.hpp"

namespace circlework::cinema {

extern const judge::Rules rules;

void guessMistakes(const Token& text, Work& work, judge::Guesses& guesses);

judge::Exercise makeExercise(judge::Random& random, u32 level);

} // namespace circlework::cinema
