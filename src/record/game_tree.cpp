#include "chesses/record/game_tree.h"

#include <algorithm>

#include "chesses/base/text.h"

namespace chesses::record {

std::string glyph_sign(Glyph glyph) {
  constexpr std::array<std::string_view, 20> signs{"",    "!",   "?",   "!!",  "??", "!?", "?!",
                                                   "",    "",    "",    "=",   "=",  "=",  "unclear",
                                                   "+/=", "=/+", "+/-", "-/+", "+-", "-+"};
  return glyph < signs.size() && !signs[glyph].empty() ? cat(signs[glyph]) : cat('$', int(glyph));
}

GameTree::GameTree(std::span<const Turn> main_line) {
  Node node = Node::Root;
  for (const Turn turn : main_line) node = add(node, turn);
}

std::optional<Node> GameTree::next(Node node) const {
  const Node child = entry(node).first_child;
  return child == Node::Root ? std::nullopt : std::optional(child);
}

std::vector<Node> GameTree::children(Node node) const {
  std::vector<Node> all;
  for (Node child = entry(node).first_child; child != Node::Root; child = entry(child).next_sibling)
    all.push_back(child);
  return all;
}

std::optional<Node> GameTree::child_by(Node node, Turn wanted) const {
  for (const Node child : children(node))
    if (turn(child) == wanted) return child;
  return {};
}

std::vector<Node> GameTree::path_to(Node node) const {
  std::vector<Node> path;
  for (; node != Node::Root; node = parent(node)) path.push_back(node);
  std::ranges::reverse(path);
  return path;
}

std::vector<Node> GameTree::line_after(Node node) const {
  std::vector<Node> line;
  for (std::optional<Node> later = next(node); later; later = next(*later)) line.push_back(*later);
  return line;
}

std::optional<Node> GameTree::variation_start(Node node) const {
  for (; node != Node::Root; node = parent(node))
    if (next(parent(node)) != node) return node;
  return {};
}

const Notes& GameTree::notes(Node node) const {
  static const Notes none;
  const auto found = notes_.find(node);
  return found == notes_.end() ? none : found->second;
}

Node GameTree::add(Node parent, Turn turn) {
  const Node node{int(entries_.size())};
  entries_.push_back({turn, parent});
  Node* last_link = &entries_[number(parent)].first_child;
  while (*last_link != Node::Root) last_link = &entries_[number(*last_link)].next_sibling;
  *last_link = node;
  return node;
}

void GameTree::reorder(Node node, size_t place) {
  std::vector<Node> siblings = children(parent(node));
  std::erase(siblings, node);
  siblings.insert(siblings.begin() + int(std::min(place, siblings.size())), node);
  link(parent(node), siblings);
}

void GameTree::remove(Node node) {
  std::vector<Node> siblings = children(parent(node));
  std::erase(siblings, node);
  link(parent(node), siblings);
}

void GameTree::link(Node parent, std::span<const Node> children) {
  Node* last_link = &entries_[number(parent)].first_child;
  for (const Node child : children) {
    *last_link = child;
    last_link = &entries_[number(child)].next_sibling;
  }
  *last_link = Node::Root;
}

std::unique_ptr<Game> RecordedGame::game_at(Node node) const {
  auto game = std::move(*new_game(setup));
  for (const Node step : tree.path_to(node)) {
    const Turn turn = tree.turn(step);
    if (turn == null_move && game->skip())
      game->reset(game->position());
    else
      game->play(turn);
  }
  return game;
}

std::unique_ptr<Game> RecordedGame::main_game() const {
  const std::vector<Node> line = tree.main_line();
  return game_at(line.empty() ? Node::Root : line.back());
}

void play_or_skip(Game& game, Turn turn) {
  const bool skipped = turn == null_move && game.skip();
  if (!skipped) game.play(turn);
}

std::string without_commands(std::string_view comment, std::string_view names) {
  std::string text;
  for (size_t start = 0; (start = comment.find("[%")) != comment.npos;) {
    const size_t end = std::min(comment.find(']', start), comment.size() - 1) + 1;
    const std::string_view command = comment.substr(start + 2, end - start - 2);
    const bool drops = names.empty() || is_listed(command.substr(0, command.find_first_of(" \n]")), names);
    text += comment.substr(0, drops ? start : end);
    comment.remove_prefix(end);
  }
  text += comment;
  return cat(trim(text));
}

std::optional<std::string_view> command_in(std::string_view comment, std::string_view name) {
  const std::string opening = cat("[%", name);
  while (contains(comment, opening)) {
    comment.remove_prefix(comment.find(opening) + opening.size());
    const size_t end = comment.find(']');
    if (end == comment.npos) break;
    const bool has_longer_name = is_letter(comment[0]);
    if (!has_longer_name) return trim(comment.substr(0, end));
  }
  return {};
}

}  // namespace chesses::record
