#include "chesses/ui/keys.h"

#include "chesses/base/text.h"

namespace chesses {

std::optional<Spot> direction_of(char32_t pressed) {
  if (pressed == key::up || pressed == 'k') return Spot{0, -1};
  if (pressed == key::down || pressed == 'j') return Spot{0, 1};
  if (pressed == key::left || pressed == 'h') return Spot{-1, 0};
  if (pressed == key::right || pressed == 'l') return Spot{1, 0};
  return {};
}

bool Field::edit(const Event& event, int most) {
  std::string added;
  if (event.key == key::clear_line) {
    text.clear();
  } else if (event.key == key::backspace) {
    while (!text.empty() && is_continuation(text.back())) text.pop_back();
    if (!text.empty()) text.pop_back();
  } else if (event.key == key::paste) {
    added = printable(trim(event.text));
  } else if (event.key >= ' ' && event.key < key::up) {
    append_character(added, event.key);
  } else {
    return false;
  }
  std::string_view rest = added;
  for (int room = most - characters(text); room > 0 && !rest.empty(); --room)
    append_character(text, take_character(rest));
  return true;
}

}  // namespace chesses
