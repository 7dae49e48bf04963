#include <atomic>
#include <condition_variable>
#include <mutex>

#include "chesses/base/workers.h"
#include "chesses/cli/commands.h"
#include "chesses/cli/output.h"
#include "chesses/record/reader.h"
#include "chesses/table/luck.h"

namespace chesses {
namespace {

enum class Print : uint8_t { Summary, Board, Position, Moves, Record, None };

Print print_option(const Options& options) {
  const std::vector<std::string> names{"summary", "board", "position", "moves", "record", "none"};
  const auto found = std::ranges::find(names, options.text("print", "summary"));
  if (found == names.end())
    throw UsageError(cat("--print takes ", listed(names, "or"), ", not ", quote(options.text("print"))));
  return Print(found - names.begin());
}

// What some games came to. Each complaint keeps its place in the output.
struct Batch {
  std::string out;
  std::vector<std::pair<size_t, std::string>> complaints;
  int64_t good = 0, bad = 0;
};

class ReplayCommand {
 public:
  explicit ReplayCommand(const Options& options)
      : print_(print_option(options)),
        json_(options.has("json")),
        notation_(options.notation(nullptr)),
        threads_(options.threads()),
        only_(options.number<int64_t>("game", 1, INT64_MAX)),
        encoding_(options.text("encoding")),
        assumed_(assumptions_of(options)),
        look_(print_ == Print::Board ? look_for(display_of(options)) : Look{}) {
    if (print_ == Print::Record) assumed_.rewrite = notation_;
  }

  // Gives the reason if the file cannot be read. The games before that point have been reported by then.
  std::optional<std::string> replay(const std::string& file) {
    Reader reader(bytes_of_file(file), encoding_);
    read_ = taken_ = printed_ = 0;
    finished_ = abandoned_ = false;
    unreadable_.reset();
    run_on_threads(threads_, [&] {
      try {
        work(reader, file);
      } catch (...) {
        const std::scoped_lock lock(printing_);
        abandoned_ = true;
        turn_.notify_all();
        throw;
      }
    });
    if (unreadable_ || read_ >= only_.value_or(1)) return unreadable_;
    return only_ ? cat("there is no game ", *only_, ": the file has ", read_) : "the file holds no game";
  }

  int64_t good = 0, bad = 0;

