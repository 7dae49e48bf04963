// Turns, endings and stuck pieces in words, for any game.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/rules/common.h"
#include "chesses/rules/game.h"

namespace chesses::inline rules {
namespace {

struct ReasonName {
  std::string_view id;
  std::string_view phrase = id;  // after "wins by" or "drawn by"
};

// In the order of Reason.
constexpr ReasonName reason_names[] = {{""},
                                       {"checkmate"},
                                       {"stalemate"},
                                       {"dead-material", "dead material"},
                                       {"dead-position", "a dead position"},
                                       {"repetition"},
                                       {"move-limit", "the move limit"},
                                       {"perpetual-check", "the rule against perpetual check"},
                                       {"perpetual-chase", "the rule against perpetual chase"},
                                       {"king-captured", "capturing the king"},
                                       {"no-kings", "leaving the opponent no king"},
                                       {"no-pieces", "leaving the opponent no pieces"},
                                       {"no-moves", "leaving the opponent no moves"},
                                       {"finished", "bringing every plane home"},
                                       {"resignation"},
                                       {"agreement"},
                                       {"time"},
                                       {"aborted"}};
static_assert(std::size(reason_names) == number(Reason::Aborted) + 1);

std::string_view in_words(Reason reason) { return reason_names[number(reason)].phrase; }

}  // namespace

std::string_view id_of(Reason reason) { return reason_names[number(reason)].id; }

std::string Game::explain(Turn turn) const {
  std::string story = describe(turn);
  if (!complete(turn)) return story;
  const auto next = clone();
  next->play(turn);
  if (const Ending end = next->ending()) return cat(story, "; ", next->announce_with_grounds(end));
  if (next->in_check()) story += cat("; ", next->player(next->mover()), " is in check");
  if (const Ending draw = next->claim())
    story += cat("; ", next->player(next->mover()), " may claim a draw by ", in_words(draw.reason),
                 next->grounds(draw));
  return story;
}

std::string Game::player(Seat seat) const {
  return cat(colour(seat) == Colour::None ? variant().seat_name(seat) : name(colour(seat)));
}

std::string Game::announce(const Ending& ending) const {
  if (ending.reason == Reason::Aborted) return "aborted, with no result";
  const bool on_time = ending.reason == Reason::Time;
  if (!ending.winner && on_time) return "drawn: time ran out, and the other side could never win";
  if (!ending.winner && ending.reason == Reason::Resignation)
    return "drawn: one side resigned, but the other could never win";
  if (!ending.winner) return cat("drawn by ", in_words(ending.reason));
  return cat(player(*ending.winner), on_time ? " wins on " : " wins by ", in_words(ending.reason));
}

std::string Game::grounds(const Ending& ending) const {
  for (const Reason reason : {Reason::Repetition, Reason::PerpetualCheck, Reason::PerpetualChase})
    if (ending.reason == reason) return ": " + explain_repetition();
  return "";
}

std::string Game::stood_at(const std::vector<int>& move_numbers) {
  constexpr size_t most_shown = 5;
  std::vector<std::string> shown;
  for (const int move : std::span(move_numbers).last(std::min(most_shown, move_numbers.size())))
    shown.push_back(cat(move));
  return cat("the position stood at moves ", move_numbers.size() > most_shown ? "..., " : "", listed(shown));
}

// Every target is tried, and the refusal that got furthest tells the most.
Refusal Game::why_stuck(Spot from, Chance roll) const {
  const Board shown = board();
  MaybeRefusal likeliest;
  for (int y = 0; y < shown.height; ++y)
    for (int x = 0; x < shown.width; ++x) {
      const Expected<Turn> turn = read_with(roll, attempt(from, {x, y}));
      if (!turn && Spot{x, y} != from) keep_likeliest(likeliest, turn.error());
    }
  return likeliest.value_or(Refusal{unexplained, "it has no move"});
}

}  // namespace chesses::inline rules
