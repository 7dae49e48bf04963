#include "chesses/ui/narrator.h"

#include "chesses/base/text.h"

namespace chesses {

std::string situation(const Session& session) {
  const Table& table = session.table();
  const Game& game = table.game();
  const std::string ending = table.ending() ? cat("Game over: ", game.announce(table.ending()), " (",
                                                  game.variant().result(table.ending()), ").")
                                            : "";
  if (table.offer) {
    const std::string_view what = table.offer->what == Ask::Draw   ? "offers a draw"
                                  : table.offer->what == Ask::Undo ? "asks to take back a turn"
                                                                   : "offers a rematch";
    return cat(ending, ending.empty() ? "" : " ", table.who(table.offer->by), ' ', what,
               session.must_answer() ? ". Do you agree?" : ".");
  }
  if (table.ending()) return ending;
  if (const std::string trouble = session.trouble(); !trouble.empty()) return capitalised(trouble) + '.';
  if (table.needs_chance()) return prompt_for(table, Ask::Chance);
  const std::string mover = table.who(game.mover());
  const std::vector<Turn> turns = game.choices(table.roll);
  if (turns.size() == 1 && game.gesture(turns[0]).sources.empty())
    return cat(mover, " rolled ", game.write_roll(table.roll), ": ", game.describe(turns[0]), '.');
  return cat(mover, table.settings.occupants[game.mover()].computer() ? " is thinking" : " to move",
             game.in_check() ? ", in check." : ".");
}

std::string prompt_for(const Table& table, Ask ask) {
  const Game& game = table.game();
  if (ask != Ask::Chance) return ask == Ask::Say ? "Say:" : "Turn:";
  if (!table.flip) return cat("What did ", game.player(game.mover()), " roll?");
  std::string faces;
  for (const Weighted way : game.outcomes(*table.flip))
    faces += game.text({table.flip->move, Chance::None, way.outcome}).back();
  return cat("What does ", game.text(*table.flip), " show (", faces, ")?");
}

std::string draw_question(const Session& session) {
  const Table& table = session.table();
  if (table.game().claim() && session.our_turn())
    return cat("Claim a draw by ", table.game().claim().reason, '?');
  for (const Seat seat : table.seats())
    if (!table.settings.occupants[seat].local()) return "Offer a draw?";
  return "Do both players agree to a draw?";
}

std::string hint_text(const Table& table, Turn turn) {
  return cat("Hint: ", table.game().text(turn, table.settings.notation), ": ", table.game().describe(turn));
}

std::string warning_about(const Game& game, Turn turn) {
  if (!game.complete(turn)) return "";
  const auto next = game.clone();
  next->play(turn);
  if (const Ending end = next->ending())
    return end.winner && end.winner != game.mover()
               ? cat(game.text(turn), " would lose: ", game.announce(end))
               : "";
  // It may be the reply that completes the cycle, and the mover who is to blame for it.
  for (const Turn reply : next->dice().empty() ? next->choices(Chance::None) : std::vector<Turn>{})
    if (const Ending end = next->complete(reply) ? next->ending_after(reply) : Ending{};
        end.reason.starts_with("perpetual") && end.winner != game.mover())
      return cat(game.text(turn), " would let ", game.player(*end.winner), " win: after ", next->text(reply),
                 ", ", game.announce(end));
  return "";
}

std::string why_nothing_fits(const Game& game, Chance roll, std::optional<Spot> picked, Spot at) {
  const std::string word = game.attempt(picked.value_or(at), at);
  const Expected<Turn> turn = game.read_with(roll, word);
  return turn || turn.error().rule == unreadable ? "nothing there can move" : turn.error().message;
}

}  // namespace chesses
