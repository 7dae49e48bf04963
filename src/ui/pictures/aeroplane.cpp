// The race track: a ring in four colours, with arrows, shortcuts, lanes and hangars.
#include "chesses/rules/aeroplane/aeroplane.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/ui/svg.h"
#include "ui/pictures/brushes.h"

namespace chesses::ui {
namespace {

using aeroplane::all_seats, aeroplane::colour_of, aeroplane::spot, aeroplane::Step;

constexpr int fleet = 4;

std::vector<Scale> aeroplane_scales(const Look& look) {
  const int rim = look.unicode;
  return {{{2, 1}, {31, 15}, {1, 0}},
          {{3, 1}, {45, 15}, {0, 0}},
          {{5, 2}, {75, 30 + rim}, {0, rim}},
          {{7, 3}, {105, 45}, {0, 0}}};
}

Seat seat_of(Colour colour) { return Seat(number(colour) - number(Colour::Red)); }
Tone pale(Seat seat) { return Tone(number(Tone::PaleRed) + number(seat)); }

Step step_at(Seat seat, Spot at) {
  for (Step step = Step::Start; step <= Step::Middle; step = step + 1)
    if (spot(seat, step) == at) return step;
  return Step::Hangar;
}

// From one spot to another, as they are seen.
char32_t arrow(const Look& look, const Layout& grid, Spot from, Spot to, bool doubled) {
  const int dx = grid.shown(to).x - grid.shown(from).x, dy = grid.shown(to).y - grid.shown(from).y;
  const int way = dy == 0 ? int(dx < 0) : 2 + int(dy < 0);
  return look.either(doubled ? U"⇒⇐⇓⇑"[way] : U"→←↓↑"[way], "><v^"[way]);
}

struct Square {
  Spot at;
  char32_t sign;
  Tone ink, paper;
};

// All that belongs to one colour. Without colour, its squares on the ring show its initial.
std::vector<Square> squares_of(Seat seat, const Layout& grid, const Look& look) {
  const Tone own = tone_of(colour_of(seat));
  const Tone spot_ink = look.rich() ? Tone::White : Tone::Black, sign_ink = look.rich() ? own : Tone::Black;
  const Tone on_sky = look.rich() ? pale(seat) : own;
  const Spot take_off = spot(seat, Step::Shortcut), landing = spot(seat, Step::Landing);
  std::vector<Square> all;
  for (const int i : {1, 2, 4, 5})
    all.push_back(
        {{take_off.x + (landing.x - take_off.x) * i / 6, take_off.y + (landing.y - take_off.y) * i / 6},
         arrow(look, grid, take_off, landing, true),
         on_sky,
         Tone::Sky});
  for (Step step = Step(2); step <= Step::LastOnRing; step = step + 4) {
    const bool turns_off = step == Step::Shortcut || step == Step::LastOnRing;
    const Spot at = spot(seat, step), next = step == Step::Shortcut ? landing : spot(seat, step + 1);
    if (!look.colour)
      all.push_back({at, U"rybg"[number(seat)], own, pale(seat)});
    else if (turns_off)
      all.push_back({at, arrow(look, grid, at, next, step == Step::Shortcut), sign_ink, pale(seat)});
    else
      all.push_back({at, look.either(U'●', '.'), spot_ink, pale(seat)});
  }
  for (Step step = Step::LastOnRing + 1; step < Step::Middle; step = step + 1)
    all.push_back({spot(seat, step), look.rich() ? U'●' : U'.', spot_ink, pale(seat)});
  all.push_back({spot(seat, Step::Middle), look.either(U'★', '*'), sign_ink, pale(seat)});
  const Spot start = spot(seat, Step::Start);
  all.push_back({start, arrow(look, grid, start, spot(seat, Step(1)), false), on_sky, Tone::Sky});
  for (int berth = 0; berth < fleet; ++berth)
    all.push_back({spot(seat, Step::Hangar, berth), look.either(U'○', 'o'), sign_ink, pale(seat)});
  return all;
}

char32_t glyph(Colour colour, const Look& look) {
  return look.glyphs && look.rich() ? U'✈' : name(colour)[0];
}
Style token_style(Colour colour, const Look& look) {
  const bool is_bright =
      colour == Colour::Yellow || (colour == Colour::Green && look.palette == Palette::Eight);
  return {is_bright ? Tone::Black : Tone::White, tone_of(colour), !is_bright};
}
Span aeroplane_chip(const Piece& piece, const Look& look) {
  return {utf8(glyph(piece.colour, look)) + ' ', token_style(piece.colour, look)};
}

// A stack shows its size, and planes that only share a square show a plus.
char32_t crowd_sign(const Scene& scene, const Piece& piece) {
  int planes = 0;
  for (const Piece& other : scene.board.pieces) planes += other.at == piece.at ? other.stack : 0;
  if (planes == 1) return 0;
  const bool home = piece.at == spot(seat_of(piece.colour), Step::Middle);
  return piece.stack == planes || home ? U'0' + planes : U'+';
}

void draw_token(Canvas& canvas, const Layout& grid, const Scene& scene, const Piece& piece) {
  const Look& look = canvas.look;
  const Rect cell = grid.cell(piece.at);
  const Spot centre = grid.centre(piece.at);
  const Mark mark = scene.mark(piece.at);
  const bool has_cursor = scene.cursor == piece.at, marked = has_cursor || mark > Mark::Last;
  const char32_t crowd = crowd_sign(scene, piece);
  const Style style = token_style(piece.colour, look);
  if (look.rich() && cell.height > 1) {
    if (marked) paint_square(canvas, cell, has_cursor ? Tone::White : Tone::Faint);
    paint_disc(canvas, centre, 1, cell.height == 2 ? 20 : 28, style.paper);
  } else if (look.rich() && cell.width == 3 && !marked && !crowd) {
    paint_disc(canvas, centre, 1, 10, style.paper);
  } else {
    canvas.fill(cell, has_cursor ? Tone::White : style.paper);
  }
  const int margin = look.rich() || cell.width < 5 ? 1 : 2;
  const int left = std::max(centre.x - margin, cell.x - 1),
            right = std::min(centre.x + margin, cell.x + cell.width - 1);
  if (look.rich() && mark == Mark::Movable && !has_cursor) {
    canvas.put(left, centre.y, U'›', style);
    canvas.put(right, centre.y, U'‹', style);
  } else if (marked || !look.colour) {
    draw_brackets(canvas, scene, piece.at, left, right, centre.y, has_cursor ? Tone::Black : style.ink);
  }
  canvas.put(centre.x, centre.y, glyph(piece.colour, look),
             {style.ink, style.paper, true, has_cursor && !look.colour});
  if (crowd) canvas.put(centre.x + 1, centre.y, crowd, style);
}

void draw_aeroplane(Canvas& canvas, const Layout& grid, const Scene& scene) {
  const Look& look = canvas.look;
  for (const Spot seen : grid.all_spots())
    paint_square(canvas, grid.cell(grid.meant(seen)), look.rich() ? Tone::Sky : Tone::None);
  for (const Seat seat : all_seats)
    for (const Square& square : squares_of(seat, grid, look)) {
      if (square.paper != Tone::Sky) paint_square(canvas, grid.cell(square.at), square.paper);
      canvas.put(grid.centre(square.at).x, grid.centre(square.at).y, square.sign, {square.ink});
    }
  for (const Spot at : grid.all_spots()) {
    const Spot centre = grid.centre(at);
    if (const Piece* const piece = scene.board.piece_at(at)) {
      draw_token(canvas, grid, scene, *piece);
    } else if (scene.mark(at) == Mark::Target) {
      paint_square(canvas, grid.cell(at), Tone::White);
      canvas.put(centre.x, centre.y, look.either(U'◎', '@'), {Tone::Black, Tone::None, true});
    } else if (scene.mark(at) == Mark::Last) {
      canvas.put(centre.x, centre.y, look.rich() ? U'○' : U'\'', {Tone::Faint});
    }
  }
}

void sketch_aeroplane(Svg& svg, const Layout& grid, const Scene& scene) {
  svg.rect({grid.origin.x, grid.origin.y, 15 * grid.pitch.width, 15 * grid.pitch.height}, Tone::Sky);
  for (const Seat seat : all_seats)
    for (const Square& square : squares_of(seat, grid, svg.look)) {
      svg.rect(grid.cell(square.at), square.paper);
      svg.text(grid.centre(square.at), utf8(square.sign), {36}, square.ink);
    }
  for (const Spot at : grid.all_spots())
    if (const Piece* const piece = scene.board.piece_at(at)) {
      const char32_t crowd = crowd_sign(scene, *piece);
      svg.disc(grid.centre(at), 26, tone_of(piece->colour));
      svg.text(grid.centre(at), utf8(glyph(piece->colour, svg.look)) + (crowd ? utf8(crowd) : ""),
               {crowd ? 24 : 34}, token_style(piece->colour, svg.look).ink);
    }
}

std::string caption(Seat seat, const Gesture& gesture, int pips) {
  if (pips == 0) return "drops out";
  if (gesture.sources.empty())
    return pips == 6 ? "throws a third 6: all back" : cat("throws ", pips, " and waits");
  if (step_at(seat, gesture.sources[0]) == Step::Hangar) return "takes off";
  std::vector<std::string> parts{cat("flies ", pips)};
  bool cuts = false;
  for (size_t leg = 0; leg + 1 < gesture.flight.size(); ++leg)
    cuts |= step_at(seat, gesture.flight[leg]) == Step::Shortcut;
  if (gesture.flight.size() > 1) parts.emplace_back(cuts ? "cuts across" : "jumps");
  if (step_at(seat, gesture.target) == Step::Middle) parts.emplace_back("lands home");
  if (!gesture.taken.empty()) parts.push_back(cat("hits ", name(gesture.taken[0].colour)));
  return join(parts, ", ");
}

std::vector<Placing> standings(const Board& board) {
  std::vector<Placing> all;
  for (const Piece& piece : board.pieces) {
    if (all.empty() || all.back().colour != piece.colour) all.push_back({piece.colour, 0, fleet, 0});
    const Step step = step_at(seat_of(piece.colour), piece.at);
    all.back().home += step == Step::Middle ? piece.stack : 0;
    all.back().steps += (number(step) + 1) * piece.stack;
  }
  std::ranges::stable_sort(all, std::greater(),
                           [](const Placing& one) { return std::pair(one.home, one.steps); });
  return all;
}

}  // namespace

constexpr Picture aeroplane_picture{.scales = aeroplane_scales,
                                    .draw = draw_aeroplane,
                                    .sketch = sketch_aeroplane,
                                    .chip = aeroplane_chip,
                                    .turns_per_seat = 1,
                                    .caption = caption,
                                    .standings = standings,
                                    .seats_at_corners = true,
                                    .player_throws = true};

}  // namespace chesses::ui
