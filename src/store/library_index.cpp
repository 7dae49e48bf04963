#include "store/library_index.h"

#include "chesses/store/user_database.h"

namespace chesses::store {
namespace {

constexpr size_t small_library = 50;  // is read as fast as its index
constexpr int nobody = -1;

int64_t stamp_of(const DatedFile& file) { return file.written.time_since_epoch().count(); }

// A line for each, whose first word is its name.
std::string tag_lines(const record::Tags& tags) {
  std::string text;
  for (const auto& [name, value] : tags)
    text += cat(name, ' ', among('\n', value) ? printable(value) : value, '\n');
  return text;
}

record::Tags tags_in_lines(std::string_view text) {
  record::Tags tags;
  tags.reserve(std::ranges::count(text, '\n'));
  for (size_t end = 0; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1)) {
    const size_t blank = std::min(text.find(' '), end - 1);
    tags.emplace_back(text.substr(0, blank), text.substr(blank + 1, end - blank - 1));
  }
  return tags;
}

std::optional<StoredGame> indexed_game(const Rows& row) {
  const std::string name = row.text(2);
  const auto variant = std::ranges::find(variants(), name, &Variant::name);
  if (variant == variants().end()) return {};
  StoredGame game{
      row.text(0), {tags_in_lines(row.text(11)), *variant, int(row.integer(3))}, row.text(5), true};
  if (!row.text(4).empty()) game.facts.reason = row.text(4);
  if (row.integer(6) != nobody)
    game.against_level = LevelResult{int(row.integer(6)), LevelResult::Outcome(row.integer(7))};
  if (row.integer(8) != nobody) game.you = Seat(row.integer(8));
  game.opening = row.text(9);
  game.identity = uint64_t(row.integer(10));
  return game;
}

}  // namespace

LibraryIndex::LibraryIndex(size_t files) {
  if (files <= small_library) return;
  try {
    database_.emplace(open_user_database());
    known_.reserve(files);
    for (Rows row = database_->query("SELECT * FROM library_index"); row.next();)
      if (std::optional<StoredGame> game = indexed_game(row))
        known_.emplace(row.text(0), Entry{row.integer(1), std::move(*game)});
  } catch (const DatabaseError&) {
    database_.reset();
  }
}

std::optional<StoredGame> LibraryIndex::take(const DatedFile& file) {
  const auto found = known_.find(file.path.stem());
  if (found == known_.end() || found->second.written != stamp_of(file)) return {};
  return std::move(found->second.game);
}

void LibraryIndex::add(const DatedFile& file, const StoredGame& game) {
  if (database_) added_.push_back({stamp_of(file), game});
}

void LibraryIndex::save() {
  if (added_.empty()) return;
  try {
    database_->begin();
    for (const auto& [written, game] : added_)
      database_->run(
          "INSERT OR REPLACE INTO library_index VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          {game.id, written, game.facts.variant->name, game.facts.plies, game.facts.reason.value_or(""),
           game.result, game.against_level ? game.against_level->level : nobody,
           game.against_level ? number(game.against_level->outcome) : nobody,
           game.you ? number(*game.you) : nobody, game.opening, game.identity, tag_lines(game.facts.tags)});
    database_->commit();
  } catch (const DatabaseError&) {
    database_.reset();
  }
}

std::unordered_map<std::string, StoredGame> indexed_level_results() {
  std::unordered_map<std::string, StoredGame> games;
  if (!has_user_database()) return games;
  try {
    Database database = open_user_database();
    for (Rows row = database.query("SELECT game, variant, level, challenge FROM library_index");
         row.next();) {
      StoredGame& game = games[row.text(0)];
      if (row.integer(2) == nobody) continue;
      const Expected<const Variant*> variant = find_variant(row.text(1));
      if (!variant) continue;
      game.facts.variant = *variant;
      game.against_level = LevelResult{int(row.integer(2)), LevelResult::Outcome(row.integer(3))};
    }
  } catch (const DatabaseError&) {
    games.clear();
  }
  return games;
}

}  // namespace chesses::store
