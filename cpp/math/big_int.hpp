#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace circlework {

/// Without expression templates, which make `auto` unsafe and the wasm larger.
using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

} // namespace circlework
