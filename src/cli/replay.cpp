#include <unistd.h>

#include "chesses/base/time.h"
#include "chesses/record/opening_tagger.h"
#include "chesses/record/seen_games.h"
#include "chesses/record/unseen_tags.h"
#include "cli/editing.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/preferences.h"
#include "cli/printing.h"
#include "cli/reading.h"
#include "cli/repairs.h"
#include "cli/standings.h"
#include "cli/stats.h"

namespace chesses::cli {
namespace {

// All that has been delivered, by any thread.
struct Totals {
  explicit Totals(const record::Query& query) : unseen(query) {}

  record::UnseenTags unseen;
  int64_t good = 0, bad = 0;
  record::SeenGames seen;
  Stats stats;
  Standings standings;
  int64_t batches = 0;
  Instant next_progress = now() + Millis(500);

  void show_if_due() {
    if (++batches % 64 != 0 || now() < next_progress) return;
    show_progress(cat(good + bad, " games, ", bad, " bad"));
    next_progress = now() + Millis(200);
  }
};

// Judges one thread's share of the games, and prints what they came to.
class Judge final : public record::RecordVisitor {
 public:
  Judge(const ReadingOptions& reading, const record::Assumptions& assumed, const Printer& printer,
        Totals& totals)
      : unique_(reading.query.unique), printer_(printer), totals_(totals), filter_(reading.query, assumed) {
    if (reading.openings) tagger_.emplace(assumed);
  }

  void visit(const record::Record& read) override {
    const record::Record& record = tagger_ ? tagger_->tagged(read) : read;
    totals_.unseen.look_at(record);
    const record::Ruling* const ruling = filter_.judge_if_wanted(record);
    if (!ruling) return;
    const std::optional<Key> identity = unique_ ? filter_.identity(record, *ruling) : std::nullopt;
    if (identity && totals_.seen.contains(*identity)) return;
    Judged& judged = judged_.emplace_back();
    judged.good = !ruling->error;
    judged.identity = identity;
    for (const record::Fault& warning : ruling->warnings)
      judged.complaints.push_back(fault_text(record.file, record.index, warning, true));
    std::vector<record::Repair> repairs;
    if (ruling->error) repairs = complain(record, *ruling, judged.complaints);
    if (judged.good && printer_.what == Print::Stats)
      judged.entry.emplace(filter_.replayer().game(), *ruling, filter_.reached(), printer_.notation);
    if (judged.good && printer_.what == Print::Standings)
      judged.scores = Standings::entry_of(record, *ruling, filter_.replayer().game());
    judged.start = out_.size();
    printer_.add(record, *ruling, filter_.writer(record), repairs, out_);
    judged.size = out_.size() - judged.start;
  }

  // Of two like games that threads hold at once, only here is it known which came first.
  void deliver() override {
    for (const Judged& judged : judged_) {
      if (judged.identity && !totals_.seen.insert(*judged.identity)) continue;
      for (const std::string& complaint : judged.complaints) report(complaint);
      print(std::string_view(out_).substr(judged.start, judged.size));
      ++(judged.good ? totals_.good : totals_.bad);
      if (judged.entry) totals_.stats.add(*judged.entry);
      if (judged.scores) totals_.standings.add(*judged.scores);
    }
    judged_.clear();
    out_.clear();
    totals_.show_if_due();
  }

 private:
  struct Judged {
    bool good;
    std::optional<Key> identity;
    std::vector<std::string> complaints;
    std::optional<Stats::Entry> entry;
    std::optional<Standings::Entry> scores;
    size_t start, size;  // of its output
  };

  // Gives any repairs that it named.
  std::vector<record::Repair> complain(const record::Record& record, const record::Ruling& ruling,
                                       std::vector<std::string>& lines) {
    lines.push_back(fault_text(record.file, record.index, *ruling.error, false));
    const bool at_a_turn =
        ruling.error->move_number > 0 && !ruling.error->refusal.rule.starts_with("record.");
    if (!printer_.repairs) {
      if (at_a_turn && at_terminal_) lines.back() += "; the mistake may lie earlier: try --repair";
      return {};
    }
    std::vector<record::Repair> repairs = repairs_for(record, ruling, filter_.replayer());
    if (at_a_turn || !repairs.empty()) std::ranges::move(repairs_lines(repairs), std::back_inserter(lines));
    return repairs;
  }

