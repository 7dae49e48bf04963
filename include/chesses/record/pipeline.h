// Hands the records of files to visitors on several threads, and keeps their results in the files' order.
#pragma once

#include <memory>

#include "chesses/record/game_list.h"
#include "chesses/record/input.h"
#include "chesses/record/record.h"

namespace chesses::record {

struct Assumptions;

// Each thread has its own.
class RecordVisitor {
 public:
  virtual ~RecordVisitor() = default;
  // Runs side by side with the other visitors, so it keeps its results to itself.
  virtual void visit(const Record& record) = 0;
  // Gives out the results since the last call. Visitors take turns at this, in the order of the files.
  virtual void deliver() = 0;
};
using MakeVisitor = std::function<std::unique_ptr<RecordVisitor>()>;

struct Visit {
  std::optional<std::string> encoding = {};  // if it is not to be detected
  std::optional<GameList> games = {};
  std::optional<int> threads = 1;  // none for every core, once the input proves large
  const Assumptions* assumed = nullptr;
  // These two are called in turn with the deliveries.
  // A file cannot be read any further, or lacks the games.
  std::function<void(std::string_view file, const std::string& cause)> on_failure = {};
  // All that a live writer has sent is delivered.
  std::function<void()> on_pause = {};
  // At the end, if so many members of archives were not named as records are.
  std::function<void(int files)> on_passed_over = {};
};

// Compressed files are unpacked, archives are read as folders, and "-" is standard input. For folders, see
// record_files().
void visit_records(std::span<const std::string> files, const Visit& visit, const MakeVisitor& make_visitor);

}  // namespace chesses::record
