// Hands the records of a file to visitors on several threads, and keeps their results in the file's order.
#pragma once

#include <memory>

#include "chesses/record/input.h"
#include "chesses/record/record.h"

namespace chesses {

// Each thread has its own.
class RecordVisitor {
 public:
  virtual ~RecordVisitor() = default;
  // Runs side by side with the other visitors, so it keeps its results to itself.
  virtual void visit(const Record& record) = 0;
  // Gives out the results since the last call. Visitors take turns at this, in the order of the file.
  virtual void deliver() = 0;
};

struct Visit {
  std::optional<std::string> encoding = {};  // if it is not to be detected
  std::optional<int64_t> only_game = {};
  int threads = 1;
};

// Gives the reason if the file cannot be read, or lacks the games. Those before that point are delivered.
std::optional<std::string> visit_records(ByteSource source, const Visit& visit,
                                         const std::function<std::unique_ptr<RecordVisitor>()>& make_visitor);

}  // namespace chesses
