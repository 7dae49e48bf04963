#include "chesses/ui/keys.h"

#include "chesses/base/text.h"

namespace chesses {
namespace {

constexpr Millis escape_wait{30}, slow_link{1'000};

std::optional<Event> mouse(int button, int x, int y) {
  if (button == 0) return Event{key::click, {x - 1, y - 1}};
  if (button == 2) return Event{key::escape};
  if (button == 64 || button == 65) return Event{button == 64 ? key::wheel_up : key::wheel_down};
  return {};
}

std::optional<Event> control_sequence(std::string_view parameters, char final) {
  const auto parts = split(parameters, "<;");
  const auto number = [&](size_t i) {
    return i < parts.size() ? to_number(parts[i], 0, 9999).value_or(-1) : -1;
  };
  if (parameters.starts_with('<'))
    return final == 'M' ? mouse(number(0), number(1), number(2)) : std::nullopt;
  if (among(final, "ABCDZHF")) return Event{key::up + char32_t(std::string_view("ABCDZHF").find(final))};
  if (final == 'M') return Event{key::enter};  // the keypad's
  constexpr std::array<char32_t, 8> tilde{key::home,      0,         key::backspace, key::end, key::page_up,
                                          key::page_down, key::home, key::end};
  if (final == '~' && number(0) >= 1 && number(0) <= 8) return Event{tilde[number(0) - 1]};
  return {};
}

// Takes one key's bytes from a non-empty `text`, or none if more are to come.
std::optional<Event> take_key(std::string_view& text) {
  if (text[0] != '\x1b') {
    if (uint8_t(text[0]) >= 0xc2 && text.size() < (uint8_t(text[0]) >= 0xf0   ? 4U
                                                   : uint8_t(text[0]) >= 0xe0 ? 3U
                                                                              : 2U))
      return {};
    const char32_t c = take_character(text);
    return Event{c == '\r' ? key::enter : c == '\b' ? key::backspace : c};
  }
  if (text.size() == 1) return {};
  if (!among(text[1], "[O")) {
    text.remove_prefix(1);
    return Event{key::escape};
  }
  const bool old_mouse = text.starts_with("\x1b[M");
  const size_t end = old_mouse ? 5
                     : text.starts_with("\x1b[[")
                         ? 3
                         : std::min(text.find_first_not_of("0123456789:;<=>?", 2), text.size());
  if (end >= text.size()) return {};
  const std::string_view sequence = text.substr(0, end + 1);
  text.remove_prefix(sequence.size());
  if (old_mouse)
    return mouse(uint8_t(sequence[3]) - 32, uint8_t(sequence[4]) - 32, uint8_t(sequence[5]) - 32);
  return sequence[2] == '[' ? std::nullopt : control_sequence(sequence.substr(2, end - 2), sequence.back());
}

}  // namespace

std::optional<Spot> direction_of(char32_t pressed) {
  if (pressed == key::up || pressed == 'k') return Spot{0, -1};
  if (pressed == key::down || pressed == 'j') return Spot{0, 1};
  if (pressed == key::left || pressed == 'h') return Spot{-1, 0};
  if (pressed == key::right || pressed == 'l') return Spot{1, 0};
  return {};
}

void KeyDecoder::feed(std::string_view bytes, Instant at) {
  // A slow link can split an arrow key after its Escape. The rest must not be taken for letters.
  if (std::exchange(after_lone_escape_, false) && at - fed_at_ < slow_link && !bytes.empty() &&
      among(bytes[0], "[O"))
    held_ += '\x1b';
  held_ += bytes;
  fed_at_ = at;
}

std::optional<Instant> KeyDecoder::deadline() const {
  return held_.empty() ? std::nullopt : std::optional(fed_at_ + (held_ == "\x1b" ? escape_wait : slow_link));
}

std::optional<Event> KeyDecoder::next(Instant at) {
  while (!held_.empty()) {
    std::string_view rest = held_;
    const std::optional<Event> event = take_key(rest);
    if (rest.size() == held_.size()) {
      if (at < deadline() && held_.size() < 64) return {};
      after_lone_escape_ = std::exchange(held_, "") == "\x1b";
      return after_lone_escape_ ? std::optional(Event{key::escape}) : std::nullopt;
    }
    held_.erase(0, held_.size() - rest.size());
    if (event) return event;
  }
  return {};
}

bool Field::edit(char32_t pressed, int most) {
  if (pressed == key::clear_line) {
    text.clear();
  } else if (pressed == key::backspace) {
    while (!text.empty() && is_continuation(text.back())) text.pop_back();
    if (!text.empty()) text.pop_back();
  } else if (pressed < ' ' || pressed >= key::up) {
    return false;
  } else if (characters(text) < most) {
    append_character(text, pressed);
  }
  return true;
}

}  // namespace chesses
