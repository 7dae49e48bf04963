#include "chesses/ui/plain.h"

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "chesses/base/text.h"
#include "chesses/ui/book.h"
#include "chesses/ui/game_view.h"
#include "chesses/ui/narrator.h"
#include "chesses/ui/signals.h"

namespace chesses {
namespace {

constexpr size_t longest_line = 4'096;
constexpr std::string_view help =
    "Type a turn in any notation, or one of: moves, board, position, history, hint, undo, redo, draw, "
    "decline, resign, rematch, say TEXT, rules, help, quit.";

void print(const std::string& text) { std::fputs(text.c_str(), stdout); }
void print_line(std::string_view text) { print(printable(text) + '\n'); }
void complain(std::string_view text) {
  std::fflush(stdout);
  std::fputs((printable(text) + '\n').c_str(), stderr);
}

class Dialogue {
 public:
  Dialogue(Session& with, Look shown) : session(with), look(shown) {}

  int run() {
    const Signals signals{SIGINT, SIGTERM, SIGHUP};
    for (const std::string& line : session.invitation()) print_line(line);
    print_line(cat(game().variant().title, ". Type help for the commands."));
    for (session.pump(), narrate(); !done; session.pump(), narrate()) {
      const bool over = table().ending() || session.link() == Session::Link::Closed;
      if (session.stalled() || session.link() == Session::Link::Closed) break;
      if (take_line()) continue;
      if (ended && input.empty() && !hinting && (over || session.our_turn() || table().needs_chance())) break;
      Wait wait;
      session.prepare(wait);
      wait.on(signals.fd());
      if (!ended && !contains(input, "\n")) wait.on(STDIN_FILENO);
      if (std::fflush(stdout) != 0) break;
      wait.block();
      if (const int signal = signals.take()) return 128 + signal;
      if (wait.ready(STDIN_FILENO)) read_input();
    }
    const bool failed = session.stalled() || (session.link() == Session::Link::Closed && !table().ending());
    if (const std::string words = session.leave(); !words.empty()) print(words + '\n');
    return failed ? 2 : 0;
  }

 private:
  const Table& table() const { return session.table(); }
  const Game& game() const { return table().game(); }

  void read_input() {
    std::array<char, longest_line> block;
    const ssize_t got = read(STDIN_FILENO, block.data(), block.size());
    ended = got <= 0;
    if (ended)
      input += input.empty() ? "" : "\n";
    else
      input.append(block.data(), got);
    if (std::min(input.find('\n'), input.size()) <= longest_line) return;
    complain(cat("a line is longer than the limit of ", longest_line, " bytes"));
    done = true;
  }

  void narrate() {
    if (std::exchange(games, table().games) != games) told = game().plies();
    if (told > game().plies()) print_line(cat("Took back ", counted(told - game().plies(), "turn"), '.'));
    for (told = std::min(told, game().plies()); told < game().plies(); ++told)
      print_line(
          cat(game().player(table().move_list()[told].seat), " played ", table().story(told + 1), '.'));
    const auto unheard = std::min<int64_t>(table().notes_made - std::exchange(notes, table().notes_made),
                                           std::ssize(table().notes));
    std::for_each(table().notes.end() - unheard, table().notes.end(), print_line);
    const bool alerted = !session.alerts.empty();
    for (const std::string& alert : std::exchange(session.alerts, {})) complain(alert);
    if (const auto hint = std::exchange(session.hint, std::nullopt)) {
      print_line(
          cat("Hint: ", game().text(*hint, table().settings.notation), ": ", game().describe(*hint), '.'));
      hinting = false;
    }
    std::string text = situation(session);
    if (session.our_turn() && table().roll != Chance::None)
      text +=
          cat(" Roll: ", game().write_roll(table().roll), " (", game().show_roll(table().roll).allows, ").");
    if (table().next_roll != Chance::None)
      text += cat(" Next roll: ", game().write_roll(table().next_roll), '.');
    if (session.must_answer()) text += cat(" Type ", ask_names[number(table().offer->what)], " or decline.");
    const std::pair state(game().plies(), text);
    if (alerted || std::exchange(said, state) != state)
      sent = hinting = false;
    else
      return;
    if (table().settings.clock && session.our_turn())
      text += cat(" Clock: ", clock_face(table().clocks.left(game().mover())), '.');
    if (session.stalled())
      complain(text);
    else
      print_line(text);
  }

