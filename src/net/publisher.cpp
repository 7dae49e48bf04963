#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/net/protocol.h"

namespace chesses {
namespace {

std::string word_for(const Table& table, std::optional<Seat> seat) {
  return seat ? lower(table.game().variant().seat_name(*seat)) : "-";
}

std::string roll_line(const Table& table) {
  const auto spell = [&](Chance roll) { return roll == Chance::None ? "-" : table.game().write_roll(roll); };
  return cat("roll ", spell(table.roll), ' ', spell(table.next_roll));
}

std::string clock_line(const Table& table) {
  std::string line =
      cat("clock ", table.settings.clock.base.count(), ' ', table.settings.clock.increment.count(), ' ',
          word_for(table, table.clocks.running()));
  for (const Seat seat : table.seats()) line += cat(' ', table.clocks.left(seat).count());
  return line;
}

std::string offer_line(const Table& table) {
  if (!table.offer) return "none";
  std::string line = cat(ask_names[number(table.offer->what)], ' ', word_for(table, table.offer->by));
  for (const Seat seat : table.seats()) line += table.offer->agreed[seat] ? ' ' + word_for(table, seat) : "";
  return line;
}

}  // namespace

std::vector<std::string> Publisher::news(const Table& table, std::optional<Seat> seat) {
  const Game& game = table.game();
  std::vector<std::string> lines;
  if (std::exchange(game_, table.games) != table.games) {
    lines.push_back(cat("game ", table.games, ' ', word_for(table, seat), ' ', table.settings.date, ' ',
                        game.variant().name, ' ', game.house().text(), " ; ", game.at(0)->position()));
    turns_.clear();
    facts_.clear();
  }
  const auto fact = [&](const std::string& subject, const std::string& value) {
    if (const auto [known, fresh] = facts_.try_emplace(subject, value);
        fresh || std::exchange(known->second, value) != value)
      lines.push_back(cat(subject, ' ', value));
  };
  const bool changed = std::exchange(revision_, table.revision) != table.revision;
  if (changed) {
    const auto agreed = int(std::ranges::mismatch(turns_, game.turns()).in1 - turns_.begin());
    if (agreed < std::ssize(turns_)) lines.push_back(cat("back ", agreed));
    for (const auto replay = game.at(agreed); replay->plies() < game.plies();
         replay->play(game.turns()[replay->plies()]))
      lines.push_back(cat("turn ", replay->plies() + 1, ' ',
                          replay->text(game.turns()[replay->plies()], Notation::Coord)));
    turns_ = game.turns();
    if (!game.dice().empty()) lines.push_back(roll_line(table));
    if (table.settings.clock) lines.push_back(clock_line(table));
  }
  for (const Seat other : table.seats())
    fact("seat " + word_for(table, other), table.settings.occupants[other].name);
  fact("verdict", write_verdict(game.variant(), table.verdict));
  fact("offer", offer_line(table));
  fact("state", table.waiting ? "waiting"
                : table.ending()
                    ? cat("over ", game.variant().result(table.ending()), ' ', table.ending().reason)
                    : "playing");
  const auto unheard = notes_ < 0 ? 0 : std::min<int64_t>(table.notes_made - notes_, std::ssize(table.notes));
  for (auto note = table.notes.end() - unheard; note != table.notes.end(); ++note)
    lines.push_back("note " + *note);
  notes_ = table.notes_made;
  if (!lines.empty()) lines.emplace_back("sync");
  if (changed && seat == game.mover() && !table.ending() && !table.waiting)
    lines.push_back("go " + game.position());
  return lines;
}

}  // namespace chesses
