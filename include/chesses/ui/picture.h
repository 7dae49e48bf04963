// How a kind of board is drawn, at each of its sizes.
#pragma once

#include <span>

#include "chesses/rules/variant.h"
#include "chesses/ui/canvas.h"

namespace chesses {

// Weakest first: a spot shows the strongest that it has.
enum class Mark : uint8_t { None, Last, Movable, Target, Danger, Picked };

struct Scene {
  Board board;
  std::vector<std::pair<Spot, Mark>> marks = {};
  std::optional<Spot> cursor = {};
  int turns = 0;  // quarter turns anticlockwise

  Mark mark(Spot at) const;
  const Piece* piece(Spot at) const;
};

// Where a board's spots lie on the canvas.
struct Layout {
  Spot origin;
  Size pitch, spots;
  int turns = 0;
  int gap = 0;  // rows added below the upper half

  Spot shown(Spot at) const;    // the column and row in which a spot is seen
  Spot meant(Spot seen) const;  // the other way
  Spot centre(Spot at) const;
  Rect cell(Spot at) const;
  std::optional<Spot> spot_at(Spot on_screen) const;
};

struct Scale {
  Size pitch, extent;
  Spot inset;  // of the first cell
  int gap = 0;
};

struct Picture {
  std::string_view name;
  std::vector<Scale> (*scales)(const Look&);  // smallest first
  void (*draw)(Canvas&, const Layout&, const Scene&);
  char32_t (*glyph)(const Piece&, const Look&);
  int turns_per_seat;  // to bring a seat to the bottom
};

extern const Picture chequered_picture, xiangqi_picture, banqi_picture, aeroplane_picture;
const Picture& picture_of(const Variant& variant);
Layout place_board(const Scene& scene, const Scale& scale, Spot corner);
// The board alone, as lines of text.
std::string diagram(const Variant& variant, const Scene& scene, Look look);

// For the pictures themselves.
Tone paper_for(Mark mark, Tone unmarked);
// A disc stays pale under any mark, so that red can be read on it.
Tone disc_paper(Mark mark);
// Brackets at two columns, for the cursor and for whatever colour cannot show.
void draw_brackets(Canvas& canvas, const Scene& scene, Spot at, int left, int right, int y,
                   Tone ink = Tone::Black);
void draw_labels(Canvas& canvas, const Layout& grid, int first_rank, int below);
void draw_box(Canvas& canvas, Rect area, Style style);
char32_t xiangqi_glyph(const Piece& piece, const Look& look);

}  // namespace chesses
