// Remembers what each file of a large library holds, so that listing it replays no game twice.
#pragma once

#include <unordered_map>

#include "chesses/store/database.h"
#include "chesses/store/library.h"

namespace chesses::store {

// The files are the truth. Should the database fail, they are only read again.
class LibraryIndex {
 public:
  explicit LibraryIndex(size_t files);

  // Unless the file has been written since.
  std::optional<StoredGame> take(const DatedFile& file);
  void add(const DatedFile& file, const StoredGame& game);
  void save();

 private:
  struct Entry {
    int64_t written;
    StoredGame game;
  };

  std::optional<Database> database_;
  std::unordered_map<std::string, Entry> known_;
  std::vector<Entry> added_;
};

// By id, with only the variant and the result against a level of each game. Nothing says whether its file has
// changed.
std::unordered_map<std::string, StoredGame> indexed_level_results();

}  // namespace chesses::store
