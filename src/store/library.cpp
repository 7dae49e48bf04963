#include "chesses/store/library.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/players/rating_dial.h"
#include "chesses/record/reader.h"
#include "chesses/store/autosave.h"
#include "chesses/store/fingerprint.h"
#include "chesses/store/user_database.h"
#include "store/library_index.h"
#include "store/stored_game_reader.h"

namespace chesses::store {
namespace {

namespace fs = std::filesystem;

bool file_exists(const Path& file) {
  std::error_code ignored;
  return fs::exists(file, ignored);
}

Path file_of(const Path& folder, const std::string& id) { return folder / (id + ".pgn"); }
bool is_in(const Path& folder, const std::string& id) {
  return !contains(id, "/") && file_exists(file_of(folder, id));
}
Refusal no_such_game(const std::string& id) {
  return {"library.unknown", cat("no game has the id ", quote(id), "; chesses games lists them")};
}

// Once this exists, last.pgn is only a copy of a game that the library has had.
Path taken_in_mark() { return state_folder() / "last.taken"; }

// Before there was a library, last.pgn was a finished game's only home.
std::error_code take_in_last_game() {
  std::error_code error;
  if (file_exists(taken_in_mark()) || !fs::is_regular_file(last_game_path(), error)) return {};
  std::string text;
  const fs::file_time_type written = fs::last_write_time(last_game_path(), error);
  error = read_file(last_game_path(), text);
  // Another program may have made the mark meanwhile, and then written its own game there.
  if (error || trim(text).empty() || file_exists(taken_in_mark())) return error;
  const Variant* const variant = StoredGameReader().read(last_game_path()).facts.variant;
  const Path file = file_of(library_folder(), id_from(variant ? *variant : *variants().front(), text));
  make_folder_for(file);
  error = write_atomically(file, text, private_file);
  if (error) return error;
  fs::last_write_time(file, written, error);
  return write_atomically(taken_in_mark(), "", private_file);
}

Ending ending_of(const StoredGame& stored, const Game& game) {
  const Variant& variant = game.variant();
  Ending ending = table::read_verdict(variant, stored.facts.reason.value_or(""));
  if (ending) ending.winner = variant.read_result(stored.result).winner;
  return ending;
}

}  // namespace

bool began_from_set_position(const Game& game) {
  const auto usual = new_game({&game.variant(), game.house().text()});
  return !usual || (*usual)->position() != game.at(0)->position();
}

std::string seat_tag(const Variant& variant, Seat seat) { return cat(variant.seat_name(seat), "Seat"); }

Path library_folder() { return data_folder() / "library"; }
Path last_game_path() { return state_folder() / "last.pgn"; }

std::string id_from(const Variant& variant, std::string_view text) {
  std::array<char, 8> digits{};
  const uint64_t eight_digits = 1ULL << 35 | fingerprint(text) >> 24;
  std::to_chars(digits.begin(), digits.end(), eight_digits, 32);
  return cat(variant.name, '-', std::string_view(digits.data(), digits.size()));
}

std::error_code add_to_library(const table::Table& table, const std::string& id) {
  const Game& game = table.game();
  record::Tags tags;
  const auto is_here = [&](Seat seat) { return table.settings.occupants[seat].local(); };
  if (!std::ranges::all_of(table.seats(), is_here))
    for (const Seat seat : table.seats()) {
      const table::Occupant& occupant = table.settings.occupants[seat];
      // An engine's command is no part of a game that may be passed on.
      const bool other = occupant.computer() && !players::strength_named(occupant.player);
      tags.emplace_back(seat_tag(game.variant(), seat), other ? "other" : occupant.word());
    }
  const Path file = file_of(library_folder(), id);
  make_folder_for(file);
  remove_stale_drafts(library_folder());
  return write_atomically(file, table.record(tags), private_file);
}

std::error_code remove_from_library(const std::string& id) {
  std::error_code error, ignored;
  fs::remove(file_of(library_folder(), id), error);
  if (error) return error;
  fs::remove(puzzles_file(id), ignored);
  try {
    if (has_user_database()) forget_game(id);
  } catch (const DatabaseError&) {
    // The game is gone all the same.
  }
  return {};
}

std::error_code write_last_game(std::string_view record) {
  if (const std::error_code error = take_in_last_game()) return error;
  make_folder_for(last_game_path());
  remove_stale_drafts(state_folder());
  if (!file_exists(taken_in_mark()))
    if (const std::error_code error = write_atomically(taken_in_mark(), "", private_file)) return error;
  return write_atomically(last_game_path(), record, private_file);
}

std::string StoredGame::players() const {
  std::vector<std::string> names;
  for (const std::string_view seat : split(facts.variant ? facts.variant->seats : ""))
    if (const auto name = facts.tag(seat)) names.push_back(printable(name == "?" ? seat : *name));
  return join(names, " - ");
}

std::vector<StoredGame> stored_games(const std::atomic<bool>* stop) {
  take_in_last_game();
  std::vector<DatedFile> files = newest_first(library_folder(), ".pgn");
  const auto kept = std::ssize(files);
  // A kill can leave a finished game in both places.
  for (const DatedFile& save : newest_first(saves_folder(), ".pgn"))
    if (!is_in(library_folder(), save.path.stem())) files.push_back(save);
  std::ranges::inplace_merge(files, files.begin() + kept, std::greater{}, &DatedFile::written);
  StoredGameReader reader;
  std::vector<StoredGame> games;
  LibraryIndex index(files.size());
  for (const DatedFile& file : files) {
    if (stop && *stop) break;
    if (std::optional<StoredGame> known = index.take(file)) {
      games.push_back(std::move(*known));
      continue;
    }
    games.push_back(reader.read(file.path));
    if (games.back().finished && !games.back().damage) index.add(file, games.back());
  }
  index.save();
  return games;
}

Expected<table::Table> open_stored_game(const std::string& id) {
  if (!is_in(library_folder(), id)) {
    if (!is_in(saves_folder(), id)) return no_such_game(id);
    return Autosave(id).load();
  }
  return open_finished_game(file_of(library_folder(), id));
}

Expected<table::Table> open_finished_game(const Path& file) {
  StoredGameReader reader;
  const StoredGame stored = reader.read(file);
  if (stored.damage) return Refusal{"library.damaged", *stored.damage};
  const Game& game = reader.game();
  table::Table table({.date = printable(stored.facts.tag("Date").value_or(""))}, game);
  for (const Seat seat : table.seats()) {
    table::Occupant& occupant = table.settings.occupants[seat];
    const std::string_view word = stored.facts.tag(seat_tag(game.variant(), seat)).value_or("human");
    occupant = table::Occupant::from_word(word == "human" || players::strength_named(word) ? word : "remote");
    const std::string_view name = stored.facts.tag(game.variant().seat_name(seat)).value_or("?");
    if (name != "?") occupant.name = printable(name);
  }
  table.note_times(reader.tree());
  if (!table.ending()) table.verdict = ending_of(stored, game);
  return table;
}

Expected<record::RecordedGame> open_stored_record(const std::string& id) {
  if (!is_in(library_folder(), id)) return no_such_game(id);
  StoredGameReader reader;
  const StoredGame stored = reader.read(file_of(library_folder(), id));
  if (stored.damage) return Refusal{"library.damaged", *stored.damage};
  return record::RecordedGame{reader.game().setup(), stored.facts.tags, reader.tree(), stored.result};
}

void visit_library(const std::function<void(const Game&, std::string_view result)>& visit,
                   const std::atomic<bool>& stop) {
  StoredGameReader reader;
  for (const DatedFile& file : newest_first(library_folder(), ".pgn")) {
    if (stop) return;
    const StoredGame stored = reader.read(file.path);
    if (!stored.damage) visit(reader.game(), stored.result);
  }
}

uint64_t identity_of(const Game& game, const record::Tags& tags) {
  const auto line = game.at(0);
  std::string text = cat(game.variant().name, ' ', game.house().text(), ' ', line->position());
  for (const Turn turn : game.turns()) {
    line->write(turn, Notation::Coord, text);
    line->play(turn);
  }
  const record::GameFacts facts{tags};
  const std::string telling = cat(game.variant().seats, " Date Round UTCTime EndTime");
  for (const std::string_view name : split(telling))
    if (const std::string_view value = facts.tag(name).value_or("?"); !value.starts_with('?'))
      text += cat('\n', value);
  return fingerprint(text);
}

Expected<std::string> stored_record(const std::string& id) {
  if (!is_in(library_folder(), id)) {
    const Expected<table::Table> table = open_stored_game(id);
    if (!table) return table.error();
    return table->record();
  }
  const Path file = file_of(library_folder(), id);
  if (const auto damage = StoredGameReader().read(file).damage) return Refusal{"library.damaged", *damage};
  std::string lines;
  for (const std::string& line :
       record::read_lines(record::bytes_of_file(file), 2 * size_t{record::limit::record_text}))
    lines += printable(line) + '\n';
  return lines;
}

Path puzzles_file(const std::string& id) { return state_folder() / "puzzles" / id; }

MaybeRefusal delete_stored_game(const std::string& id) {
  const bool saved = is_in(saves_folder(), id), kept = is_in(library_folder(), id);
  if (!saved && !kept) return no_such_game(id);
  Autosave autosave(id);
  if (saved && !autosave.claim())
    return Refusal{"save.busy", cat(quote(id), " is being played in another terminal")};
  std::error_code error;
  if (kept) error = remove_from_library(id);
  if (saved && !error) fs::remove(file_of(saves_folder(), id), error);
  if (error) return Refusal{"library.delete", cat("cannot delete ", quote(id), ": ", error.message())};
  if (saved) autosave.discard();
  return {};
}

}  // namespace chesses::store
