// What a file of the library, or an autosave, says of its game.
#pragma once

#include "chesses/record/replayer.h"
#include "chesses/store/library.h"

namespace chesses::store {

// Reads one file after another, and keeps its memory between them.
class StoredGameReader {
 public:
  StoredGame read(const Path& file);
  // Of the file last read, if that was sound.
  const Game& game() const { return replayer_.game(); }
  const record::GameTree& tree() const { return replayer_.tree(); }

 private:
  // Gives the damage, if there is any.
  std::optional<std::string> read_into(StoredGame& stored, const Path& file);

  record::Record record_;
  record::Replayer replayer_{{.keeps_annotations = true}};
};

}  // namespace chesses::store
