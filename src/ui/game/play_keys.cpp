// What the play screen does with keys, clicks and typed lines.
#include "chesses/base/text.h"
#include "chesses/book/pieces.h"
#include "chesses/ui/screens.h"
#include "ui/board_questions.h"
#include "ui/game/play_screen.h"
#include "ui/narrator.h"
#include "ui/spoken.h"
#include "ui/typed_words.h"

namespace chesses::ui {
namespace {

void go_to_menu(App& app) {
  if (!app.at_bottom())
    app.pop();
  else if (app.make_menu)
    app.replace(app.make_menu());
}

}  // namespace

PlayScreen::Effect PlayScreen::effect_of(char32_t pressed) const {
  const bool answers_offer = session_->must_answer() && (pressed == 'y' || pressed == 'n');
  if (answers_offer || (session_->stalled() && pressed == 'c')) return Effect::Lasting;
  const std::optional<Request> request = request_for(playing::key_map, pressed);
  if (!request) return Effect::None;
  // These two can only be refused now.
  if (request == Request::Rematch || (request == Request::Redo && table().undone.empty()))
    return Effect::Undoable;
  const bool only_asks = request == Request::Draw || request == Request::Resign;
  const bool only_looks = request == Request::Steer || request == Request::Flip;
  return only_asks || only_looks ? Effect::Undoable : Effect::Lasting;
}

std::function<void()> PlayScreen::checkpoint() {
  return [this, at = input_.cursor.at, flipped = flipped_] {
    input_.cursor.at = at;
    flipped_ = flipped;
    confirming_.reset();
  };
}

std::vector<std::string> PlayScreen::spellings() const {
  if (line_ || confirming_ || input_.cursor.question()) return {};
  if (!input_.may_premove()) return all_spellings(table(), input_.choices());
  // What will be legal is not yet known, so any file or piece may begin a premove.
  std::vector<std::string> starts;
  for (int file = 0; file < game().board().width; ++file) starts.push_back(cat(char('a' + file), 'x'));
  for (const book::PieceGuide& guide : book::piece_guides(game()))
    if (guide.letter != 'P' || !game().variant().has_chessmen) starts.push_back(cat(guide.letter));
  return starts;
}

void PlayScreen::begin_typing(const std::string& text) {
  message_.reset();
  open_line();
  line_->field.text = text;
}

void PlayScreen::act(const Event& event, App& app) {
  catch_up(app);
  if (event.key != key::release) {
    flight_.reset();
    message_.reset();
  }
  const bool pointed = event.key == key::click || event.key == key::release;
  if (confirming_)
    answer_confirmation(event.key);
  else if (pointed)
    point(event, app);
  else if (line_ || event.key == key::paste)
    type(event, app);
  else if (!answer(event.key))
    if (const auto request = request_for(playing::key_map, event.key)) obey(*request, event.key, app);
  catch_up(app);
}

void PlayScreen::send(table::Ask ask, const std::string& text) {
  past_.reset();
  spoke_ = ask == table::Ask::Say;
  if (const MaybeRefusal wrong = session_->request(ask, text)) complain(wrong->message);
}

void PlayScreen::confirm(const std::string& question, table::Ask ask, std::string text) {
  complain(question + " (y/n)");
  confirming_ = {ask, std::move(text)};
}

void PlayScreen::answer_confirmation(char32_t pressed) {
  if (pressed == key::release) return;
  const Confirmation asked = *confirming_;
  confirming_.reset();
  if (pressed == 'y') send(asked.ask, asked.text);
}

void PlayScreen::act_on(const Attempt& attempt) {
  if (attempt.too_early && !session_->trouble().empty())
    message_ = {capitalised(session_->trouble())};
  else if (!attempt.remark.empty())
    message_ = {capitalised(attempt.remark), attempt.refused ? Tone::Warning : Tone::Accent, attempt.refused,
                attempt.obstacles};
  if (attempt.named) send(table::Ask::Name, cat(*attempt.named));
  if (!attempt.turn) return;
  const std::string word = game().text(*attempt.turn, Notation::Coord);
  if (const std::string warning = warning_about(game(), *attempt.turn); !warning.empty())
    confirm(warning + ". Play it anyway?", table::Ask::Play, word);
  else
    send(table::Ask::Play, word);
}

// False unless the key answers an offer, a failed engine, or a question about the turn.
bool PlayScreen::answer(char32_t pressed) {
  if (session_->must_answer() && (pressed == 'y' || pressed == 'n'))
    send(pressed == 'y' ? table().offer->what : table::Ask::Decline);
  else if (session_->stalled() && (pressed == key::enter || pressed == 'c'))
    session_->recover(pressed == 'c');
  else if (const auto attempt = past_ ? std::nullopt : input_.answer(pressed))
    act_on(*attempt);
  else
    return false;
  return true;
}

void PlayScreen::point(const Event& event, const App& app) {
  const std::optional<Spot> at = layout(app).spot_at(event.at);
  if (past_ && event.key == key::click) return past_.reset();
  if (!at || past_ || table().needs_chance()) return;
  act_on(event.key == key::click ? input_.click(*at) : input_.release(*at));
}

void PlayScreen::open_line() {
  input_.throw_die();
  const Field typed = line_ ? line_->field : Field{};
  line_ = {table().needs_chance() ? table::Ask::Chance : table::Ask::Play,
           typeable_turns(table(), input_.choices()), typed};
  for (const std::string& word : words_for(TypedAt::Screen)) line_->vocabulary.push_back(word);
}

void PlayScreen::type(const Event& event, App& app) {
  if (!line_) open_line();
  const bool repeats_colon =
      event.key == ':' && line_->field.text.empty() && line_->purpose == table::Ask::Play;
  const bool rubs_out_line = event.key == key::backspace && line_->purpose == table::Ask::Play &&
                             characters(line_->field.text) <= 1 && !app.keeps_typing;
  if (rubs_out_line) return line_.reset();
  if (repeats_colon || line_->edit(event)) return;
  if (event.key != key::enter && event.key != key::escape) return;
  const CommandLine line = *line_;
  line_.reset();
  if (event.key == key::escape || trim(line.field.text).empty()) return;
  enter(line, app);
  const bool again =
      line.purpose == table::Ask::Chance || (line.purpose == table::Ask::Play && app.keeps_typing);
  if (again && message_ && !confirming_ && !table().ending()) open_line();
}

void PlayScreen::enter(const CommandLine& line, App& app) {
  std::string text(trim(line.field.text));
  if (line.purpose == table::Ask::Say) return send(table::Ask::Say, text);
  const std::vector<std::string> completions = line.completions();
  if (completions.size() == 1 && line.purpose == table::Ask::Play && !game().read_with(table().roll, text))
    text = completions[0];
  if (const auto request = request_named(text, TypedAt::Screen)) return obey(*request, 0, app);
  if (is_board_question(table(), text)) {
    message_ = {answer_board_question(table(), text), Tone::None, true};
    return;
  }
  std::string_view rest = text;
  if (const auto ask = table::ask_named(lower(take_word(rest)));
      ask == table::Ask::Draw || ask == table::Ask::Say || ask == table::Ask::Name)
    return send(*ask, cat(rest));
  if (line.purpose == table::Ask::Play)
    play_typed(text);
  else
    send(line.purpose, text);
}

void PlayScreen::play_typed(const std::string& text) {
  const Expected<Turn> turn = read_typed_or_spoken(game(), table().roll, text);
  if (input_.may_premove())
    typed_ahead_ = text;
  else if (session_->our_turn() && turn)
    act_on({*turn});
  else
    send(table::Ask::Play, text);
}

void PlayScreen::browse_to(int ply) {
  past_.reset();
  if (ply < game().plies() && game().plies() > 0) past_ = game().at(std::max(ply, 0));
}

void PlayScreen::ask_for_hint() {
  input_.throw_die();
  if (!session_->invitation().empty())
    message_ = {join(session_->invitation(), "\n"), Tone::Accent, true};
  else if (const MaybeRefusal wrong = session_->ask_for_hint())
    complain(wrong->message);
  else
    message_ = {"Thinking of a hint..."};
}

void PlayScreen::select() {
  if (past_)
    past_.reset();
  else if (table().needs_chance())
    open_line();
  else
    act_on(input_.select());
}

void PlayScreen::go_to_waiting(App& app) {
  if (club_ && club_->any_waits())
    club_->go_to_next(app);
  else if (club_)
    message_ = {"No other game waits for you."};
}

// Both bring the computer's advice, which a game with others must do without.
void PlayScreen::study(Request request, App& app) {
  if (table().settings.hosted() && !table().ending())
    complain("that must wait until this game is over");
  else if (request == Request::Edit)
    app.push(edit_screen(past_ ? *past_ : game(), settings_after(table())));
  else
    app.push(review_screen(table()));
}

void PlayScreen::obey(Request request, char32_t pressed, App& app) {
  const int shown = past_ ? past_->plies() : game().plies();
  switch (request) {
    case Request::Steer: return input_.cursor.move(*direction_of(pressed), layout(app));
    case Request::Select: return select();
    case Request::Cancel: typed_ahead_.clear(); return past_ ? past_.reset() : input_.cancel();
    case Request::Next: return input_.cursor.cycle(1, layout(app));
    case Request::Previous: return input_.cursor.cycle(-1, layout(app));
    case Request::Stop: return act_on({input_.cursor.stop()});
    case Request::Type: return open_line();
    case Request::Talk:
      if (table().settings.hosted()) line_ = {table::Ask::Say};
      return;
    case Request::Back: return browse_to(shown - 1);
    case Request::Forward: return browse_to(shown + 1);
    case Request::First: return browse_to(0);
    case Request::Last: return past_.reset();
    case Request::Flip: flipped_ = !flipped_; return;
    case Request::Theme: return app.change_theme(1);
    case Request::Pieces: return app.change_pieces(&game().variant());
    case Request::Undo: return send(table::Ask::Undo);
    case Request::Redo: return send(table::Ask::Redo);
    case Request::Hint: return ask_for_hint();
    case Request::Draw:
      if (!table().ending()) confirm(draw_question(*session_), table::Ask::Draw);
      return;
    case Request::Resign:
      if (!table().ending()) confirm("Resign?", table::Ask::Resign);
      return;
    case Request::Abort: return send(table::Ask::Abort);
    case Request::Rematch: return send(table::Ask::Rematch);
    case Request::Review:
    case Request::Edit: return study(request, app);
    case Request::Position: message_ = {(past_ ? *past_ : game()).position(), Tone::None, true}; return;
    case Request::Moves: message_ = {moves_text(table()), Tone::None, true}; return;
    case Request::Board:
    case Request::History:
    case Request::Words: return;  // only by lines
    case Request::Help: return app.push(help_screen(game(), playing_keys_at(table(), club_.has_value())));
    case Request::Rules: return app.push(book_screen(game().variant()));
    case Request::Menu: return go_to_menu(app);
    case Request::Onward: return go_to_waiting(app);
    case Request::Quit: return app.quit();
  }
}

}  // namespace chesses::ui
