// The bytes that a terminal sends, as keys and clicks.
#pragma once

#include "chesses/players/player.h"

namespace chesses {

// A printing key is its character. The rest lie beyond Unicode.
namespace key {
constexpr char32_t enter = '\n', tab = '\t', escape = 0x1b, backspace = 0x7f, redraw = 0x0c,
                   clear_line = 0x15;
constexpr char32_t up = 0x110000, down = up + 1, right = up + 2, left = up + 3, back_tab = up + 4,
                   home = up + 5, end = up + 6, page_up = up + 7, page_down = up + 8, click = up + 9,
                   wheel_up = up + 10, wheel_down = up + 11;
}  // namespace key

struct Event {
  char32_t key;
  Spot at = {};  // of a click
  bool operator==(const Event&) const = default;
};

// The step of an arrow key, or of h, j, k or l.
std::optional<Spot> direction_of(char32_t pressed);

class KeyDecoder {
 public:
  void feed(std::string_view bytes, Instant at);
  std::optional<Event> next(Instant at);
  // When an Escape that nothing follows will count as a key.
  std::optional<Instant> deadline() const;

 private:
  std::string held_;
  Instant fed_at_;
  bool after_lone_escape_ = false;
};

// One line of typing.
struct Field {
  std::string text;
  // False if the key is not one for editing.
  bool edit(char32_t pressed, int most);
};

}  // namespace chesses
