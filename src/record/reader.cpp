#include "chesses/record/reader.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "chesses/base/text.h"
#include "chesses/record/words.h"
#include "chesses/rules/variant.h"

namespace chesses {
namespace {

using Kind = Record::Kind;
enum class Class : uint8_t { Word, Space, Stop };
constexpr auto classes = [] {
  std::array<Class, 256> table{};
  for (const char c : std::string_view(" \t\v\f,\"|\x1a")) table[c] = Class::Space;
  for (const char c : std::string_view("\n{}()[;$*\0", 10)) table[c] = Class::Stop;
  return table;
}();
Class class_of(char c) { return classes[uint8_t(c)]; }

// How many of eight bytes, from the first, are letters, digits or one of "+-=:@". All are tried at once.
int plain_length(const char* text) {
  static_assert(std::endian::native == std::endian::little);
  uint8_t bytes [[gnu::vector_size(8)]];
  std::memcpy(&bytes, text, 8);
  const auto plain = ((bytes | 32) - 'a' < 26) | (bytes - '0' <= 10) | (bytes == '+') | (bytes == '-') |
                     (bytes == '=') | (bytes == '@');
  return std::countr_one(std::bit_cast<uint64_t>(plain)) / 8;
}

size_t wide_space(std::string_view text) {
  if (uint8_t(text[0]) < 0x80) return 0;
  std::string_view rest = text;
  const char32_t c = take_character(rest);
  const bool space = c == 0xa0 || (c >= 0x2000 && c <= 0x200f) || c == 0x2028 || c == 0x202f || c == 0x3000 ||
                     c == 0xfeff || c == U'，' || c == U'；' || c == U'“' || c == U'”';
  return space ? text.size() - rest.size() : 0;
}

size_t word_length(std::string_view text) {
  size_t length = 0;
  while (length < text.size() && length <= limit::word && !wide_space(text.substr(length))) {
    const bool promotion = text[length] == '(' && length >= 2 && among(text[length - 1], "18=") &&
                           text.size() > length + 2 && is_letter(text[length + 1]) && text[length + 2] == ')';
    if (!promotion && (class_of(text[length]) == Class::Space || class_of(text[length]) == Class::Stop))
      break;
    length += promotion ? 3 : 1;
  }
  return length;
}

}  // namespace

// A game that broke a limit was reported at once. Its remains end at a result, or at the next game's tags.
void Reader::skip_spoilt_game() {
  for (bool in_moves = state_.moved; fill();) {
    const std::string_view text = trim(line());
    const bool tag = here().column == 1 && text.starts_with('[') && text.size() > 1 && is_letter(text[1]);
    if (tag && (in_moves || text.starts_with("[Event "))) return;
    in_moves |= here().column == 1 && !tag && !text.empty();
    const bool ends = !tag && !result_of(text.substr(text.find_last_of(' ') + 1)).empty();
    skip_line();
    if (fill()) advance(1);
    if (ends) return;
  }
}

void Reader::fail(Record& record, Place at, std::string_view word, std::string_view rule,
                  std::string message) {
  record.fault = {at, printable(word.substr(0, 40)), {rule, std::move(message)}};
  state_.ended = spoilt_ = true;
}

bool Reader::next(Record& record) {
  if (spoilt_) skip_spoilt_game();
  spoilt_ = false;
  record.clear();
  numbering_.clear();
  state_ = {};
  while (!state_.ended && fill()) {
    step(record);
    if (record.items.size() > limit::items)
      fail(record, here(), "", "limit.game",
           cat("the game has more than the limit of ", limit::items, " turns, comments and marks"));
    if (record.bytes() > limit::record_text)
      fail(record, here(), "", "limit.game",
           cat("the game's text is longer than the limit of ", limit::record_text, " bytes"));
  }
  if (state_.depth > 0 && !record.fault)
    record.fault = {state_.opened, "(", {"record.unclosed", "this variation is never closed with ')'"}};
  const bool empty = !state_.moved && record.tags.empty() && record.result.empty() && !record.fault;
  if (empty && (games_ > 0 || !state_.title)) return false;
  if (empty) record.fault = state_.title;
  if (!record.fault) numbering_.settle(record);
  record.start = here();
  if (!record.items.empty()) record.start = record.items[0].at;
  if (!record.tags.empty()) record.start = record.tags[0].at;
  while (const std::optional<std::string> doubt = take_doubt())
    record.doubts.push_back({record.start, "", {"record.encoding", *doubt}});
  if (record.result.empty()) record.end = record.items.empty() ? record.start : record.items.back().at;
  record.index = ++games_;
  return true;
}

void Reader::step(Record& record) {
  const char c = *at_;
  if (c == '\n' || c == '\0' || class_of(c) == Class::Space) return advance(1);
  if (c == '[' && read_plain_tag(record)) return;
  if (const size_t space = wide_space(rest())) {
    if (rest().starts_with("\ufeff")) forget_column();
    return advance(space);
  }
  if (c == '[') return read_bracket(record);
  if (c == '{') return read_comment(record, '}');
  if (c == '<' && among('>', line())) return read_comment(record, '>');
  if ((c == '%' && here().column == 1) || (c == '`' && rest().starts_with("```"))) return skip_line();
  // Spreadsheets put a semicolon between cells.
  if (c == ';' && !state_.bracketed && here().column > 1 && has_past() && !among(at_[-1], " \t") &&
      at_[1] != ' ')
    return advance(1);
  if (c == ';' || (c == '#' && (!state_.bracketed || here().column == 1))) return read_comment(record, '\n');
  if (read_prose(record)) return;
  if (c == '(' || c == ')') return read_parenthesis(record);
  if (c == '$') return read_glyph(record);
  const char* const before = at_;
  read_plain_words(record);
  if (at_ == before && !read_phrase(record)) read_word(record);
}

// Titles, headers and advertising are known by whole lines.
bool Reader::read_prose(Record& record) {
  if (state_.judged_line == here().line) return false;
  state_.judged_line = here().line;
  if (state_.depth > 0) return false;
  const bool before_moves = !state_.moved && !state_.bracketed && !state_.in_wxf_block;
  if (!before_moves && uint8_t(*at_) < 0x80 && !among(*at_, "=w") && !rest().starts_with("http"))
    return false;
  if (const auto header = header_of(line())) {
    state_.ended = state_.moved && header->first != "Result";
    if (state_.ended) return true;
    if (!header->second.empty() || header->first == "Red")
      record.add_tag(header->first, header->second, here());
    if (record.tags.size() > limit::tags)
      fail(record, here(), "", "limit.tags",
           cat("the game has more than the limit of ", limit::tags, " tags"));
  } else if (before_moves ? !rest().starts_with("START{") && starts_with_title(rest())
                          : is_advertising(line())) {
    if (!state_.title)
      state_.title = {here(),
                      printable(rest().substr(0, word_length(rest()))),
                      {unreadable, cat("no game was found: ", quote(line()), " is not a list of turns")}};
    state_.ended = state_.moved;
  } else {
    return false;
  }
  if (line().size() == limit::tag && !state_.ended)
    fail(record, here(), line(), "limit.word",
         cat("a line that holds no turns is longer than the limit of ", limit::tag, " bytes"));
  else
    skip_line();
  return true;
}

// Most of a large file is move numbers and short bare moves, with one space between them.
[[gnu::flatten]] void Reader::read_plain_words(Record& record) {
  const char* const start = at_;
  const char* const stop = at_ + std::clamp<ptrdiff_t>(std::ssize(rest()) - 16, 0, limit::tag);
  const auto [line_number, column] = here();
  const size_t items = record.items.size(), kept = record.bytes();
  const char* at = start;
  while (at < stop) {
    const char* end = at + plain_length(at);
    if (is_letter(*at)) {
      const bool ends_as_a_move = is_digit(end[-1 - (end[-1] == '+')]) | (end[-1] == 'O');
      if (!ends_as_a_move || (*end != ' ' && *end != '\n')) break;
      record.items.push_back({Kind::Word,
                              {uint32_t(kept + (at - start)), uint32_t(end - at)},
                              {line_number, column + (at - start)}});
    } else {
      int number = 0;
      if (*end != '.' || !(is_letter(end[1]) || end[1] == ' ' || end[1] == '\n') ||
          std::from_chars(at, end, number).ptr != end)
        break;
      state_.last_number = number;
      if (state_.depth == 0) numbering_.note(number, record, {line_number, column + (at - start)});
      ++end;
    }
    at = end + (*end == ' ');
  }
  record.keep({start, size_t(at - start)});
  state_.moved |= record.items.size() > items;
  at_ = at;
}

// What people write in more words than one.
bool Reader::read_phrase(Record& record) {
  const Place at = here();
  if (const size_t length = spaced_result_length(rest())) {
    std::string result(rest().substr(0, length));
    std::erase(result, ' ');
    advance(length);
    add_word(record, result, at);
  } else if (const size_t remark = state_.moved ? remark_length(rest()) : 0) {
    record.add(Kind::Comment, rest().substr(0, remark), at);
    advance(remark);
  } else if (is_split_knight_move(rest())) {
    fail(record, at, "N", "record.ambiguous",
         "this N may be a knight or may mark a novelty: join it to its square, or write $146");
  } else {
    return false;
  }
  return true;
}

void Reader::read_word(Record& record) {
  const Place at = here();
  for (const std::string_view mark : {"START{", "}END"})
    if (rest().starts_with(mark)) {
      state_.in_wxf_block = true;
      advance(mark.size());
      if (mark == "}END") finish(record, "");
      return;
    }
  std::string_view word = rest().substr(0, std::max<size_t>(word_length(rest()), 1));
  const auto number = to_number(word.substr(0, word.find('.')), 0, 99'999);
  const bool bracketed_number = number && state_.depth == 0 && rest().substr(word.size()).starts_with(')');
  // A bare number is a move number only where one could come next.
  const bool bare_number = number && is_digit(word.back()) && !among('.', word) &&
                           (!state_.moved || *number <= state_.last_number + 1) && word != "0000";
  size_t length = word == "0.5-0.5" ? 0 : move_number_length(word);
  if (bare_number) length = word.size();
  if (bracketed_number) length = word.size() + 1;
  if (length > 0) {
    const std::string digits = fold(word.substr(0, length));
    if (int given = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), given).ec == std::errc{} &&
        state_.depth == 0)
      numbering_.note(given, record, at);
    state_.last_number = number.value_or(state_.last_number + 1);
    return advance(length);
  }
  for (const Variant* variant : variants())
    if (variant->first_turn && !is_ascii(word)) word = word.substr(0, variant->first_turn(word));
  if (word.size() > limit::word)
    return fail(record, at, word, "limit.word",
                cat("a word is longer than the limit of ", limit::word, " bytes"));
  advance(word.size());
  add_word(record, word, at);
}

