#include "chesses/table/runner.h"

#include <algorithm>
#include <ctime>

#include "chesses/table/brain.h"
#include "chesses/table/luck.h"
#include "chesses/table/referee.h"

namespace chesses::table {
namespace {

constexpr Millis longest_thought{10'000};  // a slow machine cuts a level's budget short here
constexpr Millis too_short_for_pauses{60'000};

std::string todays_date() {
  const time_t today = std::chrono::system_clock::to_time_t(calendar_time());
  tm parts{};
  std::array<char, 16> date{};
  strftime(date.data(), date.size(), "%Y.%m.%d", localtime_r(&today, &parts));
  return date.data();
}

}  // namespace

Table lay_table(Settings settings, const Game& game) {
  settings.date = todays_date();
  Table table(std::move(settings), game);
  for (const Participant one : table.participants()) {
    Occupant& occupant = table.settings.at(one);
    if (occupant.computer()) occupant.name = players::player_title(occupant.player);
  }
  open_turn(table);
  return table;
}

players::Limits limits_at(const Table& table) {
  const Settings& settings = table.settings;
  players::Limits limits{.seed = players_seed(settings.seed),
                         .time = settings.think_time,
                         .at_most = settings.think_time.value_or(longest_thought),
                         .varies = true};
  if (settings.clock) {
    limits.clocks = {{}, settings.clock.increment};
    for (const Seat seat : table.seats()) limits.clocks->left[seat] = table.clocks.left(seat);
    const Millis share =
        players::time_for_turn(limits.clocks->left[table.game().mover()], settings.clock.increment);
    limits.at_most = std::min(*limits.at_most, share);
  }
  if (table.named) limits.only = allowed_turns(table);
  return limits;
}

void Runner::note_change() {
  if (noted_revision_ != table_.revision) changed_at_ = now();
  noted_revision_ = table_.revision;
}

MaybeRefusal Runner::request(Participant from, Ask ask, std::string_view text) {
  const int games = table_.games;
  MaybeRefusal wrong = submit(table_, from, ask, text);
  const bool began_rematch = table_.games != games;
  if (began_rematch) table_.settings.date = todays_date();
  note_change();
  return wrong;
}

std::optional<std::string> Runner::wanted_thinker() const {
  if (table_.ending() || table_.waiting || table_.needs_chance() || holds_answer()) return {};
  const Occupant& actor = table_.settings.at(table_.actor());
  if (!actor.computer()) return {};
  return actor.player;
}

void Runner::answer(const ComputerAnswer& answer) {
  if (answer.revision != table_.revision) return;
  const bool flag_fell = call_flag(table_, answer.found_at);
  if (flag_fell) return;
  note_change();
  held_ = answer;
  if (!answer.turn && answer.turn.error().rule == players::resigns)
    return resign(table_, table_.game().mover());
  const std::optional<Seat> timed = table_.clocks.running();
  const bool short_of_time = timed && table_.clocks.left(*timed) < too_short_for_pauses;
  // A busy machine may be slow to bring the answer here, and that is not the computer's time.
  if (short_of_time || !answer.turn) table_.clocks.run({}, answer.found_at);
  if (short_of_time) held_->pause = {};
  advance();
}

MaybeRefusal Runner::failure() const {
  if (!holds_answer() || held_->turn) return {};
  return held_->turn.error();
}

void Runner::play_held_answer() {
  if (table_.awaits_brain())
    name_kind(table_, book::kinds_moved(table_.game(), *held_->turn)[0]);
  else
    play_turn(table_, *held_->turn);
}

void Runner::advance() {
  note_change();
  if (holds_answer() && held_->turn && now() >= changed_at_ + held_->pause) play_held_answer();
  call_flag(table_);
  note_change();
}

std::optional<Instant> Runner::deadline() const {
  if (holds_answer() && held_->turn) return changed_at_ + held_->pause;
  const std::optional<Seat> timed = table_.clocks.running();
  if (!timed) return {};
  return now() + table_.clocks.left(*timed);
}

}  // namespace chesses::table
