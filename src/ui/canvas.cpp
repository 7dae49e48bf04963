#include "chesses/ui/canvas.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/ui/theme.h"

namespace chesses {
namespace {

std::string escape(Style style, int theme) {
  std::string codes = cat("\x1b[0", style.bold ? ";1" : "", style.reverse ? ";7" : "");
  if (style.ink != Tone::None) codes += cat(";38;5;", shade(theme, style.ink, 256));
  if (style.paper != Tone::None) codes += cat(";48;5;", shade(theme, style.paper, 256));
  return codes + 'm';
}

}  // namespace

// libc's wcwidth() depends on the locale, and a screen must not.
int columns(char32_t character) {
  using Range = std::pair<char32_t, char32_t>;
  constexpr Range wide[] = {{0x1100, 0x115f}, {0x2e80, 0xa4cf},   {0xac00, 0xd7a3},
                            {0xf900, 0xfaff}, {0xfe30, 0xfe6f},   {0xff00, 0xff60},
                            {0xffe0, 0xffe6}, {0x1f300, 0x1faff}, {0x20000, 0x3fffd}};
  constexpr Range joining[] = {
      {0x300, 0x36f}, {0x200b, 0x200f}, {0x20d0, 0x20ff}, {0xfe00, 0xfe0f}, {0xfeff, 0xfeff}};
  const auto holds = [character](Range range) {
    return character >= range.first && character <= range.second;
  };
  return character < 0x300                     ? 1
         : std::ranges::any_of(wide, holds)    ? 2
         : std::ranges::any_of(joining, holds) ? 0
                                               : 1;
}

int columns(std::string_view text) {
  int total = 0;
  while (!text.empty()) total += columns(take_character(text));
  return total;
}

std::string shortened(std::string_view text, int width) {
  return columns(text) <= width ? cat(text) : wrap(text, std::max(width - 3, 2)).front() + "...";
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  int used = width;
  for (std::string_view word : split(text)) {
    if (used + 1 + columns(word) > width) {
      lines.emplace_back();
      used = 0;
    } else {
      lines.back() += ' ';
      ++used;
    }
    while (!word.empty()) {
      const char32_t c = take_character(word);
      if ((used += columns(c)) > width) {
        lines.emplace_back();
        used = columns(c);
      }
      append_character(lines.back(), c);
    }
  }
  return lines;
}

void Canvas::put(int x, int y, char32_t character, Style style) {
  const int width = columns(character);
  if (width == 0 || x < 0 || x + width > size.width || y < 0 || y >= size.height) return;
  Cell* const cell = &cells_[y * size.width + x];
  if (cell->character == 0) cell[-1].character = ' ';
  if (x + width < size.width && cell[width].character == 0) cell[width].character = ' ';
  if (style.paper == Tone::None) style.paper = cell->style.paper;
  if (!look.colour) style.ink = style.paper = Tone::None;
  // A blank shows no ink, and a terminal need not be told of what does not show.
  if (character == ' ' && !style.reverse) style = {Tone::None, style.paper};
  const bool shows = character < 0x80 || look.unicode;
  cell[0] = {shows ? character : '?', style};
  if (width == 2) cell[1] = {shows ? U'\0' : U'?', style};
}

int Canvas::write(int x, int y, std::string_view text, Style style, int most) {
  const std::string safe = printable(text);
  for (std::string_view rest = safe; !rest.empty();) {
    const char32_t c = take_character(rest);
    if ((most -= columns(c)) < 0) break;
    put(x, y, c, style);
    // One style for the whole run is fewer bytes to send than a change at each blank.
    if (c == ' ' && look.colour && Rect{0, 0, size.width, size.height}.holds({x, y}))
      cells_[y * size.width + x].style = {style.ink, at(x, y).style.paper, style.bold, style.reverse};
    x += columns(c);
  }
  return x;
}

void Canvas::fill(Rect area, Tone paper) {
  for (int y = std::max(area.y, 0); y < std::min(area.y + area.height, size.height); ++y)
    for (int x = std::max(area.x, 0); x < std::min(area.x + area.width, size.width); ++x) {
      put(x, y, ' ');
      cells_[y * size.width + x].style.paper = look.colour ? paper : Tone::None;
    }
}

std::string Canvas::text() const {
  std::string out;
  for (int y = 0; y < size.height; ++y) {
    int end = size.width;
    while (end > 0 && at(end - 1, y).character == ' ' && at(end - 1, y).style.paper == Tone::None) --end;
    Style style;
    for (int x = 0; x < end; ++x) {
      if (look.colour && at(x, y).style != style) out += escape(style = at(x, y).style, look.theme);
      if (at(x, y).character) append_character(out, at(x, y).character);
    }
    out += style == Style{} ? "\n" : "\x1b[0m\n";
  }
  return out;
}

}  // namespace chesses
