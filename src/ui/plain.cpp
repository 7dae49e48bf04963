#include "chesses/ui/plain.h"

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "chesses/base/input_lines.h"
#include "chesses/base/signals.h"
#include "chesses/base/text.h"
#include "chesses/table/brain.h"
#include "chesses/ui/book.h"
#include "chesses/ui/picture.h"
#include "ui/board_questions.h"
#include "ui/command_line.h"
#include "ui/narrator.h"
#include "ui/plain_lines.h"
#include "ui/spoken.h"
#include "ui/typed_words.h"

namespace chesses::ui {
namespace {

using namespace plain;

using Query = playing::Request;  // what can be asked without troubling the table

std::string help_by_lines() {
  return cat(
      "Type a turn in any notation or in words, or one of: undo, redo, draw, decline, resign, abort, "
      "rematch, say TEXT, name PIECE, ",
      join(words_for(TypedAt::Lines), ", "), ". ", board_questions_help);
}

// One line of input. It is a turn unless its first word is a query or a request.
struct Command {
  std::string line, argument;
  std::optional<Query> query;
  std::optional<table::Ask> ask;
  bool is_question;  // about the board

  Command(std::string_view typed, const table::Table& table)
      : line(trim(fold(typed))), is_question(is_board_question(table, line)) {
    std::string_view rest = line;
    const std::string word = lower(take_word(rest));
    argument = rest;
    ask = table::ask_named(word);
    query = request_named(word, TypedAt::Lines);
  }
  bool needs_no_turn() const {
    return query || is_question || (ask > table::Ask::Chance && ask != table::Ask::Name);
  }
};

void complain(std::string_view text) {
  std::fflush(stdout);
  std::fputs((printable(text) + '\n').c_str(), stderr);
}

void refuse(const Refusal& why) { complain(cat("Refused (", why.rule, "): ", why.message, '.')); }

class PlainGame {
 public:
  PlainGame(table::Session& session, Look look, bool in_words)
      : session_(session), look_(look), in_words_(in_words) {}

  int run() {
    const Signals signals{SIGINT, SIGTERM, SIGHUP};
    for (const std::string& line : session_.invitation()) print_line(line);
    print_line(cat(game().variant().title, ". Type help for the commands."));
    for (catch_up(); !done_ && !session_.stalled() && !closed(); catch_up()) {
      if (obey_next_line()) continue;
      if (script_is_over() || std::fflush(stdout) != 0) break;
      Wait wait;
      session_.prepare(wait);
      wait.on(signals.fd());
      if (next_)
        wait.block();
      else
        input_.await(wait);
      if (const int signal = signals.take()) return 128 + signal;
    }
    const bool failed = session_.stalled() || (closed() && !table().ending());
    if (const std::string words = session_.leave(); !words.empty()) print(words + '\n');
    return failed ? 2 : 0;
  }

 private:
  const table::Table& table() const { return session_.table(); }
  const Game& game() const { return table().game(); }
  bool closed() const { return session_.link() == table::Session::Link::Closed; }
  bool script_is_over() const {
    const bool input_is_due = table().ending() || session_.our_turn() || table().needs_chance();
    return input_.ended() && !next_ && !hinting_ && input_is_due;
  }

  void catch_up() {
    session_.pump();
    tell_turns();
    const auto unheard = std::min<int64_t>(table().notes_made - notes_told_, std::ssize(table().notes));
    std::for_each(table().notes.end() - unheard, table().notes.end(), print_line);
    notes_told_ = table().notes_made;
    const bool alerted = !session_.alerts.empty();
    for (const std::string& alert : session_.alerts) complain(alert);
    session_.alerts.clear();
    if (session_.hint) {
      print_line(hint_text(table(), *session_.hint) + '.');
      session_.hint.reset();
      hinting_ = false;
    }
    tell_situation(alerted);
  }

  void tell_turns() {
    if (game_number_ != table().games) plies_told_ = game().plies();
    game_number_ = table().games;
    if (plies_told_ > game().plies())
      print_line(cat("Took back ", counted(plies_told_ - game().plies(), "turn"), '.'));
    for (int ply = plies_told_; ply < game().plies(); ++ply) {
      const std::string mover = game().player(table().mover_at(ply));
      if (in_words_)
        print_line(cat(mover, ": ", spoken(*game().at(ply), game().turns()[ply]), '.'));
      else
        print_line(cat(mover, " played ", table().story(ply + 1), '.'));
    }
    plies_told_ = game().plies();
  }

  void tell_situation(bool even_if_unchanged) {
    std::string text = situation(session_);
    if (session_.our_turn() && table().roll != Chance::None)
      text += ' ' + roll_sentence(game(), table().roll);
    if (table().next_roll != Chance::None)
      text += cat(" Next roll: ", game().write_roll(table().next_roll), '.');
    if (session_.our_turn() && table().awaits_brain())
      text += cat(" Type ", listed(typeable_turns(table(), {}), "or"), '.');
    if (session_.must_answer())
      text += cat(" Type ", table::ask_names[number(table().offer->what)], " or decline.");
    const std::pair situation_now(game().plies(), text);
    if (situation_now == situation_told_ && !even_if_unchanged) return;
    situation_told_ = situation_now;
    turn_in_transit_ = hinting_ = false;
    if (table().settings.clock && session_.our_turn())
      text += cat(" Clock: ", table::clock_face(table().clocks.left(game().mover())), '.');
    if (session_.stalled())
      complain(text);
    else
      print_line(text);
  }

