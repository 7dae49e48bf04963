// EPD, which every game reads as a position.
#pragma once

#include <string>
#include <string_view>

namespace chesses::inline rules {

// FEN for an EPD line: its operations are dropped, but for the two counters. Other text is unchanged.
std::string without_operations(std::string_view text);

}  // namespace chesses::inline rules
