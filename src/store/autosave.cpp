#include "chesses/store/autosave.h"

#include <fcntl.h>
#include <sys/file.h>

#include "chesses/base/text.h"
#include "chesses/store/saved.h"
#include "chesses/table/luck.h"

namespace chesses::store {
namespace {

// Where no lock can be made, nothing can be overwritten either, so that counts as free.
bool is_taken(const Descriptor& lock) {
  return lock && flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

Path saves_folder() { return state_folder() / "games"; }

Autosave Autosave::fresh(const Variant& variant) {
  return Autosave(cat(variant.name, '-', table::fresh_secret(8)));
}

Path Autosave::path(std::string_view suffix) const { return saves_folder() / cat(name_, suffix); }

bool Autosave::claim() {
  if (lock_) return true;
  Descriptor lock(open(path(".lock").c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600));
  if (is_taken(lock)) return false;
  lock_ = std::move(lock);
  return true;
}

std::error_code Autosave::save(const table::Table& table) {
  if (!lock_) {
    make_folder_for(path(".pgn"));
    remove_stale_drafts(saves_folder());
  }
  if (!claim()) return std::make_error_code(std::errc::device_or_resource_busy);
  return write_atomically(path(".pgn"), write_saved(table), private_file);
}

void Autosave::discard() {
  for (const std::string_view suffix : {".pgn", ".lock"}) unlink(path(suffix).c_str());
  lock_ = Descriptor();
}

Expected<table::Table> Autosave::load() const {
  const std::string file = path(".pgn");
  Expected<table::Table> table = read_saved(record::bytes_of_file(file));
  if (!table) return Refusal{table.error().rule, cat(printable(file), ": ", table.error().message)};
  return table;
}

std::vector<std::string> saved_games() {
  remove_stale_drafts(saves_folder());
  std::vector<std::string> names;
  for (const DatedFile& file : newest_first(saves_folder(), ".pgn")) {
    const Descriptor lock(open(Path(file.path).replace_extension(".lock").c_str(), O_RDONLY | O_CLOEXEC));
    if (!is_taken(lock)) names.push_back(file.path.stem());
  }
  return names;
}

}  // namespace chesses::store