  const bool at_terminal_ = isatty(STDERR_FILENO);
  bool unique_;
  const Printer& printer_;
  Totals& totals_;
  record::GameFilter filter_;
  std::optional<record::OpeningTagger> tagger_;
  std::vector<Judged> judged_;
  std::string out_;
};

struct Replay : Command {
  Print printed = Print::Summary;
  ReadingOptions reading;
  EditingOptions editing;
  std::optional<int> threads;
  bool csv = false, svg = false, repair = false, view = false;
  Preferences given;

  void declare(Options& options) override {
    options.choice<Print>("print", "WHAT", printed,
                          "summary board position moves record plies stats standings none",
                          "summary, board, position, moves, record, plies, stats, standings or none");
    options.flag("csv", csv, "Print the summary, the plies or the standings as CSV");
    options.flag("svg", svg, "Print each board as an SVG picture");
    options.flag("repair", repair, "Suggest how each bad game's turns could be mended");
    editing.declare(options);
    reading.declare(options);
    reading.declare_query(options);
    options.number("threads", "N", threads, 1, 256, "How many threads work; for large input, one a core");
    options.flag("view", view, "Step through the games on screen");
    given.declare_opponent(options);
    given.look.declare(options);
  }

  int run() override {
    if (arguments.empty()) throw UsageError("replay needs a file, or - for standard input");
    if (!editing.empty() && printed != Print::Record)
      throw UsageError("--strip and --set are for --print record");
    if (view) return view_files(*this, reading, given);
    if (svg && printed != Print::Board) throw UsageError("--svg is for --print board");
    Printer printer{printed, form(), common.notation(nullptr), {}, svg, repair};
    if (printed == Print::Board) printer.look = svg ? given.look.picture_look() : given.look.look();
    record::Assumptions assumed = reading.assumptions(common);
    if (printed == Print::Record) assumed.rewrite = printer.notation;
    assumed.edits = editing.edits();
    assumed.edits.iccs_capitals = lower(common.notation_name.value_or("")) == "iccs";
    const std::vector<std::string> files = files_of(*this);

    bool all_read = true;
    Totals totals(reading.query);
    print(printer.heading());
    record::visit_records(files, visit(assumed, all_read),
                          [&] { return std::make_unique<Judge>(reading, assumed, printer, totals); });
    show_progress("");
    if (printed == Print::Stats) print(common.json ? totals.stats.json(totals.bad) : totals.stats.text());
    if (printed == Print::Standings) print(totals.standings.written(printer.form));
    flush_output();
    if (const int64_t uncounted = totals.standings.left_out())
      report(cat("chesses: the standings leave out ", counted(uncounted, "game"),
                 " with no result or no names"));

    if (all_read)
      for (const std::string& hint : totals.unseen.hints()) report("chesses: " + hint);
    const int64_t games = totals.good + totals.bad;
    if (files.size() > 1 || games > 1 || (games == 0 && all_read))
      report(cat(counted(games, "game"), ": ", totals.good, " good, ", totals.bad, " bad"));
    if (!all_read) return exit_usage;
    return totals.bad > 0 ? exit_illegal : 0;
  }

  Form form() const {
    if (!csv) return common.json ? Form::Json : Form::Text;
    if (common.json) throw UsageError("give --csv or --json, not both");
    if (printed != Print::Summary && printed != Print::Plies && printed != Print::Standings &&
        printed != Print::None)
      throw UsageError("--csv is for --print summary, plies and standings");
    return Form::Csv;
  }

  record::Visit visit(const record::Assumptions& assumed, bool& all_read) const {
    record::Visit visit = reading.visit(assumed, all_read);
    visit.threads = threads;
    if (!common.json || printed == Print::None) return visit;
    visit.on_failure = [complain = visit.on_failure](std::string_view file, const std::string& cause) {
      complain(file, cause);
      print(Json()
                .text("file", file)
                .truth("ok", false)
                .raw("error", Json().text("message", cause).object())
                .line());
    };
    return visit;
  }
};

}  // namespace

extern const CommandSpec replay_command{"replay", "FILE", "Check, search, convert or view the games in files",
                                        "echo '1. f3 e5 2. g4 Qh4' | chesses replay --print record -",
                                        make_command<Replay>};

}  // namespace chesses::cli
