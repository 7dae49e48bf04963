// The lessons by lines on standard input and output.

#include "chesses/base/text.h"
#include "chesses/book/pieces.h"
#include "chesses/store/lesson_progress.h"
#include "chesses/ui/picture.h"
#include "chesses/ui/plain.h"
#include "ui/command_line.h"
#include "ui/narrator.h"
#include "ui/plain_lines.h"
#include "ui/spoken.h"
#include "ui/typed_words.h"

namespace chesses::ui {
namespace {

using namespace plain;

std::string lessons_help() {
  return cat("Type a turn, or one of: ", join(words_for(TypedAt::Lessons), ", "), '.');
}

class PlainLessons {
 public:
  PlainLessons(const Variant& variant, Look look) : progress_(variant), look_(look) {
    print_line(cat(variant.title, ". ", lessons_help()));
    if (picture_of(variant).legend != Legend::None) tell_legend();
    present();
  }

  // False once the lessons are over.
  bool obey(std::string_view line) {
    using playing::Request;
    const std::optional<Request> request = request_named(line, TypedAt::Lessons);
    if (!request) return line.empty() || attempt(line);
    if (request == Request::Onward) return go_on();
    if (request == Request::Back) progress_.turn_to(progress_.place() - 1);
    if (request == Request::Back || request == Request::Board) present();
    if (request == Request::Hint) tell_hint();
    if (request == Request::Moves) tell_moves();
    if (request == Request::Help) print_line(lessons_help());
    return request != Request::Quit;
  }

 private:
  const Game& game() const { return *progress_.exercise().game; }
  Chance roll() const { return progress_.exercise().roll(); }
  std::string word_for(Turn turn) const {
    return without_roll(game(), {turn.move, turn.roll}, Notation::Coord);
  }

  void present() const {
    const book::Lesson& lesson = progress_.exercise().lesson;
    print(cat("\nLesson ", progress_.place() + 1, " of ", progress_.lessons().size(), ": ", lesson.title,
              '\n'));
    print_line(lesson.teaching);
    print(diagram(game().variant(), {game().board()}, look_));
    print_line("Position: " + game().position());
    if (roll() != Chance::None) print_line(roll_sentence(game(), roll()));
    print_line(lesson.task);
  }

  void tell_legend() const {
    std::vector<std::string> entries;
    for (const book::PieceGuide& guide : book::piece_guides(game())) {
      const auto sign = [&](Colour colour) {
        return cat(trim(picture_of(game().variant()).chip({{}, colour, guide.letter}, look_).text));
      };
      entries.push_back(cat(sign(Colour::Red), ' ', sign(Colour::Black), ' ', guide.name));
    }
    print_line(cat("The pieces, Red's first: ", join(entries, ", "), '.'));
  }

  void tell_hint() const {
    const Turn answer = progress_.hint();
    print_line(cat("Hint: ", word_for(answer), ": ", game().describe({answer.move, answer.roll}), '.'));
  }

  void tell_moves() const {
    std::vector<std::string> words;
    for (const Turn turn : game().choices(roll())) words.push_back(word_for(turn));
    print_line(join(words, " "));
  }

  bool attempt(std::string_view word) {
    const Expected<Turn> turn = read_typed_or_spoken(game(), roll(), word);
    if (!turn) {
      print_line(capitalised(turn.error().message) + '.');
      return true;
    }
    const store::LessonProgress::Reply reply = progress_.attempt({turn->move, turn->roll});
    if (reply.last_turn) print_line(capitalised(game().explain(*reply.last_turn)) + '.');
    print_line(reply.words);
    return !reply.last_turn || go_on();
  }

  bool go_on() {
    const std::string_view name = game().variant().name;
    if (progress_.ends_first_course())
      print_line(cat("You have solved ", progress_.solved(), " of ", progress_.lessons().size(),
                     ". For a real game: chesses --plain --level 1 -v ", name));
    else if (progress_.at_last())
      print_line(cat("That was the last lesson. Go on with: chesses puzzles --plain -v ", name));
    if (progress_.at_last()) return false;
    progress_.turn_to(progress_.place() + 1);
    present();
    return true;
  }

  store::LessonProgress progress_;
  Look look_;
};

}  // namespace

void learn_plainly(const Variant& variant, Look look) {
  PlainLessons lessons(variant, look);
  obey_lines([&](std::string_view line) { return lessons.obey(trim(fold(line))); });
}

}  // namespace chesses::ui
