// The chess board: coloured squares where the terminal has them, and a ruled grid where it has not.
#include "chesses/base/text.h"
#include "chesses/ui/picture.h"

namespace chesses {
namespace {

constexpr std::string_view letters = "KQRBNP";

// Two dots to a row of text. Each string is one row of dots of all six pieces, in the order of `letters`.
// clang-format off
constexpr std::array<std::string_view, 6> small_figures{
    "     " "     " "     " "     " "     " "     ",
    "  #  " "# # #" "# # #" "  #  " " ### " "     ",
    " ### " "# # #" "#####" " # # " "#####" "  #  ",
    "# # #" " ### " " ### " " ### " "#  ##" " ### ",
    "#####" "  #  " " ### " "  #  " "  ###" "  #  ",
    " ### " "#####" "#####" "## ##" " ####" " ### "};
constexpr std::array<std::string_view, 8> large_figures{
    "   #   " "   #   " "       " "   #   " "   # # " "       ",
    "  ###  " "#  #  #" " # # # " "  ## # " "  #### " "       ",
    "   #   " "# ### #" " ##### " " ## ## " " ## ###" "   #   ",
    "## # ##" "#######" "  ###  " " ##### " "#######" "  ###  ",
    "#######" " ##### " "  ###  " "  ###  " "## ####" "   #   ",
    " ##### " "  ###  " "  ###  " "   #   " "  #### " "  ###  ",
    " ##### " " ##### " " ##### " " ##### " " ######" " ##### ",
    "       " "       " "       " "       " "       " "       "};
// clang-format on

// In colour both sides get the solid figure, which shows its ink best.
char32_t glyph(const Piece& piece, const Look& look) {
  const bool white = piece.colour == Colour::White;
  if (!look.glyphs || !among(piece.letter, letters)) return white ? piece.letter : lower(piece.letter);
  return (white && !look.colour ? U'♔' : U'♚') + char32_t(letters.find(piece.letter));
}

bool ruled(const Look& look) { return !look.colour || !look.unicode; }

std::vector<Scale> scales(const Look& look) {
  std::vector<Scale> all;
  const auto pitches = ruled(look) ? std::vector<Size>{{4, 1}, {6, 2}, {10, 4}}
                                   : std::vector<Size>{{4, 1}, {5, 2}, {7, 3}, {9, 4}, {11, 5}, {13, 6}};
  for (const Size pitch : pitches) {
    const int rim = pitch.height == 2 || (ruled(look) && pitch.height > 1);
    all.push_back({pitch, {8 * pitch.width + 3, 8 * pitch.height + 1 + rim}, {3, rim}});
  }
  return all;
}

void draw_figure(Canvas& canvas, Rect cell, const Piece& piece) {
  const std::span<const std::string_view> rows =
      cell.height > 3 ? std::span<const std::string_view>(large_figures) : small_figures;
  const int width = int(rows[0].size() / letters.size()),
            top = cell.height - int(rows.size()) / 2 + (cell.height > 3);
  const auto dot = [&](int x, int y) {
    return y >= top && y - top < std::ssize(rows) &&
           rows[y - top][letters.find(piece.letter) * width + x] == '#';
  };
  for (int y = 0; y < cell.height; ++y)
    for (int x = 0; x < width; ++x)
      canvas.put(cell.x + (cell.width - width) / 2 + x, cell.y + y,
                 U" ▀▄█" [dot(x, 2 * y) + 2 * dot(x, 2 * y + 1)], { tone_of(piece.colour) });
}

// A unit reads "R/P", the carrier over its passenger, or "R=P" where either may carry.
void draw_piece(Canvas& canvas, Rect cell, Spot centre, const Piece& piece) {
  const Style style{tone_of(piece.colour), Tone::None, piece.colour == Colour::White};
  const char32_t carrier = glyph(piece, canvas.look),
                 passenger = glyph({{}, piece.colour, piece.passenger}, canvas.look);
  const bool drawn =
      cell.height > 2 && canvas.look.glyphs && !ruled(canvas.look) && among(piece.letter, letters);
  if (drawn) draw_figure(canvas, cell, piece);
  if (!piece.passenger) return drawn ? void() : canvas.put(centre.x, centre.y, carrier, style);
  const Spot join = drawn ? Spot{cell.x + cell.width - 3, cell.y} : centre;
  if (!drawn) canvas.put(centre.x - (cell.width > 4), centre.y, carrier, style);
  if (cell.width > 4) canvas.put(join.x, join.y, piece.either_carries ? '=' : '/', style);
  canvas.put(join.x + 1, join.y, passenger, style);
}

void draw_rules(Canvas& canvas, const Layout& grid) {
  const std::u32string_view joints = canvas.look.unicode ? U"┌┬┐├┼┤└┴┘" : U"+++++++++";
  const int width = grid.spots.width * grid.pitch.width, height = grid.spots.height * grid.pitch.height;
  for (int y = 0; y <= height; ++y)
    for (int x = 0; x <= width; ++x) {
      const bool across = y % grid.pitch.height == 0, down = x % grid.pitch.width == 0;
      const char32_t joint = joints[3 * ((y > 0) + (y == height)) + (x > 0) + (x == width)];
      if (across || down)
        canvas.put(grid.origin.x - 1 + x, grid.origin.y - 1 + y,
                   across && down ? joint
                   : across       ? canvas.look.either(U'─', '-')
                                  : canvas.look.either(U'│', '|'),
                   {Tone::Faint});
    }
}

void draw(Canvas& canvas, const Layout& grid, const Scene& scene) {
  const bool lines = ruled(canvas.look) && grid.pitch.height > 1, halves = !lines && grid.pitch.height == 2;
  const auto paper = [&](Spot at) {
    return (at.x + at.y + grid.spots.height) % 2 ? Tone::Dark : Tone::Light;
  };
  if (lines) draw_rules(canvas, grid);
  for (int row = 0; row < grid.spots.height; ++row)
    for (int column = 0; column < grid.spots.width; ++column) {
      const Spot at = grid.meant({column, row}), centre = grid.centre(at);
      Rect cell = grid.cell(at);
      cell = {cell.x, cell.y, cell.width - lines, cell.height - (lines || halves)};
      const Piece* const piece = scene.piece(at);
      const Mark mark =
          scene.mark(at) == Mark::Target && cell.height == 1 && !piece ? Mark::None : scene.mark(at);
      canvas.fill(cell, scene.cursor == at ? Tone::Cursor : paper_for(mark, paper(at)));
      // A square two rows high centres its piece by taking half a row above and half below.
      for (int x = cell.x; halves && x < cell.x + cell.width; ++x) {
        canvas.put(x, cell.y - 1, U'▄',
                   {paper(at), row > 0 ? paper(grid.meant({column, row - 1})) : Tone::None});
        if (row == grid.spots.height - 1) canvas.put(x, cell.y + 1, U'▀', {paper(at)});
      }
      if (piece)
        draw_piece(canvas, cell, centre, *piece);
      else if (scene.mark(at) == Mark::Target)
        canvas.put(centre.x, centre.y, canvas.look.either(U'•', '*'), {Tone::Black});
      else if (!canvas.look.colour && (!lines || paper(at) == Tone::Dark))
        canvas.put(centre.x, centre.y, '.');
      const int right =
          cell.width == 4 && !(piece && piece->passenger) && !canvas.look.glyphs ? 2 : cell.width - 1;
      draw_brackets(canvas, scene, at, cell.x, cell.x + right, centre.y,
                    piece ? tone_of(piece->colour) : Tone::Black);
    }
  draw_labels(canvas, grid, 1, grid.origin.y + grid.spots.height * grid.pitch.height);
}

}  // namespace

constexpr Picture chequered_picture{"chequered", scales, draw, glyph, 2};

}  // namespace chesses
