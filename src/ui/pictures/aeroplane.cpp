// The race track: a ring in four colours, with arrows, shortcuts, lanes and hangars.
#include "chesses/rules/aeroplane/aeroplane.h"

#include "chesses/ui/picture.h"

namespace chesses {
namespace {

using aeroplane::all_seats, aeroplane::colour_of, aeroplane::spot, aeroplane::Step;

std::vector<Scale> scales(const Look&) {
  return {{{2, 1}, {31, 15}, {1, 0}},
          {{3, 1}, {46, 15}, {1, 0}},
          {{4, 2}, {61, 30}, {1, 0}},
          {{5, 2}, {76, 30}, {1, 0}},
          {{7, 3}, {106, 45}, {1, 0}}};
}

char32_t glyph(const Piece& piece, const Look&) { return name(piece.colour)[0]; }
Tone pale(Seat seat) { return Tone(number(Tone::PaleRed) + number(seat)); }

// From one spot to another, as they are seen.
char32_t arrow(const Look& look, const Layout& grid, Spot from, Spot to, bool doubled) {
  const int dx = grid.shown(to).x - grid.shown(from).x, dy = grid.shown(to).y - grid.shown(from).y;
  const int way = dx > 0 && dy == 0 ? 0 : dx < 0 && dy == 0 ? 1 : dy > 0 ? 2 : 3;
  return look.either(doubled ? U"⇒⇐⇓⇑"[way] : U"→←↓↑"[way], "><v^"[way]);
}

void draw_track(Canvas& canvas, const Layout& grid, Seat seat) {
  const Look& look = canvas.look;
  const char32_t initial = U"rybg"[number(seat)];
  const auto square = [&](Spot at, char32_t sign, Tone paper) {
    canvas.fill(grid.cell(at), paper);
    canvas.put(grid.centre(at).x, grid.centre(at).y, sign,
               {paper == Tone::None ? tone_of(colour_of(seat)) : Tone::Black});
  };
  const Spot take_off = spot(seat, Step::Shortcut), landing = spot(seat, Step::Landing);
  for (const int i : {1, 2, 4, 5})
    square({take_off.x + (landing.x - take_off.x) * i / 6, take_off.y + (landing.y - take_off.y) * i / 6},
           arrow(look, grid, take_off, landing, true), Tone::None);
  // Without colour, a ring square shows its owner's initial.
  for (Step step = Step(2); step <= Step::LastOnRing; step = step + 4) {
    const bool turns_off = step == Step::Shortcut || step == Step::LastOnRing;
    const Spot next = step == Step::Shortcut ? landing : spot(seat, step + 1);
    square(spot(seat, step),
           !look.colour ? initial
           : turns_off || number(step) % 12 == 2
               ? arrow(look, grid, spot(seat, step), next, step == Step::Shortcut)
               : ' ',
           pale(seat));
  }
  for (Step step = Step::LastOnRing + 1; step < Step::Middle; step = step + 1)
    square(spot(seat, step), look.either(U'·', '.'), pale(seat));
  square(spot(seat, Step::Middle), look.either(U'★', '*'), pale(seat));
  square(spot(seat, Step::Start), arrow(look, grid, spot(seat, Step::Start), spot(seat, Step(1)), false),
         Tone::None);
  for (int berth = 0; berth < 4; ++berth)
    square(spot(seat, Step::Hangar, berth), look.either(U'○', 'o'), pale(seat));
}

void draw_planes(Canvas& canvas, const Layout& grid, const Scene& scene, Spot at) {
  int planes = 0;
  for (const Piece& piece : scene.board.pieces) planes += piece.at == at ? piece.stack : 0;
  const Piece* const piece = scene.piece(at);
  const Mark mark = scene.mark(at);
  const Spot centre = grid.centre(at);
  const Rect cell = grid.cell(at);

  if (piece) {
    const bool marked = mark == Mark::Danger;
    const Style style{piece->colour == Colour::Yellow || marked ? Tone::Black : Tone::White,
                      marked ? Tone::Danger : tone_of(piece->colour), true, scene.cursor == at};
    canvas.fill(cell, style.paper);
    const std::string_view signs = scene.cursor == at      ? "[]"
                                   : marked                ? "!!"
                                   : mark == Mark::Target  ? "()"
                                   : mark == Mark::Movable ? ".."
                                   : mark == Mark::Last    ? " '"
                                                           : "  ";
    canvas.put(cell.x, centre.y, signs[0], style);
    canvas.put(cell.x + cell.width - 1, centre.y, signs[1], style);
    canvas.put(centre.x, centre.y, glyph(*piece, canvas.look), style);
    if (canvas.look.glyphs && cell.height > 1) canvas.put(centre.x, centre.y + 1, U'✈', style);
    // A stack shows its size; planes that only share a square show a plus.
    if (planes > 1)
      canvas.put(centre.x + 1, centre.y,
                 piece->stack == planes ||
                         at == spot(Seat(number(piece->colour) - number(Colour::Red)), Step::Middle)
                     ? U'0' + planes
                     : U'+',
                 style);
    return;
  }
  if (mark == Mark::Target) {
    canvas.fill(cell, Tone::White);
    canvas.put(centre.x, centre.y, canvas.look.either(U'◎', '@'), {Tone::Black, Tone::None, true});
  } else if (mark == Mark::Last) {
    canvas.put(cell.x + cell.width - 1, centre.y, '\'', {Tone::Black});
  }
}

void draw(Canvas& canvas, const Layout& grid, const Scene& scene) {
  for (const Seat seat : all_seats) draw_track(canvas, grid, seat);
  for (int y = 0; y < 15; ++y)
    for (int x = 0; x < 15; ++x) draw_planes(canvas, grid, scene, {x, y});
}

}  // namespace

constexpr Picture aeroplane_picture{"aeroplane", scales, draw, glyph, 1};

}  // namespace chesses
