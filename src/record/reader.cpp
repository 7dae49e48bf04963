#include "chesses/record/reader.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/record/words.h"
#include "record/formats/formats.h"

namespace chesses::record {
namespace {

using Kind = Record::Kind;

// A last "0-0" is castling, unless the Result tag says otherwise.
void take_double_forfeit(Record& record) {
  if (!record.result.empty() || trim(record.tag("Result")) != double_forfeit) return;
  const auto last = std::find_if(record.items.rbegin(), record.items.rend(),
                                 [](const Record::Item& item) { return item.kind != Kind::Comment; });
  if (last == record.items.rend() || record[last->text] != double_forfeit) return;
  record.result = double_forfeit;
  record.end = last->at;
  record.items.erase(std::next(last).base());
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

void Reader::fail(Record& record, Place at, std::string_view word, Refusal refusal) {
  record.fault = {at, printable(word.substr(0, 40)), std::move(refusal)};
  state_.ended = true;
  spoilt_ = true;
}

bool Reader::next(Record& record) {
  if (spoilt_) skip_spoilt_game();
  spoilt_ = false;
  record.clear();
  numbering_.clear();
  state_ = {};
  if (!game_a_line_) {
    if (is_xqf(input().first_bytes())) {
      read_xqf(input().take_bytes(limit::record_text), input().given_encoding(), record);
      state_.ended = true;
    }
    game_a_line_ = has_a_game_on_each_line();
  }
  if (in_web_page_) skip_to_dhtmlxq(record);
  while (!state_.ended && fill()) {
    step(record);
    if (record.is_oversized()) fail(record, here(), "", record.excess());
  }
  return settle(record);
}

std::optional<Excerpt> Reader::cut_games() {
  constexpr size_t size = 100'000, context = 2 * size_t{limit::tag};
  const bool between_games =
      games_ > 0 && !spoilt_ && !in_web_page_ && game_a_line_ == false && here().column == 1;
  if (!between_games || !trim(ahead()).starts_with('[') || !look_far_ahead(size + context)) return {};
  const size_t gap = rest().rfind("\n\n[Event \"", size);
  if (gap == std::string_view::npos) return {};
  const std::string_view before = trim(rest().substr(0, gap)), after = rest().substr(gap, context);
  const bool follows_a_result = !result_of(before.substr(before.find_last_of(" \n") + 1)).empty();
  const bool may_be_in_a_comment = after.find('}') < after.find('{');
  if (!follows_a_result || may_be_in_a_comment) return {};
  return cut(gap + 2);
}

// False if what was read is no game.
bool Reader::settle(Record& record) {
  if (state_.depth > 0 && !record.fault)
    record.fault = {state_.opened, "(", {"record.unclosed", "this variation is never closed with ')'"}};
  // Lines such as "Result: 1-0" under the last game start no other.
  const auto is_a_footer = [&](const Record::Tag& tag) {
    return is_listed(record[tag.name], "Result Date Site Annotator");
  };
  const bool untagged = record.tags.empty() ||
                        (games_ > 0 && !state_.bracketed && std::ranges::all_of(record.tags, is_a_footer));
  const bool empty = !state_.moved && untagged && record.result.empty() && !record.fault;
  if (empty && (games_ > 0 || !state_.title)) return false;
  if (empty) record.fault = state_.title;
  if (!record.fault) numbering_.settle(record);
  take_double_forfeit(record);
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
  if (c == '\n') {
    state_.ended = game_a_line_ == true && state_.moved && state_.depth == 0;
    return advance(1);
  }
  if (c == '\0' || is_blank(c)) return advance(1);
  if (c == '[' && read_plain_tags(record)) return;
  if (c == '[') return read_bracket(record);
  if (const size_t space = wide_space_length(rest())) {
    if (rest().starts_with("\ufeff")) forget_columns(1);
    return advance(space);
  }
  if (c == '{') return read_comment(record, '}');
  if (c == '<' && rest().starts_with("<ChineseChessRecord"))
    return fail(
        record, here(), "<",
        {"record.format", "this is CCBridge's CBF format, which is not read: export the game as PGN or XQF"});
  if (c == '<' && !state_.moved && opens_web_page()) return skip_to_dhtmlxq(record);
  if (c == '<' && among('>', line())) return read_comment(record, '>');
  if ((c == '%' && here().column == 1) || (c == '`' && rest().starts_with("```"))) return skip_line();
  if (c == ';') return semicolon_separates() ? advance(1) : read_comment(record, '\n');
  if (c == '#' && (!state_.bracketed || here().column == 1)) return read_comment(record, '\n');
  if (state_.judged_line != here().line && read_line_start(record)) return;
  if (c == '(' || c == ')') return read_parenthesis(record);
  if (c == '$') return read_glyph(record);
  if (uint8_t(c) < 0x80 && read_plain_words(record)) return;
  if (!read_claimed_word(record) && !read_phrase(record)) read_word(record);
}

// A comment just after the result still belongs to this game, and so does the result said twice.
void Reader::finish(Record& record, std::string result) {
  if (!result.empty()) record.result = std::move(result);
  state_.ended = true;
  for (bool new_line = false; fill_at_once() && !record.fault;) {
    if (*at_ == '{') {
      read_comment(record, '}');
    } else if (*at_ == ' ' || (*at_ == '\n' && !new_line)) {
      new_line |= *at_ == '\n';
      advance(1);
    } else {
      if (*at_ == '[') break;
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
    const std::string_view part = line().substr(0, line().find(closing[0]));
    text += part;
    advance(part.size());
    if (text.size() > limit::comment)
      return fail(record, at, mark,
                  {"limit.comment", cat("a comment is longer than the limit of ", limit::comment, " bytes")});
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
  if (const size_t mark = opens ? bracketed_mark_length(rest()) : 0) {
    record.add(Kind::Comment, rest().substr(0, mark), here());
    return advance(mark);
  }
  if (!opens && state_.depth == 0)
    return fail(record, here(), ")", {"record.unclosed", "this ')' closes no variation"});
  if (state_.depth == 0) state_.opened = here();
  state_.depth += opens ? 1 : -1;
  if (state_.depth > limit::nesting) return fail(record, here(), "(", nested_too_deep());
  record.add(opens ? Kind::Open : Kind::Close, "", here());
  advance(1);
}

}  // namespace chesses::record
