// What stands beside the board: the players, the dice, the pool, the moves and the chat.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/ui/game_view.h"

namespace chesses {
namespace {

class Panel {
 public:
  Panel(Canvas& target, const GameView& content, Rect room) : canvas(target), view(content), area(room) {}

  void full() {
    const int x = canvas.write(area.x, area.y, game.variant().title, {.bold = true}, area.width);
    canvas.write(x + 1, area.y++, game.house().text(), {Tone::Faint}, right() - x - 1);
    for (const Seat seat : table.seats()) player(seat);
    ++area.y;
    for (const std::string& text : view.lines) paragraph(text, {Tone::Accent});
    dice();
    pool();
    const int chat = std::min(int(chat_lines().size()), std::max(0, (bottom - area.y) / 2));
    moves(bottom - area.y - chat);
    area.y = bottom - chat;
    const std::vector<std::string> lines = chat_lines();
    for (auto text = lines.end() - chat; text != lines.end(); ++text) line(*text, {Tone::Accent});
  }

  void brief() {
    int x = area.x;
    const bool crowded = table.seats().size() > 2 && table.settings.clock;
    for (const Seat seat : table.seats())
      x = canvas.write(
          x, area.y,
          cat(moves_now(seat) ? ">" : " ", game.player(seat).substr(0, crowded ? 1 : 9), clock(seat), ' '),
          {.bold = moves_now(seat)});
    ++area.y;
    if (live() && table.roll != Chance::None)
      line(cat("Roll ", game.write_roll(table.roll), ": ", game.show_roll(table.roll).allows, ahead()),
           {.bold = true});
    for (const std::string& text : view.lines) paragraph(text, {Tone::Accent});
    pool();
    if (live())
      for (const Fraction& odds : game.odds()) line(odds_text(odds));
    if (!table.notes.empty()) line(table.notes.back(), {Tone::Accent});
    moves(bottom - area.y);
  }

 private:
  int right() const { return area.x + area.width; }
  bool live() const { return game.plies() == table.game().plies() && !table.ending(); }
  bool moves_now(Seat seat) const {
    return seat == game.mover() && (game.plies() < table.game().plies() || !table.ending());
  }
  std::string clock(Seat seat) const {
    return table.settings.clock ? ' ' + clock_face(table.clocks.left(seat)) : "";
  }
  std::string ahead() const {
    return table.next_roll == Chance::None ? "" : "; next " + game.write_roll(table.next_roll);
  }

  void line(std::string_view text, Style style = {}) {
    if (area.y < bottom) canvas.write(area.x, area.y++, text, style, area.width);
  }
  void paragraph(std::string_view text, Style style) {
    for (const std::string& part : wrap(text, area.width)) line(part, style);
  }

  std::vector<std::string> chat_lines() const {
    std::vector<std::string> lines;
    for (size_t i = std::max<size_t>(table.notes.size(), 4) - 4; i < table.notes.size(); ++i)
      std::ranges::move(wrap(table.notes[i], area.width), std::back_inserter(lines));
    return lines;
  }

  // A kind with many shows its count.
  void pieces(std::vector<Piece> all) {
    const auto order = [](const Piece& piece) {
      return std::pair(piece.colour, std::string_view("KQABRNCP").find(piece.letter));
    };
    std::ranges::sort(all, {}, order);
    int x = area.x + 2;
    for (auto kind = all.begin(); kind != all.end() && area.y < bottom;) {
      const auto size = std::ranges::count(all, order(*kind), order);
      std::string text;
      append_character(text, picture_of(game.variant()).glyph(*kind, canvas.look));
      text += size > 1 ? cat(size) : columns(text) == 1 ? " " : "";
      if (x + columns(text) <= right())
        x = canvas.write(x, area.y, text,
                         {tone_of(kind->colour), kind->colour == Colour::White ? Tone::Dark : Tone::Disc});
      kind += size;
    }
    ++area.y;
  }

  void player(Seat seat) {
    const Colour colour = game.colour(seat);
    const bool out = std::ranges::count(game.seats(), seat) == 0;
    if (moves_now(seat))
      canvas.put(area.x, area.y, canvas.look.either(U'▸', '>'), {Tone::Accent, Tone::None, true});
    const int x = canvas.write(area.x + 2, area.y, game.player(seat),
                               {colour >= Colour::Red ? tone_of(colour) : Tone::None});
    const std::string time = out ? " out" : clock(seat);
    canvas.write(x + 1, area.y, table.settings.occupants[seat].name, {Tone::Faint},
                 right() - x - 1 - columns(time));
    canvas.write(right() - columns(time), area.y++, time);
    if (!game.variant().has_draws()) return;
    std::vector<Piece> taken;
    for (int ply = 0; ply < game.plies(); ++ply)
      if (const ListedTurn& entry = table.move_list()[ply]; entry.seat == seat)
        taken.insert(taken.end(), entry.gesture.taken.begin(), entry.gesture.taken.end());
    pieces(std::move(taken));
  }

