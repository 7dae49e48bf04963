#include "chesses/table/referee.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/players/player.h"
#include "chesses/table/luck.h"

namespace chesses {
namespace {

Refusal refuse(std::string message) { return {"table.refused", std::move(message)}; }

// People who share a keyboard speak with one voice.
bool same_party(const Table& table, Seat a, Seat b) {
  return a == b || (table.settings.occupants[a].local() && table.settings.occupants[b].local());
}
bool plays_on(const Table& table, Seat seat) { return std::ranges::count(table.game().seats(), seat) > 0; }

void conclude(Table& table, Ending verdict) {
  table.verdict = verdict;
  table.offer.reset();
  open_turn(table);
}

void drop_out(Table& table, Seat seat, std::string_view reason) {
  std::vector<Seat> others = table.game().seats();
  std::erase(others, seat);
  const std::optional<Turn> withdrawal = table.game().withdrawal(seat);
  if (withdrawal) table.note(cat(table.who(seat), reason == "time" ? " ran out of time" : " resigned"));
  if (withdrawal) table.push(*withdrawal);
  table.undone.clear();
  conclude(table, withdrawal ? Ending{} : Ending{reason, others[0]});
}

MaybeRefusal play_word(Table& table, Seat seat, std::string_view word) {
  const Game& game = table.game();
  if (seat != game.mover())
    return Refusal{"table.not-your-turn", cat("it is ", game.player(game.mover()), "'s turn")};
  const Expected<Turn> turn = game.read_with(table.roll, word);
  if (!turn) return turn.error();
  if (turn->roll == Chance::None && !game.dice().empty()) return refuse("to drop out, resign");
  if (table.flip && turn->move != table.flip->move)
    return refuse(cat("say first what the flip on ", game.text(*table.flip), " showed"));
  if (turn->outcome != Chance::None && !table.settings.manual_chance && !game.complete({turn->move}))
    return Refusal{"table.forged",
                   cat("the table turns the piece over, so write only ", game.text({turn->move}))};
  play_turn(table, *turn);
  return {};
}

MaybeRefusal tell_chance(Table& table, std::string_view text) {
  const Game& game = table.game();
  if (!table.needs_chance()) return Refusal{"table.forged", "no roll or flip is waiting to be typed in"};
  if (table.flip)
    return play_word(table, game.mover(),
                     contains(text, "=") ? cat(text) : cat(game.text(*table.flip), '=', text));
  if (contains(text, ":")) return play_word(table, game.mover(), text);
  const Expected<Chance> roll = game.read_roll(text);
  if (!roll) return roll.error();
  if (game.choices(*roll).empty()) return refuse(cat(game.write_roll(*roll), " has no move: roll again"));
  table.roll = *roll;
  ++table.revision;
  return {};
}

// How many turns stand once `seat` has taken back its last.
std::optional<int> undo_point(const Table& table, Seat seat) {
  for (int ply = table.game().plies(); ply-- > 0;)
    if (same_party(table, table.move_list()[ply].seat, seat)) return ply;
  return {};
}

void take_back(Table& table, Seat seat) {
  for (const int point = table.verdict ? table.game().plies() : undo_point(table, seat).value_or(0);
       table.game().plies() > point; table.pop())
    table.undone.push_back(table.game().turns().back());
  conclude(table, {});
}

MaybeRefusal redo(Table& table) {
  if (table.undone.empty() || !table.settings.address.empty())
    return refuse("there is no turn to play again");
  do {
    table.push(table.undone.back());
    table.undone.pop_back();
  } while (!table.undone.empty() && table.settings.occupants[table.game().mover()].computer());
  open_turn(table);
  return {};
}

// Everyone moves one seat on.
void rematch(Table& table) {
  Settings settings = table.settings;
  settings.seed = derived_seed(settings.seed, UINT64_MAX);
  for (size_t i = 1; i < table.seats().size(); ++i)
    std::swap(settings.occupants[table.seats()[0]], settings.occupants[table.seats()[i]]);
  Table next(settings, *table.game().at(0));
  next.notes = table.notes;
  next.notes_made = table.notes_made;
  next.games = table.games + 1;
  next.revision = table.revision;
  table = std::move(next);
  open_turn(table);
}

// To ask for what is already on offer is to accept it.
MaybeRefusal propose(Table& table, Seat seat, Ask what) {
  Offer offer = table.offer && table.offer->what == what ? *table.offer : Offer{what, seat, {}};
  bool all_agree = true;
  for (const Seat other : table.seats()) {
    const bool computer = table.settings.occupants[other].computer();
    if (computer && what == Ask::Draw && !welcomes_draw(table.game(), other))
      return refuse(cat(table.who(other), " declines a draw"));
    offer.agreed[other] |=
        computer || same_party(table, other, seat) || (what != Ask::Rematch && !plays_on(table, other));
    all_agree &= offer.agreed[other];
  }
  table.offer = offer;
  if (!all_agree) return {};
  if (what == Ask::Draw)
    conclude(table, {"agreement"});
  else if (what == Ask::Undo)
    take_back(table, offer.by);
  else
    rematch(table);
  return {};
}

MaybeRefusal submit_in_play(Table& table, Seat seat, Ask ask, std::string_view text) {
  if (!plays_on(table, seat)) return refuse("you have dropped out");
  if (ask == Ask::Play) return play_word(table, seat, text);
  if (ask == Ask::Chance) return tell_chance(table, text);
  if (ask == Ask::Redo) return redo(table);
  if (ask == Ask::Resign)
    drop_out(table, seat, "resignation");
  else if (!table.game().variant().has_draws())
    return refuse(cat(table.game().variant().title, " has no draws"));
  else if (const Ending claim = table.game().claim(); claim && same_party(table, seat, table.game().mover()))
    conclude(table, claim);
  else
    return propose(table, seat, ask);
  return {};
}

}  // namespace

void open_turn(Table& table) {
  const Game& game = table.game();
  if (!table.ending() && game.plies() >= max_plies) table.verdict = {"move-limit"};
  const bool throws = !table.settings.manual_chance && !table.ending();
  table.roll = throws ? seeded_roll(table.settings.seed, game) : Chance::None;
  table.next_roll = throws && game.rolls_ahead() ? seeded_next_roll(table.settings.seed, game) : Chance::None;
  table.flip.reset();
  const bool timed = table.settings.clock && game.plies() > 0 && !table.ending() && !table.waiting;
  table.clocks.run(timed ? std::optional(game.mover()) : std::nullopt);
  ++table.revision;
}

void play_turn(Table& table, Turn turn) {
  if (!table.game().complete(turn)) {
    if (table.settings.manual_chance) {
      table.flip = turn;
      ++table.revision;
      return;
    }
    turn.outcome = seeded_outcome(table.settings.seed, table.game(), turn);
  }
  const Seat seat = table.game().mover();
  if (table.clocks.running())
    table.clocks.set(seat, table.clocks.left(seat) + table.settings.clock.increment);
  // An offer of a draw stands until the other side moves.
  if (table.offer && (table.offer->what != Ask::Draw || table.offer->by != seat)) table.offer.reset();
  table.undone.clear();
  table.push(turn);
  if (table.ending()) table.offer.reset();
  open_turn(table);
}

MaybeRefusal submit(Table& table, Seat seat, Ask ask, std::string_view text) {
  call_flag(table);
  if (ask == Ask::Say) {
    if (characters(text) > longest_chat)
      return Refusal{"limit.chat", cat("a line of chat is limited to ", longest_chat, " characters")};
    table.note(cat(table.who(seat), ": ", text));
    return {};
  }
  if (table.waiting) return refuse("the game waits until every seat is taken");
  if (ask == Ask::Decline) {
    if (!table.offer) return refuse("nothing is on offer");
    table.note(cat(table.who(seat), table.offer->by == seat ? " withdrew the offer" : " declined"));
    table.offer.reset();
    return {};
  }
  if (ask == Ask::Undo) {
    if (table.verdict.reason == "time") return refuse("a game lost on time cannot be taken back");
    const bool accepts = table.offer && table.offer->what == ask;
    return accepts || table.verdict || undo_point(table, seat) ? propose(table, seat, ask)
                                                               : refuse("you have no turn to take back");
  }
  if (ask == Ask::Rematch)
    return table.ending() ? propose(table, seat, ask) : refuse("finish or resign this game first");
  if (table.ending())
    return Refusal{"game.over", cat("the game is over: ", table.game().announce(table.ending()))};
  return submit_in_play(table, seat, ask, text);
}

void call_flag(Table& table, Instant at) {
  if (const auto seat = table.clocks.running(); seat && table.clocks.left(*seat, at) == Millis(0)) {
    table.clocks.set(*seat, Millis(0));
    drop_out(table, *seat, "time");
  }
}

}  // namespace chesses
