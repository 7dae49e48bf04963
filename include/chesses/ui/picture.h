// How a kind of board is drawn, at each of its sizes.
#pragma once

#include "chesses/rules/variant.h"
#include "chesses/ui/widgets.h"

namespace chesses::ui {

class Svg;

// Weakest first: a spot shows the strongest that it has.
enum class Mark : uint8_t { None, Last, Movable, Target, Danger, Picked };

struct Scene {
  Board board;
  std::vector<std::pair<Spot, Mark>> marks = {};
  std::optional<Spot> cursor = {};
  int turns = 0;  // quarter turns anticlockwise

  Mark mark(Spot at) const;
  // For blindfold play: the cursor and the last move stay.
  Scene without_pieces() const;
  // Shows a turn that is not yet played.
  void mark_turn(const Gesture& gesture, Mark source = Mark::Picked, Mark target = Mark::Target);
};

// Where a board's spots lie on the canvas.
struct Layout {
  Spot origin;
  Size pitch, spots;
  int turns = 0;
  int gap = 0;  // rows added below the upper half

  Spot shown(Spot at) const;               // the column and row in which a spot is seen
  Spot meant(Spot seen) const;             // the other way
  Spot stepped(Spot at, Spot step) const;  // as it is seen, and no further than the edge
  Spot centre(Spot at) const;
  Rect cell(Spot at) const;
  std::optional<Spot> spot_at(Spot on_screen) const;
  std::vector<Spot> all_spots() const;
};

struct Scale {
  Size pitch, extent;
  Spot inset;  // of the first cell
  int gap = 0;
};

struct Placing {
  Colour colour;
  int home, planes;
  int steps;  // that they have flown in all
};

// What stands beside a board to explain its pieces.
enum class Legend : uint8_t { None, Names, Ranks };

struct Picture {
  std::vector<Scale> (*scales)(const Look&);  // smallest first
  void (*draw)(Canvas&, const Layout&, const Scene&);
  // The same for a page, with the layout in pixels.
  void (*sketch)(Svg&, const Layout&, const Scene&);
  // A piece as it stands in a line of text.
  Span (*chip)(const Piece&, const Look&);
  int turns_per_seat;  // to bring a seat to the bottom
  Legend legend = Legend::None;
  // Where turns are better told than listed: "flies 4, jumps, hits Blue".
  std::string (*caption)(Seat seat, const Gesture& gesture, int pips) = nullptr;
  // Where progress matters more than captures. The leader is first.
  std::vector<Placing> (*standings)(const Board& board) = nullptr;
  bool seats_at_corners = false;
  bool player_throws = false;  // the roll is hidden until a key is pressed
};

extern const Picture chequered_picture, xiangqi_picture, banqi_picture, aeroplane_picture;
const Picture& picture_of(const Variant& variant);
// The quarter turns that bring a seat to the bottom of the board.
int turns_for(const Variant& variant, Seat near);
Layout place_board(const Scene& scene, const Scale& scale, Spot corner);
// The largest board that fits, in the middle of the area. Nothing is drawn if none does.
std::optional<Layout> draw_board(Canvas& canvas, Rect area, const Variant& variant, const Scene& scene);
// The board alone, as lines of text.
std::string diagram(const Variant& variant, const Scene& scene, Look look);

}  // namespace chesses::ui
