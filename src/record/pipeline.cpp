#include "chesses/record/pipeline.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "chesses/base/text.h"
#include "chesses/base/workers.h"
#include "chesses/record/reader.h"
#include "record/file_queue.h"

namespace chesses::record {
namespace {

constexpr size_t batch_records = 128, batch_bytes = 100'000;
constexpr int64_t large_input = 200;  // games; fewer are done before more threads would pay

// A batch of records that had each once held a huge game would take much memory.
bool is_bulky(const Record& record) { return record.items.capacity() + record.bytes() / 32 > 2'000; }

// What one thread reads at a time.
struct Batch {
  struct Failure {
    std::string_view file;
    std::string cause;
  };

  std::vector<Record> records;
  size_t size = 0;
  std::optional<Excerpt> excerpt = {};  // in place of records, until its thread has read it
  std::string_view excerpts_file = {};
  std::optional<Failure> failure = {};  // after the records
  bool paused = false;
};

// The wanted games of each file in turn.
class GameFeed {
 public:
  GameFeed(std::span<const std::string> files, const Visit& visit) : files_(files), visit_(visit) {}

  bool empty() const { return files_.empty(); }
  int passed_over() const { return files_.passed_over(); }

  void fill(Batch& batch, bool may_cut) {
    batch.size = 0;
    batch.failure.reset();
    batch.paused = false;
    batch.excerpt = may_cut && reader_ && !visit_.games ? reader_->cut_games() : std::nullopt;
    batch.excerpts_file = batch.excerpt ? files_.name() : "";
    if (batch.excerpt) return;
    size_t bytes = 0;
    while (!empty() && batch.size < std::min(batch.records.size(), batch_records) && bytes < batch_bytes) {
      Record& record = batch.records[batch.size];
      const bool taken = take(record, batch);
      batch.size += taken;
      bytes += record.bytes() + record.items.size();
      batch.paused = reader_ && reader_->paused();
      // A fault is reported before the game's remains, which may be endless, are skipped.
      if (batch.failure || batch.paused || (taken && record.fault)) break;
    }
  }

 private:
  // False if that gave no game that is wanted.
  bool take(Record& record, Batch& batch) {
    try {
      if (!reader_) reader_.emplace(files_.open(), visit_.encoding, visit_.assumed);
      if (!reader_->next(record)) {
        if (const std::optional<std::string> lack = shortfall()) batch.failure = {files_.name(), *lack};
        next_file();
        return false;
      }
    } catch (const std::runtime_error& error) {
      batch.failure = {files_.name(), error.what()};
      next_file();
      return false;
    }
    record.file = files_.name();
    read_ = record.index;
    if (!visit_.games) return true;
    if (record.index == visit_.games->last()) next_file();
    return visit_.games->has(record.index);
  }

  std::optional<std::string> shortfall() const {
    if (const auto missing = visit_.games ? visit_.games->missing_from(read_) : std::nullopt)
      return cat("there is no game ", *missing, ": the file has ", read_);
    if (read_ == 0) return "the file holds no game";
    return {};
  }

  void next_file() {
    reader_.reset();
    files_.pop();
    read_ = 0;
  }

  FileQueue files_;
  const Visit& visit_;
  std::optional<Reader> reader_;
  int64_t read_ = 0;
};

// Lets threads through one at a time, in the order of their tickets.
class Turnstile {
 public:
  void pass(int64_t ticket, const std::function<void()>& work) {
    std::unique_lock lock(mutex_);
    turn_.wait(lock, [&] { return passed_ == ticket || broken_; });
    if (!broken_) work();
    ++passed_;
    turn_.notify_all();
  }

  void break_open() {
    const std::scoped_lock lock(mutex_);
    broken_ = true;
    turn_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable turn_;
  int64_t passed_ = 0;
  bool broken_ = false;
};

class Pipeline {
 public:
  Pipeline(std::span<const std::string> files, const Visit& visit) : visit_(visit), feed_(files, visit) {}

  bool finished() const { return feed_.empty(); }
  int passed_over() const { return feed_.passed_over(); }

  // One record at a time stays in the processor's cache.
  void work_alone(RecordVisitor& visitor, int64_t most_games) {
    Batch batch{std::vector<Record>(1)};
    for (int64_t done = 0; done < most_games && !finished(); done += int64_t(batch.size)) {
      feed_.fill(batch, false);
      number(batch);
      if (batch.size > 0) visitor.visit(batch.records[0]);
      deliver(visitor, batch);
    }
  }

  // Threads take turns to fetch a batch, read and visit it side by side, and deliver in the order that they
  // fetched.
  void work_with_others(RecordVisitor& visitor) {
    Batch batch{std::vector<Record>(batch_records)};
    for (;;) {
      std::unique_lock reading(reading_);
      if (finished() || abandoned_) return;
      feed_.fill(batch, true);
      const int64_t ticket = taken_++;
      reading.unlock();

      if (batch.excerpt) read_excerpt(batch);
      numbering_.pass(ticket, [&] { number(batch); });
      for (Record& record : std::span(batch.records).first(batch.size)) {
        visitor.visit(record);
        if (is_bulky(record)) record = {};
      }
      delivering_.pass(ticket, [&] { deliver(visitor, batch); });
    }
  }

  void abandon() {
    abandoned_ = true;
    numbering_.break_open();
    delivering_.break_open();
  }

 private:
  void read_excerpt(Batch& batch) const {
    for (Reader reader(std::move(*batch.excerpt), visit_.assumed);; ++batch.size) {
      if (batch.size == batch.records.size()) batch.records.emplace_back();
      Record& record = batch.records[batch.size];
      if (!reader.next(record)) return;
      record.file = batch.excerpts_file;
    }
  }

  // A file's reader does not know how many games were in its excerpts.
  void number(Batch& batch) {
    if (visit_.games) return;
    for (Record& record : std::span(batch.records).first(batch.size)) {
      const bool opens_a_file = record.index == 1 && !batch.excerpt;
      last_number_ = opens_a_file ? 1 : last_number_ + 1;
      record.index = last_number_;
    }
  }

  void deliver(RecordVisitor& visitor, const Batch& batch) const {
    visitor.deliver();
    if (batch.failure && visit_.on_failure) visit_.on_failure(batch.failure->file, batch.failure->cause);
    if (batch.paused && visit_.on_pause) visit_.on_pause();
  }

  const Visit& visit_;
  GameFeed feed_;
  std::mutex reading_;
  Turnstile numbering_, delivering_;
  int64_t taken_ = 0, last_number_ = 0;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace

void visit_records(std::span<const std::string> files, const Visit& visit, const MakeVisitor& make_visitor) {
  Pipeline pipeline(files, visit);
  if (!visit.threads) pipeline.work_alone(*make_visitor(), large_input);
  const int threads = visit.threads.value_or(int(std::thread::hardware_concurrency()));
  if (threads > 1 && !pipeline.finished()) {
    run_on_threads(threads, [&] {
      try {
        pipeline.work_with_others(*make_visitor());
      } catch (...) {
        pipeline.abandon();
        throw;
      }
    });
  } else if (!pipeline.finished()) {
    pipeline.work_alone(*make_visitor(), INT64_MAX);
  }
  if (pipeline.passed_over() > 0 && visit.on_passed_over) visit.on_passed_over(pipeline.passed_over());
}

}  // namespace chesses::record
