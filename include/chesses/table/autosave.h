// One file for each unfinished game. A lock beside it keeps two programs from sharing one.
#pragma once

#include "chesses/base/descriptor.h"
#include "chesses/table/table.h"

namespace chesses {

class Autosave {
 public:
  // An empty name makes up a new one.
  explicit Autosave(std::string name = "") : name_(std::move(name)) {}

  // False if another program is playing this game.
  bool claim();
  // The reason for a failure, or nothing.
  std::string save(const Table& table);
  void discard();
  Expected<Table> load() const;
  const std::string& name() const { return name_; }

 private:
  std::string path(std::string_view suffix) const;

  std::string name_;
  Descriptor lock_;
};

// The names of the saved games that nobody is playing, newest first.
std::vector<std::string> saved_games();

}  // namespace chesses
