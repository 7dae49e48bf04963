#include "chesses/book/lessons.h"

#include <algorithm>

#include "book/registry.h"
#include "chesses/base/text.h"
#include "chesses/book/prices.h"

namespace chesses::book {

std::span<const Lesson> first_course_of(const Variant& variant) { return book_of(variant).course(); }

std::vector<Lesson> lessons_of(const Variant& variant) {
  const GameBook book = book_of(variant);
  std::vector<Lesson> all(book.course().begin(), book.course().end());
  if (book.second_course) std::ranges::copy(book.second_course(), std::back_inserter(all));
  return all;
}

// A test sets out every lesson, so its position and turns are known to be sound.
Exercise::Exercise(const Variant& variant, const Lesson& from)
    : lesson(from), game(std::move(*new_game({&variant, "", cat(from.position)}))) {
  for (const std::string_view word : split(lesson.lead_in)) game->play(*game->read(word));
  for (const std::string_view word : split(lesson.answers)) answers.push_back(*game->read(word));
  first_ply = game->plies();
  pupil = game->mover();
}

int Exercise::moves_left() const { return lesson.drill->moves - (game->plies() - first_ply + 1) / 2; }

Exercise::Outlook Exercise::outlook() const {
  if (game->ending().winner == pupil) return Outlook::Solved;
  if (game->ending()) return Outlook::Failed;
  if (game->mover() != pupil) return Outlook::Open;
  const Prices prices(*game);
  const Colour ours = game->colour(pupil);
  const int gained = prices.balance(game->board(), ours) - prices.balance(game->at(first_ply)->board(), ours);
  if (lesson.drill->gain && gained >= *lesson.drill->gain) return Outlook::Solved;
  return moves_left() > 0 ? Outlook::Open : Outlook::Failed;
}

bool Exercise::is_solved_by(Turn turn) const {
  if (lesson.also == Lesson::Also::Any || std::ranges::count(answers, turn.move, &Turn::move) > 0)
    return true;
  const auto wins = [this](Turn tried) {
    return game->ending_after(completed(tried)).winner == game->mover();
  };
  if (wins(hint())) return wins(turn);
  return lesson.also == Lesson::Also::SamePiece &&
         game->gesture(turn).sources == game->gesture(hint()).sources;
}

Turn Exercise::completed(Turn turn) const {
  const Chances outcomes = game->outcomes(turn);
  if (outcomes.empty()) return turn;
  const bool as_planned = std::ranges::count(outcomes, hint().outcome, &Weighted::outcome) > 0;
  turn.outcome = as_planned ? hint().outcome : outcomes[0].outcome;
  return turn;
}

}  // namespace chesses::book
