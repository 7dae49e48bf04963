#include "ui/game/board_input.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/book/pieces.h"
#include "chesses/table/brain.h"
#include "ui/narrator.h"

namespace chesses::ui {
namespace {

char shortcut_of(const Answer& answer) { return lower(answer.piece ? answer.piece : answer.label[0]); }

void show_question(GameView& view, const Cursor::Question& question, size_t highlighted) {
  const Answer& chosen = question.answers[highlighted];
  view.status = cat(chosen.question, chosen.meaning.empty() ? "" : " ", capitalised(chosen.meaning));
  for (size_t i = 0; i < question.answers.size(); ++i) {
    const bool on = i == highlighted;
    view.prompt.push_back({cat(on ? '[' : ' ', i + 1, ' ', question.answers[i].label, on ? ']' : ' '),
                           {on ? Tone::Accent : Tone::None, Tone::None, on, on},
                           char32_t('1' + i)});
  }
}

}  // namespace

Attempt BoardInput::catch_up(bool open) {
  open_ = open;
  const std::optional<Spot> in_hand = was_waiting_ ? cursor.picked : std::nullopt;
  const bool taken_back = game().plies() < plies_;
  plies_ = game().plies();
  was_waiting_ = !our_turn();
  choices_.clear();
  // A brain's cursor visits whatever can move.
  if (our_turn() && !table().needs_chance())
    choices_ = table().awaits_brain() ? game().choices(table().roll) : table::allowed_turns(table());
  const Spot before = cursor.at;
  cursor.offer(game(), choices_);
  die_in_hand_ =
      !choices_.empty() && picture_of(game().variant()).player_throws && !table().settings.manual_chance;
  if (taken_back || table().ending()) premove_.reset();
  // A piece picked up ahead of the turn stays in the hand.
  if (in_hand && is_ours(*in_hand) && !table().ending()) {
    cursor.picked = in_hand;
    cursor.at = before;
  }
  return premove_ && !choices_.empty() ? try_premove() : Attempt{};
}

Attempt BoardInput::try_premove() {
  const Premove premove = *premove_;
  premove_.reset();
  if (!cursor.reaches(premove.from, premove.to)) return {.remark = "Your premove is not legal now."};
  cursor.picked = premove.from;
  cursor.at = premove.to;
  return {cursor.select()};
}

bool BoardInput::may_premove() const {
  const bool under_way = !table().ending() && !table().waiting && open_;
  const std::optional<Seat> you = sole_local_seat(table());
  const bool plays_alone = you && !table().settings.brains[*you];
  return under_way && !our_turn() && plays_alone && !game().variant().is_race;
}

bool BoardInput::is_ours(Spot at) const {
  const Scene scene{game().board()};
  const Piece* const piece = scene.board.piece_at(at);
  const std::optional<table::Participant> ours = table().local_voice();
  return piece && ours && piece->colour != Colour::None && piece->colour == game().colour(ours->seat);
}

Attempt BoardInput::select() {
  if (table().ending()) return {};
  if (die_in_hand_) {
    throw_die();
    return {};
  }
  if (!our_turn()) return select_ahead();
  return table().awaits_brain() ? name_kind() : select_in_turn();
}

// Of a unit, the first member that can move.
Attempt BoardInput::name_kind() const {
  if (!is_ours(cursor.at)) return {.remark = "point at one of your pieces, to name its kind"};
  const Piece piece = *game().board().piece_at(cursor.at);
  for (const char member : piece.letter + piece.passengers)
    if (std::ranges::count(table::nameable_kinds(game()), member, &book::PieceGuide::letter) > 0)
      return {.named = member};
  return {.remark = cat("no ", book::piece_guide(game(), piece.letter)->name, " can move now"),
          .refused = true};
}

// Where the cursor fits no legal turn, the rules are asked why.
Attempt BoardInput::select_in_turn() {
  if (cursor.question() || cursor.forced() || cursor.fits()) return {cursor.select()};
  if (const Spot from = cursor.picked.value_or(cursor.at); table().named && is_ours(from)) {
    const Piece piece = *game().board().piece_at(from);
    if (!among(*table().named, piece.letter + piece.passengers))
      return {.remark = cat("the brain said ", book::piece_guide(game(), *table().named)->name),
              .refused = true};
  }
  // A piece with no move may still be picked, so that a try at moving it can be explained.
  if (is_ours(cursor.at) && !cursor.picked && !cursor.racing()) {
    cursor.picked = cursor.at;
    const Refusal why = game().why_stuck(cursor.at, table().roll);
    return {.remark = why.message, .refused = true, .obstacles = why.obstacles};
  }
  const Refusal why = why_nothing_fits(game(), table().roll, cursor.picked, cursor.at);
  return {.remark = why.message, .refused = true, .obstacles = why.obstacles};
}

Attempt BoardInput::select_ahead() {
  if (may_premove() && cursor.picked) {
    if (cursor.picked != cursor.at) premove_ = {*cursor.picked, cursor.at};
    cursor.picked.reset();
    return {};
  }
  premove_.reset();
  if (may_premove() && is_ours(cursor.at)) {
    cursor.picked = cursor.at;
    return {};
  }
  return {.remark = cat("wait for ", table().who(table().actor())), .too_early = true};
}

Attempt BoardInput::click(Spot at) {
  if (cursor.question()) {
    cancel();
    return {};
  }
  if (!die_in_hand_) cursor.at = at;
  Attempt attempt = select();
  dragged_ = cursor.picked;
  return attempt;
}

Attempt BoardInput::release(Spot at) {
  const bool drops = dragged_ && dragged_ == cursor.picked && dragged_ == cursor.at && dragged_ != at;
  dragged_.reset();
  return drops && !cursor.question() ? click(at) : Attempt{};
}

std::optional<Attempt> BoardInput::answer(char32_t pressed) {
  const auto question = cursor.question();
  if (!question || pressed >= 0x80 || direction_of(pressed)) return {};
  if (pressed >= '1' && pressed <= '9') return Attempt{cursor.answer(pressed - '1')};
  const auto named = std::ranges::find(question->answers, lower(char(pressed)), shortcut_of);
  if (named == question->answers.end()) return {};
  return Attempt{cursor.answer(named - question->answers.begin())};
}

void BoardInput::cancel() {
  premove_.reset();
  cursor.cancel();
}

std::string BoardInput::remark(const Scene& scene) const {
  if (choices_.empty()) return cursor.picked ? "Drop it to premove" : "";
  const Spot at = cursor.picked.value_or(cursor.at);
  const Piece* const piece = scene.board.piece_at(at);
  if (!piece || piece->colour != game().colour(game().mover()) || piece->colour == Colour::None) return "";
  const int targets = cursor.targets_of(at);
  return targets == 0 ? "No move now" : counted(targets, "move");
}

void BoardInput::show(GameView& view) const {
  view.die_in_hand = die_in_hand_;
  if (die_in_hand_ || (!our_turn() && !may_premove())) return;
  cursor.mark(view.scene);
  if (!game().variant().is_race) view.focus = {cursor.picked.value_or(cursor.at), remark(view.scene)};
  if (premove_) {
    view.scene.marks.emplace_back(premove_->from, Mark::Picked);
    view.scene.marks.emplace_back(premove_->to, Mark::Picked);
    view.status = cat("Premove ", game().square_name(premove_->from), " to ",
                      game().square_name(premove_->to), " is ready. Esc drops it.");
  }
  if (const auto question = cursor.question()) {
    show_question(view, *question, cursor.highlighted);
  } else if (const auto turn = cursor.racing() ? cursor.hovered() : std::nullopt) {
    view.status = cat("This plane ", caption_of(game(), game().mover(), *turn, game().gesture(*turn)), '.');
  } else if (cursor.stop()) {
    view.status = "The same piece may go on capturing, or s stops here.";
  }
}

}  // namespace chesses::ui
