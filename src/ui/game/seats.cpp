// The line for each player, their clock, and what their brain says.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/book/pieces.h"
#include "chesses/book/prices.h"
#include "chesses/table/brain.h"
#include "ui/game/panels.h"

namespace chesses::ui {
namespace {

bool is_to_move(const GameView& view, Seat seat) { return seat == view.shown.mover() && !view.over(); }

bool is_short_of_time(const table::Table& table, Seat seat) {
  const Millis low = std::clamp(table.settings.clock.base / 10, Millis(10'000), Millis(60'000));
  return table.clocks.left(seat) < low;
}

std::string name_of(const GameView& view, Seat seat) {
  const auto called = [&](const table::Occupant& occupant, const std::string& otherwise) {
    if (seat == view.you && occupant.local()) return std::string("You");
    return occupant.name.empty() ? otherwise : occupant.name;
  };
  const std::string hand = called(view.table.settings.occupants[seat], view.shown.player(seat));
  const std::optional<table::Occupant>& brain = view.table.settings.brains[seat];
  if (!brain) return hand;
  const bool shares_keyboard = brain->local() && view.table.settings.occupants[seat].local();
  return cat(hand, ", brain ", shares_keyboard ? "here" : called(*brain, "to come"));
}

Span clock_chip(const GameView& view, Seat seat) {
  const bool low = is_short_of_time(view.table, seat);
  const std::string face = table::clock_face(view.table.clocks.left(seat));
  return {cat(low ? "!" : " ", face, ' '),
          {low ? Tone::Warning : Tone::None, Tone::None, true, low || is_to_move(view, seat)}};
}

// What the other side has lost.
std::vector<Piece> spoils(const GameView& view, Seat seat, const std::vector<book::PieceGuide>& guides) {
  std::vector<Piece> taken;
  for (int ply = 0; ply < view.shown.plies(); ++ply)
    for (const Piece& piece : view.table.move_list()[ply].gesture.taken)
      if (piece.colour != view.shown.colour(seat)) taken.push_back(piece);
  std::ranges::stable_sort(taken, {}, [&](const Piece& piece) {
    return std::ranges::find(guides, piece.letter, &book::PieceGuide::letter) - guides.begin();
  });
  return taken;
}

// Where there is no room for all, the least are left out.
TextLine captures(const GameView& view, Seat seat, int width, const Look& look) {
  const std::vector<book::PieceGuide> guides = book::piece_guides(view.shown);
  const int lead = book::Prices(view.shown).balance(view.scene.board, view.shown.colour(seat));
  const Span advantage{lead > 0 ? cat(" +", lead) : "", faint};
  TextLine line;
  for (const Piece& piece : spoils(view, seat, guides)) {
    if (columns(line) + 3 + columns(advantage.text) > width) {
      line.push_back({utf8(look.either(U'…', '~')), faint});
      break;
    }
    line.push_back(picture_of(view.shown.variant()).chip(piece, look));
  }
  line.push_back(advantage);
  return columns(line) <= width ? line : TextLine{};
}

TextLine planes_home(const GameView& view, Seat seat, int width, const Look& look) {
  const Colour colour = view.shown.colour(seat);
  for (const Placing& standing : picture_of(view.shown.variant()).standings(view.scene.board)) {
    if (standing.colour != colour) continue;
    if (width < standing.planes) return {{cat(standing.home), {tone_of(colour)}}};
    std::string stars;
    for (int i = 0; i < standing.planes; ++i)
      append_character(stars, i < standing.home ? look.either(U'★', '*') : look.either(U'☆', '.'));
    return {{stars, {tone_of(colour)}}};
  }
  return {{"out", faint}};
}

}  // namespace

TextLine seat_line(const GameView& view, Seat seat, int width, const Look& look, bool with_clock) {
  const Picture& picture = picture_of(view.shown.variant());
  const Colour colour = view.shown.colour(seat);
  const bool moves = is_to_move(view, seat);
  const Span clock = with_clock && view.has_clocks() ? clock_chip(view, seat) : Span{};
  const int room = width - columns(clock.text);

  TextLine line{{moves ? utf8(look.either(U'▸', '>')) + ' ' : "  ", {Tone::Accent}}};
  if (colour != Colour::None) extend(line, {picture.chip({{}, colour, 'K'}, look), {" "}});
  const int name_room = std::max(room - columns(line) - 2, 7);
  line.push_back(
      {shortened(name_of(view, seat), std::min(name_room, view.table.settings.brains[seat] ? 30 : 22)) +
           (picture.seats_at_corners ? " " : "  "),
       strong});
  const int left = room - columns(line);
  extend(line, picture.standings ? planes_home(view, seat, left, look) : captures(view, seat, left, look));
  pad(line, room);
  line.push_back(clock);
  return line;
}

// It keeps its height from turn to turn.
std::optional<Panel> brain_panel(const GameView& view, int width, const Look& look) {
  const table::Table& table = view.table;
  const auto has_brain = [&](Seat seat) { return table.settings.brains[seat].has_value(); };
  if (!view.at_present() || view.over() || std::ranges::none_of(table.seats(), has_brain)) return {};
  const Game& game = view.shown;
  const auto chip = [&](char letter) {
    return picture_of(game.variant()).chip({{}, game.colour(game.mover()), letter}, look);
  };
  Panel panel{"Hand and brain", {{{game.player(game.mover()) + " plays alone", faint}}}, Tone::None};
  if (table.named) {
    panel.tone = Tone::Accent;
    panel.lines[0] = {{"The brain says "},
                      chip(*table.named),
                      {cat(' ', book::piece_guide(game, *table.named)->name), accented}};
  } else if (table.awaits_brain()) {
    panel.lines[0] = {{width < 32 ? "One of " : "To be named: "}};
    for (const book::PieceGuide& kind : table::nameable_kinds(game))
      panel.lines[0].push_back(chip(kind.letter));
  }
  return panel;
}

void draw_large_clock(Canvas& canvas, Rect area, const GameView& view, Seat seat) {
  const bool low = is_short_of_time(view.table, seat);
  Style style = is_to_move(view, seat) ? Style{} : faint;
  if (low) style.ink = Tone::Warning;
  const auto rows = large_text(table::clock_face(view.table.clocks.left(seat)));
  for (int y = 0; y < 3; ++y) canvas.write(area.x + 2, area.y + y, rows[y], style);
  if (low) canvas.write(area.x + 4 + columns(rows[0]), area.y + 1, "Low on time!", style);
}

}  // namespace chesses::ui