  // A script's lines wait for their turn. Whatever needs no turn is answered at once.
  bool take_line() {
    const size_t end = input.find('\n');
    if (end == input.npos || hinting) return false;
    const std::string line = cat(trim(fold(input.substr(0, end))));
    std::string_view rest = line;
    const std::string word = lower(take_word(rest));
    const bool ready =
        (session.our_turn() && !sent) || table().needs_chance() || table().ending() || session.must_answer();
    const bool alone = table().settings.address.empty(),
               any_time = among_words(word) || ask_named(word) > Ask::Chance;
    if (!ready && !isatty(STDIN_FILENO) &&
        (alone || !any_time || sent || (table().waiting && ask_named(word) && word != "say")))
      return false;
    // Any other turn than the lost one is meant for the next.
    const std::vector<Turn> turns =
        session.our_turn() && !table().needs_chance() ? game().choices(table().roll) : std::vector<Turn>{};
    if (turns.size() == 1 && !any_time && game().gesture(turns[0]).sources.empty()) {
      if (line.empty() || game().read_with(table().roll, line)) input.erase(0, end + 1);
      send(Ask::Play, game().text(turns[0], Notation::Coord));
      return true;
    }
    input.erase(0, end + 1);
    if (const auto ask = ask_named(word); ask && ask != Ask::Play)
      send(*ask, rest);
    else if (among_words(word))
      tell(word);
    else if (!line.empty() && line[0] != '#')
      play(word == "play" ? cat(rest) : line);
    return true;
  }

  static bool among_words(const std::string& word) {
    return contains(" moves board position history hint rules help ? quit ", ' ' + word + ' ') &&
           !word.empty();
  }

  void send(Ask ask, std::string_view text) {
    const int64_t before = table().revision;
    if (const MaybeRefusal wrong = session.request(ask, text))
      complain(cat("Refused (", wrong->rule, "): ", wrong->message, '.'));
    else
      sent = ask == Ask::Play && table().revision == before;
  }

  void play(const std::string& word) {
    const Expected<Turn> turn = game().read_with(table().roll, word);
    const std::string warning = turn && session.our_turn() ? warning_about(game(), *turn) : "";
    if (!warning.empty() && std::exchange(warned, word) != word)
      return print_line(cat("Warning: ", warning, ". Type it again to play it."));
    warned.clear();
    send(table().needs_chance() ? Ask::Chance : Ask::Play, word);
  }

  void tell(const std::string& what) {
    std::vector<std::string> words;
    if (what == "moves" && !table().needs_chance() && !table().ending())
      for (const Turn turn : game().choices(table().roll))
        words.push_back(game().text(turn, table().settings.notation));
    if (what == "history")
      for (const ListedTurn& entry : table().move_list()) words.push_back(entry.text);
    if (what == "moves" || what == "history") print_line(join(words, " "));
    if (what == "board") print(diagram(game().variant(), {game().board()}, look));
    if (what == "position") print_line(game().position());
    if (what == "rules") print(book_text(game().variant(), 78, look));
    if (what == "help" || what == "?") print_line(help);
    if (const MaybeRefusal wrong = what == "hint" ? session.ask_for_hint() : MaybeRefusal{})
      complain(wrong->message);
    else
      hinting = what == "hint";
    done = what == "quit";
  }

  Session& session;
  const Look look;
  std::string input, warned;
  std::pair<int, std::string> said;
  bool ended = false, done = false, hinting = false;
  bool sent = false;  // a turn is on its way to the host
  int told = 0, games = -1;
  int64_t notes = 0;
};

}  // namespace

int run_plain(Session& session, Look look) { return Dialogue(session, look).run(); }

}  // namespace chesses
