// A grid of cells. Every screen is drawn into one, with no terminal in sight.
#pragma once

#include <string>
#include <vector>

#include "chesses/rules/view.h"

namespace chesses {

// What a colour is for. A theme says what it looks like.
enum class Tone : uint8_t {
  None,
  Faint,
  Accent,
  Warning,  // text
  White,
  Black,
  Red,
  Yellow,
  Blue,
  Green,  // pieces
  PaleRed,
  PaleYellow,
  PaleBlue,
  PaleGreen,  // the squares of a race
  Light,
  Dark,
  Wood,
  Line,
  Disc,
  Back,  // boards
  Cursor,
  Picked,
  Target,
  Last,
  LastDisc,
  Danger  // marks
};
constexpr int tone_count = number(Tone::Danger) + 1;
constexpr Tone tone_of(Colour colour) {
  return colour == Colour::None ? Tone::None
                                : Tone(number(Tone::White) + number(colour) - number(Colour::White));
}

struct Style {
  Tone ink = Tone::None, paper = Tone::None;
  bool bold = false, reverse = false;
  bool operator==(const Style&) const = default;
};

struct Cell {
  char32_t character = ' ';  // 0 in the second column of a wide one
  Style style = {};
  std::array<char32_t, 3> accents = {};  // the combining characters on it, then zeros
};

struct Size {
  int width = 0, height = 0;
  bool operator==(const Size&) const = default;
};

struct Rect {
  int x = 0, y = 0, width = 0, height = 0;
  bool holds(Spot at) const { return at.x >= x && at.x < x + width && at.y >= y && at.y < y + height; }
};

// How a terminal numbers its colours.
enum class Palette : uint8_t { Eight, Indexed, Direct };

// What the terminal can show, and what the user likes.
struct Look {
  bool unicode = false;  // lines, blocks and arrows
  bool glyphs = false;   // chess figures and Chinese characters
  bool colour = false;
  int theme = 0;
  Palette palette = Palette::Indexed;
  char32_t either(char32_t fine, char plain) const { return unicode ? fine : char32_t(plain); }
};

class Canvas {
 public:
  Canvas(Size wanted, Look with) : size(wanted), look(with), cells_(size_t(wanted.width) * wanted.height) {}

  const Cell& at(int x, int y) const { return cells_[y * size.width + x]; }
  // These clip to the canvas, and keep the paper that is there if the style names none.
  void put(int x, int y, char32_t character, Style style = {});
  // Returns the column after the text. No control character gets through.
  int write(int x, int y, std::string_view text, Style style = {}, int most = INT32_MAX);
  void fill(Rect area, Tone paper);
  // The rows as lines. With colour, they hold escape sequences of our own making.
  std::string text() const;

  const Size size;
  const Look look;

 private:
  void add_accent(int x, int y, char32_t accent);

  std::vector<Cell> cells_;
};

int columns(char32_t character);
int columns(std::string_view text);
// Ends in "..." if some of it does not fit.
std::string shortened(std::string_view text, int width);
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace chesses
