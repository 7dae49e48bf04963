// Reading positions and turns in any game, with the advice that a refusal brings.
#include "chesses/rules/game.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "rules/epd.h"
#include "rules/piece_list.h"

namespace chesses::inline rules {
namespace {

// What a list of pieces left unsaid.
std::string assumptions(const Game& game, const ListedPosition& listed) {
  std::vector<std::string> all;
  if (!listed.mover_given) all.push_back(cat(game.player(game.mover()), " is to move"));
  const std::string position = game.position();
  const std::string_view rights = split(position)[2];
  if (game.variant().has_chessmen && rights != "-" && !listed.castling_given)
    all.push_back(cat("kings and rooks at home may castle (", rights, ')'));
  if (!listed.pool_given && !game.board().pool.empty())
    all.emplace_back("the pool is all that the set lacks");
  return chesses::listed(all);
}

}  // namespace

MaybeRefusal Game::reset(std::string_view position) {
  assumed_.clear();
  if (position.empty()) return start_from("");
  const std::string text = fold(position);
  const auto bad = [this](const Refusal& cause) {
    return Refusal{bad_position, cat("bad ", variant().name, " position: ", cause.message)};
  };
  if (!is_piece_list(variant(), text)) {
    const MaybeRefusal wrong = start_from(without_operations(text));
    return wrong ? bad(*wrong) : wrong;
  }
  const Expected<ListedPosition> list = read_piece_list(*this, text);
  if (!list) return bad(list.error());
  if (const MaybeRefusal wrong = start_from(list->position)) return bad(*wrong);
  assumed_ = assumptions(*this, *list);
  return {};
}

Expected<Turn> Game::read_with(Chance roll, std::string_view word) const {
  if (roll == Chance::None) return read(word);
  auto turn = contains(fold(word), ":") ? read(word) : read(cat(write_roll(roll), ':', word));
  if (turn && turn->roll != roll)
    return Refusal{"game.wrong-roll",
                   cat("the roll is ", write_roll(roll), ", and ", quote(word), " names another")};
  return turn;
}

std::string Game::outcome_text(Turn turn) const {
  const size_t choice = text({turn.move, turn.roll}, Notation::Coord).size();
  return text(turn, Notation::Coord).substr(choice + 1);
}

Expected<Turn> Game::read_outcome(Turn turn, std::string_view word) const {
  const Chances possible = outcomes(turn);
  if (possible.empty()) return Refusal{unreadable, cat("chance decides nothing in ", text(turn))};
  const Turn sample{turn.move, turn.roll, possible[0].outcome};
  const std::string example = outcome_text(sample);
  std::string lead = text(sample, Notation::Coord);
  lead.resize(lead.size() - example.size());
  if (word.starts_with(lead.back())) word.remove_prefix(1);

  const bool whole = among(lead.back(), word);
  const Expected<Turn> told = whole ? read_with(turn.roll, word) : read(cat(lead, word));
  if (!told && told.error().rule != unreadable) return told;
  if (!told || told->move != turn.move || !complete(*told))
    return Refusal{unreadable, cat(quote(word), " does not say how ", text({turn.move, turn.roll}),
                                   " came out: write it as in ", example)};
  return told;
}

Refusal Game::too_long() {
  return {"limit.game", cat("the game is longer than the limit of ", max_plies, " turns")};
}

Refusal Game::refuse(std::string_view word, Refusal refusal) const {
  if (refusal.rule == unreadable)
    return {unreadable, cat(quote(word), " is not a turn in ", variant().title, ": ", refusal.message)};
  const bool has_turn =
      std::ranges::any_of(rolls(), [this](Weighted roll) { return !choices(roll.outcome).empty(); });
  if (!has_turn) return {"game.over", cat("the game is over: ", announce(ending()))};
  refusal.message += advice(word, refusal.source);
  return refusal;
}

// What is legal instead of a refused word, if that is a short list: all turns, or those of the same piece.
std::string Game::advice(std::string_view word, std::optional<Spot> source) const {
  constexpr size_t short_list = 4;
  Expected<Chance> roll = held_roll();
  if (!dice().empty() && held_roll() == Chance::None) roll = read_roll(word.substr(0, word.find(':')));
  if (!roll || (!source && dice().empty())) return "";
  if (std::ranges::count(rolls(), *roll, &Weighted::outcome) == 0) return "";
  std::vector<Turn> turns = choices(*roll);
  const bool all = turns.size() <= short_list;
  if (!all)
    std::erase_if(
        turns, [&](Turn turn) { return !source || std::ranges::count(gesture(turn).sources, *source) == 0; });
  if (turns.empty() || turns.size() > short_list) return "";
  std::vector<std::string> names;
  // Whoever spoke of squares is not answered in a notation that has none.
  const bool spoke_of_squares = source && word.starts_with(square_name(*source));
  for (const Turn turn : turns) {
    const bool names_square =
        variant().has_chessmen || contains(text(turn), square_name(gesture(turn).target));
    names.push_back(text(turn, spoke_of_squares && !names_square ? Notation::Coord : Notation::People));
  }
  if (all) return cat("; only ", listed(names), names.size() > 1 ? " are" : " is", " legal");
  return "; try " + listed(names, "or");
}

std::unique_ptr<Game> Game::at(int ply) const {
  auto game = clone();
  while (game->plies() > ply) game->undo();
  return game;
}

Ending Game::ending_after(Turn turn) const {
  const auto next = clone();
  next->play(turn);
  return next->ending();
}

Dice Game::with_spent(Dice left, Dice rolled) {
  for (Die& die : rolled.dice) {
    const auto same = std::ranges::find(left.dice, die.pips, &Die::pips);
    die.spent = same == left.dice.end();
    if (!die.spent) left.dice.erase(same);
  }
  rolled.allows = left.allows;
  return rolled;
}

}  // namespace chesses::inline rules
