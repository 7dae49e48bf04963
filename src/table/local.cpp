#include "chesses/table/local.h"

#include <algorithm>
#include <ctime>

#include "chesses/base/files.h"
#include "chesses/base/text.h"
#include "chesses/table/luck.h"
#include "chesses/table/referee.h"

namespace chesses {

constexpr Millis clock_save_period{2'000};  // the most thinking time that a kill can give back
constexpr Millis longest_thought{10'000};   // a slow machine cuts a level's budget short here

Table lay_table(Settings settings, const Game& game) {
  std::array<char, 16> date{};
  const time_t today = time(nullptr);
  tm parts{};
  strftime(date.data(), date.size(), "%Y.%m.%d", localtime_r(&today, &parts));
  settings.date = date.data();
  for (Occupant& occupant : settings.occupants)
    if (occupant.computer()) occupant.name = player_title(occupant.player);
  Table table(std::move(settings), game);
  open_turn(table);
  return table;
}

LocalSession::LocalSession(Table table, const Conduct& conduct, Autosave autosave)
    : table_(std::move(table)),
      conduct_(conduct),
      autosave_(std::move(autosave)),
      record_(conduct.record_path) {}

LocalSession::~LocalSession() {
  if (table_.clocks.running()) save();
}

void LocalSession::save() {
  saved_at_ = now();
  const std::string reason = conduct_.autosave ? autosave_.save(table_) : "";
  if (!std::exchange(unsaved_, !reason.empty()) && unsaved_)
    alerts.push_back(cat("warning: the game is not being saved (", reason, " in ",
                         printable(state_folder().string()), ")"));
}

void LocalSession::think(const std::string& player_name) {
  auto known = std::ranges::find(players_, player_name, &decltype(players_)::value_type::first);
  if (known == players_.end())
    known =
        players_.emplace(known, player_name, std::move(*make_player(player_name, table_.game().variant())));
  const Settings& settings = table_.settings;
  Limits limits{.seed = players_seed(settings.seed),
                .time = settings.think_time,
                .at_most = settings.think_time.value_or(longest_thought)};
  if (settings.clock)
    limits.at_most = std::min(
        *limits.at_most, time_for_turn(table_.clocks.left(table_.game().mover()), settings.clock.increment));
  thinker_.start(*known->second, table_.game(), table_.roll, limits);
}

void LocalSession::settle() {
  if (std::exchange(settled_, table_.revision) == table_.revision) return;
  changed_at_ = now();
  thinker_.cancel();
  chosen_.reset();
  hint.reset();
  stalled_.clear();
  save();
  if (std::string warning = record_.update(table_); !warning.empty()) alerts.push_back(std::move(warning));
  const Occupant& mover = table_.settings.occupants[table_.game().mover()];
  if (mover.computer() && !table_.ending() && !table_.waiting && !table_.needs_chance()) think(mover.player);
}

MaybeRefusal LocalSession::request(Ask ask, std::string_view text) {
  const auto seat =
      ask == Ask::Chance || ask == Ask::Rematch ? voice().value_or(table_.game().mover()) : voice();
  MaybeRefusal wrong =
      seat ? submit(table_, *seat, ask, text) : Refusal{"table.refused", "you have no seat in this game"};
  settle();
  return wrong;
}

void LocalSession::recover(bool replace_engine) {
  if (replace_engine)
    table_.settings.occupants[table_.game().mover()] = {cat(top_level), player_title(cat(top_level))};
  open_turn(table_);
  settle();
}

MaybeRefusal LocalSession::ask_for_hint() {
  if (!table_.settings.address.empty()) return Session::ask_for_hint();
  if (!our_turn() || table_.needs_chance()) return Refusal{"table.refused", "hints are for your own turn"};
  think(cat(top_level - 1));
  return {};
}

void LocalSession::prepare(Wait& wait) const {
  if (settled_ != table_.revision) wait.until(now());
  if (thinker_.busy()) wait.on(thinker_.fd());
  if (chosen_) wait.until(changed_at_ + conduct_.pace);
  if (const auto seat = table_.clocks.running())
    wait.until(std::min(now() + table_.clocks.left(*seat), saved_at_ + clock_save_period));
}

void LocalSession::pump() {
  call_flag(table_);
  settle();
  if (const auto answer = thinker_.take()) {
    if (*answer)
      (our_turn() ? hint : chosen_) = **answer;
    else
      stalled_ = answer->error().message;
    if (!*answer) table_.clocks.run({});
  }
  const bool short_of_time =
      table_.clocks.running() && table_.clocks.left(table_.game().mover()) < std::chrono::minutes(1);
  if (chosen_ && (short_of_time || now() >= changed_at_ + conduct_.pace)) play_turn(table_, *chosen_);
  settle();
  if (table_.clocks.running() && now() >= saved_at_ + clock_save_period) save();
}

std::string LocalSession::leave() {
  thinker_.cancel();
  table_.clocks.run({});
  if (!conduct_.autosave) return "";
  if (!table_.ending() && table_.game().plies() > 0) {
    save();
    return unsaved_ ? "The game could not be saved. Its record:\n" + table_.record()
                    : "The game is saved. To go on: chesses --resume";
  }
  autosave_.discard();
  const std::string path = state_folder() / "last.pgn";
  if (!table_.ending()) return "";
  const bool kept = !write_atomically(path, table_.record(), private_file) && conduct_.record_path.empty();
  return cat(capitalised(table_.game().announce(table_.ending())), '.',
             kept ? " The record is in " + printable(path) : "");
}

}  // namespace chesses
