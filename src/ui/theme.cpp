#include "chesses/ui/theme.h"

namespace chesses {
namespace {

using Palette = std::array<int, tone_count>;

// Squares are mid-tones, so that white and black pieces both stand out. The last theme follows Okabe and
// Ito's palette, and never sets red against green. The columns are the tones, in order.
// clang-format off
constexpr std::array<Palette, theme_names.size()> palettes{{
    {-1, 244, 172, 167,  231, 16, 160, 178, 26, 28,  217, 229, 153, 157,  137,  94, 180, 94, 230, 23,  33, 34, 71, 142, 153, 203},
    {-1, 244,  35, 167,  231, 16, 160, 178, 26, 28,  217, 229, 153, 157,  108,  65, 151, 65, 231, 22,  33, 172, 73, 178, 153, 203},
    {-1, 244,  68, 167,  231, 16, 160, 178, 26, 28,  217, 229, 153, 157,  103,  60, 146, 60, 231, 238, 208, 34, 72, 139, 228, 203},
    {-1, 244,  32, 166,  231, 16, 166, 184, 25, 90,  216, 230, 117, 225,  246, 241, 250, 240, 231, 238, 214, 26, 74, 137, 153, 162}}};
constexpr Palette basic
    {-1,  -1,   3,   1,    7,  0,   1,   3,  4,  2,    1,   3,   4,   2,    3,   2,   3,  0,   7,   4,   6,  5,  4,   5,   6,   1};
// clang-format on

}  // namespace

int shade(int theme, Tone tone, int colours) {
  return (colours >= 256 ? palettes[theme] : basic)[number(tone)];
}

}  // namespace chesses
