// The panels beside the board: the moves, the piece under the cursor, the legend, the talk and the end.
#include "ui/game/panels.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/book/pieces.h"
#include "chesses/rules/attacks.h"
#include "ui/game_title.h"
#include "ui/narrator.h"

namespace chesses::ui {
namespace {

// A row for each move number, or more where a go has several turns.
std::vector<std::vector<int>> move_rows(const std::vector<table::ListedTurn>& turns) {
  std::vector<std::vector<int>> rows;
  for (int i = 0; i < std::ssize(turns); ++i) {
    const bool second = turns[i].seat != Seat::First;
    const bool answers = second && i > 0 && rows.back().size() == 1 && turns[i - 1].number == turns[i].number;
    if (!answers) rows.emplace_back(second ? 1 : 0, -1);
    rows.back().push_back(i);
  }
  return rows;
}

Span mark_after(const GameView& view, int ply) {
  const auto mark = view.marks.find(ply);
  return mark == view.marks.end() ? Span{} : Span{mark->second, accented};
}

std::vector<TextLine> move_lines(const GameView& view, Size room) {
  const std::vector<table::ListedTurn>& turns = view.table.move_list();
  const std::vector<std::vector<int>> rows = move_rows(turns);
  const int last = view.stressed.value_or(view.shown.plies() - 1),
            column = std::min(14, (room.width - 4) / 2);
  const auto current = std::ranges::find_if(rows, [&](const auto& row) { return row.back() >= last; });
  std::vector<TextLine> lines;
  for (int y = first_row_shown(int(current - rows.begin()), room.height);
       y < std::ssize(rows) && std::ssize(lines) < room.height; ++y) {
    const int number = turns[rows[y].back()].number;
    const bool numbered = lines.empty() || turns[rows[y - 1].back()].number != number;
    TextLine& line =
        lines.emplace_back(TextLine{{numbered ? cat(number < 10 ? " " : "", number, ". ") : "    ", faint}});
    for (const int ply : rows[y]) {
      const int end = columns(line) + column;
      const bool browsed = ply == last && !view.at_present();
      if (ply >= 0) extend(line, {{turns[ply].text, {.reverse = browsed}}, mark_after(view, ply), {" "}});
      pad(line, end);
    }
  }
  return lines;
}

TextLine log_line(const GameView& view, int ply) {
  const table::ListedTurn& turn = view.table.move_list()[ply];
  const Game& game = view.table.game();
  // The pieces' own red is too dark for text.
  const Colour colour = game.colour(turn.seat);
  return {{game.player(turn.seat), {colour == Colour::Red ? Tone::Warning : tone_of(colour)}},
          {' ' + caption_of(game, turn.seat, game.turns()[ply], turn.gesture),
           {.bold = !turn.gesture.taken.empty(), .reverse = ply == view.stressed}},
          mark_after(view, ply)};
}

std::vector<TextLine> log_lines(const GameView& view, int height) {
  std::vector<TextLine> lines;
  const int last = view.stressed.value_or(view.shown.plies() - 1);
  for (int ply = first_row_shown(last, height); ply <= last; ++ply) lines.push_back(log_line(view, ply));
  return lines;
}

struct Explanation {
  std::string title, text;
  std::string remark = {};
};

// "White: queen, king"
std::string aimed_at(const GameView& view, Spot at, Seat seat) {
  const Colour colour = view.shown.colour(seat);
  const Scene scene{view.shown.board()};
  std::string letters;
  for (const Spot from : attackers_of(view.shown, at, colour)) letters += scene.board.piece_at(from)->letter;
  std::vector<std::string> names;
  for (const book::PieceGuide& guide : book::piece_guides(view.shown))
    if (const auto count = std::ranges::count(letters, guide.letter); count > 0)
      names.push_back(count > 1 ? counted(count, guide.name) : cat(guide.name));
  return cat(name(colour), ": ", names.empty() ? "nothing" : join(names, ", "));
}

Explanation explain(const GameView& view) {
  const Spot at = view.focus->at;
  const std::string& remark = view.focus->remark;
  const Piece* const piece = view.scene.board.piece_at(at);
  const std::string square = view.shown.square_name(at);
  const bool sides_known = view.shown.colour(Seat::First) != Colour::None;
  if (!piece && !sides_known) return {square, ""};
  if (!piece)
    return {"Aimed at " + square, aimed_at(view, at, view.near), aimed_at(view, at, rival(view.near))};
  if (piece->colour == Colour::None) return {"Face down on " + square, "Enter flips it"};
  std::vector<std::string> names;
  for (const char member : piece->letter + piece->passengers)
    if (const auto guide = book::piece_guide(view.shown, member)) names.emplace_back(guide->name);
  if (names.empty()) return {square, ""};
  const std::string title = cat(capitalised(listed(names)), " on ", square);
  if (names.size() == 1) return {title, cat(book::piece_guide(view.shown, piece->letter)->moves), remark};
  return {title,
          piece->either_carries ? "Any carries, or leaves" : cat("Moves as the ", names[0], ", or splits"),
          remark};
}

int in_pool(const GameView& view, Colour colour, char letter) {
  return int(std::ranges::count_if(view.scene.board.pool, [&](const Piece& piece) {
    return piece.colour == colour && piece.letter == letter;
  }));
}

Panel ranks_panel(const GameView& view, const Look& look) {
  const size_t hidden = view.scene.board.pool.size();
  Panel panel{hidden > 0 ? cat("By rank; ", hidden, " face down") : "By rank"};
  const std::vector<book::PieceGuide> guides = book::piece_guides(view.shown);
  for (size_t rank = guides.size(); const book::PieceGuide& guide : guides) {
    TextLine line{{cat(rank--, ' '), faint}, {capitalised(guide.name)}};
    pad(line, 11);
    for (const Colour colour : {Colour::Red, Colour::Black}) {
      const int count = in_pool(view, colour, guide.letter);
      const std::string times = count > 0 ? cat(' ', utf8(look.either(U'×', 'x')), count) : "   ";
      extend(
          line,
          {{" "}, picture_of(view.shown.variant()).chip({{}, colour, guide.letter}, look), {times}, {" "}});
    }
    panel.lines.push_back(line);
  }
  return panel;
}

Panel names_panel(const GameView& view, int width, const Look& look) {
  Panel panel{"Pieces"};
  const Picture& picture = picture_of(view.shown.variant());
  const std::vector<book::PieceGuide> guides = book::piece_guides(view.shown);
  panel.lines.resize((guides.size() + 1) / 2);
  for (size_t i = 0; i < guides.size(); ++i) {
    TextLine& line = panel.lines[i % panel.lines.size()];
    if (!line.empty()) pad(line, (width + 1) / 2);
    for (const Colour colour : {Colour::Red, Colour::Black})
      line.push_back(picture.chip({{}, colour, guides[i].letter}, look));
    line.push_back({' ' + capitalised(guides[i].name)});
  }
  return panel;
}

TextLine pool_line(const GameView& view, Colour colour, const Look& look) {
  TextLine line;
  for (const book::PieceGuide& guide : book::piece_guides(view.shown))
    extend(line, {picture_of(view.shown.variant()).chip({{}, colour, guide.letter}, look),
                  {cat(utf8(look.either(U'×', 'x')), in_pool(view, colour, guide.letter), ' ')}});
  return line;
}

std::string result_of(const GameView& view) {
  const std::optional<Seat> winner = view.table.ending().winner;
  if (!winner) return "A draw";
  if (winner == view.you) return "You win!";
  return view.you ? "You lose" : "Well played, " + view.shown.player(*winner);
}

}  // namespace

int first_row_shown(int current, int height) {
  const int page = std::max(1, height / 2);
  return current < height ? 0 : ((current - height) / page + 1) * page;
}

Panel moves_panel(const GameView& view, Size room) {
  if (view.main_panel) return view.main_panel(room);
  Panel panel{opening_or_title(view.shown, room.width)};
  panel.lines =
      picture_of(view.shown.variant()).caption ? log_lines(view, room.height) : move_lines(view, room);
  return panel;
}

// Its height never changes, so that nothing jumps as the cursor moves.
std::optional<Panel> piece_panel(const GameView& view, int width, const Look& look) {
  if (!view.focus || look.blindfold) return {};
  const Explanation explanation = explain(view);
  Panel panel{explanation.title, paragraph(explanation.text, width), Tone::None};
  const std::vector<book::PieceGuide> guides = book::piece_guides(view.shown);
  const bool one_line = width >= 40 && std::ranges::all_of(guides, [&](const book::PieceGuide& guide) {
                          return columns(guide.moves) <= width;
                        });
  panel.lines.resize(one_line ? 1 : 2);
  panel.lines.push_back({{shortened(explanation.remark, width)}});
  return panel;
}

std::optional<Panel> legend_panel(const GameView& view, int width, const Look& look) {
  switch (picture_of(view.shown.variant()).legend) {
    case Legend::Names: return names_panel(view, width, look);
    case Legend::Ranks: return ranks_panel(view, look);
    default: return {};
  }
}

std::optional<Panel> talk_panel(const GameView& view, int width) {
  constexpr size_t most = 4;
  const auto& notes = view.table.notes;
  if (notes.empty()) return {};
  Panel panel{"Table"};
  for (size_t i = notes.size() - std::min(notes.size(), most); i < notes.size(); ++i)
    panel.add(paragraph(notes[i], width));
  if (panel.lines.size() > most) panel.lines.erase(panel.lines.begin(), panel.lines.end() - most);
  return panel;
}

std::optional<Panel> aside_panel(const GameView& view, int width) {
  constexpr size_t most = 10;
  Panel panel{view.aside_title, {}, Tone::Accent};
  for (const std::string& text : view.aside) panel.add(paragraph(text, width));
  if (panel.lines.empty()) return {};
  if (panel.lines.size() > most) panel.lines[most - 1] = {{"..."}};
  panel.lines.resize(std::min(panel.lines.size(), most));
  return panel;
}

std::optional<Panel> end_panel(const GameView& view, int width, const Look& look) {
  if (!view.over() || view.next_steps.empty()) return {};
  const Variant& variant = view.shown.variant();
  const Picture& picture = picture_of(variant);
  Panel panel{"Game over", {}, Tone::Accent};
  const auto add_centred = [&](TextLine line) {
    line.insert(line.begin(), {std::string(std::max(0, width - columns(line)) / 2, ' ')});
    panel.lines.push_back(std::move(line));
  };
  const std::string score = variant.has_draws() ? "  " + variant.result(view.table.ending()) : "";
  panel.lines.emplace_back();
  add_centred({{result_of(view), accented}, {score, strong}});
  for (const TextLine& line :
       paragraph(capitalised(view.shown.announce_with_grounds(view.table.ending())), width))
    add_centred(line);
  panel.lines.emplace_back();
  if (picture.standings) {
    for (int place = 1; const Placing& standing : picture.standings(view.scene.board)) {
      TextLine line{{cat(place++, ". "), faint},
                    picture.chip({{}, standing.colour}, look),
                    {cat(' ', name(standing.colour))}};
      pad(line, 14);
      line.push_back({cat(standing.home, " home")});
      add_centred(line);
    }
    panel.lines.emplace_back();
  }
  TextLine steps;
  for (const KeyHint& hint : view.next_steps) {
    TextLine step = key_line({hint}, width);
    step.pop_back();
    if (!steps.empty() && columns(steps) + 2 + columns(step) > width) {
      add_centred(steps);
      steps.clear();
    }
    if (!steps.empty()) steps.push_back({"  "});
    extend(steps, step);
  }
  add_centred(steps);
  return panel;
}

std::vector<TextLine> brief_lines(const GameView& view, int width, const Look& look) {
  Panel brief{"", dice_lines(view, width)};
  for (const auto& make : view.panels) {
    Panel panel = make(width);
    std::erase_if(panel.lines, [](const TextLine& line) { return line.empty(); });
    brief.lines.push_back({{panel.title, accented}});
    brief.add(panel.lines);
  }
  if (const auto brain = brain_panel(view, width, look)) brief.lines.push_back(brain->lines[0]);
  if (view.over() && !view.next_steps.empty()) brief.lines.push_back({{result_of(view), accented}});
  for (const std::string& text : view.aside) brief.add(paragraph(text, width, {Tone::Accent}));
  if (view.focus && !look.blindfold) {
    const Explanation explanation = explain(view);
    brief.lines.push_back({{explanation.title, strong}, {"  " + explanation.remark, faint}});
    brief.lines.push_back({{shortened(explanation.text, width)}});
  }
  if (!view.scene.board.pool.empty())
    brief.add({pool_line(view, Colour::Red, look), pool_line(view, Colour::Black, look)});
  if (!view.table.notes.empty()) brief.lines.push_back({{view.table.notes.back(), {Tone::Accent}}});
  brief.add(moves_panel(view, {width, 1}).lines);
  return brief.lines;
}

}  // namespace chesses::ui
