// Puzzles by lines on standard input and output.
#include "chesses/ui/picture.h"
#include "chesses/ui/plain.h"
#include "ui/command_line.h"
#include "ui/narrator.h"
#include "ui/plain_lines.h"
#include "ui/spoken.h"
#include "ui/study/puzzle_round.h"
#include "ui/typed_words.h"

namespace chesses::ui {
namespace {

class PlainPuzzles {
 public:
  PlainPuzzles(store::PuzzleWish wish, Notation notation, Look look)
      : from_files_(!wish.files.empty()), supply_(std::move(wish)), notation_(notation), look_(look) {
    plain::print_line(help);
  }

  // This and obey() give false once there are no more, or the user quits.
  bool ask_next() {
    const std::atomic<bool> never = false;
    const std::optional<study::Puzzle> puzzle = supply_.next(never);
    for (; warned_ < supply_.warnings().size(); ++warned_)
      std::fprintf(stderr, "%s\n", supply_.warnings()[warned_].c_str());
    if (!puzzle) {
      plain::print_line(no_more_puzzles(from_files_));
      return false;
    }
    round_.emplace(*puzzle, progress_, notation_);
    plain::print_line("");
    plain::print_line(cat("Puzzle ", ++asked_, ". ", round_->about()));
    present();
    return true;
  }

  bool obey(std::string_view line) {
    using playing::Request;
    const std::optional<Request> request = request_named(line, TypedAt::Lessons);
    if (!request) return line.empty() || attempt(line);
    if (request == Request::Onward) {
      round_->skip();
      return ask_next();
    }
    if (request == Request::Board) present();
    if (request == Request::Hint) plain::print_line(round_->hint());
    if (request == Request::Moves) tell_moves();
    if (request == Request::Help || request == Request::Back) plain::print_line(help);
    return request != Request::Quit;
  }

 private:
  static constexpr std::string_view help = "Type a turn, or one of: hint, moves, board, next, help, quit.";

  const Game& game() const { return round_->game(); }
  Chance roll() const { return round_->attempt().next_turn().roll; }

  void present() const {
    plain::print(diagram(game().variant(),
                         {.board = game().board(), .turns = turns_for(game().variant(), game().mover())},
                         look_));
    plain::print_line("Position: " + game().position());
    if (roll() != Chance::None) plain::print_line(roll_sentence(game(), roll()));
    plain::print_line(round_->task());
  }

  void tell_moves() const {
    std::vector<std::string> words;
    for (const Turn turn : game().choices(roll())) words.push_back(without_roll(game(), turn, notation_));
    plain::print_line(join(words, " "));
  }

  bool attempt(std::string_view word) {
    const Expected<Turn> turn = read_typed_or_spoken(game(), roll(), word);
    if (!turn) {
      plain::print_line(capitalised(turn.error().message) + '.');
      return true;
    }
    plain::print_line(round_->take(round_->attempt().verdict({turn->move, turn->roll})));
    if (round_->attempt().awaits_reply()) plain::print_line(round_->play_reply());
    if (!round_->attempt().solved()) return true;
    plain::print_line(cat(round_->about(), ' ', round_->standing()));
    return ask_next();
  }

  bool from_files_;
  store::PuzzleProgress progress_;
  store::PuzzleSupply supply_;
  Notation notation_;
  Look look_;
  std::optional<PuzzleRound> round_;
  int asked_ = 0;
  size_t warned_ = 0;
};

}  // namespace

void solve_plainly(store::PuzzleWish wish, Notation notation, Look look) {
  PlainPuzzles puzzles(std::move(wish), notation, look);
  if (puzzles.ask_next()) plain::obey_lines([&](std::string_view line) { return puzzles.obey(line); });
}

}  // namespace chesses::ui
