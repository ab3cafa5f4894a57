#pragma once

#include "math/leaving_order.hpp"
#include "problems/josephus/input.hpp"

// Each function checks its values and its estimate of the work before it starts.
namespace circlework::josephus {

u64 survivor(CountingOut game, Work& work);

/// Who leaves m-th, from 1.
u64 nth(CountingOut game, u64 m, Work& work);

/// On which turn, from 1, this person leaves. The survivor leaves on turn n.
u64 turnOf(CountingOut game, u64 person, Work& work);

void order(CountingOut game, const LeaverSink& sink, Work& work);

std::string solve(const Token& text, Work& work);

} // namespace circlework::josephus
