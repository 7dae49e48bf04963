// libFuzzer's way in. TARGET names the parser.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using chesses::fuzz::Target;
  static const std::vector<Target> targets = chesses::fuzz::all_targets();
  static const char* const name = std::getenv("TARGET");
  static const auto target = std::ranges::find(targets, name ? name : "", &Target::name);
  if (target == targets.end()) std::abort();
  target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
