#include "chesses/record/game_file.h"

#include "chesses/record/reader.h"

namespace chesses::record {
namespace {

constexpr std::string_view cannot_change = "record.rewrite", utf8_mark = "\ufeff";

struct GameLines {
  GameMark mark;
  int64_t first, last;
};

int64_t last_line_of(const Record& record) {
  int64_t last = record.end.line;
  if (!record.tags.empty()) last = std::max(last, record.tags.back().at.line);
  if (record.items.empty()) return last;
  const Record::Item& item = record.items.back();
  return std::max<int64_t>(last, item.at.line + std::ranges::count(record[item.text], '\n'));
}

// None if the bytes are not text in an encoding that ASCII can be mixed with.
std::optional<std::vector<GameLines>> games_in(const std::string& bytes) {
  if (among('\0', bytes) || binary_format(bytes)) return {};
  std::vector<GameLines> games;
  try {
    Reader reader(bytes_of_text(bytes));
    for (Record record; reader.next(record);) {
      const int64_t first =
          record.items.empty() ? record.start.line : std::min(record.start.line, record.items[0].at.line);
      games.push_back({mark_of_game(record), first, last_line_of(record)});
    }
  } catch (const std::runtime_error&) {
    return {};
  }
  return games;
}

// Lines count from 1, and end as the reader's do: with LF, CR LF or CR.
size_t start_of_line(std::string_view bytes, int64_t line) {
  size_t at = bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0;
  for (; line > 1 && at < bytes.size(); --line) {
    at = std::min(bytes.find_first_of("\r\n", at), bytes.size() - 1);
    at += bytes.substr(at, 2) == "\r\n" ? 2 : 1;
  }
  return at;
}

std::string with_line_ends_of(std::string_view bytes, std::string_view text) {
  if (!contains(bytes, "\r\n")) return cat(text);
  std::string out;
  for (const char c : text) out += c == '\n' ? "\r\n" : cat(c);
  return out;
}

// `others` are the games that must be there beside the one at `place`.
Expected<ChangedFile> checked(std::string bytes, const std::vector<GameLines>& others, size_t place,
                              std::string_view pgn) {
  const Refusal unsafe{cannot_change,
                       "the file's games are not set apart clearly enough to change one alone"};
  std::optional<std::vector<GameLines>> games = games_in(bytes);
  const std::optional<std::vector<GameLines>> alone = games_in(cat(pgn));
  if (!games || !alone || alone->size() != 1 || games->size() != others.size() + 1) return unsafe;
  const GameMark mark = (*games)[place].mark;
  games->erase(games->begin() + int64_t(place));
  const auto digest = [](const GameLines& game) { return game.mark.digest; };
  if (mark.digest != digest(alone->front()) || !std::ranges::equal(*games, others, {}, digest, digest))
    return unsafe;
  return ChangedFile{std::move(bytes), mark};
}

// What the bytes lack to end with a blank line.
std::string_view missing_gap(std::string_view bytes) {
  if (bytes.empty() || bytes.ends_with("\n\n") || bytes.ends_with("\n\r\n")) return "";
  return bytes.ends_with('\n') ? "\n" : "\n\n";
}

Refusal not_plain_text() { return {cannot_change, "the file is compressed, binary or in UTF-16"}; }

}  // namespace

GameMark mark_of_game(const Record& record) {
  std::string all = record.result;
  for (const Record::Tag& tag : record.tags) all += cat('\n', record[tag.name], '\n', record[tag.value]);
  for (const Record::Item& item : record.items) all += cat('\n', number(item.kind), record[item.text]);
  return {record.index, std::hash<std::string>()(all)};
}

Expected<ChangedFile> with_game_replaced(const std::string& bytes, GameMark old, std::string_view pgn) {
  std::optional<std::vector<GameLines>> games = games_in(bytes);
  if (!games) return not_plain_text();
  const auto distance = [old](const GameLines& game) {
    return game.mark.digest == old.digest ? std::abs(game.mark.index - old.index) : INT64_MAX;
  };
  const auto found = std::ranges::min_element(*games, {}, distance);
  if (found == games->end() || found->mark.digest != old.digest)
    return Refusal{cannot_change, "the game has changed in the file since it was opened"};
  const size_t place = found - games->begin();
  std::string changed = bytes.substr(0, start_of_line(bytes, found->first));
  changed += with_line_ends_of(bytes, cat(trim(pgn), '\n'));
  changed += bytes.substr(start_of_line(bytes, found->last + 1));
  games->erase(found);
  return checked(std::move(changed), *games, place, pgn);
}

Expected<ChangedFile> with_game_added(const std::string& bytes, std::string_view pgn) {
  const std::optional<std::vector<GameLines>> games = games_in(bytes);
  if (!games) return not_plain_text();
  return checked(bytes + with_line_ends_of(bytes, cat(missing_gap(bytes), pgn)), *games, games->size(), pgn);
}

}  // namespace chesses::record
