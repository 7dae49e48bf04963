#include "chesses/base/time.h"
#include "chesses/cli/json.h"
#include "chesses/cli/output.h"
#include "chesses/cli/preferences.h"
#include "chesses/cli/reading.h"
#include "chesses/record/pipeline.h"
#include "chesses/ui/canvas.h"

namespace chesses {
namespace {

enum class Print : uint8_t { Summary, Board, Position, Moves, Record, None };

// What is the same for all the threads.
struct Job {
  Print print;
  bool json;
  Notation notation;
  Look look;
  Assumptions assumed;
  std::string file = {};
};

struct Totals {
  int64_t good = 0, bad = 0;
  int64_t batches = 0;
  Instant next_progress = now() + Millis(500);
};

std::string moves_text(const Game& game, Notation notation) {
  std::string out;
  const auto line = game.at(0);
  for (const Turn turn : game.turns()) {
    if (!out.empty()) out += ' ';
    line->write(turn, notation, out);
    line->play(turn);
  }
  return out + '\n';
}

std::string error_json(const Fault& error) {
  Json json;
  json.number("line", error.at.line).number("column", error.at.column).text("move", error.word);
  return json.text("rule", error.refusal.rule).text("message", error.refusal.message).object();
}

// Judges one thread's share of the games, and prints what they came to.
class Judge final : public RecordVisitor {
 public:
  Judge(const Job& job, Totals& totals) : job_(job), totals_(totals), replayer_(job.assumed) {}

  void visit(const Record& record) override {
    const Ruling& ruling = replayer_.judge(record);
    for (const Fault& warning : ruling.warnings) complain(record, warning, true);
    if (ruling.error) complain(record, *ruling.error, false);
    ++(ruling.error ? bad_ : good_);
    if (job_.print == Print::None) return;
    if (job_.json)
      out_ += json_line(record, ruling);
    else if (!ruling.error)
      out_ += describe(record, ruling);
  }

  void deliver() override {
    const std::string_view out = out_;
    size_t done = 0;
    for (const Complaint& complaint : complaints_) {
      print(out.substr(done, complaint.place - done));
      report(complaint.text);
      done = complaint.place;
    }
    print(out.substr(done));
    totals_.good += good_;
    totals_.bad += bad_;
    good_ = bad_ = 0;
    out_.clear();
    complaints_.clear();
    if (++totals_.batches % 64 != 0 || now() < totals_.next_progress) return;
    show_progress(cat(totals_.good + totals_.bad, " games, ", totals_.bad, " bad"));
    totals_.next_progress = now() + Millis(200);
  }

 private:
  struct Complaint {
    size_t place;  // in the output
    std::string text;
  };

  void complain(const Record& record, const Fault& fault, bool warning) {
    complaints_.push_back({out_.size(), fault_text(job_.file, record.index, fault, warning)});
  }

  std::string json_line(const Record& record, const Ruling& ruling) {
    Json json;
    json.text("file", job_.file).number("game", record.index).truth("ok", !ruling.error);
    if (ruling.error) return json.raw("error", error_json(*ruling.error)).line();
    json.state(replayer_.game()).number("plies", replayer_.game().plies()).text("recorded", ruling.recorded);
    if (job_.print != Print::Summary) json.text("text", describe(record, ruling));
    return json.line();
  }

  std::string describe(const Record& record, const Ruling& ruling) {
    const Game& game = replayer_.game();
    if (job_.print == Print::Moves) return moves_text(game, job_.notation);
    if (job_.print == Print::Board) return board_text(game, job_.look) + '\n';
    if (job_.print == Print::Position) return game.position() + '\n';
    if (job_.print == Print::Record) {
      std::string out;
      replayer_.write(record, out);
      return out;
    }
    const bool board_tells = ruling.ending || ruling.recorded == "*";
    return cat(printable(job_.file), ": game ", record.index, ": ok, ", game.variant().name, ", ",
               counted(game.plies(), "turn"), ", ",
               board_tells ? state_text(game) : ruling.recorded + " as recorded", '\n');
  }

  const Job& job_;
  Totals& totals_;
  Replayer replayer_;
  std::string out_;
  std::vector<Complaint> complaints_;
  int64_t good_ = 0, bad_ = 0;
};

struct Replay : Command {
  Print printed = Print::Summary;
  ReadingOptions reading;
  int threads = 1;
  bool view = false;
  Preferences given;

  void declare(Options& options) override {
    options.choice<Print>("print", "WHAT", printed, "summary board position moves record none",
                          "summary, board, position, moves, record or none");
    reading.declare(options);
    declare_threads(options, threads);
    options.flag("view", view, "Step through the games on screen");
    given.declare_opponent(options);
    given.look.declare(options);
  }

  int run() override {
    if (arguments.empty()) throw UsageError("replay needs a file, or - for standard input");
    if (view) return view_files(*this, reading, given);
    const Look look = printed == Print::Board ? given.look.look() : Look{};
    Job job{printed, common.json, common.notation(nullptr), look, reading.assumptions(common)};
    if (printed == Print::Record) job.assumed.rewrite = job.notation;
    Totals totals;
    bool all_read = true;
    for (const std::string& file : arguments) {
      job.file = file;
      const std::optional<std::string> failure =
          visit_records(bytes_of_file(file), {reading.encoding, reading.game, threads},
                        [&] { return std::make_unique<Judge>(job, totals); });
      if (!failure) continue;
      report(cat("chesses: ", file, ": ", *failure));
      all_read = false;
    }
    show_progress("");
    flush_output();
    const int64_t games = totals.good + totals.bad;
    if (arguments.size() > 1 || games > 1)
      report(cat(counted(games, "game"), ": ", totals.good, " good, ", totals.bad, " bad"));
    if (!all_read) return exit_usage;
    return totals.bad > 0 ? exit_illegal : 0;
  }
};

}  // namespace

extern const CommandSpec replay_command{"replay", "FILE", "Check, convert or view the games in files",
                                        "echo '1. f3 e5 2. g4 Qh4' | chesses replay --print record -",
                                        make_command<Replay>};

}  // namespace chesses
