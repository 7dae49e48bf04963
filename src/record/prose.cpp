// Tells lines of turns from titles, headers, positions and advertising.
#include <algorithm>

#include "chesses/base/spelling.h"
#include "chesses/base/text.h"
#include "chesses/record/foreign.h"
#include "chesses/record/words.h"

namespace chesses::record {
namespace {

constexpr size_t line_sample = 200;  // of a line, to know what it is

// Whether any game can read the word, legal or not.
bool is_turn(std::string_view word) {
  thread_local std::vector<std::unique_ptr<Game>> games(variants().size());
  for (size_t i = 0; i < games.size(); ++i) {
    if (!games[i]) games[i] = std::move(*new_game({variants()[i]}));
    const auto turn =
        games[i]->read(variants()[i]->first_turn ? word.substr(0, variants()[i]->first_turn(word)) : word);
    if (turn || turn.error().rule != unreadable) return true;
  }
  return false;
}

// Short and with a digit in it, like "Nf9", "e44" or "Кf3"; or in Chinese, four characters around a
// direction.
bool resembles_turn(std::string_view word) {
  if (is_ascii(word) && word.size() <= 3) return true;
  const bool mixed = std::ranges::any_of(word, is_digit) && std::ranges::any_of(word, is_letter);
  if (mixed && characters(word) <= 8) return true;
  return characters(word) <= 5 &&
         (contains(word, "进") || contains(word, "進") || contains(word, "退") || contains(word, "平"));
}

bool is_alphabetic(std::string_view word) {
  return std::ranges::all_of(word, [](char c) { return is_letter(c) || c == '\'' || uint8_t(c) >= 0x80; });
}

// As in "Ann - Bob" or "Li v. Wu, 2019", however short the names.
bool names_two_players(std::string_view text) {
  const auto words = split(text, " \t,.");
  const auto is_a_move = [](std::string_view word) {
    return !is_alphabetic(word) && !is_number(word) && word != "-" && is_turn(word);
  };
  if (std::ranges::any_of(words, is_a_move)) return false;
  for (size_t i = 1; i + 1 < words.size(); ++i)
    if (is_listed(lower(words[i]), "- v vs") && is_alphabetic(words[0]) && is_alphabetic(words[i + 1]))
      return true;
  return false;
}

// A word of which a move could be made, as in "knight takes".
bool is_of_a_move(std::string_view word) {
  constexpr std::string_view vocabulary =
      "king queen rook bishop knight pawn general advisor elephant horse chariot cannon soldier takes "
      "captures check long short side kingside queenside castling";
  const std::string plain = lower(word);
  return is_listed(plain, vocabulary) || edit_distance(plain, "castles") <= 2;
}

// A direction and then a numeral, as every Chinese move has.
bool holds_chinese_move(std::string_view text) {
  constexpr std::u32string_view directions = U"进進退平", numerals = U"一二三四五六七八九123456789";
  for (char32_t before = 0; !text.empty();) {
    const char32_t c = take_character(text);
    if (directions.find(before) != directions.npos && numerals.find(c) != numerals.npos) return true;
    before = c;
  }
  return false;
}

enum class Reading : uint8_t { Prose, Doubtful, Moves, FirstMove };

// What a line's words are, leaving out its numbers.
struct Census {
  int words = 0, turns = 0, long_words = 0, numeric_moves = 0;
  bool numbered = false;
  bool opens_like_moves = false;
};

Reading reading_of(const Census& line, std::string_view text) {
  if (line.words == 0 && line.numeric_moves >= (line.numbered ? 1 : 2)) return Reading::Moves;
  if (2 * line.turns > line.words || (line.turns > 0 && line.long_words == 0)) return Reading::Moves;
  if (line.numbered && line.words == 0 && text.size() <= 4) return Reading::Moves;
  if (!line.numbered && line.turns == 0 && line.words > 1 && std::ranges::none_of(text, is_digit))
    return Reading::Prose;
  if (line.turns > 0 && 2 * line.turns == line.words) return Reading::Doubtful;
  const bool has_signs = line.numbered || line.turns > 0 || line.long_words == 0;
  return line.opens_like_moves && has_signs ? Reading::Doubtful : Reading::Prose;
}

Reading read_line(std::string_view line) {
  constexpr int telling_turns = 3;
  line = line.substr(0, line_sample);
  const std::string folded = fold(line.substr(0, line.find_first_of("{(#")));
  const std::string_view text = trim(folded);
  if (!result_of(text).empty()) return Reading::Moves;
  if (names_two_players(text)) return Reading::Prose;
  Census census;
  for (std::string_view word : split(text, " \t,;\"|")) {
    census.numbered |= census.words == 0 && move_number_length(word) > 0;
    word.remove_prefix(move_number_length(word));
    census.numeric_moves += is_numeric_move(word);
    if (is_number(word)) continue;
    const bool turn = is_turn(word);
    if (!turn && word.find_first_not_of("0123456789.-/=*_:") == word.npos) continue;
    if (++census.words == 1) {
      if (turn && census.numbered) return text.starts_with("1.") ? Reading::FirstMove : Reading::Moves;
      census.opens_like_moves = turn || census.numbered || resembles_turn(word);
    }
    census.turns += turn;
    census.long_words += !turn && !resembles_turn(word);
    if (census.turns == telling_turns && census.words == telling_turns) return Reading::Moves;
  }
  return reading_of(census, text);
}

}  // namespace

bool starts_another_game(std::string_view tag, std::string_view value, const Record& record) {
  if (tag == "FEN") return record.find(tag) && trim(record.tag(tag)) != trim(value);
  return (tag == "Event" || tag == "White") && record.find(tag);
}

bool holds_only_turns(std::string_view text, const PieceLetters* letters) {
  const std::string plain = fold(text.substr(0, std::min(text.find(' ', line_sample), text.size())));
  bool any = false;
  for (std::string_view word : split(plain, " \t,;")) {
    if (!result_of(word).empty()) {
      any = true;
      continue;
    }
    word.remove_prefix(move_number_length(word));
    while (take_glyph(word) != 0) continue;
    if (is_number(word)) continue;
    if (!is_turn(word) && !(letters && is_turn(in_english(word, *letters, *variants().front()))))
      return false;
    any = true;
  }
  return any;
}

std::string_view position_at_start(std::string_view line) {
  constexpr size_t longest_rank = 40;
  if (line.substr(0, longest_rank).find('/') == line.npos) return {};
  const auto ends_a_word = [](char c) { return c == ' ' || c == '\t' || uint8_t(c) >= 0x80; };
  const std::string_view board(line.begin(), std::ranges::find_if(line, ends_a_word));
  const auto slashes = std::ranges::count(board, '/');
  const auto made_of = [&](std::string_view set) { return board.find_first_not_of(set) == board.npos; };
  const bool has_many_ranks = slashes >= 6 && board.find_first_of(".:-") == board.npos;
  const bool is_banqi = slashes == 3 && made_of("KABRNCPkabrncpx12345678/");
  const bool is_aeroplane = board.starts_with("R:") && made_of("RYBG:hd0123456789,/");
  if (!has_many_ranks && !is_banqi && !is_aeroplane) return {};
  // The moves, a result or a comment may follow. A semicolon that ends a word is EPD's.
  if (const size_t end = line.find(';'); end != line.npos && line[end - 1] != ' ') return trim(line);
  for (const std::string_view word : split(line.substr(board.size()))) {
    const bool is_past = move_number_length(word) > 0 || !result_of(word).empty() || among(word[0], ";{#");
    if (is_past) return trim(line.substr(0, word.data() - line.data()));
  }
  return trim(line);
}

// A line in doubt is a title only if the game is plainly numbered from 1, or tagged, further down.
bool starts_with_title(std::string_view text) {
  for (int seen = 0; seen < 20 && !text.empty(); ++seen) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const Reading reading = trim(line).starts_with('[') ? Reading::FirstMove : read_line(line);
    if (seen == 0 && reading != Reading::Doubtful) return reading == Reading::Prose;
    if (reading >= Reading::Moves) return reading == Reading::FirstMove;
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return false;
}

// It must have more plain words than ones that could be moves, however badly written.
std::string_view remark_at_start(std::string_view line) {
  line = trim(line);
  const size_t start = line.find_first_not_of("-*=_ ");  // as in "-- adjourned --"
  if (start == line.npos || !is_alphabetic(line.substr(start, 1)) || line.find_first_of("{}") != line.npos)
    return {};
  const size_t last_word = line.find_last_of(" \t") + 1;
  if (!result_of(line.substr(last_word)).empty()) line = trim(line.substr(0, last_word));
  const std::string text = fold(line.substr(std::min(start, line.size()), line_sample));
  const auto words = split(text, " \t,;.!?\"()*");
  if (words.empty() || is_turn(words[0]) || holds_chinese_move(text)) return {};

  constexpr std::string_view small_words =
      "he she it we i his her was is had has in on of a an the not no so but and";
  const auto is_small = [&](std::string_view word) { return is_listed(lower(word), small_words); };
  const bool reads_as_a_sentence = std::ranges::count_if(words, is_small) > 1 && !is_of_a_move(words[0]);
  int plain = reads_as_a_sentence ? 1 : 0;
  int like_moves = 0;
  for (std::string_view word : words) {
    if (word.ends_with(':')) word.remove_suffix(1);
    const int shortest = is_ascii(word) && words.size() > 1 && !among('x', word) ? 4 : 5;
    plain += is_alphabetic(word) && characters(word) >= shortest && !is_of_a_move(word);
    like_moves += std::ranges::any_of(word, is_digit) && std::ranges::any_of(word, is_letter);
  }
  const bool opens_as_a_move = like_moves > 0 && (is_of_a_move(words[0]) || !is_alphabetic(words[0]));
  return plain > like_moves && !opens_as_a_move ? line : std::string_view();
}

bool is_like_a_title(std::string_view remark) {
  const std::string text = fold(remark.substr(0, line_sample));
  const auto words = split(text, " \t:.#");
  return names_two_players(text) || (words.size() > 1 && is_number(words[1]));
}

bool is_ruled(std::string_view line) {
  constexpr std::u32string_view strokes = U"-=*_~─━═—–＝＊•·", between = U" \t|+:";
  int length = 0;
  while (!line.empty()) {
    const char32_t c = take_character(line);
    if (strokes.find(c) != strokes.npos)
      ++length;
    else if (between.find(c) == between.npos)
      return false;
  }
  return length >= 3;
}

bool is_advertising(std::string_view line) {
  line = line.substr(0, 2 * line_sample);
  return line.starts_with("===") || ((contains(line, "://") || contains(line, "www.")) && !among('{', line) &&
                                     read_line(line) == Reading::Prose);
}

}  // namespace chesses::record
