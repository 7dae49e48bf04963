#include "ui/study/practice_board.h"

#include "chesses/base/text.h"
#include "ui/spoken.h"

namespace chesses::ui {
namespace {

enum class BoardRequest : uint8_t { Steer, Select, Cancel, Next, Previous, Stop, Type, Click, Release };

constexpr Binding<BoardRequest> board_map[] = {{BoardRequest::Steer, arrow_keys},
                                               {BoardRequest::Select, {key::enter, ' '}},
                                               {BoardRequest::Cancel, {key::escape}},
                                               {BoardRequest::Next, {key::tab}},
                                               {BoardRequest::Previous, {key::back_tab}},
                                               {BoardRequest::Stop, {'s'}},
                                               {BoardRequest::Type, {':', '/', key::paste}},
                                               {BoardRequest::Click, {key::click}},
                                               {BoardRequest::Release, {key::release}}};

// Every seat is the user's, and the roll is given, so that no die waits to be thrown.
table::Settings for_one_person(const table::Settings& given) {
  table::Settings settings{.manual_chance = true, .notation = given.notation};
  for (int i = 0; i < max_seats; ++i) settings.occupants[Seat(i)].name = given.occupants[Seat(i)].name;
  return settings;
}

}  // namespace

PracticeBoard::PracticeBoard(const Game& game, Chance roll, const table::Settings& settings, Seat near)
    : table_(for_one_person(settings), game), near_(near), input_(table_) {
  table_.roll = roll;
  Cursor& cursor = input_.cursor;
  cursor.sit(game, game.mover());
  input_.catch_up(true);
  for (const Turn turn : input_.choices())
    for (const Spot source : game.gesture(turn).sources)
      if (cursor.targets_of(cursor.at) == 0) cursor.at = source;
}

bool PracticeBoard::wants(const Event& event) const {
  if (finished()) return false;
  if (line_ || input_.cursor.question()) return true;
  if (event.key == key::escape) return input_.cursor.picked.has_value();
  return request_for(board_map, event.key).has_value();
}

std::optional<Turn> PracticeBoard::press(const Event& event, const App& app) {
  const Attempt attempt = line_ ? type(event) : steer(event, app);
  if (event.key == key::release && attempt.remark.empty()) return attempt.turn;
  told_ = attempt;
  tone_ = attempt.refused ? Tone::Warning : Tone::Accent;
  return attempt.turn;
}

Attempt PracticeBoard::steer(const Event& event, const App& app) {
  if (const std::optional<Attempt> answered = input_.answer(event.key)) return *answered;
  const std::optional<BoardRequest> request = request_for(board_map, event.key);
  if (!request) return {};
  const Scene scene{.board = game().board(), .turns = turns_for(game().variant(), near_)};
  const Layout layout = layout_of(game().variant(), scene, app.size, app.look);
  const std::optional<Spot> pointed = layout.spot_at(event.at);
  switch (*request) {
    case BoardRequest::Steer: input_.cursor.move(*direction_of(event.key), layout); break;
    case BoardRequest::Select: return input_.select();
    case BoardRequest::Cancel: input_.cancel(); break;
    case BoardRequest::Next: input_.cursor.cycle(1, layout); break;
    case BoardRequest::Previous: input_.cursor.cycle(-1, layout); break;
    case BoardRequest::Stop: return {input_.cursor.stop()};
    case BoardRequest::Click: return pointed ? input_.click(*pointed) : Attempt{};
    case BoardRequest::Release: return pointed ? input_.release(*pointed) : Attempt{};
    case BoardRequest::Type:
      begin_typing("");
      if (event.key == key::paste) line_->edit(event);
      break;
  }
  return {};
}

std::vector<std::string> PracticeBoard::spellings() const {
  if (line_ || input_.cursor.question()) return {};
  return all_spellings(table_, input_.choices());
}

void PracticeBoard::begin_typing(const std::string& text) {
  told_ = {};
  line_ = {table::Ask::Play, typeable_turns(table_, input_.choices()), {text}};
}

Attempt PracticeBoard::type(const Event& event) {
  if (event.key == key::backspace && characters(line_->field.text) <= 1) {
    line_.reset();
    return {};
  }
  if (line_->edit(event) || (event.key != key::enter && event.key != key::escape)) return {};
  const std::string word(trim(line_->field.text));
  const std::vector<std::string> completions = line_->completions();
  line_.reset();
  if (event.key == key::escape || word.empty()) return {};
  Expected<Turn> turn = read_typed_or_spoken(game(), table_.roll, word);
  if (!turn && completions.size() == 1) turn = game().read_with(table_.roll, completions[0]);
  if (turn) return {Turn{turn->move, turn->roll}};
  return {.remark = turn.error().message, .refused = true, .obstacles = turn.error().obstacles};
}

void PracticeBoard::finish(Turn turn) {
  table_.push(turn);
  table_.roll = game().held_roll();
  finished_ = true;
  input_.catch_up(false);
}

void PracticeBoard::say(std::string text, Tone tone) {
  told_ = {.remark = std::move(text)};
  tone_ = tone;
}

GameView PracticeBoard::view(const Canvas& canvas, std::string status, std::vector<KeyHint> keys) const {
  GameView view{.table = table_,
                .shown = game(),
                .scene = scene_of(table_, game(), turns_for(game().variant(), near_)),
                .near = near_,
                .keys = std::move(keys)};
  input_.show(view);
  const bool asks = !view.prompt.empty();
  if (!asks) view.status = view.status.empty() ? std::move(status) : cat(status, ' ', view.status);
  if (!told_.remark.empty()) {
    view.status = capitalised(told_.remark);
    view.status_tone = tone_;
    view.status_is_vital = true;
  }
  for (const Spot obstacle : told_.obstacles) view.scene.marks.emplace_back(obstacle, Mark::Danger);
  if (line_) view.prompt = line_->line("Turn:", std::min(canvas.size.width, 76));
  if (line_ || asks) view.keys = {{"Enter", "play", key::enter}, {"Esc", "cancel", key::escape}};
  return view;
}

}  // namespace chesses::ui
