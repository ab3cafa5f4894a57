#include "reader_properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  circlework::reader_properties::check(std::string(data, size));
  return 0;
}
