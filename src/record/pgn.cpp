#include "chesses/record/pgn.h"

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses {
namespace {

void write_tag(std::string_view name, std::string_view value, std::string& out) {
  const auto plain = [](char c) { return c >= ' ' && c < 0x7f && c != '"' && c != '\\'; };
  out += '[';
  if (is_ascii(name))
    out += name;
  else
    out += printable(name);
  out += " \"";
  if (std::ranges::all_of(value, plain))
    out += value;
  else
    for (const char c : printable(value)) (out += c == '"' || c == '\\' ? "\\" : "") += c;
  out += "\"]\n";
}

}  // namespace

void MoveText::begin_word() {
  if (!text_.empty()) text_ += ' ';
  word_start_ = text_.size();
  if (opened_) text_ += '(';
  opened_ = false;
}

// A line that started with '%' or '[' would be taken for an escape or a tag.
void MoveText::end_word() {
  if (text_.size() - line_start_ < 80 || word_start_ == line_start_ || text_[word_start_] == '%' ||
      text_.compare(word_start_, 6, "[Event") == 0)
    return;
  text_[word_start_ - 1] = '\n';
  line_start_ = word_start_;
}

void MoveText::word(std::string_view word) {
  begin_word();
  text_ += word;
  end_word();
}

void MoveText::turn(const Game& game, std::optional<Turn> turn, Notation notation, std::string_view mark) {
  begin_word();
  if (const int number = game.move_number(); number != number_) {
    (text_ += std::to_string(number)) += number_ != 0 || game.mover() == Seat::First ? ". " : "... ";
    number_ = number;
  }
  if (turn)
    game.write(*turn, notation, text_);
  else
    text_ += "--";
  if (!mark.empty()) text_ += mark;
  end_word();
}

void MoveText::comment(std::string_view text) {
  std::string clean = printable(text);
  std::ranges::replace(clean, '}', ')');
  std::ranges::replace(clean, '{', '(');
  const auto words = split(clean);
  for (size_t i = 0; i < words.size(); ++i) {
    const bool first = i == 0, command = words[i].starts_with("[%") &&
                                         i + 1 < words.size();  // keeps "[%clk 0:01:00]" on one line
    const std::string whole = command ? cat(words[i], ' ', words[i + 1]) : cat(words[i]);
    i += command;
    word(cat(first ? "{" : "", whole, i + 1 == words.size() ? "}" : ""));
    number_ = 0;
  }
}

void MoveText::open() {
  opened_ = true;
  number_ = 0;
}

void MoveText::close() {
  text_ += ')';
  end_word();
  number_ = 0;
}

void write_tags(const Game& game, const Tags& tags, std::string_view result, std::string& out) {
  std::vector<std::string_view> written{"Result", "Variant", "Rules", "SetUp", "FEN", "Format"};
  const auto roster = [&](std::string_view name, std::string_view unknown) {
    const auto tag =
        std::find_if(tags.rbegin(), tags.rend(), [&](const auto& other) { return other.first == name; });
    write_tag(name, tag == tags.rend() ? unknown : tag->second, out);
    written.push_back(name);
  };
  for (const std::string_view name : {"Event", "Site", "Date", "Round"})
    roster(name, name == "Date" ? "????.??.??" : "?");
  const std::vector<Seat> seats = game.seats();
  for (const Seat seat : seats) roster(game.variant().seat_name(seat), "?");
  write_tag("Result", result, out);
  if (&game.variant() != variants().front()) write_tag("Variant", game.variant().name, out);
  if (const std::string house = game.house().text(); !house.empty()) write_tag("Rules", house, out);
  if (const std::string start = game.custom_start(); !start.empty()) {
    write_tag("SetUp", "1", out);
    write_tag("FEN", start, out);
  }
  const auto alike = [](char a, char b) { return lower(a) == lower(b); };
  for (const auto& tag : tags) {
    const auto same = [&](std::string_view name) { return std::ranges::equal(name, tag.first, alike); };
    if (std::ranges::none_of(written, same)) write_tag(tag.first, tag.second, out);
  }
  out += '\n';
}

std::string write_pgn(const Game& game, const Tags& tags, std::string_view result, Notation notation) {
  MoveText moves;
  const auto replay = game.at(0);
  for (const Turn turn : game.turns()) {
    moves.turn(*replay, turn, notation);
    replay->play(turn);
  }
  moves.word(result);
  std::string out;
  write_tags(game, tags, result, out);
  return out + moves.text() + "\n\n";
}

}  // namespace chesses
