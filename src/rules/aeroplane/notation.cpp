// Positions and turns as text, and why a turn is refused.
#include <algorithm>

#include "chesses/rules/aeroplane/aeroplane.h"
#include "chesses/rules/common.h"

namespace chesses::inline rules::aeroplane {
namespace {

constexpr std::string_view initials = "RYBG";

std::optional<Seat> read_seat(std::string_view text) {
  if (text.size() != 1 || !among(upper(text[0]), initials)) return {};
  return Seat(initials.find(upper(text[0])));
}

std::optional<Plane> read_plane(std::string_view text) {
  if (text == "h" || text == "H") return Plane{};
  const size_t times = text.find_first_of("xX");
  const auto step = to_number(text.substr(0, times), 0, number(Step::Middle));
  const auto stack = times == text.npos ? 1 : to_number(text.substr(times + 1), 1, 4);
  if (!step || !stack) return {};
  return Plane{Step(*step), uint8_t(*stack)};
}

std::string spell(Plane plane) {
  if (plane.step == Step::Hangar) return "h";
  return cat(number(plane.step), plane.stack > 1 ? cat('x', plane.stack) : "");
}

MaybeRefusal read_fleet(Position& p, std::string_view text) {
  const auto seat = read_seat(text.substr(0, text.find(':')));
  if (!seat || text.size() < 2)
    return wrong_position(cat(quote(text), " does not start with R:, Y:, B: or G:"));
  const std::string_view player = name(colour_of(*seat));
  if (p.playing[*seat]) return wrong_position(cat(player, " is listed twice"));
  p.playing[*seat] = true;
  size_t planes = 0;
  for (const std::string_view word : split(text.substr(2), ",")) {
    const auto plane = read_plane(word);
    if (!plane)
      return wrong_position(
          cat(player, "'s ", quote(word), " is not h, a step from 0 to 56, or a stack such as 12x2"));
    if (plane->stack > 1 && !can_stack(plane->step))
      return wrong_position(cat("no stack can stand on step ", number(plane->step)));
    for (size_t i = planes; i < std::min<size_t>(planes + plane->stack, 4); ++i) p.fleets[*seat][i] = *plane;
    planes += plane->stack;
  }
  std::ranges::sort(p.fleets[*seat]);
  if (planes != 4) return wrong_position(cat(player, " has ", counted(int(planes), "plane"), ", not 4"));
  return {};
}

MaybeRefusal check_ring(const Position& p) {
  std::array<Colour, 52> ring{};
  for (const Seat seat : all_seats)
    for (const Plane plane : p.fleets[seat]) {
      if (!on_ring(plane.step)) continue;
      Colour& holder = ring[ring_square(seat, plane.step)];
      if (holder != Colour::None && holder != colour_of(seat))
        return wrong_position(cat(name(colour_of(seat)), "'s step ", number(plane.step),
                                  " is a ring square that ", name(holder), " holds too"));
      holder = colour_of(seat);
    }
  return {};
}

}  // namespace

Expected<Position> Aeroplane::read_position(std::string_view text) {
  const auto fields = split(text);
  if (fields.size() < 2 || fields.size() > 3)
    return wrong_position("it must be the planes, the colour to roll, and its count of sixes");
  Position p{{}, {}, Seat::First, 0, 1};
  for (const std::string_view fleet : split(fields[0], "/"))
    if (MaybeRefusal wrong = read_fleet(p, fleet)) return *wrong;
  if (seats(p).size() < 2) return wrong_position("at least two colours must play");
  const auto seat = read_seat(fields[1]);
  const auto sixes = fields.size() > 2 ? to_number(fields[2], 0, 2) : 0;
  if (!seat || !p.playing[*seat])
    return wrong_position(cat("the colour to roll, ", quote(fields[1]), ", is not one that plays"));
  if (!sixes) return wrong_position(cat("the count of sixes, ", quote(fields[2]), ", is not 0, 1 or 2"));
  if (std::ranges::count_if(p.fleets, [](const Fleet& fleet) { return fleet[0].step == Step::Middle; }) > 1)
    return wrong_position("more than one colour has finished");
  if (MaybeRefusal wrong = check_ring(p)) return *wrong;
  p.seat = *seat;
  p.sixes = uint8_t(*sixes);
  return p;
}

std::string Aeroplane::write_position(const Position& p) {
  std::vector<std::string> fleets;
  for (const Seat seat : seats(p)) {
    std::vector<std::string> planes;
    for (size_t i = 0; i < 4; i += p.fleets[seat][i].stack) planes.push_back(spell(p.fleets[seat][i]));
    fleets.push_back(cat(initials[number(seat)], ':', join(planes, ",")));
  }
  return cat(join(fleets, "/"), ' ', initials[number(p.seat)], ' ', p.sixes);
}

Expected<Chance> Aeroplane::read_roll(std::string_view text) {
  if (const auto pips = to_number(text, 1, 6)) return Chance(*pips);
  return Refusal{"aeroplane.no-roll", cat(quote(text), " is not a roll from 1 to 6")};
}

MaybeRefusal Aeroplane::why_not(const Position& p, Turn turn) const {
  const Plane plane = turn.move.plane;
  const std::string_view player = name(colour_of(p.seat));
  const int pips = number(turn.roll);
  if (turn.move.kind == Move::Nothing) {
    for (const Plane other : p.fleets[p.seat])
      if (!why_not(p, {{other, Move::Fly}, turn.roll}))
        return Refusal{"aeroplane.must-move",
                       cat(player, " must play this roll, as with ", pips, ':', spell(other))};
    return {};
  }
  const std::string kind = plane.stack > 1 ? cat("stack of ", plane.stack) : "plane";
  const std::string place =
      plane.step == Step::Hangar ? " in the hangar" : cat(" on step ", number(plane.step));
  const std::string piece = cat("the ", kind, place);
  if (std::ranges::count(p.fleets[p.seat], plane) == 0)
    return Refusal{"game.no-piece", cat(player, " has no ", kind, place)};
  if (third_six(p, turn.roll))
    return Refusal{"aeroplane.third-six",
                   cat(piece, " cannot fly: a third 6 in a row is not played, so write 6:--")};
  if (plane.step == Step::Middle)
    return Refusal{"aeroplane.finished", cat(piece, " has reached the middle, and flies no more")};
  if (plane.step == Step::Hangar && !launches(turn.roll)) {
    std::vector<std::string> needed;
    for (const char c : launch_) needed.push_back(cat(c));
    return Refusal{"aeroplane.launch",
                   cat("a ", pips, " cannot launch ", piece, ": that takes a ", listed(needed, "or"))};
  }
  if (overshoots(plane.step, turn.roll))
    return Refusal{"aeroplane.overshoot",
                   cat(piece, " cannot fly ", pips, ": the middle is only ",
                       counted(number(Step::Middle) - number(plane.step), "step"), " away")};
  if (turn.move.stays && !may_stay(plane, turn.roll)) {
    const Flight flight = fly({plane}, turn.roll);
    std::string_view cause = "a roll onto the shortcut's square always flies it";
    if (!jump_is_optional_) cause = "a plane must jump, except under jump=optional";
    if (flight.stops.size() == 1) cause = "it has no jump to decline there";
    return Refusal{"aeroplane.jump",
                   cat(piece, " cannot choose to stay on step ", number(flight.stops[0]), ": ", cause)};
  }
  if (turn.move.kind == Move::Fly || may_stack(p, turn.move, turn.roll)) return {};
  const Step end = fly(turn.move, turn.roll).end();
  std::string cause = cat("no other plane of ", player, "'s is there");
  if (!can_stack(end)) cause = "no stack forms in the Start zone or the middle";
  if (!stacking_) cause = "stacking is switched off";
  return Refusal{"aeroplane.stack", cat(piece, " cannot stack on step ", number(end), ": ", cause)};
}

Expected<Aeroplane::Turn> Aeroplane::read_turn(const Position& p, std::string_view text) const {
  text = text.substr(0, text.find_last_not_of("!?") + 1);
  const size_t colon = text.find(':');
  std::string_view word = text.substr(colon + 1);  // all of it when there is no colon
  if (const auto leaver = read_seat(text.substr(0, colon)); leaver && word == "out") {
    if (const auto move = withdrawal(p, *leaver)) return Turn{*move};
    return Refusal{"game.no-piece", cat(name(colour_of(*leaver)),
                                        " can drop out only from a game that goes on between two others")};
  }
  const bool passes = is_lost_turn(word), stacks = word.ends_with('+');
  word.remove_suffix(stacks);
  const bool stays = !passes && (word.ends_with('s') || word.ends_with('S'));
  word.remove_suffix(stays);
  const auto plane = passes ? Plane{} : read_plane(word);
  if (!plane) return Refusal{unreadable, "turns look like 4:h, 5:12, 5:12x2+ or 3:--"};
  if (colon == text.npos)
    return Refusal{"aeroplane.no-roll", cat("the turn names no roll: put it first, as in 4:", text)};
  const Expected<Chance> roll = read_roll(text.substr(0, colon));
  if (!roll) return roll.error();
  Turn turn{{}, *roll};
  if (!passes) turn.move = {*plane, stacks ? Move::FlyAndStack : Move::Fly, stays};
  // A bare step names the single plane there, or else the stack.
  const Fleet& fleet = p.fleets[p.seat];
  const auto* const there = std::ranges::find(fleet, plane->step, &Plane::step);
  if (!passes && plane->stack == 1 && there != fleet.end()) turn.move.plane = *there;
  Moves moves;
  generate(p, *roll, moves);
  if (moves.contains(turn.move)) return turn;
  return why_not(p, turn).value_or(Refusal{unexplained, "that turn is not legal"});
}

void Aeroplane::write_turn(const Position&, Turn turn, Notation, std::string& out) {
  const Move m = turn.move;
  if (m.kind == Move::Withdraw)
    out += cat(initials[number(m.leaver)], ":out");
  else
    out += cat(number(turn.roll), ':', m.kind == Move::Nothing ? "--" : spell(m.plane), m.stays ? "s" : "",
               m.kind == Move::FlyAndStack ? "+" : "");
}

std::string Aeroplane::attempt(const Position& p, Spot from, Spot) {
  const std::optional<Step> step = step_on(from, p.seat);
  return step ? spell({*step}) : "";
}

// A plane that is off its colour's path is written as "?", which reading refuses.
std::string Aeroplane::compose(const Board& board, Colour mover) {
  std::vector<std::string> fleets;
  for (const Seat seat : all_seats) {
    std::vector<std::string> planes;
    for (const Piece& piece : board.pieces) {
      if (piece.colour != colour_of(seat)) continue;
      const std::optional<Step> step = step_on(piece.at, seat);
      planes.push_back(step ? spell({*step, uint8_t(piece.stack)}) : "?");
    }
    if (!planes.empty()) fleets.push_back(cat(initials[number(seat)], ':', join(planes, ",")));
  }
  return cat(join(fleets, "/"), ' ', name(mover).substr(0, 1), " 0");
}

}  // namespace chesses::inline rules::aeroplane
