// The file of --record. Each game keeps its own place there up to date, and leaves the rest alone.
#pragma once

#include "chesses/base/files.h"
#include "chesses/table/table.h"

namespace chesses::store {

class RecordFile {
 public:
  enum class Earlier : uint8_t { Keep, Replace };  // what the file held before the first write

  // A `notation` is one that was asked for by name.
  RecordFile(const Path& path, Earlier earlier, std::optional<Notation> notation = {});

  const Path& path() const { return path_; }
  std::string text_of(const table::Table& table) const { return table.record({}, notation_); }
  // Puts `text` in place of the game with the fingerprint, or else at the end.
  std::error_code write(const std::string& text, std::optional<uint64_t> replaced);
  // The fingerprint under which a resumed game stands there, if it does.
  std::optional<uint64_t> find(const table::Table& table) const;

 private:
  Path path_;
  Earlier earlier_;
  std::optional<Notation> notation_;
  std::string streamed_;  // what a pipe or a device was given, since it cannot be read back
};

}  // namespace chesses::store
