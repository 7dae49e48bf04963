#include "chesses/table/autosave.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>

#include "chesses/base/files.h"
#include "chesses/base/text.h"
#include "chesses/table/luck.h"
#include "chesses/table/saved.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

namespace chesses {

std::string Autosave::path(std::string_view suffix) const {
  return cat(state_folder().string(), "/games/", name_, suffix);
}

bool Autosave::claim() {
  if (lock_) return true;
  Descriptor lock(open(path(".lock").c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600));
  // Where no lock can be made, nothing can be overwritten either.
  if (lock && flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
  lock_ = std::move(lock);
  return true;
}

std::string Autosave::save(const Table& table) {
  if (name_.empty()) name_ = cat(table.game().variant().name, '-', fresh_secret(8));
  if (!lock_) make_folder_for(path(""));
  if (!claim()) return "another program has taken this game";
  const std::error_code error = write_atomically(path(".pgn"), write_saved(table), private_file);
  return error ? error.message() : "";
}

void Autosave::discard() {
  for (const std::string_view suffix : {".pgn", ".lock"}) unlink(path(suffix).c_str());
  *this = Autosave();
}

Expected<Table> Autosave::load() const {
  try {
    Expected<Table> table = read_saved(bytes_of_file(path(".pgn")));
    if (!table) return Refusal{table.error().rule, cat(printable(path(".pgn")), ": ", table.error().message)};
    return table;
  } catch (const std::runtime_error& error) {
    return Refusal{"save.damaged", cat(printable(path(".pgn")), ": ", error.what())};
  }
}

std::vector<std::string> saved_games() {
  std::vector<std::tuple<time_t, long, std::string>> found;
  if (DIR* folder = opendir((state_folder() / "games").c_str())) {
    while (const dirent* entry = readdir(folder)) {
      const std::string_view file = entry->d_name;
      struct stat status {};
      if (file.ends_with(".pgn") && fstatat(dirfd(folder), entry->d_name, &status, 0) == 0)
        found.emplace_back(status.st_mtim.tv_sec, status.st_mtim.tv_nsec, file.substr(0, file.size() - 4));
    }
    closedir(folder);
  }
  std::ranges::sort(found, std::greater{});
  std::vector<std::string> names;
  for (const auto& [seconds, nanoseconds, name] : found)
    if (Autosave(name).claim()) names.push_back(name);
  return names;
}

}  // namespace chesses
