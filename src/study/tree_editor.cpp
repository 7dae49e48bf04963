#include "chesses/study/tree_editor.h"

namespace chesses::study {
namespace {

using record::Glyph;
using record::Node;

constexpr size_t most_undone = 200;
constexpr std::string_view cannot_edit = "study.edit";

std::vector<Turn> main_turns(const record::GameTree& tree) {
  std::vector<Turn> turns;
  for (const Node node : tree.main_line()) turns.push_back(tree.turn(node));
  return turns;
}

bool judges_position(Glyph glyph) { return glyph >= 10 && glyph <= 19; }

Refusal no_turn_here() { return {cannot_edit, "the start has no turn: step forward first"}; }

}  // namespace

TreeEditor::TreeEditor(record::RecordedGame recorded)
    : now_{std::move(recorded)}, played_(main_turns(tree())), result_(now_.recorded.result) {
  go(Node::Root);
}

std::string TreeEditor::comment() const {
  std::vector<std::string> prose;
  for (const auto* comments : {&tree().notes(node()).before, &tree().notes(node()).comments})
    for (const std::string& comment : *comments)
      prose.push_back(printable(record::without_commands(comment)));
  std::erase(prose, "");
  return join(prose, " ");
}

void TreeEditor::go(Node node) {
  now_.node = node;
  game_ = recorded().game_at(node);
}

void TreeEditor::step(int turns) {
  Node reached = node();
  for (; turns < 0 && reached != Node::Root; ++turns) reached = tree().parent(reached);
  for (; turns > 0 && tree().next(reached); --turns) reached = *tree().next(reached);
  go(reached);
}

void TreeEditor::go_to_move(int move_number) {
  std::vector<Node> line = tree().path_to(node());
  std::ranges::copy(tree().line_after(node()), std::back_inserter(line));
  const auto game = recorded().game_at(Node::Root);
  Node reached = Node::Root;
  for (size_t ply = 0; move_number > 0 && ply < line.size(); ++ply) {
    reached = line[ply];
    if (game->move_number() >= move_number) break;
    record::play_or_skip(*game, tree().turn(reached));
  }
  go(reached);
}

MaybeRefusal TreeEditor::change_to(Version version) {
  record::RecordedGame& changed = version.recorded;
  const std::vector<Turn> turns = main_turns(changed.tree);
  const auto game = changed.main_game();
  if (game->plies() != std::ssize(turns))
    return Refusal{cannot_edit, "a null move cannot stand in the main line"};
  changed.result = turns == played_ ? result_ : game->variant().result(game->ending());
  earlier_.push_back(std::move(now_));
  if (earlier_.size() > most_undone) earlier_.pop_front();
  later_.clear();
  now_ = std::move(version);
  go(node());
  return {};
}

Turn TreeEditor::as_recorded(Turn turn) const {
  for (const Node child : tree().children(node())) {
    const Turn known = tree().turn(child);
    if (turn == Turn{known.move, known.roll}) return known;
  }
  return turn;
}

void TreeEditor::play(Turn turn) {
  Version version = now_;
  record::GameTree& changed = version.recorded.tree;
  // What might have followed a finished game is a variation, which repeats its last turn.
  const bool ends_game = recorded().result != "*" && !tree().next(node()) && !tree().variation_start(node());
  if (ends_game && node() != Node::Root) {
    const Node last = tree().children(tree().parent(node())).back();
    const bool is_repeated = last != node() && tree().turn(last) == tree().turn(node());
    version.node = is_repeated ? last : changed.add(tree().parent(node()), tree().turn(node()));
  }
  const std::optional<Node> known = changed.child_by(version.node, turn);
  version.node = known ? *known : changed.add(version.node, turn);
  change_to(std::move(version));
}

MaybeRefusal TreeEditor::promote() {
  const std::optional<Node> start = tree().variation_start(node());
  if (!start) return Refusal{cannot_edit, "this is the main line already"};
  Version version = now_;
  version.recorded.tree.reorder(*start, 0);
  return change_to(std::move(version));
}

MaybeRefusal TreeEditor::remove() {
  if (node() == Node::Root) return no_turn_here();
  Version version{recorded(), tree().parent(node())};
  version.recorded.tree.remove(node());
  return change_to(std::move(version));
}

void TreeEditor::set_comment(std::string_view text) {
  if (trim(text) == comment()) return;
  Version version = now_;
  record::Notes& notes = version.recorded.tree.notes_to_edit(node());
  std::vector<std::string> kept;
  for (std::string_view old : notes.comments)
    for (size_t start = 0; (start = old.find("[%")) != old.npos && among(']', old.substr(start));) {
      const size_t end = old.find(']', start) + 1;
      kept.emplace_back(old.substr(start, end - start));
      old.remove_prefix(end);
    }
  notes.before.clear();
  notes.comments.clear();
  if (!kept.empty()) notes.comments.push_back(join(kept, " "));
  if (!trim(text).empty()) notes.comments.emplace_back(trim(text));
  change_to(std::move(version));
}

MaybeRefusal TreeEditor::set_mark(Glyph glyph) {
  if (node() == Node::Root) return no_turn_here();
  Version version = now_;
  std::vector<Glyph>& glyphs = version.recorded.tree.notes_to_edit(node()).glyphs;
  if (glyph == 0 || record::grades_turn(glyph)) std::erase_if(glyphs, record::grades_turn);
  if (glyph == 0 || judges_position(glyph)) std::erase_if(glyphs, judges_position);
  if (glyph != 0) glyphs.insert(record::grades_turn(glyph) ? glyphs.begin() : glyphs.end(), glyph);
  return change_to(std::move(version));
}

MaybeRefusal TreeEditor::cycle_mark(std::span<const Glyph> glyphs) {
  const auto present = std::ranges::find_first_of(glyphs, tree().notes(node()).glyphs);
  if (present == glyphs.end()) return set_mark(glyphs.front());
  if (*present != glyphs.back()) return set_mark(present[1]);
  Version version = now_;
  std::erase(version.recorded.tree.notes_to_edit(node()).glyphs, *present);
  return change_to(std::move(version));
}

void TreeEditor::replace(record::RecordedGame recorded) { change_to({std::move(recorded)}); }

MaybeRefusal TreeEditor::travel(std::deque<Version>& from, std::deque<Version>& to, std::string_view what) {
  if (from.empty()) return Refusal{cannot_edit, cat("there is nothing to ", what)};
  to.push_back(std::move(now_));
  now_ = std::move(from.back());
  from.pop_back();
  go(node());
  return {};
}

MaybeRefusal TreeEditor::undo() { return travel(earlier_, later_, "undo"); }
MaybeRefusal TreeEditor::redo() { return travel(later_, earlier_, "redo"); }

}  // namespace chesses::study
