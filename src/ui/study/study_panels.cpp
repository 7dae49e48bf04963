// What the study board shows.
#include "chesses/base/confinement.h"
#include "ui/game/panels.h"
#include "ui/game_title.h"
#include "ui/study/study_screen.h"
#include "ui/study/verdicts.h"

namespace chesses::ui {
namespace {

constexpr int comment_in_list = 40;  // columns
constexpr int roomy_height = 34;

}  // namespace

std::string StudyScreen::status() const {
  const record::Node node = editor().node();
  const Ending ending = game().ending();
  if (mode_ == StudyMode::Moving)
    return ending ? capitalised(game().announce(ending)) + '.'
                  : cat("Try any move for ", game().player(game().mover()), '.');
  if (node == record::Node::Root)
    return tree().next(node) ? study_.game().title : "Type a move, or press t to move the pieces.";
  const int ply = int(tree().path_to(node).size()), left = int(tree().line_after(node).size());
  std::string text = cat(ply, '/', ply + left, ' ',
                         game().plies() == 0 ? "A null move" : board_->table().story(game().plies()));
  if (const auto time = text_->times().find(node); time != text_->times().end())
    text += ". " + turn_time_sentence(time->second);
  if (left > 0) return text;
  if (!on_main_line()) return "The variation ends here. " + text;
  const bool ends_as_recorded = game().turns() == study_.game().recorded.main_game()->turns();
  return ends_as_recorded && !study_.game().ending.empty() ? cat(study_.game().ending, ' ', text) : text;
}

std::vector<KeyHint> StudyScreen::keys() const {
  if (prompt_) return {{"Enter", "done", key::enter}, {"Esc", "cancel", key::escape}};
  const bool can_go_back = covers_another_ || mode_ == StudyMode::Moving || !on_main_line();
  std::vector<KeyHint> hints;
  if (mode_ == StudyMode::Moving) {
    const bool has_lines = explorer_.source() == Explorer::Source::Lines;
    hints = {{"Enter", "pick/drop", key::enter},
             {"u", "undo", 'u'},
             {"a", has_lines ? "hide lines" : "best lines", 'a'},
             {"i", "hint", 'i'}};
    if (!game().dice().empty()) hints.push_back({"r", "roll", 'r'});
  } else {
    hints = {{"Arrows", "step"},
             review_ ? KeyHint{"Tab", "next mistake", key::tab} : KeyHint{"a", "review", 'a'},
             {"t", "move", 't'}};
    if (!variations_here().empty()) hints.push_back({"v", "variation", 'v'});
  }
  if (study_.is_changed() && !confined()) hints.push_back({"w", "write", 'w'});
  hints.push_back(can_go_back ? KeyHint{"Esc", "back", key::escape} : KeyHint{"q", "quit", 'q'});
  if (!on_main_line()) hints.insert(hints.end(), {{"^", "promote", '^'}, {"x", "delete", 'x'}});
  hints.insert(hints.end(), {{"o", "explore", 'o'}, {"c", "comment", ';'}});
  if (study_.games()->size() > 1) hints.push_back({"G", "games", 'G'});
  if (mode_ == StudyMode::Stepping) hints.push_back({"Space", next_step_ ? "stop" : "autoplay", ' '});
  hints.push_back({"?", "help", '?'});
  return hints;
}

Panel StudyScreen::tree_panel(Size room, const Look& look) const {
  std::map<record::Node, std::string> marks;
  if (review_)
    for (int ply = 0; const record::Node node : tree().main_line())
      if (const std::optional<study::Judgement>& judgement = review_->review().judgements()[ply++])
        marks[node] = study::mark_of(judgement->grade());
  TreeText::Page page = text_->page(editor().node(), marks, room.width, comment_in_list, look);
  const int lookahead = room.height > 2 ? 1 : 0;
  const int top = first_row_shown(page.current_row + lookahead, room.height);
  const int fullest = std::max(0, int(page.lines.size()) - room.height);
  page.lines.erase(page.lines.begin(), page.lines.begin() + std::min(top, fullest));
  return {opening_or_title(game(), room.width), std::move(page.lines)};
}

Panel StudyScreen::explorer_panel(int width, size_t rows) const {
  Panel panel{explorer_.title(), {}, Tone::Accent};
  const std::vector<Explorer::Row> found = explorer_.rows(rows);
  int figures = 0;
  for (const Explorer::Row& row : found)
    figures = std::max(figures, columns(row.figure) + !row.figure.empty());
  for (const Explorer::Row& row : found) {
    TextLine& line = panel.lines.emplace_back(TextLine{{row.figure, strong}});
    pad(line, figures);
    line.push_back({shortened(row.text, width - figures)});
  }
  panel.lines.resize(rows);
  return panel;
}

// A short one is whole in the list already.
void StudyScreen::show_comment(GameView& view) const {
  const bool at_start = editor().node() == record::Node::Root;
  const std::string comment = editor().comment();
  view.aside_title = "Comment";
  if (!comment.empty() && (at_start || columns(comment) > comment_in_list)) view.aside.push_back(comment);
  if (!at_start || !view.aside.empty() || !view.panels.empty() || mode_ == StudyMode::Moving) return;
  view.aside_title = "About this game";
  for (const auto& [name, value] : editor().recorded().tags)
    if (!value.empty() && !value.starts_with('?')) view.aside.push_back(cat(name, ": ", value));
}

// In a review it is on the turn still to come, so that the board can show that beside the better one.
void StudyScreen::show_verdict(GameView& view) const {
  const Notation notation = preferred_.notation;
  if (last_turn_) {
    view.panels.emplace_back([this, notation](int width) {
      return verdict_panel(*game().at(game().plies() - 1), game().turns().back(),
                           last_turn_->review().judgements().back(), notation, width);
    });
    return;
  }
  if (!review_ || !on_main_line() || mode_ == StudyMode::Moving) return;
  const study::Review& review = review_->review();
  const int ply = game().plies();
  if (ply == review.game().plies()) {
    view.panels.emplace_back([&view, &review](int width) { return summary_panel(view, review, width); });
    return;
  }
  const Turn turn = review.game().turns()[ply];
  const std::optional<study::Judgement>& judgement = review.judgements()[ply];
  view.status = cat(game().player(game().mover()), " now plays ", game().text(turn, notation), ": ",
                    game().explain(turn), '.');
  view.panels.emplace_back([this, turn, &judgement, notation](int width) {
    return verdict_panel(game(), turn, judgement, notation, width);
  });
  if (!judgement || judgement->grade() == study::Grade::Sound) return;
  view.scene.marks.clear();
  view.scene.mark_turn(game().gesture(turn), Mark::Danger, Mark::Danger);
  view.scene.mark_turn(game().gesture(judgement->best.turns[0]), Mark::Picked, Mark::Picked);
  view.status += cat(" Better: ", game().describe(judgement->best.turns[0]), '.');
}

GameView StudyScreen::stepping_view() const {
  const table::Table& table = board_->table();
  return {.table = table,
          .shown = table.game(),
          .scene = scene_of(table, table.game(), turns_for(game().variant(), near_)),
          .near = near_,
          .status = status(),
          .keys = keys()};
}

void StudyScreen::draw(Canvas& canvas) {
  const bool moving = mode_ == StudyMode::Moving, roomy = canvas.size.height >= roomy_height;
  GameView view = moving ? board_->view(canvas, status(), keys()) : stepping_view();
  view.you = you_;
  view.main_panel = [this, &canvas](Size room) { return tree_panel(room, canvas.look); };
  show_verdict(view);
  const bool explores = explorer_.source() != Explorer::Source::None;
  const size_t explorer_rows = roomy && explorer_.source() != Explorer::Source::Lines ? 6 : 3;
  if (explores)
    view.panels.emplace_back(
        [this, explorer_rows](int width) { return explorer_panel(width, explorer_rows); });
  show_comment(view);
  const bool is_crowded = !roomy && (explores || !view.aside.empty());
  if (review_ && !moving && !is_crowded) {
    const int rows = (roomy ? 7 : 4) - (game().variant().has_chance ? 1 : 0);
    view.panels.emplace_back([this, &view, &canvas, rows](int width) {
      return graph_panel(view, review_->review(), {width, rows}, canvas.look);
    });
  }
  if (!view.panels.empty()) view.focus.reset();
  if (!message_.empty()) {
    view.status = capitalised(message_);
    view.status_tone = message_tone_;
  }
  if (prompt_) view.prompt = prompt_line(std::min(canvas.size.width - 4, 74));
  if (view.prompt.empty()) view.prompt = waiting_letter();
  draw_game_view(canvas, view);
}

}  // namespace chesses::ui