  // A script's lines wait for their turn, unless they need none and the wait is for another person.
  bool must_wait(const Command& command) const {
    const bool may_move = session_.our_turn() && !turn_in_transit_;
    if (may_move || table().needs_chance() || table().ending() || session_.must_answer()) return false;
    if (isatty(STDIN_FILENO)) return false;
    const bool alone = !table().settings.hosted();
    const bool too_early = table().waiting && command.ask && command.ask != table::Ask::Say;
    return alone || !command.needs_no_turn() || turn_in_transit_ || too_early;
  }

  void read_line() {
    try {
      next_ = input_.next();
    } catch (const std::runtime_error& too_long) {
      complain(too_long.what());
      done_ = true;
    }
  }

  // False if there is no line, or it must wait.
  bool obey_next_line() {
    if (!next_) read_line();
    if (done_) return true;
    if (!next_ || hinting_) return false;
    const Command command(*next_, table());
    if (must_wait(command)) return false;
    const bool has_choice = session_.our_turn() && !table().needs_chance();
    const std::optional<Turn> lost = has_choice ? lost_turn(table()) : std::nullopt;
    if (lost && !command.needs_no_turn()) {
      // Any other turn than the lost one is meant for the next.
      if (command.line.empty() || game().read_with(table().roll, command.line)) next_.reset();
      send(table::Ask::Play, game().text(*lost, Notation::Coord));
      return true;
    }
    next_.reset();
    if (command.query)
      answer(*command.query);
    else if (command.is_question)
      print_line(answer_board_question(table(), command.line));
    else if (command.ask == table::Ask::Play)
      play(command.argument);
    else if (command.ask)
      send(*command.ask, command.argument);
    else if (!command.line.empty() && !command.line.starts_with('#'))
      play(command.line);
    return true;
  }

  void send(table::Ask ask, std::string_view text) {
    const int64_t before = table().revision;
    if (const MaybeRefusal wrong = session_.request(ask, text))
      refuse(*wrong);
    else
      turn_in_transit_ = (ask == table::Ask::Play || ask == table::Ask::Name) && table().revision == before;
  }

  void play(const std::string& word) {
    if (table().needs_chance()) return send(table::Ask::Chance, word);
    // Where no turn of ours is due, the table says why.
    if (!session_.our_turn() || !table().awaits_turn()) return send(table::Ask::Play, word);
    const Expected<Turn> turn = read_typed_or_spoken(game(), table().roll, word);
    if (!turn) {
      warned_of_.clear();
      const bool is_in_words = contains(word, " ");
      return is_in_words ? refuse(turn.error()) : send(table::Ask::Play, word);
    }
    const std::string warning = warning_about(game(), *turn);
    if (!warning.empty() && warned_of_ != word) {
      warned_of_ = word;
      print_line(cat("Warning: ", warning, ". Type it again to play it."));
      return;
    }
    warned_of_.clear();
    send(table::Ask::Play, game().text(*turn, Notation::Coord));
  }

  void answer(Query query) {
    std::vector<std::string> words;
    switch (query) {
      case Query::Moves: return print_line(moves_text(table()));
      case Query::History:
        for (const table::ListedTurn& entry : table().move_list()) words.push_back(entry.text);
        return print_line(join(words, " "));
      case Query::Board: return print(diagram(game().variant(), {game().board()}, look_));
      case Query::Position: return print_line(game().position());
      case Query::Rules: return print(book_text(game().variant(), 78, look_));
      case Query::Words:
        in_words_ = !in_words_;
        return print_line(in_words_ ? "Turns are now told in words." : "Turns are now told in notation.");
      case Query::Help: return print_line(help_by_lines());
      case Query::Hint:
        if (const MaybeRefusal wrong = session_.ask_for_hint()) return complain(wrong->message);
        hinting_ = true;
        break;
      case Query::Quit: done_ = true; break;
      default: break;
    }
  }

  table::Session& session_;
  const Look look_;
  bool in_words_;
  InputLines input_{longest_line};
  std::optional<std::string> next_;  // read, and not yet obeyed
  std::string warned_of_;
  bool done_ = false, hinting_ = false;
  bool turn_in_transit_ = false;  // on its way to the host
  int game_number_ = -1, plies_told_ = 0;
  int64_t notes_told_ = 0;
  std::pair<int, std::string> situation_told_;
};

}  // namespace

int run_plain(table::Session& session, Look look, bool in_words) {
  return PlainGame(session, look, in_words).run();
}

}  // namespace chesses::ui
