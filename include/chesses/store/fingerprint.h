// Tells texts apart. Saved games and databases hold it, so it must not change.
#pragma once

#include <cstdint>

#include "chesses/base/text.h"

namespace chesses::store {

// FNV-1a.
inline uint64_t fingerprint(std::string_view text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const char c : trim(text)) hash = (hash ^ uint8_t(c)) * 0x100000001b3;
  return hash;
}

}  // namespace chesses::store
