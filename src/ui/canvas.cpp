#include "chesses/ui/canvas.h"

#include <algorithm>
#include <bit>
#include <clocale>
#include <cwchar>

#include "chesses/base/text.h"
#include "chesses/ui/theme.h"

namespace chesses::ui {
namespace {

// `plane` is 3 for ink and 4 for paper.
std::string colour_code(int plane, Tone tone, const Look& look) {
  const int colour = shade(look, tone);
  if (colour < 0) return "";
  if (look.palette == Palette::Eight) return cat(';', plane, colour);
  if (look.palette == Palette::Indexed) return cat(';', plane, "8;5;", colour);
  return cat(';', plane, "8;2;", colour >> 16, ';', colour >> 8 & 255, ';', colour & 255);
}

std::string escape(Style style, const Look& look) {
  return cat("\x1b[0", style.bold ? ";1" : "", style.reverse ? ";7" : "", colour_code(3, style.ink, look),
             colour_code(4, style.paper, look), 'm');
}

}  // namespace

// Text is UTF-8 whatever the user's locale is, so it is measured in a locale that knows UTF-8.
int columns(char32_t character) {
  if (character < 0x80) return 1;
  static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  auto* const before = uselocale(utf8);
  const int width = wcwidth(wchar_t(character));
  uselocale(before);
  return width < 0 ? 1 : width;
}

int columns(std::string_view text) {
  int total = 0;
  while (!text.empty()) total += columns(take_character(text));
  return total;
}

std::string shortened(std::string_view text, int width) {
  if (columns(text) <= width) return cat(text);
  std::string kept;
  for (int room = width - 3; !text.empty();) {
    const char32_t c = take_character(text);
    room -= columns(c);
    if (room < 0) break;
    append_character(kept, c);
  }
  return width < 3 ? "" : cat(trim(kept), "...");
}

std::string_view tail_of(std::string_view text, int width) {
  for (int excess = columns(text) - width; excess > 0 && !text.empty();)
    excess -= columns(take_character(text));
  return text;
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
      used += columns(c);
      if (used > width) {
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
  const bool shows = character < 0x80 || look.unicode;
  cell[0] = {shows ? character : '?', style};
  if (width == 2) cell[1] = {shows ? U'\0' : U'?', style};
}

void Canvas::add_accent(int x, int y, char32_t accent) {
  if (!look.unicode || !holds(x, y)) return;
  auto& accents = cells_[y * size.width + x].accents;
  if (auto* const room = std::ranges::find(accents, U'\0'); room != accents.end()) *room = accent;
}

int Canvas::write(int x, int y, std::string_view text, Style style, int most) {
  const std::string safe = printable(text);
  int base = -1;  // the column of the last character that has a width
  for (std::string_view rest = safe; !rest.empty();) {
    const char32_t c = take_character(rest);
    const int width = columns(c);
    if (width == 0) {
      // Terminals disagree on the width of what joiners and emoji selectors make.
      if (c != U'\u200d' && c != U'\ufe0f') add_accent(base, y, c);
      continue;
    }
    most -= width;
    if (most < 0) break;
    put(x, y, c, style);
    base = x;
    x += width;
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

void Canvas::paint(int x, int y, int which, Tone tone) {
  if (which == quarters::all) return fill({x, y, 1, 1}, tone);
  if (which == 0 || !holds(x, y) || !look.unicode || !look.colour) return;
  const Style before = at(x, y).style;
  const size_t found = quarters::characters.find(at(x, y).character);
  const unsigned inked = found == std::u32string_view::npos ? 0 : found;
  const unsigned rest = quarters::all & ~which;
  if (before.ink == tone) which |= int(inked);
  if (before.paper == tone) which |= int(quarters::all & ~inked);
  const bool ink_remains = before.ink != tone && (before.paper == tone ||
                                                  std::popcount(rest & inked) > std::popcount(rest & ~inked));
  if (which == quarters::all) return fill({x, y, 1, 1}, tone);
  put(x, y, quarters::characters[which], {tone, ink_remains ? before.ink : before.paper});
}

void Canvas::copy(const Canvas& from, int top, Rect to) {
  for (int y = 0; y < to.height && top + y < from.size.height; ++y)
    for (int x = 0; x < std::min(to.width, from.size.width); ++x)
      if (holds(to.x + x, to.y + y)) cells_[(to.y + y) * size.width + to.x + x] = from.at(x, top + y);
}

std::optional<Event> Canvas::link_at(Spot at) const {
  for (const auto& [area, event] : links_)
    if (area.holds(at)) return event;
  return {};
}

std::string Canvas::text() const {
  std::string out;
  for (int y = 0; y < size.height; ++y) {
    int end = size.width;
    while (end > 0 && at(end - 1, y).character == ' ' && at(end - 1, y).style.paper == Tone::None) --end;
    Style style;
    for (int x = 0; x < end; ++x) {
      const Cell& cell = at(x, y);
      if (look.colour && cell.style != style) {
        style = cell.style;
        out += escape(style, look);
      }
      if (cell.character) append_character(out, cell.character);
      for (const char32_t accent : cell.accents)
        if (accent) append_character(out, accent);
    }
    out += style == Style{} ? "\n" : "\x1b[0m\n";
  }
  return out;
}

}  // namespace chesses::ui
