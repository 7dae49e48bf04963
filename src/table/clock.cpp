#include "chesses/table/clock.h"

#include "chesses/base/text.h"
#include "chesses/record/game_tree.h"

namespace chesses::table {
namespace {

constexpr Millis tenth{100};
constexpr int tenths_shown = 100;

// In thousandths.
std::optional<int> read_decimal(std::string_view text) {
  const size_t point = std::min(text.find('.'), text.size());
  const auto whole = to_number(text.substr(0, point), 0, 999);
  const auto part = to_number(cat(text.substr(std::min(point + 1, text.size())), "000").substr(0, 3), 0, 999);
  if (!whole || !part || text.size() > point + 4) return {};
  return *whole * 1000 + *part;
}

std::string in_seconds(Millis time) {
  std::string fraction = cat(1000 + time.count() % 1000).substr(1);
  while (fraction.ends_with('0')) fraction.pop_back();
  return cat(time.count() / 1000, fraction.empty() ? "" : ".", fraction);
}

}  // namespace

std::string time_control_tag(TimeControl control) {
  // Only a game over days has so long, and there it is for each turn.
  if (control.base >= std::chrono::days(1)) return "1/" + in_seconds(control.base);
  return cat(in_seconds(control.base), '+', in_seconds(control.increment));
}

Expected<TimeControl> read_time_control(std::string_view text) {
  if (text.empty() || text == "none") return TimeControl{};
  const size_t plus = text.find('+');
  const auto minutes = read_decimal(text.substr(0, plus)),
             seconds = plus == text.npos ? 0 : read_decimal(text.substr(plus + 1));
  if (minutes > 0 && seconds) return TimeControl{Millis(*minutes * 60), Millis(*seconds)};
  return Refusal{"usage", cat("the clock ", quote(text),
                              " is not minutes plus seconds a turn, such as 5+3, each under 1000")};
}

std::string clock_face(Millis left) {
  if (const auto tenths = (left + tenth - Millis(1)) / tenth; tenths < tenths_shown)
    return cat("0:0", tenths / 10, '.', tenths % 10);
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  if (left >= std::chrono::minutes(1000)) {
    const auto hours = std::chrono::round<std::chrono::hours>(left).count();
    return hours < 24 ? cat(hours, 'h') : cat(hours / 24, "d ", hours % 24, 'h');
  }
  return cat(seconds / 60, ':', seconds % 60 / 10, seconds % 10);
}

Millis until_next_face(Millis left) {
  const Millis step = left > tenths_shown * tenth ? 10 * tenth : tenth;
  return (left - Millis(1)) % step + Millis(1);
}

std::string clock_command(Millis left) {
  const int64_t tenths = left / tenth;
  const int64_t seconds = tenths / 10;
  const auto two_digits = [](int64_t value) { return cat(value / 10, value % 10); };
  const std::string fraction = tenths < tenths_shown && tenths % 10 != 0 ? cat('.', tenths % 10) : "";
  return cat("[%clk ", seconds / 3600, ':', two_digits(seconds / 60 % 60), ':', two_digits(seconds % 60),
             fraction, ']');
}

std::optional<Millis> read_clock_command(std::string_view comment, std::string_view name) {
  const std::string_view time = record::command_in(comment, name).value_or("");
  const std::vector<std::string_view> parts = split(time, ": \r\n");
  if (parts.size() != 3) return {};
  const auto hours = to_number(parts[0], 0, 99'999);
  const auto minutes = to_number(parts[1], 0, 59);
  const auto thousandths = read_decimal(parts[2]);
  if (!hours || !minutes || !thousandths) return {};
  return std::chrono::hours(*hours) + std::chrono::minutes(*minutes) + Millis(*thousandths);
}

Millis Clocks::left(Seat seat, Instant at) const {
  const Millis spent =
      seat == running_ ? std::chrono::floor<Millis>(std::max(at, since_) - since_) : Millis(0);
  return std::max(Millis(0), banked_[seat] - spent);
}

void Clocks::set(Seat seat, Millis left) {
  run(running_);
  banked_[seat] = left;
}

void Clocks::run(std::optional<Seat> seat, Instant at) {
  if (running_) banked_[*running_] = left(*running_, at);
  running_ = seat;
  since_ = at;
}

}  // namespace chesses::table
