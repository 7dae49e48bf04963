#include "ui/study/turn_times.h"

#include <cmath>

#include "chesses/record/filter.h"
#include "chesses/table/clock.h"

namespace chesses::ui {
namespace {

// "300+3", in seconds. Nothing is known of any other form.
table::TimeControl control_in(const record::Tags& tags) {
  const record::GameFacts facts{tags};
  const std::vector<std::string_view> parts = split(facts.tag("TimeControl").value_or(""), "+");
  const auto part = [&](size_t i) {
    const std::optional<double> seconds = i < parts.size() ? to_number(parts[i], 0.0, 1e7) : std::nullopt;
    return Millis(seconds > 0 ? std::lround(*seconds * 1000) : 0);
  };
  return {part(0), part(1)};
}

}  // namespace

std::map<record::Node, TurnTime> turn_times(const record::RecordedGame& recorded) {
  const table::TimeControl control = control_in(recorded.tags);
  const auto game = recorded.game_at(record::Node::Root);
  BySeat<std::optional<Millis>> had;
  if (control) had.fill(control.base);
  BySeat<bool> has_moved{};
  std::map<record::Node, TurnTime> times;
  for (const record::Node node : recorded.tree.main_line()) {
    const Seat seat = game->mover();
    game->play(recorded.tree.turn(node));
    const std::string comments = join(recorded.tree.notes(node).comments, " ");
    TurnTime time{.taken = {}, .left = table::read_clock_command(comments)};
    // A first turn is often played before the clock starts.
    const bool was_untimed = !has_moved[seat] && time.left == had[seat];
    const Millis added = game->mover() == seat || was_untimed ? Millis(0) : control.increment;
    if (time.left && had[seat]) time.taken = std::max(*had[seat] + added - *time.left, Millis(0));
    if (const auto elapsed = table::read_clock_command(comments, "emt")) time.taken = elapsed;
    if (time.taken || time.left) times[node] = time;
    had[seat] = time.left;
    has_moved[seat] = true;
  }
  return times;
}

std::string time_taken_text(Millis taken) {
  if (taken >= std::chrono::minutes(1)) return table::clock_face(taken);
  const bool has_tenths = taken < std::chrono::seconds(10) && taken.count() % 1000 >= 100;
  return has_tenths ? decimal(double(taken.count()) / 1000, 1) + 's' : cat(taken.count() / 1000, 's');
}

std::string turn_time_sentence(const TurnTime& time) {
  const std::string left = time.left ? "left " + table::clock_face(*time.left) : "";
  if (!time.taken) return cat("It ", left, '.');
  return cat("It took ", time_taken_text(*time.taken), left.empty() ? "" : ", and ", left, '.');
}

}  // namespace chesses::ui