void Reader::add_word(Record& record, std::string_view word, Place at) {
  if (std::string result = result_of(word); !result.empty()) {
    record.end = at;
    if (state_.depth == 0 && state_.in_wxf_block)
      record.result = result;
    else if (state_.depth == 0)
      finish(record, std::move(result));
    return;
  }
  std::vector<int> glyphs;
  while (const int glyph = take_glyph(word)) glyphs.insert(glyphs.begin(), glyph);
  if (!word.empty() && word != "e.p." && word != "e.p" && word != "ep" &&
      word.find_first_not_of("+#") != word.npos) {
    record.add(Kind::Word, word, at);
    state_.moved = true;
  }
  for (const int glyph : glyphs) record.add(Kind::Glyph, cat('$', glyph), at);
}

// A comment just after the result still belongs to this game, and so does the result said twice.
void Reader::finish(Record& record, std::string result) {
  if (!result.empty()) record.result = std::move(result);
  state_.ended = true;
  for (bool new_line = false; fill() && !record.fault;) {
    if (*at_ == '{') {
      read_comment(record, '}');
    } else if (*at_ == ' ' || (*at_ == '\n' && !new_line)) {
      new_line |= *at_ == '\n';
      advance(1);
    } else {
      const size_t length = word_length(rest()) + (*at_ == '*');
      const bool repeats =
          length > 0 && !record.result.empty() && result_of(rest().substr(0, length)) == record.result;
      if (!repeats) break;
      advance(length);
    }
  }
}

