#include "bindings/boundary.hpp"
#include "problems/josephus/josephus.hpp"

namespace circlework::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(BatchListener);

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

/// The listener sees each batch in place and copies it at once, so the heap never holds the order.
void order(u64 n, u64 k, const BatchListener& listener) {
  Work work = hostWork();
  const auto send = [&](std::span<const u32> batch) {
    return listener(emscripten::typed_memory_view(batch.size(), batch.data())).isTrue();
  };
  josephus::order({.n = n, .k = k}, send, work);
}

} // namespace

EMSCRIPTEN_BINDINGS(josephus) {
  emscripten::register_type<BatchListener>("(batch: Uint32Array) => boolean");
  expose<survivor>("josephusSurvivor(n, k)");
  expose<nth>("josephusNth(n, k, m)");
  expose<turnOf>("josephusTurnOf(n, k, person)");
  expose<order>("josephusOrder(n, k, listener)");
}

} // namespace circlework::bindings
