// The colours behind the tones.
#pragma once

#include "chesses/ui/canvas.h"

namespace chesses {

constexpr std::array<std::string_view, 4> theme_names{"wood", "green", "slate", "colour-blind"};

// A terminal colour number, on a terminal with so many colours; -1 for its default.
int shade(int theme, Tone tone, int colours);

}  // namespace chesses
