// libFuzzer's way in. TARGET names the parser.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using chesses::fuzz_targets, chesses::FuzzTarget;
  static const auto target = std::ranges::find(
      fuzz_targets(), std::getenv("TARGET") ? std::getenv("TARGET") : "", &FuzzTarget::name);
  if (target == fuzz_targets().end()) std::abort();
  target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