void Reader::read_comment(Record& record, size_t opening, std::string_view closing, std::string& text) {
  const Place at = here();
  const std::string mark(rest().substr(0, 1));
  advance(opening);
  text.clear();
  while (fill()) {
    const std::string_view part = ahead().substr(0, ahead().find(closing[0]));
    const size_t length = std::min(part.size(), part.find('\n'));
    text += part.substr(0, length);
    advance(length);
    if (text.size() > limit::comment)
      return fail(record, at, mark, "limit.comment",
                  cat("a comment is longer than the limit of ", limit::comment, " bytes"));
    if (!fill()) break;
    if (rest().starts_with(closing)) return advance(closing.size());
    // A lost brace must not swallow the games that follow.
    if (rest().starts_with("\n[Event \"") &&
        !rest().substr(std::min(rest().find_first_of("{}"), rest().size())).starts_with('}'))
      break;
    text += *at_;
    advance(1);
  }
  if (closing == "\n") return;
  record.fault = {at, mark, {"record.unclosed", cat("what opens here is never closed with '", closing, "'")}};
  state_.ended = true;
}

void Reader::read_comment(Record& record, char closing) {
  const Place at = here();
  read_comment(record, 1, {&closing, 1}, scratch_);
  if (!record.fault) record.add(Kind::Comment, closing == ']' ? cat('[', scratch_, ']') : scratch_, at);
}

void Reader::read_parenthesis(Record& record) {
  const bool opens = *at_ == '(';
  if (!opens && state_.depth == 0)
    return fail(record, here(), ")", "record.unclosed", "this ')' closes no variation");
  if (state_.depth == 0) state_.opened = here();
  state_.depth += opens ? 1 : -1;
  if (state_.depth > limit::nesting)
    return fail(record, here(), "(", "limit.nesting",
                cat("variations are nested deeper than the limit of ", limit::nesting));
  record.add(opens ? Kind::Open : Kind::Close, "", here());
  advance(1);
}

void Reader::read_glyph(Record& record) {
  const std::string_view word = rest().substr(0, 1 + word_length(rest().substr(1)));
  const bool sound = to_number(word.substr(1), 0, 9999).has_value();
  record.add(sound ? Kind::Glyph : Kind::Word, word, here());
  state_.moved |= !sound;
  advance(word.size());
}

}  // namespace chesses
