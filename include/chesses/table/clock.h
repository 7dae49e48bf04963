// The players' clocks, on monotonic time.
#pragma once

#include "chesses/base/time.h"
#include "chesses/rules/basics.h"

namespace chesses::table {

struct TimeControl {
  Millis base{}, increment{};  // a base of zero is no clock
  bool per_turn = false;       // over days, each turn has the whole of it
  explicit operator bool() const { return base > Millis(0); }
};

// "5+3" is five minutes, and three seconds more for each turn. "none" is no clock.
Expected<TimeControl> read_time_control(std::string_view text);
// In seconds, as PGN has it: "300+3", or "30+0.5".
std::string time_control_tag(TimeControl control);
// "4:59", and under ten seconds "0:09.4".
std::string clock_face(Millis left);
// How long until that face changes.
Millis until_next_face(Millis left);
// "[%clk 0:04:59]", for a record's comment, and the time that a comment holds under that name or another.
std::string clock_command(Millis left);
std::optional<Millis> read_clock_command(std::string_view comment, std::string_view name = "clk");

class Clocks {
 public:
  Millis left(Seat seat, Instant at = now()) const;
  void set(Seat seat, Millis left);
  // Stops the running clock, and starts this one.
  void run(std::optional<Seat> seat, Instant at = now());
  std::optional<Seat> running() const { return running_; }

 private:
  BySeat<Millis> banked_{};
  std::optional<Seat> running_;
  Instant since_;
};

}  // namespace chesses::table
