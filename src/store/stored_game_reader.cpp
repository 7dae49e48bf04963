#include "store/stored_game_reader.h"

#include <set>

#include "chesses/base/text.h"
#include "chesses/book/openings.h"
#include "chesses/players/rating_dial.h"
#include "chesses/record/reader.h"

namespace chesses::store {
namespace {

std::optional<Seat> seat_of_user(const record::GameFacts& facts) {
  std::vector<Seat> seats;
  for (int i = 0; i < max_seats; ++i)
    if (facts.tag(seat_tag(*facts.variant, Seat(i))) == "human") seats.push_back(Seat(i));
  return seats.size() == 1 ? std::optional(seats[0]) : std::nullopt;
}

// A start that was drawn by lot has a FEN tag too, and the house rule that says which it is.
bool starts_from_set_position(const StoredGame& stored, const Game& game) {
  return stored.facts.tag("FEN") && began_from_set_position(game);
}

std::optional<LevelResult> level_result_in(const StoredGame& stored, const Game& game) {
  const Variant& variant = game.variant();
  std::vector<Seat> people;
  std::set<int> levels;
  for (int i = 0; i < max_seats; ++i) {
    const auto word = stored.facts.tag(seat_tag(variant, Seat(i)));
    if (!word) continue;
    if (word == "human")
      people.push_back(Seat(i));
    else if (const auto level = players::strength_named(*word))
      levels.insert(*level);
    else
      return {};
  }
  if (people.size() != 1 || levels.size() != 1 || starts_from_set_position(stored, game)) return {};
  const int level = *levels.begin();
  const std::optional<Seat> winner = variant.read_result(stored.result).winner;
  if (!winner) return LevelResult{level, LevelResult::Outcome::Drawn};
  return LevelResult{level, winner == people[0] ? LevelResult::Outcome::Won : LevelResult::Outcome::Lost};
}

}  // namespace

StoredGame StoredGameReader::read(const Path& file) {
  StoredGame stored{file.stem()};
  try {
    stored.damage = read_into(stored, file);
  } catch (const std::runtime_error& error) {
    stored.damage = error.what();
  }
  stored.facts.ok = !stored.damage;
  if (stored.damage) stored.damage = printable(cat(file.string(), ": ", *stored.damage));
  return stored;
}

std::optional<std::string> StoredGameReader::read_into(StoredGame& stored, const Path& file) {
  record::Reader reader(record::bytes_of_file(file));
  if (!reader.next(record_)) return "the file holds no game";
  record::GameFacts& facts = stored.facts;
  facts.tags = record::tags_of(record_);
  // An autosave's own tags hold its secrets.
  std::erase_if(facts.tags, [](const auto& tag) { return tag.first.starts_with("Save"); });
  const record::Ruling& ruling = replayer_.judge(record_);
  if (ruling.error) return cat("line ", ruling.error->at.line, ": ", ruling.error->refusal.message);
  if (record_.result.empty()) return "it is cut short";
  if (reader.next(record_)) return "the file holds more than one game";
  facts.variant = &game().variant();
  facts.plies = game().plies();
  if (const auto reason = facts.tag("Reason"))
    facts.reason = *reason;
  else if (ruling.ending)
    facts.reason = id_of(ruling.ending.reason);
  stored.result = ruling.recorded;
  const bool imported = facts.tag(imported_tag).has_value();
  stored.finished = stored.result != "*" || imported;
  if (stored.finished && !imported) stored.against_level = level_result_in(stored, game());
  stored.you = seat_of_user(facts);
  if (const book::Opening* const opening = book::opening_of(game())) stored.opening = opening->name;
  stored.identity = identity_of(game(), facts.tags);
  return {};
}

}  // namespace chesses::store
