// The part of the replayer that plays the main line and its variations. It keeps a stack, and never recurses.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/record/foreign.h"
#include "chesses/record/replayer.h"
#include "chesses/record/words.h"

namespace chesses::record {
namespace {

using Kind = Record::Kind;

char check_mark(std::string_view turn) {
  if (turn.ends_with("ch")) return '+';
  return among(turn.back(), "+#") ? turn.back() : '\0';
}

// Only SAN must have its marks, but none may be false.
MaybeRefusal wrong_marks(const Game& game, Turn turn, std::string_view word) {
  const std::string given = fold(word);
  const std::string proper = game.text(turn);
  const auto wrong = [&](std::string_view mark) {
    return Refusal{"record.marks", cat("its mark of ", mark, " is false or missing: the turn is ", proper)};
  };
  const bool in_coordinates = lower(given) == lower(game.text(turn, Notation::Coord));
  if (game.variant().has_chessmen && !in_coordinates) {
    if (among('x', lower(given)) != among('x', proper)) return wrong("capture");
    if (check_mark(given) != check_mark(proper)) return wrong("check or mate");
    return {};
  }
  // In Aeroplane Chess both signs are part of the turn.
  const bool claims_a_capture = among('x', given) && !among('x', proper);
  if (claims_a_capture && game.gesture(turn).taken.empty()) return wrong("capture");
  if (!check_mark(given) || check_mark(given) == check_mark(proper)) return {};
  const auto next = game.clone();
  next->play(turn);
  if (!next->in_check() || (check_mark(given) == '#' && !next->ending().winner))
    return wrong("check or mate");
  return {};
}

// Without commands such as [%clk 0:05:00].
std::string without_clocks(std::string_view comment) {
  if (is_clock_time(trim(comment))) return "";
  return without_commands(comment, "clk emt egt mct timestamp");
}

}  // namespace

Refusal missing_outcome(const Game& game, Turn turn, std::string_view word) {
  const std::string_view lack = game.hiding_place(turn) ? "what it showed" : "what chance decided";
  turn.outcome = game.outcomes(turn)[0].outcome;
  return {no_outcome, cat(quote(word), " does not say ", lack, ": add that, as in ", game.text(turn),
                          ", or give a --seed")};
}

// Stops at the main line's first fault.
std::optional<Fault> Replayer::play_lines(const Record& record) {
  moves_.clear();
  if (assumed_.edits.iccs_capitals && !setup_.variant->game_tag.empty()) moves_.use_capitals();
  if (assumed_.keeps_annotations) tree_ = {};
  node_ = Node::Root;
  ruling_.warnings.clear();
  const bool only_checks = !assumed_.rewrite && !assumed_.strict && !assumed_.letters && !ranks_from_one_;
  const bool needs_comments = assumed_.rewrite || assumed_.keeps_annotations;
  for (auto item = record.items.begin(); item != record.items.end();) {
    const std::string_view text = record[item->text];
    if (item->kind == Kind::Word) {
      if (game_->plies() == assumed_.last_ply && branches_.empty()) break;
      if (only_checks && game_->play_at_sight(text)) {
        if (assumed_.keeps_annotations) keep_turn();
        ++item;
        continue;
      }
      std::optional<Fault> fault = play_word(text, item->at);
      if (fault && branches_.empty()) return fault;
      if (!fault && assumed_.keeps_annotations) keep_turn();
      item = fault ? abandon_variation(record, item, std::move(*fault)) : item + 1;
    } else if (item->kind == Kind::Comment) {
      if (needs_comments) keep_comment(text);
      ++item;
    } else if (item->kind == Kind::Open) {
      item = open_variation(record, item);
    } else if (item->kind == Kind::Close) {
      close_variation();
      ++item;
    } else {
      keep_glyph(text);
      ++item;
    }
  }
  while (!branches_.empty()) close_variation();
  return {};
}

std::string Replayer::respelt(std::string_view word) const {
  if (ranks_from_one_) return setup_.variant->shift_ranks(word, -1);
  return assumed_.letters ? in_english(word, *assumed_.letters, *setup_.variant) : cat(word);
}

std::optional<Fault> Replayer::play_word(std::string_view word, Place at) {
  const std::string spelling = assumed_.letters || ranks_from_one_ ? respelt(word) : "";
  const bool may_be_dutch = word.starts_with('P') && !assumed_.letters;
  const std::optional<std::string> doubt = may_be_dutch ? dutch_doubt(*game_, word) : std::nullopt;
  const int move_number = game_->move_number();
  if (MaybeRefusal wrong = play_turn(spelling.empty() ? word : spelling)) {
    if (doubt) wrong->message += "; " + *doubt;
    return Fault{at, printable(word), std::move(*wrong), move_number};
  }
  if (doubt) ruling_.warnings.push_back({at, printable(word), {"record.letters", *doubt}, move_number});
  return {};
}

MaybeRefusal Replayer::play_turn(std::string_view word) {
  Expected<Turn> turn = game_->read(word);
  if (!turn && is_null_move(word) && game_->dice().empty()) return play_null_move();
  if (!turn) return turn.error();
  if (!game_->complete(*turn)) {
    if (!seed_ || !assumed_.outcome) return missing_outcome(*game_, *turn, word);
    turn->outcome = assumed_.outcome(*seed_, *game_, *turn);
  }
  if (assumed_.strict) {
    if (const Ending ending = branches_.empty() ? game_->ending() : Ending{})
      return Refusal{"record.past-end", cat("the game was already over: ", game_->announce(ending))};
    if (MaybeRefusal wrong = wrong_marks(*game_, *turn, word)) return wrong;
  }
  if (assumed_.rewrite) moves_.turn(*game_, *turn, *assumed_.rewrite);
  game_->play(*turn);
  return {};
}

MaybeRefusal Replayer::play_null_move() {
  if (branches_.empty()) return Refusal{"record.null-move", "a null move may stand only in a variation"};
  if (!game_->skip()) return Refusal{"record.null-move", "a null move cannot answer a check"};
  game_->undo();
  if (assumed_.rewrite) moves_.turn(*game_, {}, *assumed_.rewrite);
  game_->skip();
  return {};
}

bool Replayer::line_has_a_turn() const {
  return game_->plies() > (branches_.empty() ? 0 : branches_.back().fork);
}

void Replayer::write_comment(std::string_view text) {
  if (assumed_.edits.comments)
    moves_.comment(assumed_.edits.clocks ? text : std::string_view(without_clocks(text)));
}

void Replayer::keep_turn() {
  node_ = tree_.add(node_, game_->turns().back());
  if (branches_.empty() || branches_.back().opening_comments.empty()) return;
  tree_.notes_to_edit(node_).before.swap(branches_.back().opening_comments);
}

void Replayer::keep_comment(std::string_view text) {
  if (assumed_.rewrite) write_comment(text);
  if (!assumed_.keeps_annotations || trim(text).empty()) return;
  const bool opens_variation = !branches_.empty() && !line_has_a_turn();
  if (opens_variation)
    branches_.back().opening_comments.emplace_back(trim(text));
  else
    tree_.notes_to_edit(node_).comments.emplace_back(trim(text));
}

void Replayer::keep_glyph(std::string_view glyph) {
  if (!line_has_a_turn()) return;
  if (assumed_.rewrite && assumed_.edits.nags) moves_.word(glyph);
  if (!assumed_.keeps_annotations) return;
  if (const std::optional<int> code = to_number(glyph.substr(1), 1, int(UINT8_MAX)))
    tree_.notes_to_edit(node_).glyphs.push_back(Glyph(*code));
}

// This and the next two give the item to go on from.
Replayer::Items Replayer::open_variation(const Record& record, Items opening) {
  const auto end = record.items.end();
  const auto first = std::find_if(opening + 1, end, [](const Record::Item& item) {
    return item.kind != Kind::Comment && item.kind != Kind::Glyph;
  });
  if (first == end || first->kind == Kind::Close) return keep_as_comment(record, opening + 1);
  // FICS gives each turn's time so, as in "e4 (0:03)".
  const bool is_alone = first + 1 != end && first[1].kind == Kind::Close;
  if (is_alone && is_clock_time(record[first->text]) && !setup_.variant->is_race)
    return keep_as_comment(record, opening + 1);
  if (first->kind != Kind::Word || !line_has_a_turn()) {
    ruling_.warnings.push_back(
        {opening->at, "(", {"record.variation", "in a variation, it follows no turn that it could replace"}});
    return keep_as_comment(record, opening + 1);
  }
  branches_.push_back({game_->plies() - 1, game_->turns().back(), opening + 1, moves_.mark(), node_});
  node_ = tree_.parent(node_);
  game_->undo();
  moves_.open();
  return opening + 1;
}

// What cannot be played is kept as a comment, so that nothing is lost and other programs accept the rest.
Replayer::Items Replayer::abandon_variation(const Record& record, Items item, Fault fault) {
  fault.refusal.message.insert(0, "in a variation, ");
  ruling_.warnings.push_back(std::move(fault));
  if (line_has_a_turn()) {
    item = keep_as_comment(record, item);
    close_variation();
    return item;
  }
  const Items first = branches_.back().first;
  moves_.rewind(branches_.back().before);
  close_variation();
  return keep_as_comment(record, first);
}

// Takes the rest of a variation, with its closing.
Replayer::Items Replayer::keep_as_comment(const Record& record, Items item) {
  std::string text;
  for (int depth = 1; item != record.items.end();) {
    const Record::Item& taken = *item++;
    depth += (taken.kind == Kind::Open) - (taken.kind == Kind::Close);
    if (depth == 0) break;
    if (!assumed_.rewrite && !assumed_.keeps_annotations) continue;
    if (taken.kind == Kind::Open) text += '(';
    if (taken.kind == Kind::Close) text += ')';
    text += record[taken.text];
    text += ' ';
  }
  if (!text.empty() && (assumed_.edits.variations || is_clock_time(trim(text)))) keep_comment(text);
  return item;
}

void Replayer::close_variation() {
  const bool was_played = line_has_a_turn();
  const Branch branch = std::move(branches_.back());
  branches_.pop_back();
  if (was_played && assumed_.rewrite) moves_.close();
  if (!assumed_.edits.variations) moves_.rewind(branch.before);
  while (game_->plies() > branch.fork) game_->undo();
  play_or_skip(*game_, branch.replaced);
  node_ = branch.left;
}

}  // namespace chesses::record
