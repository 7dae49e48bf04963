// One function for each parser. It takes any bytes, and aborts if the parser breaks a promise.
#pragma once

#include <span>
#include <string_view>

namespace chesses {

struct FuzzTarget {
  std::string_view name;
  void (*run)(std::string_view input);
};
std::span<const FuzzTarget> fuzz_targets();

}  // namespace chesses
