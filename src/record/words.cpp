#include "chesses/record/words.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/rules/game.h"

namespace chesses {
namespace {

using Meaning = std::pair<std::string_view, std::string_view>;

bool is_listed(std::string_view word, std::string_view list) {
  for (size_t at = 0; !word.empty() && (at = list.find(word, at)) != list.npos; ++at)
    if ((at == 0 || list[at - 1] == ' ') &&
        (at + word.size() == list.size() || list[at + word.size()] == ' '))
      return true;
  return false;
}

bool is_number(std::string_view word) { return std::ranges::all_of(word, is_digit); }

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

// Short and with a digit in it, like "Nf9" or "e44"; or in Chinese, four characters around a direction.
bool resembles_turn(std::string_view word) {
  if (is_ascii(word))
    return word.size() <= 3 ||
           (word.size() <= 8 && std::ranges::any_of(word, is_digit) && std::ranges::any_of(word, is_letter));
  return characters(word) <= 5 &&
         (contains(word, "进") || contains(word, "進") || contains(word, "退") || contains(word, "平"));
}

enum class Reading : uint8_t { Prose, Doubtful, Moves, FirstMove };

Reading read_line(std::string_view line) {
  const std::string text = fold(line.substr(0, std::min<size_t>(line.find_first_of("{(#"), 200)));
  int words = 0, turns = 0, long_words = 0;
  bool numbered = false, suspect = false;
  for (std::string_view word : split(text, " \t,;\"|")) {
    numbered |= words == 0 && move_number_length(word) > 0;
    if (words == 0 && !result_of(word).empty() && word.size() == trim(text).size()) return Reading::Moves;
    word.remove_prefix(move_number_length(word));
    if (is_number(word) || std::ranges::all_of(word, [](char c) { return among(c, "0123456789.-/=*_:"); })) {
      if (!is_turn(word) || is_number(word)) continue;
    }
    const bool turn = is_turn(word);
    if (words++ == 0 && turn && numbered)
      return trim(text).starts_with("1.") ? Reading::FirstMove : Reading::Moves;
    suspect |= words == 1 && (turn || numbered || resembles_turn(word));
    turns += turn;
    long_words += !turn && !resembles_turn(word);
  }
  if (2 * turns > words || (turns > 0 && long_words == 0) ||
      (numbered && trim(text).size() <= 4 && words == 0))
    return Reading::Moves;
  if (!numbered && turns == 0 && words > 1 && std::ranges::none_of(text, is_digit)) return Reading::Prose;
  return 2 * turns == words && turns > 0                         ? Reading::Doubtful
         : suspect && (numbered || turns > 0 || long_words == 0) ? Reading::Doubtful
                                                                 : Reading::Prose;
}

}  // namespace

size_t move_number_length(std::string_view word) {
  size_t length = 0;
  for (std::string_view rest = word; !rest.empty();) {
    const char32_t c = take_character(rest);
    if (c == '.' || c == U'．' || c == U'…' || c == U'、' || c == U'。')
      length = word.size() - rest.size();
    else if (length > 0 || !((c >= '0' && c <= '9') || (c >= U'０' && c <= U'９')))
      break;
  }
  // "23.2" is a soldier's move in WXF.
  const std::string_view rest = word.substr(length);
  return characters(rest) == 1 && is_number(fold(rest)) ? 0 : length;
}

std::string result_of(std::string_view word) {
  static constexpr Meaning results[] = {
      {"1-0 红胜 紅勝 红先胜 紅先勝 红方胜 紅方勝 黑负 黑負 黑先负 黑先負 先胜 先勝", "1-0"},
      {"0-1 黑胜 黑勝 黑先胜 黑先勝 黑方胜 黑方勝 红负 紅負 红先负 紅先負 先负 先負", "0-1"},
      {"1/2-1/2 1/2 0.5-0.5 1/2:1/2 和棋 和局 红先和 紅先和 黑先和 先和 和", "1/2-1/2"},
      {"* 未知", "*"}};
  const std::string plain = is_ascii(word) ? cat(word) : fold(word);
  for (const auto& [spellings, result] : results)
    if (is_listed(plain, spellings)) return cat(result);
  for (const Variant* variant : variants())
    if (const auto seat = plain.size() > 2 && is_lower(plain[0]) ? variant->seat_named(plain) : std::nullopt;
        seat && variant->result({"", seat}) == plain)
      return plain;
  return "";
}

size_t spaced_result_length(std::string_view text) {
  std::string_view rest = text.substr(0, std::min<size_t>(text.substr(0, 24).find('\n'), 24));
  const std::string_view first = take_word(rest), dash = take_word(rest), second = take_word(rest);
  if (second.empty() || fold(dash) != "-" || result_of(cat(first, '-', second)).empty()) return 0;
  return second.data() + second.size() - text.data();
}

size_t remark_length(std::string_view text) {
  if (!is_letter(text[0])) return 0;
  const std::string_view head = text.substr(0, 32);
  std::string_view rest = head.substr(0, head.find_first_of("\n.!,)"));
  std::string_view word = take_word(rest);
  if (is_listed(lower(word), "white black red")) word = take_word(rest);
  if (!is_listed(lower(word), "resigns resigned wins mate checkmate stalemate draw drawn")) return 0;
  if (const std::string_view next = take_word(rest); lower(next) == "agreed") word = next;
  const size_t length = word.data() + word.size() - text.data();
  return std::min(head.find_first_not_of(".!", length), head.size());
}

bool is_split_knight_move(std::string_view text) {
  if (!text.starts_with("N ")) return false;
  text = trim(text.substr(1, 16));
  text.remove_prefix(text.starts_with('x'));
  return text.size() >= 2 && among(text[0], "abcdefgh") && is_digit(text[1]);
}

int take_glyph(std::string_view& word) {
  static constexpr std::pair<std::string_view, int> glyphs[] = {
      {"!!", 3},   {"??", 4},   {"!?", 5},  {"?!", 6},  {"!", 1},    {"?", 2},   {"‼", 3},    {"⁇", 4},
      {"⁉", 5},    {"⁈", 6},    {"！", 1},  {"？", 2},  {"□", 7},    {"∞", 13},  {"+/=", 14}, {"+=", 14},
      {"⩲", 14},   {"=/+", 15}, {"=+", 15}, {"⩱", 15},  {"+/-", 16}, {"±", 16},  {"-/+", 17}, {"∓", 17},
      {"+--", 20}, {"--+", 21}, {"+-", 18}, {"+−", 18}, {"+–", 18},  {"-+", 19}, {"−+", 19},  {"–+", 19},
      {"⨀", 22},   {"↑", 36},   {"→", 40},  {"⇆", 132}};
  static constexpr std::pair<std::string_view, int> whole_words[] = {
      {"=", 10}, {"~", 13}, {"N", 146}, {"TN", 146}};
  for (const auto& [symbol, glyph] : whole_words)
    if (word == symbol) {
      word = {};
      return glyph;
    }
  for (const auto& [symbol, glyph] : glyphs)
    if (word.ends_with(symbol)) {
      word.remove_suffix(symbol.size());
      return glyph;
    }
  return 0;
}

bool is_null_move(std::string_view word) { return is_listed(fold(word), "-- Z0 0000 @@@@ pass null"); }

std::vector<std::string> turn_words(const std::vector<std::string>& arguments) {
  std::string text = fold(join(arguments, " "));
  std::vector<std::string> words;
  const auto all = split(text, " \t\r\n,");
  for (const std::string_view& given : all) {
    std::string_view word = given;
    // A number alone counts moves, unless it is last: then it may be a turn that lacks only its roll.
    if ((is_number(word) && &given != &all.back()) || word == "e.p." ||
        (&given == &all.back() && !result_of(word).empty()))
      continue;
    while (word.remove_prefix(move_number_length(word)), !word.empty()) {
      size_t length = word.size();
      for (const Variant* variant : variants())
        length = variant->first_turn ? std::min(length, variant->first_turn(word)) : length;
      words.emplace_back(word.substr(0, length));
      word.remove_prefix(length);
    }
  }
  return words;
}

std::optional<std::pair<std::string_view, std::string>> header_of(std::string_view line) {
  static constexpr Meaning headers[] = {{"RED 红方 紅方 红方名称 紅方名稱", "Red"},
                                        {"BLACK 黑方 黑方名称 黑方名稱", "Black"},
                                        {"EVENT 赛事 賽事 比赛 比賽 比赛名称", "Event"},
                                        {"DATE 日期 比赛日期", "Date"},
                                        {"SITE 地点 地點 比赛地点", "Site"},
                                        {"ROUND 轮次 輪次", "Round"},
                                        {"RESULT 结果 結果 棋局结果", "Result"},
                                        {"FEN 局面", "FEN"},
                                        {"FORMAT", "Format"},
                                        {"标题 標題", "Title"},
                                        {"开局 開局", "Opening"}};
  const std::string text = fold(line);
  const size_t end = std::min(text.find_first_of(" \t:"), text.size());
  std::string_view value = trim(std::string_view(text).substr(end));
  if (value.starts_with(':')) value.remove_prefix(1);
  value = trim(value.substr(0, value.find(';')));
  for (const auto& [spellings, tag] : headers)
    if (is_listed(text.substr(0, end), spellings))
      return std::pair(tag, cat(is_listed(value, headers[1].first) ? "" : value));
  return {};
}

// A line in doubt is a title only if the game is plainly numbered from 1, or tagged, further down.
bool starts_with_title(std::string_view text) {
  for (int seen = 0; seen < 20 && !text.empty(); ++seen) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const Reading reading = trim(line).starts_with('[') ? Reading::FirstMove : read_line(line);
    if (seen == 0 ? reading != Reading::Doubtful : reading >= Reading::Moves)
      return reading == (seen == 0 ? Reading::Prose : Reading::FirstMove);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return false;
}

bool is_advertising(std::string_view line) {
  return line.starts_with("===") || ((contains(line, "://") || contains(line, "www.")) && !among('{', line) &&
                                     read_line(line) == Reading::Prose);
}

}  // namespace chesses
