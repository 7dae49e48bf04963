#include "emulator.h"

#include <algorithm>
#include <bit>

#include "chesses/base/text.h"

namespace chesses {

void Emulator::resize(Size size) {
  size_ = size;
  rows_.assign(size.height, Row(size.width, " "));
  at_ = {};
  top_ = 0;
  bottom_ = size.height - 1;
}

void Emulator::feed(std::string_view bytes) {
  held_ += bytes;
  std::string_view rest = held_;
  while (!rest.empty() && (rest[0] == '\x1b' ? take_sequence(rest) : take_text(rest))) {
  }
  held_.erase(0, held_.size() - rest.size());
}

bool Emulator::take_sequence(std::string_view& bytes) {
  if (bytes.size() < 2) return false;
  size_t last = among(bytes[1], "()") ? 2 : 1;
  if (bytes[1] == '[') last = bytes.find_first_not_of("0123456789:;?", 2);
  if (last >= bytes.size()) return false;
  if (bytes[1] == '[' && bytes[2] != '?') obey(bytes[last], split(bytes.substr(2, last - 2), ";"));
  if (bytes[1] == 'M' && at_.y == top_)
    scroll(top_, -1);
  else if (bytes[1] == 'M')
    at_.y = std::max(at_.y - 1, 0);
  bytes.remove_prefix(last + 1);
  return true;
}

bool Emulator::take_text(std::string_view& bytes) {
  if (std::ssize(bytes) < std::countl_one(uint8_t(bytes[0]))) return false;
  const char32_t character = take_character(bytes);
  if (character == '\r') at_.x = 0;
  if (character == '\n') line_feed();
  if (character == '\b') at_.x = std::max(at_.x - 1, 0);
  if (character == '\t') at_.x = std::min(at_.x / 8 * 8 + 8, size_.width - 1);
  if (character >= ' ') print(character);
  return true;
}

void Emulator::obey(char command, const std::vector<std::string_view>& parameters) {
  const auto parameter = [&](size_t i, int usual) {
    return i < parameters.size() ? to_number(parameters[i], 0, 9999).value_or(usual) : usual;
  };
  if (command == 'm') return;
  const int count = parameter(0, 1), mode = parameter(0, 0);
  at_.x = std::min(at_.x, size_.width - 1);
  Row& row = rows_[at_.y];
  switch (command) {
    case 'A': at_.y -= count; break;
    case 'B': at_.y += count; break;
    case 'C': at_.x += count; break;
    case 'D': at_.x -= count; break;
    case 'G': at_.x = count - 1; break;
    case 'd': at_.y = count - 1; break;
    case 'H': at_ = {parameter(1, 1) - 1, count - 1}; break;
    case 'X': blank(at_.y, at_.x, at_.x + count); break;
    case 'K': blank(at_.y, mode == 0 ? at_.x : 0, mode == 1 ? at_.x + 1 : size_.width); break;
    case 'J':
      blank(at_.y, at_.x, size_.width);
      for (int y = mode == 0 ? at_.y + 1 : 0; y < size_.height; ++y) blank(y, 0, size_.width);
      break;
    case '@': row.insert(row.begin() + at_.x, count, " "); break;
    case 'P': row.erase(row.begin() + at_.x, row.begin() + std::min(at_.x + count, size_.width)); break;
    case 'L': return scroll(at_.y, -count);
    case 'M': return scroll(at_.y, count);
    case 'S': return scroll(top_, count);
    case 'T': return scroll(top_, -count);
    case 'r':
      bottom_ = std::min(parameter(1, size_.height), size_.height) - 1;
      top_ = std::min(count - 1, bottom_);
      at_ = {};
      break;
    case 'b':
      for (int i = 0; i < count; ++i) print(last_);
      return;
    default: break;
  }
  row.resize(size_.width, " ");
  at_ = {std::clamp(at_.x, 0, size_.width - 1), std::clamp(at_.y, 0, size_.height - 1)};
}

void Emulator::print(char32_t character) {
  const int width = columns(character);
  if (width == 0) {
    if (at_.x > 0 && character != U'\ufe0e') append_character(rows_[at_.y][at_.x - 1], character);
    return;
  }
  if (at_.x + width > size_.width) {
    at_.x = 0;
    line_feed();
  }
  for (int i = 0; i < width; ++i) rows_[at_.y][at_.x + i].clear();
  append_character(rows_[at_.y][at_.x], character);
  at_.x += width;
  last_ = character;
}

void Emulator::line_feed() {
  if (at_.y == bottom_)
    scroll(top_, 1);
  else
    at_.y = std::min(at_.y + 1, size_.height - 1);
}

void Emulator::scroll(int from, int up) {
  const std::vector<Row> before = rows_;
  for (int y = from; y <= bottom_; ++y)
    rows_[y] = y + up >= from && y + up <= bottom_ ? before[y + up] : Row(size_.width, " ");
}

void Emulator::blank(int y, int from, int to) {
  std::fill(rows_[y].begin() + from, rows_[y].begin() + std::min(to, size_.width), " ");
}

std::string Emulator::text() const {
  std::string out;
  for (const Row& row : rows_) {
    out += join(row, "");
    while (out.ends_with(' ')) out.pop_back();
    out += '\n';
  }
  return out;
}

}  // namespace chesses
