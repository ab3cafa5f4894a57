#include "bindings/boundary.hpp"
#include "problems/josephus/josephus.hpp"

namespace circlework::bindings {
namespace {

void requireJosephus(u64 n, u64 k) { requireGame({.n = n, .k = k}); }

u64 survivor(u64 n, u64 k) {
  Work work = hostWork();
  return josephus::survivor({.n = n, .k = k}, work);
}

u64 nth(u64 n, u64 k, u64 m) {
  Work work = hostWork();
  return josephus::nth({.n = n, .k = k}, m, work);
}

u64 turnOf(u64 n, u64 k, u64 person) {
  Work work = hostWork();
  return josephus::turnOf({.n = n, .k = k}, person, work);
}

} // namespace

EMSCRIPTEN_BINDINGS(josephus) {
  expose<survivor>("josephusSurvivor(n, k)");
  expose<nth>("josephusNth(n, k, m)");
  expose<turnOf>("josephusTurnOf(n, k, person)");
  expose<requireJosephus>("josephusRequire(n, k)");
}

} // namespace circlework::bindings
