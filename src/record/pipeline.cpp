#include "chesses/record/pipeline.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

#include "chesses/base/text.h"
#include "chesses/base/workers.h"
#include "chesses/record/reader.h"

namespace chesses {
namespace {

constexpr size_t batch_records = 128, batch_bytes = 100'000;

// A batch of records that had each once held a huge game would take much memory.
bool is_bulky(const Record& record) { return record.items.capacity() + record.bytes() / 32 > 2'000; }

class Pipeline {
 public:
  Pipeline(ByteSource source, const Visit& visit)
      : visit_(visit), reader_(std::move(source), visit.encoding) {}

  // Threads take turns to read a batch, visit it side by side, and deliver in the order that they read.
  void work(RecordVisitor& visitor) {
    const bool shared = visit_.threads > 1;
    std::vector<Record> records(shared ? batch_records : 1);
    for (;;) {
      std::unique_lock reading(reading_);
      if (finished_ || abandoned_) return;
      const size_t size = fill(records);
      const int64_t ticket = taken_++;
      reading.unlock();

      for (Record& record : std::span(records).first(size)) {
        visitor.visit(record);
        if (shared && is_bulky(record)) record = {};
      }

      std::unique_lock delivering(delivering_);
      turn_.wait(delivering, [&] { return delivered_ == ticket || abandoned_; });
      if (!abandoned_) visitor.deliver();
      ++delivered_;
      turn_.notify_all();
    }
  }

  void abandon() {
    const std::scoped_lock lock(delivering_);
    abandoned_ = true;
    turn_.notify_all();
  }

  std::optional<std::string> failure() const {
    if (unreadable_ || read_ >= visit_.only_game.value_or(1)) return unreadable_;
    if (visit_.only_game) return cat("there is no game ", *visit_.only_game, ": the file has ", read_);
    return "the file holds no game";
  }

 private:
  size_t fill(std::vector<Record>& records) {
    size_t size = 0, bytes = 0;
    try {
      while (size < records.size() && bytes < batch_bytes && !finished_) {
        Record& record = records[size];
        finished_ = !reader_.next(record);
        if (finished_) break;
        ++read_;
        if (visit_.only_game && read_ != visit_.only_game) continue;
        finished_ = visit_.only_game.has_value();
        bytes += record.bytes() + record.items.size();
        ++size;
        if (record.fault) break;  // it is reported before its remains, which may be endless, are skipped
      }
    } catch (const std::runtime_error& error) {
      unreadable_ = error.what();
      finished_ = true;
    }
    return size;
  }

  const Visit& visit_;
  Reader reader_;
  std::mutex reading_, delivering_;
  std::condition_variable turn_;
  int64_t read_ = 0, taken_ = 0, delivered_ = 0;
  bool finished_ = false;
  std::atomic<bool> abandoned_ = false;
  std::optional<std::string> unreadable_;
};

}  // namespace

std::optional<std::string> visit_records(
    ByteSource source, const Visit& visit,
    const std::function<std::unique_ptr<RecordVisitor>()>& make_visitor) {
  Pipeline pipeline(std::move(source), visit);
  run_on_threads(visit.threads, [&] {
    try {
      pipeline.work(*make_visitor());
    } catch (...) {
      pipeline.abandon();
      throw;
    }
  });
  return pipeline.failure();
}

}  // namespace chesses