 private:
  // Threads take turns to read a batch, replay it side by side, and print in the order that they read.
  void work(Reader& reader, const std::string& file) {
    Replayer replayer(assumed_);
    std::vector<Record> records(threads_ > 1 ? 128 : 1);
    for (Batch batch;; batch.out.clear(), batch.complaints.clear(), batch.good = batch.bad = 0) {
      std::unique_lock reading(reading_);
      if (finished_ || abandoned_) return;
      const size_t size = fill(reader, records);
      const int64_t ticket = taken_++;
      reading.unlock();
      for (Record& record : std::span(records).first(size)) {
        judge(replayer, record, file, batch);
        if (threads_ > 1 && record.items.capacity() + record.bytes() / 32 > 2'000) record = {};
      }
      std::unique_lock printing(printing_);
      turn_.wait(printing, [&] { return printed_ == ticket || abandoned_; });
      if (!abandoned_) deliver(batch);
      ++printed_;
      turn_.notify_all();
    }
  }

  size_t fill(Reader& reader, std::vector<Record>& records) {
    size_t size = 0;
    try {
      for (size_t bytes = 0; size < records.size() && bytes < 100'000 && !finished_;) {
        finished_ = !reader.next(records[size]);
        if (finished_ || (++read_ != only_ && only_)) continue;
        finished_ = only_.has_value();
        bytes += records[size].bytes() + records[size].items.size();
        if (records[size++].fault) break;
      }
    } catch (const std::runtime_error& error) {
      unreadable_ = error.what();
      finished_ = true;
    }
    return size;
  }

  void deliver(const Batch& batch) {
    size_t done = 0;
    for (const auto& [at, complaint] : batch.complaints) {
      print(std::string_view(batch.out).substr(done, at - done));
      report(complaint);
      done = at;
    }
    print(std::string_view(batch.out).substr(done));
    good += batch.good;
    bad += batch.bad;
    if (printed_ % 64 != 63 || now() < next_progress_) return;
    show_progress(cat(good + bad, " games, ", bad, " bad"));
    next_progress_ = now() + Millis(200);
  }

  void judge(Replayer& replayer, const Record& record, const std::string& file, Batch& batch) const {
    const Ruling& ruling = replayer.judge(record);
    ++(ruling.error ? batch.bad : batch.good);
    for (const Fault& warning : ruling.warnings)
      batch.complaints.emplace_back(batch.out.size(), fault_text(file, record.index, warning, true));
    if (ruling.error)
      batch.complaints.emplace_back(batch.out.size(), fault_text(file, record.index, *ruling.error, false));
    const std::string text = ruling.error || print_ == Print::None || (json_ && print_ == Print::Summary)
                                 ? ""
                                 : describe(replayer, record, ruling, file);
    if (!json_) batch.out += text;
    if (!json_ || print_ == Print::None) return;
    Json json;
    json.text("file", file).number("game", record.index).truth("ok", !ruling.error);
    if (const auto& error = ruling.error)
      json.raw("error", Json()
                            .number("line", error->at.line)
                            .number("column", error->at.column)
                            .text("move", error->word)
                            .text("rule", error->refusal.rule)
                            .text("message", error->refusal.message)
                            .object());
    else
      json.state(replayer.game()).number("plies", replayer.game().plies()).text("recorded", ruling.recorded);
    if (!text.empty()) json.text("text", text);
    batch.out += json.line();
  }

  std::string describe(Replayer& replayer, const Record& record, const Ruling& ruling,
                       const std::string& file) const {
    const Game& game = replayer.game();
    std::string out;
    if (print_ == Print::Record) {
      replayer.write(record, out);
    } else if (print_ == Print::Moves) {
      for (const auto line = game.at(0); const Turn turn : game.turns()) {
        line->write(turn, notation_, out += out.empty() ? "" : " ");
        line->play(turn);
      }
      out += '\n';
    } else if (print_ == Print::Summary) {
      out = cat(printable(file), ": game ", record.index, ": ok, ", game.variant().name, ", ",
                counted(game.plies(), "turn"), ", ",
                ruling.ending || ruling.recorded == "*" ? state_text(game) : ruling.recorded + " as recorded",
                '\n');
    } else {
      out = (print_ == Print::Board ? board_text(game, look_) : game.position()) + '\n';
    }
    return out;
  }

  const Print print_;
  const bool json_;
  const Notation notation_;
  const int threads_;
  const std::optional<int64_t> only_;
  const std::string encoding_;
  Assumptions assumed_;
  const Look look_;

  std::mutex reading_, printing_;
  std::condition_variable turn_;
  int64_t read_ = 0, taken_ = 0, printed_ = 0;
  bool finished_ = false;
  std::atomic<bool> abandoned_ = false;
  std::optional<std::string> unreadable_;
  Instant next_progress_ = now() + Millis(500);
};

}  // namespace

Assumptions assumptions_of(const Options& options) {
  if (options.has("variant")) options.game();  // a bad rule or position is wrong usage, not a bad game
  if (!options.has("variant") && (options.has("rule") || options.has("position"))) {
    Setup setup = options.setup();
    const auto fits = [&](const Variant* variant) {
      return bool(new_game({variant, setup.house, setup.position}));
    };
    if (std::ranges::none_of(variants(), fits)) options.game();
  }
  if (options.has("encoding")) Input(bytes_of_text(""), options.text("encoding"));
  return {.setup = options.setup(),
          .variant_given = options.has("variant"),
          .seed = options.seed(),
          .outcome = seeded_outcome,
          .last_ply = options.number("ply", 0, INT32_MAX).value_or(max_plies + 1)};
}

std::string fault_text(std::string_view file, int64_t game, const Fault& fault, bool warning) {
  const bool names_word = fault.move_number > 0 && fault.refusal.rule != unreadable;
  return cat(file, ':', fault.at.line, ':', fault.at.column, ": game ", game,
             fault.move_number > 0 ? cat(", move ", fault.move_number) : "", ": ", warning ? "warning: " : "",
             names_word ? quote(fault.word) + ": " : "", fault.refusal.message, " (", fault.refusal.rule,
             ')');
}

int replay_command(const Options& options) {
  if (options.arguments.empty()) throw UsageError("replay needs a file, or - for standard input");
  if (options.has("view")) return view_command(options);
  ReplayCommand replayer(options);
  bool unread = false;
  for (const std::string& file : options.arguments) {
    const std::optional<std::string> failure = replayer.replay(file);
    if (failure) report(cat("chesses: ", file, ": ", *failure));
    unread |= failure.has_value();
  }
  show_progress("");
  flush_output();
  if (options.arguments.size() > 1 || replayer.good + replayer.bad > 1)
    report(cat(counted(replayer.good + replayer.bad, "game"), ": ", replayer.good, " good, ", replayer.bad,
               " bad"));
  return unread ? exit_usage : replayer.bad > 0 ? exit_illegal : 0;
}

}  // namespace chesses
