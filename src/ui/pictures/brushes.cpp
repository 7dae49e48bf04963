#include "ui/pictures/brushes.h"

#include "chesses/base/text.h"
#include "chesses/ui/svg.h"

namespace chesses::ui {
namespace {

constexpr std::string_view disc_order = "KABRNCP";

Tone disc_tone(const Piece& piece) {
  return piece.colour == Colour::None ? Tone::Back : tone_of(piece.colour);
}

Style disc_face(const Piece& piece, const Look& look) {
  if (!look.colour) return {.reverse = piece.colour == Colour::Black && look.glyphs};
  return {Tone::White, disc_tone(piece), !look.rich()};
}

// A mark lies round a disc, which keeps its side's colour.
Tone tone_round_disc(const Scene& scene, Spot at) {
  if (scene.cursor == at && scene.mark(at) != Mark::Picked) return Tone::Cursor;
  switch (scene.mark(at)) {
    case Mark::Last: return Tone::Disc;
    case Mark::Movable: return Tone::PaleGreen;
    case Mark::Target:
    case Mark::Danger: return Tone::Yellow;
    case Mark::Picked: return Tone::Picked;
    default: return Tone::None;
  }
}

void draw_empty_point(Canvas& canvas, const Scene& scene, Spot at, Spot centre, DiscSize size) {
  const Look& look = canvas.look;
  const bool has_cursor = scene.cursor == at && look.rich();
  const int radius = size.radius > 20 ? size.radius * 3 / 4 : 14;
  if (has_cursor && radius == 14 && scene.mark(at) <= Mark::Last)  // the same in one colour, and fewer bytes
    canvas.write(centre.x - 1, centre.y, size.character_width == 2 ? "▐██▌" : "▐█▌", {Tone::Cursor});
  else if (has_cursor)
    paint_disc(canvas, centre, size.character_width, radius, Tone::Cursor);
  if (scene.mark(at) == Mark::Target || scene.mark(at) == Mark::Picked)
    canvas.put(centre.x, centre.y, look.either(U'●', '*'), {look.rich() ? Tone::Green : Tone::Black});
  else if (scene.mark(at) == Mark::Last && !has_cursor)
    canvas.put(centre.x, centre.y, look.rich() ? U'●' : U'o', {Tone::Disc});
}

}  // namespace

Tone square_tone(const Scene& scene, Spot at, Tone unmarked) {
  if (scene.cursor == at && scene.mark(at) != Mark::Picked) return Tone::Cursor;
  switch (scene.mark(at)) {
    case Mark::Last: return Tone::Last;
    case Mark::Movable:
    case Mark::Target: return unmarked == Tone::Dark ? Tone::DarkTarget : Tone::Target;
    case Mark::Danger: return Tone::Danger;
    case Mark::Picked: return Tone::Picked;
    default: return unmarked;
  }
}

void paint_square(Canvas& canvas, Rect cell, Tone tone) {
  if (cell.height != 2 || !canvas.look.unicode) return canvas.fill(cell, tone);
  for (int x = cell.x; x < cell.x + cell.width; ++x) {
    canvas.paint(x, cell.y - 1, quarters::lower, tone);
    canvas.paint(x, cell.y, quarters::all, tone);
    canvas.paint(x, cell.y + 1, quarters::upper, tone);
  }
}

void paint_disc(Canvas& canvas, Spot centre, int character_width, int radius, Tone tone) {
  // Everything is doubled, so that the middles of the quarters are whole numbers.
  const int reach = radius / 10 + 1;
  for (int dy = -reach / 2; dy <= reach / 2; ++dy)
    for (int dx = -reach; dx <= reach; ++dx) {
      int inside = 0;
      for (int quarter = 0; quarter < 4; ++quarter) {
        const int across = 20 * dx + 10 * (quarter % 2) + 5 - 10 * character_width;
        const int down = 40 * dy + 20 * (quarter / 2) - 10;
        if (across * across + down * down <= 4 * radius * radius) inside |= 1 << quarter;
      }
      canvas.paint(centre.x + dx, centre.y + dy, inside, tone);
    }
}

void draw_brackets(Canvas& canvas, const Scene& scene, Spot at, int left, int right, int y, Tone ink) {
  const Mark mark = scene.mark(at);
  const bool cursor = scene.cursor == at;
  const bool has_own_sign = mark == Mark::Target && !scene.board.piece_at(at);
  if (!cursor && (mark == Mark::None || has_own_sign)) return;
  constexpr std::array<std::string_view, 6> pairs{"", "''", "..", "()", "!!", "<>"};
  std::string_view pair = pairs[number(mark)];
  if (cursor) pair = mark == Mark::Picked ? "{}" : "[]";
  const Style style{ink, Tone::None, ink == Tone::White, cursor && !canvas.look.colour};
  canvas.put(left, y, pair[0], style);
  canvas.put(right, y, pair[1], style);
}

void draw_ranks(Canvas& canvas, const Layout& grid, int first_rank, int x) {
  for (int y = 0; y < grid.spots.height; ++y)
    canvas.put(x, grid.centre({0, y}).y, U'0' + grid.spots.height - 1 - y + first_rank, faint);
}

void draw_files(Canvas& canvas, const Layout& grid, int y) {
  for (int x = 0; x < grid.spots.width; ++x) canvas.put(grid.centre({x, 0}).x, y, U'a' + x, faint);
}

void sketch_labels(Svg& svg, const Layout& grid, int first_rank) {
  const int below = grid.origin.y + grid.spots.height * grid.pitch.height + 14;
  for (int x = 0; x < grid.spots.width; ++x)
    svg.text({grid.centre({x, 0}).x, below}, utf8(U'a' + x), {15}, Tone::Faint);
  for (int y = 0; y < grid.spots.height; ++y)
    svg.text({grid.origin.x - 14, grid.centre({0, y}).y}, cat(grid.spots.height - 1 - y + first_rank), {15},
             Tone::Faint);
}

// Each side has a character of its own for every piece, so they can be told apart without colour.
char32_t disc_glyph(const Piece& piece, const Look& look, std::string_view letters) {
  const bool red = piece.colour == Colour::Red;
  const size_t kind = disc_order.find(piece.letter);
  if (!look.glyphs) return red ? letters[kind] : lower(letters[kind]);
  if (look.figures) return red && !look.colour ? U"♔♕♗♖♘◎♙"[kind] : U"♚♛♝♜♞◉♟"[kind];
  return red ? U"帥仕相俥傌炮兵"[kind] : U"將士象車馬砲卒"[kind];
}

Span disc_chip(const Piece& piece, const Look& look, std::string_view letters) {
  std::string text = utf8(disc_glyph(piece, look, letters));
  if (columns(text) == 1) text += ' ';
  return {text, {Tone::White, disc_tone(piece)}};
}

void mark_discs(Canvas& canvas, const Layout& grid, const Scene& scene, DiscSize size) {
  if (!canvas.look.rich()) return;
  for (const Piece& piece : scene.board.pieces) {
    const Tone tone = tone_round_disc(scene, piece.at);
    const int margin = (size.radius - 5 * size.character_width) / 10 + 1;
    const Spot centre = grid.centre(piece.at);
    const int height = grid.pitch.height == 4 ? 3 : grid.pitch.height;
    const Rect ground{centre.x - margin, centre.y - (height - 1) / 2, size.character_width + 2 * margin,
                      height};
    if (tone != Tone::None) paint_square(canvas, ground, tone);
  }
}

Style draw_point(Canvas& canvas, const Scene& scene, Spot at, Spot centre, DiscSize size,
                 std::string_view letters) {
  const Look& look = canvas.look;
  const Piece* const piece = scene.board.piece_at(at);
  const Style face = piece ? disc_face(*piece, look) : Style{};
  if (!piece) {
    draw_empty_point(canvas, scene, at, centre, size);
  } else {
    // Without colour a disc is a ring, or where that has no room, a gap in the lines.
    if (look.colour)
      paint_disc(canvas, centre, size.character_width, size.radius, face.paper);
    else if (size.radius > 20)
      draw_frame(canvas, {centre.x - 2, centre.y - 1, size.character_width + 4, 3}, "");
    else
      canvas.fill({centre.x - 1, centre.y, size.character_width + 2, 1}, Tone::None);
    if (piece->colour != Colour::None)
      canvas.put(centre.x, centre.y, disc_glyph(*piece, look, letters), face);
    else if (!look.rich())
      for (int i = 0; i < size.character_width; ++i)
        canvas.put(centre.x + i, centre.y, look.either(U'░', '#'), face);
  }
  if (!look.rich())
    draw_brackets(canvas, scene, at, centre.x - 1, centre.x + size.character_width, centre.y,
                  piece && size.radius > 15 ? Tone::White : Tone::Black);
  return face;
}

void sketch_disc(Svg& svg, Spot centre, const Piece& piece, std::string_view letters) {
  svg.disc(centre, 26, disc_tone(piece));
  svg.ring(centre, 22, Tone::Disc);
  if (piece.colour != Colour::None)
    svg.text(centre, utf8(disc_glyph(piece, svg.look, letters)), {28, true}, Tone::White);
}

}  // namespace chesses::ui