  void dice() {
    if (game.dice().empty()) return;
    const Chance roll = live()                                ? table.roll
                        : game.plies() < table.game().plies() ? table.game().turns()[game.plies()].roll
                                                              : Chance::None;
    if (roll == Chance::None) return;
    const Dice shown = game.show_roll(roll);
    int x = area.x;
    for (const int pips : shown.pips) {
      // A bit for each of the nine places on a face.
      const int face = std::array{0020, 0104, 0124, 0505, 0525, 0555}[pips - 1];
      for (int row = 0; row < 3; ++row) {
        std::string text = canvas.look.colour ? " " : "|";
        for (int column = 0; column < 3; ++column)
          append_character(text += column ? " " : "",
                           face >> (8 - 3 * row - column) & 1 ? canvas.look.either(U'●', 'o') : U' ');
        canvas.write(x, area.y + row, text + text[0], {Tone::Black, Tone::Disc});
      }
      x += 8;
    }
    const std::vector<std::string> words = wrap(shown.allows + (live() ? ahead() : ""), right() - x);
    for (size_t row = 0; row < std::min<size_t>(words.size(), 3); ++row)
      canvas.write(x, area.y + int(row), words[row], {.bold = true});
    area.y += 3;
    for (const Fraction& odds : game.odds()) paragraph(odds_text(odds), {});
    ++area.y;
  }

  void pool() {
    const std::vector<Piece>& hidden = view.scene.board.pool;
    if (hidden.empty()) return;
    line(cat("Pool: each is 1/", hidden.size(), " likely"), {Tone::Faint});
    const auto divide =
        std::ranges::find_if(hidden, [&](const Piece& piece) { return piece.colour != hidden[0].colour; });
    pieces({hidden.begin(), divide});
    pieces({divide, hidden.end()});
    ++area.y;
  }

  // The list turns by half pages, since scrolling it at every move would mean sending all of it.
  void moves(int height) {
    const std::vector<ListedTurn>& entries = table.move_list();
    const int per_row = area.width >= 40 && table.seats().size() > 2 ? 4 : 2,
              width = std::min(14, (area.width - 4) / per_row);
    std::vector<Spot> places;
    for (size_t i = 0; i < entries.size(); ++i) {
      if (i == 0)
        places.push_back({entries[0].seat == Seat::Second, 0});
      else if (entries[i].number != entries[i - 1].number || places.back().x + 1 == per_row)
        places.push_back({0, places.back().y + 1});
      else
        places.push_back({places.back().x + 1, places.back().y});
    }
    const int current = game.plies() > 0 ? places[game.plies() - 1].y : 0, page = std::max(1, height / 2);
    const int top = current < height ? 0 : ((current - height) / page + 1) * page;
    for (size_t i = 0; i < entries.size(); ++i) {
      const int y = area.y + places[i].y - top;
      if (y < area.y || y >= area.y + height) continue;
      const std::string label = cat(entries[i].number, '.');
      if (i == 0 || entries[i].number != entries[i - 1].number)
        canvas.write(area.x + std::max(0, 3 - int(label.size())), y, label, {Tone::Faint});
      const Tone ink = table.seats().size() > 2 ? tone_of(game.colour(entries[i].seat)) : Tone::None;
      const bool browsed = int(i) + 1 == game.plies() && i + 1 < entries.size();
      canvas.write(area.x + std::max(4, int(label.size())) + places[i].x * width, y, entries[i].text,
                   {ink, Tone::None, false, browsed}, width);
    }
  }

  Canvas& canvas;
  const GameView& view;
  const Table& table = view.table;
  const Game& game = view.shown;
  Rect area;  // its top moves down as lines are drawn
  const int bottom = area.y + area.height;
};

}  // namespace

void draw_panel(Canvas& canvas, const GameView& view, Rect area) { Panel(canvas, view, area).full(); }
void draw_strip(Canvas& canvas, const GameView& view, Rect area) { Panel(canvas, view, area).brief(); }

}  // namespace chesses
