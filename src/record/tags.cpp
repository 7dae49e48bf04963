// The part of the reader that takes whatever stands in square brackets.
#include "chesses/base/text.h"
#include "chesses/record/reader.h"
#include "chesses/record/words.h"

namespace chesses {
namespace {

// The quote that ends a tag's value. Files leave quotes and backslashes unescaped, so the bracket after it
// decides.
size_t closing_quote(std::string_view line, size_t opening) {
  size_t escaped = line.npos;
  for (size_t i = opening + 1; i < line.size(); ++i) {
    const bool after_backslash = line[i] == '\\' && i + 1 < line.size();
    i += after_backslash;
    if (line[i] != '"' || !trim(line.substr(i + 1)).starts_with(']')) continue;
    if (!after_backslash) return i;
    escaped = i;
  }
  return escaped;
}

std::string_view unescaped(std::string_view value, std::string& room) {
  if (value.find('\\') == value.npos) return value;
  room.clear();
  for (size_t i = 0; i < value.size(); ++i) {
    i += value[i] == '\\' && i + 1 < value.size() && among(value[i + 1], "\\\"");
    room += value[i];
  }
  return room;
}

}  // namespace

// The usual tag is a whole line of ASCII, with nothing escaped.
bool Reader::read_plain_tag(Record& record) {
  const std::string_view text = line();
  const size_t space = text.find(' ');
  if (state_.moved || record.tags.size() >= limit::tags || space == text.npos || space + 4 > text.size() ||
      text[space + 1] != '"' || !text.ends_with("\"]"))
    return false;
  const std::string_view name = text.substr(1, space - 1),
                         value = text.substr(space + 2, text.size() - space - 4);
  bool odd = name.empty() || (name == "Event" && !record.tags.empty());
  for (const char c : name) odd |= !is_letter(c);
  for (const char c : value) odd |= (c == '"') | (c == '\\') | (uint8_t(c) >= 0x80);
  if (odd) return false;
  const uint32_t start = record.keep(text).start;
  record.tags.push_back(
      {{start + 1, uint32_t(name.size())}, {start + uint32_t(space) + 2, uint32_t(value.size())}, here()});
  state_.bracketed = true;
  at_ += text.size();
  return true;
}

void Reader::read_bracket(Record& record) {
  const Place at = here();
  const std::string_view text = line();
  const size_t start = std::min(text.find_first_not_of(" \t", 1), text.size());
  size_t end = start;
  while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]) || among(text[end], "_+#-=:") ||
                               uint8_t(text[end]) >= 0x80))
    ++end;
  const std::string_view name = text.substr(start, end - start);
  if (name.empty() || among(name[0], "#+-=:@")) return read_comment(record, ']');
  state_.ended = state_.moved || (name == "Event" && record.find(name));
  if (state_.ended) return;
  if (name.starts_with("DhtmlXQ")) {
    read_comment(record, 0, "[/DhtmlXQ]", scratch_);
    if (!record.fault) read_dhtmlxq(scratch_, at, record);
    state_.ended = true;
    return;
  }
  const size_t opening = text.find_first_not_of(" \t", end);
  const bool quoted = opening != text.npos && text[opening] == '"';
  const size_t closing = quoted ? closing_quote(text, opening) : text.find(']');
  if (closing == text.npos && text.size() == limit::tag)
    return fail(record, at, name, "limit.tag",
                cat("a tag is longer than the limit of ", limit::tag, " bytes"));
  if (closing == text.npos) {
    advance(1);
    return fail(record, at, name, "record.unclosed",
                cat("the tag ", quote(name), " is not closed with \"] on its line"));
  }
  record.add_tag(name,
                 quoted ? unescaped(text.substr(opening + 1, closing - opening - 1), scratch_)
                        : trim(text.substr(end, closing - end)),
                 at);
  state_.bracketed = true;
  if (const size_t length = text.find(']', closing) + 1; is_ascii(text.substr(0, length)))
    at_ += length;
  else
    advance(length);
  if (record.tags.size() > limit::tags)
    fail(record, at, name, "limit.tags", cat("the game has more than the limit of ", limit::tags, " tags"));
}

}  // namespace chesses
