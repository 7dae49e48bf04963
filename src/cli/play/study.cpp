// `study` and `replay --view`: open the study board on the games of some files.
#include <fcntl.h>

#include "chesses/record/opening_tagger.h"
#include "chesses/record/seen_games.h"
#include "chesses/ui/plain.h"
#include "chesses/ui/screens.h"
#include "cli/output.h"
#include "cli/playing.h"
#include "cli/reading.h"
#include "cli/seating.h"

namespace chesses::cli {
namespace {

constexpr size_t most_games = 50'000;

// A bad game is shown as far as it goes, so writing it back would lose the rest.
store::StudiedGame studied_record(const record::Replayer& replayer, const record::Record& record,
                                  const record::Ruling& ruling, record::GameMark mark) {
  store::StudiedGame game = store::studied_game(replayer.recorded(record));
  game.ending = ruling.error
                    ? fault_text(record.file, record.index, *ruling.error, false)
                    : cat("Result: ", ruling.ending ? state_text(replayer.game()) : ruling.recorded, '.');
  if (!ruling.error && !ruling.ending && ruling.recorded == "*")
    game.ending = "The record ends here, with no result.";
  game.title = printable(cat(record.index, ". ", game.title, ' ', ruling.error ? "(bad)" : ruling.recorded,
                             "  ", record.tag("Event")));
  if (!lower(record.file).ends_with(".pgn")) return game;
  game.file = record.file;
  if (!ruling.error) game.mark = mark;
  return game;
}

// It works on one thread, so it has nothing to hold back for delivery.
class Lister final : public record::RecordVisitor {
 public:
  Lister(const ReadingOptions& reading, const record::Assumptions& assumed,
         std::vector<store::StudiedGame>& games)
      : unique_(reading.query.unique), filter_(reading.query, assumed), games_(games) {
    if (reading.openings) tagger_.emplace(assumed);
  }

  void visit(const record::Record& read) override {
    const record::Record& record = tagger_ ? tagger_->tagged(read) : read;
    const record::Ruling* const ruling = filter_.judge_if_wanted(record);
    if (!ruling) return;
    const std::optional<Key> identity = unique_ ? filter_.identity(record, *ruling) : std::nullopt;
    if (identity && !seen_.insert(*identity)) return;
    if (games_.size() == most_games)
      throw UsageError(
          cat("the study board is limited to ", most_games, " games: pick some with --game or --where"));
    if (ruling->error && ruling->error->move_number == 0)
      report(fault_text(record.file, record.index, *ruling->error, false));
    else
      games_.push_back(studied_record(filter_.replayer(), record, *ruling, record::mark_of_game(read)));
  }
  void deliver() override {}

 private:
  bool unique_;
  record::GameFilter filter_;
  std::optional<record::OpeningTagger> tagger_;
  record::SeenGames seen_;
  std::vector<store::StudiedGame>& games_;
};

int open_study_board(std::vector<store::StudiedGame> games, const Command& command, Preferences given,
                     int ply) {
  given.notation = command.common.notation_name;
  const Preferences preferred = given.with_saved();
  const auto start = games[0].recorded.game_at(record::Node::Root);
  table::Settings settings = Seating{command.common, {}, given, preferred}.settings(*start);
  if (command.called == "study" && preferred.plays_plainly()) {
    ui::study_plainly(std::move(games), settings, ply, preferred.look.look());
    return 0;
  }
  // The games may have come down a pipe, and the keys cannot.
  if (const Descriptor keyboard(isatty(STDIN_FILENO) ? -1 : open("/dev/tty", O_RDONLY)); keyboard)
    dup2(keyboard.get(), STDIN_FILENO);
  return run_screen(ui::study_screen(std::move(games), std::move(settings), ply), preferred,
                    {.pace = screen_pace});
}

struct Study : Command {
  ReadingOptions reading;
  Preferences given;

  void declare(Options& options) override {
    reading.declare(options);
    given.declare_player(options);
    given.declare_opponent(options);
  }

  int run() override {
    if (!arguments.empty() && !names_a_new_file()) return view_files(*this, reading, given);
    std::vector games{store::studied_game({.setup = common.game()->setup()})};
    if (!arguments.empty()) games[0].file = arguments[0];
    return open_study_board(std::move(games), *this, given, 0);
  }

  // As an editor does, it starts a file that is empty.
  bool names_a_new_file() const {
    std::error_code error;
    return arguments.size() == 1 && std::filesystem::is_regular_file(arguments[0], error) &&
           std::filesystem::is_empty(arguments[0], error);
  }
};

}  // namespace

int view_files(const Command& command, const ReadingOptions& reading, Preferences given) {
  record::Assumptions assumed = reading.assumptions(command.common);
  assumed.last_ply = record::Assumptions().last_ply;  // --ply says where to open a game, not where to cut it
  assumed.keeps_annotations = true;
  std::vector<store::StudiedGame> games;
  bool all_read = true;
  record::visit_records(files_of(command), reading.visit(assumed, all_read),
                        [&] { return std::make_unique<Lister>(reading, assumed, games); });
  if (!all_read) return exit_usage;
  if (games.empty()) throw UsageError("there is no game to view");
  return open_study_board(std::move(games), command, std::move(given), reading.ply.value_or(0));
}

extern const CommandSpec study_command{"study", "FILE", "Step through, analyse and annotate games",
                                       "chesses study -p 'Ke1 Rh1 ke8'", make_command<Study>};

}  // namespace chesses::cli
