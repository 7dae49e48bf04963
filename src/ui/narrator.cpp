#include "ui/narrator.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/book/pieces.h"
#include "chesses/table/brain.h"
#include "chesses/ui/picture.h"

namespace chesses::ui {

namespace {

std::string_view offer_text(table::Ask what) {
  if (what == table::Ask::Draw) return "offers a draw";
  return what == table::Ask::Undo ? "asks to take back a turn" : "offers a rematch";
}

std::string ending_text(const table::Table& table) {
  const Variant& variant = table.game().variant();
  const std::string score = variant.has_draws() ? cat(" (", variant.result(table.ending()), ')') : "";
  return cat("Game over: ", table.game().announce(table.ending()), score, '.');
}

// Whatever matters more than whose turn it is.
std::string interruption(const table::Session& session) {
  const table::Table& table = session.table();
  if (table.offer)
    return cat(table.ending() ? ending_text(table) + ' ' : "", table.who(table.offer->by), ' ',
               offer_text(table.offer->what), session.must_answer() ? ". Do you agree?" : ".");
  if (table.ending()) return ending_text(table);
  if (const std::string trouble = session.trouble(); !trouble.empty()) return capitalised(trouble) + '.';
  return table.needs_chance() ? prompt_for(table, table::Ask::Chance) : "";
}

std::string brain_words(const table::Table& table) {
  return table.named ? cat(" The brain says ", book::piece_guide(table.game(), *table.named)->name, '.') : "";
}

std::string whose_turn(const table::Table& table, const std::string& mover) {
  const Game& game = table.game();
  const std::string_view duty = table.awaits_brain() ? " to name a piece" : " to move";
  return cat(mover, table.settings.at(table.actor()).computer() ? " is thinking" : duty,
             game.in_check() ? ", in check." : ".", brain_words(table));
}

std::string captioned_event(const table::Table& table, int ply, std::optional<Seat> you) {
  const Game& game = table.game();
  const table::ListedTurn& turn = table.move_list()[ply];
  const std::string mover = game.player(turn.seat);
  if (turn.gesture.taken.empty())
    return cat(mover, ' ', caption_of(game, turn.seat, game.turns()[ply], turn.gesture), '.');
  const Colour victim = turn.gesture.taken[0].colour;
  const std::string whose = you && game.colour(*you) == victim ? "your" : cat(name(victim), "'s");
  return cat(mover, " sent ", whose, turn.gesture.taken.size() > 1 ? " planes" : " plane",
             " back to the hangar.");
}

std::string event_text(const table::Table& table, int ply, std::optional<Seat> you) {
  const Game& game = table.game();
  if (picture_of(game.variant()).caption) return captioned_event(table, ply, you);
  return capitalised(game.at(ply)->describe(game.turns()[ply])) + '.';
}

}  // namespace

std::string goal_of(const Variant& variant) { return cat(capitalised(variant.summary), ". ", variant.goal); }

std::optional<Turn> lost_turn(const table::Table& table) {
  const std::vector<Turn> turns = table.game().choices(table.roll);
  if (turns.size() == 1 && table.game().gesture(turns[0]).sources.empty()) return turns[0];
  return {};
}

std::string situation(const table::Session& session) {
  if (std::string text = interruption(session); !text.empty()) return text;
  const table::Table& table = session.table();
  const Game& game = table.game();
  const std::string mover = table.who(table.actor());
  if (const auto lost = lost_turn(table))
    return cat(mover, " rolled ", game.write_roll(table.roll), ": ", game.describe(*lost), '.');
  return whose_turn(table, mover);
}

std::string headline(const table::Session& session) {
  if (std::string text = interruption(session); !text.empty()) return text;
  const table::Table& table = session.table();
  const Game& game = table.game();
  const bool yours = sole_local_seat(table) == game.mover();
  if (const auto lost = session.our_turn() ? lost_turn(table) : std::nullopt)
    return capitalised(game.describe(*lost)) + '.';
  if (yours && session.our_turn())
    return cat(table.awaits_brain() ? "Name a piece for your hand" : "Your move",
               game.in_check() ? ", and you are in check." : ".", brain_words(table));
  return whose_turn(table, game.player(game.mover()) + (table.awaits_brain() ? "'s brain" : ""));
}

std::optional<Seat> sole_local_seat(const table::Table& table) {
  std::optional<Seat> sole;
  for (const table::Participant one : table.participants()) {
    if (!table.settings.at(one).local()) continue;
    if (sole && sole != one.seat) return {};
    sole = one.seat;
  }
  return sole;
}

std::string recent_events(const table::Table& table, std::optional<Seat> you) {
  constexpr int furthest_back = 16;
  const std::vector<table::ListedTurn>& turns = table.move_list();
  const int last = int(turns.size()) - 1;
  if (last < 0) return "";
  const bool has_log = picture_of(table.game().variant()).caption;
  int first = last;
  while (you && first > 0 && last - first < furthest_back && turns[first].seat != you) --first;
  std::vector<std::string> events;
  for (int ply = first; ply < last; ++ply) {
    const Gesture& gesture = turns[ply].gesture;
    const bool hurts_you = std::ranges::count(gesture.taken, table.game().colour(*you), &Piece::colour) > 0;
    const bool passed = gesture.sources.empty() && turns[ply].seat != you && !has_log;
    if (hurts_you || passed) events.push_back(event_text(table, ply, you));
  }
  // The log tells of the rest.
  if (!has_log || events.empty()) events.push_back(event_text(table, last, you));
  return join(events, " ");
}

std::string caption_of(const Game& game, Seat seat, Turn turn, const Gesture& gesture) {
  const int pips = turn.roll == Chance::None ? 0 : game.show_roll(turn.roll).dice[0].pips;
  return picture_of(game.variant()).caption(seat, gesture, pips);
}

std::string roll_sentence(const Game& game, Chance roll) {
  return cat("Roll: ", game.write_roll(roll), " (", game.show_roll(roll).allows, ").");
}

std::string prompt_for(const table::Table& table, table::Ask ask) {
  const Game& game = table.game();
  if (ask == table::Ask::Play && table.awaits_brain()) return "Piece:";
  if (ask != table::Ask::Chance) return ask == table::Ask::Say ? "Say:" : "Turn:";
  if (!table.pending()) return cat("What did ", game.player(game.mover()), " roll?");
  const Turn turn = *table.pending();
  std::vector<std::string> outcomes;
  for (const Weighted way : game.outcomes(turn))
    outcomes.push_back(game.outcome_text({turn.move, turn.roll, way.outcome}));
  if (outcomes[0].size() > 1) return cat("How did ", game.text(turn), " go (as in ", outcomes.back(), ")?");
  return cat("What does ", game.text(turn), " show (", join(outcomes, ""), ")?");
}

std::string draw_question(const table::Session& session) {
  const table::Table& table = session.table();
  if (table.game().claim() && session.our_turn())
    return cat("Claim a draw by ", id_of(table.game().claim().reason), '?');
  for (const Seat seat : table.seats())
    if (!table.settings.occupants[seat].local()) return "Offer a draw?";
  return "Do both players agree to a draw?";
}

std::string hint_text(const table::Table& table, Turn turn) {
  if (table.awaits_brain())
    return cat("Hint: name the ",
               book::piece_guide(table.game(), book::kinds_moved(table.game(), turn)[0])->name);
  return cat("Hint: ", table.game().text(turn, table.settings.notation), ": ", table.game().describe(turn));
}

std::string warning_about(const Game& game, Turn turn) {
  if (!game.complete(turn)) return "";
  const auto next = game.clone();
  next->play(turn);
  const auto we_lose = [&](const Ending& end) { return end.winner && end.winner != game.mover(); };
  if (const Ending end = next->ending())
    return we_lose(end) ? cat(game.text(turn), " would lose: ", game.announce(end)) : "";
  if (!next->dice().empty()) return "";
  // It may be the reply that completes the cycle, and the mover who is to blame for it.
  for (const Turn reply : next->choices(Chance::None)) {
    if (!next->complete(reply)) continue;
    const Ending end = next->ending_after(reply);
    const bool is_perpetual = end.reason == Reason::PerpetualCheck || end.reason == Reason::PerpetualChase;
    if (is_perpetual && we_lose(end))
      return cat(game.text(turn), " would let ", game.player(*end.winner), " win: after ", next->text(reply),
                 ", ", game.announce(end));
  }
  return "";
}

Refusal why_nothing_fits(const Game& game, Chance roll, std::optional<Spot> picked, Spot at) {
  const std::string word = game.attempt(picked.value_or(at), at);
  const Expected<Turn> turn = game.read_with(roll, word);
  if (turn || turn.error().rule == unreadable) return {unexplained, "nothing there can move"};
  return turn.error();
}

}  // namespace chesses::ui
