#include "chesses/rules/game.h"

#include "chesses/base/text.h"

namespace chesses {
namespace {

std::string_view in_words(std::string_view reason) {
  constexpr std::pair<std::string_view, std::string_view> phrases[] = {
      {"dead-material", "dead material"},
      {"move-limit", "the move limit"},
      {"king-captured", "capturing the king"},
      {"perpetual-check", "the rule against perpetual check"},
      {"perpetual-chase", "the rule against perpetual chase"},
      {"no-pieces", "leaving the opponent no pieces"},
      {"no-moves", "leaving the opponent no moves"},
      {"finished", "having finished first"}};
  for (const auto& [id, phrase] : phrases)
    if (id == reason) return phrase;
  return reason;
}

}  // namespace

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

Refusal Game::with_advice(Refusal refusal, std::string_view word) const {
  constexpr size_t short_list = 4;
  const Expected<Chance> roll = dice().empty() ? Chance::None : read_roll(word.substr(0, word.find(':')));
  if (!roll || (refusal.piece.empty() && dice().empty())) return refusal;
  std::vector<Turn> turns = choices(*roll);
  const bool all = turns.size() <= short_list;
  if (!all)
    std::erase_if(turns, [&](Turn turn) {
      return refusal.piece.empty() || !describe(turn).starts_with(refusal.piece + ' ');
    });
  if (turns.empty() || turns.size() > short_list) return refusal;
  std::vector<std::string> names;
  for (const Turn turn : turns) names.push_back(text(turn));
  refusal.message += all ? cat("; only ", listed(names), names.size() > 1 ? " are" : " is", " legal")
                         : cat("; try ", listed(names, "or"));
  return refusal;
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

std::string Game::explain(Turn turn) const {
  std::string story = describe(turn);
  if (!complete(turn)) return story;
  const auto next = clone();
  next->play(turn);
  if (const Ending end = next->ending()) return cat(story, "; ", next->announce(end));
  if (next->in_check()) story += cat("; ", next->player(next->mover()), " is in check");
  if (const Ending draw = next->claim())
    story += cat("; ", next->player(next->mover()), " may claim a draw by ", in_words(draw.reason));
  return story;
}

std::string Game::player(Seat seat) const {
  return cat(colour(seat) == Colour::None ? variant().seat_name(seat) : name(colour(seat)));
}

std::string Game::announce(const Ending& ending) const {
  if (!ending.winner) return cat("drawn by ", in_words(ending.reason));
  return cat(player(*ending.winner), ending.reason == "time" ? " wins on " : " wins by ",
             in_words(ending.reason));
}

}  // namespace chesses
