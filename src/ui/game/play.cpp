// The screen on which a game is played.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/net/guest.h"
#include "chesses/table/luck.h"
#include "chesses/ui/board_input.h"
#include "chesses/ui/command_line.h"
#include "chesses/ui/flight.h"
#include "chesses/ui/narrator.h"
#include "chesses/ui/play_keys.h"
#include "chesses/ui/screens.h"

namespace chesses {
namespace {

using playing::Request;

// It stays until the next key, or until the table has changed.
struct Message {
  std::string text;
  Tone tone = Tone::Accent;
  bool vital = false;
  std::vector<Spot> obstacles = {};
};

struct Confirmation {
  Ask ask;
  std::string text;
};

// The table as the screen last saw it.
struct Seen {
  int64_t revision = -1;
  bool our_turn = false, waiting = false;
  Session::Link link = Session::Link::Live;
  int plies = -1;
  bool operator==(const Seen&) const = default;
};

class PlayScreen final : public Screen {
 public:
  explicit PlayScreen(std::unique_ptr<Session> session) : session_(std::move(session)), input_(*session_) {}

  void draw(Canvas& canvas) override { draw_game_view(canvas, view(std::min(canvas.size.width, 76))); }
  std::string leave() override { return session_->leave(); }

  void prepare(Wait& wait) const override {
    session_->prepare(wait);
    if (flight_) wait.until(flight_->next_leg());
    if (const auto seat = table().clocks.running(); seat && table().clocks.left(*seat) > Millis(0))
      wait.until(now() + (table().clocks.left(*seat) - Millis(1)) % 1000 + Millis(1));
  }

  void pump(App& app) override {
    session_->pump();
    catch_up(app);
    if (!app.warning.empty()) complain(app.warning);
    app.warning.clear();
    if (const auto hint = session_->hint) {
      input_.cursor.suggest(*hint);
      message_ = {hint_text(table(), *hint)};
      session_->hint.reset();
    }
    if (flight_ && flight_->landed()) flight_.reset();
  }

  void press(const Event& event, App& app) override {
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

 private:
  const Table& table() const { return session_->table(); }
  const Game& game() const { return table().game(); }
  int turns() const { return number(home_) * picture_of(game().variant()).turns_per_seat + 2 * flipped_; }
  Layout layout(const App& app) const {
    return layout_of(game().variant(), {.board = game().board(), .turns = turns()}, app.size, app.look);
  }
  void complain(const std::string& text) { message_ = {capitalised(text), Tone::Warning, true}; }

  // Keeping up with the table

  void catch_up(App& app) {
    if (game_number_ != table().games) take_seat();
    const auto present = [this] {
      return Seen{table().revision, session_->our_turn(), table().waiting, session_->link(), game().plies()};
    };
    // A premove changes the table again.
    while (present() != seen_) follow(present(), app);
    if (notes_ != table().notes_made) {
      notes_ = table().notes_made;
      if (!message_ || message_->tone != Tone::Warning) message_ = {table().notes.back()};
      if (table().settings.hosted() && !spoke_) app.ring();
      spoke_ = false;
    }
    if (!session_->alerts.empty()) complain(join(session_->alerts, "; "));
    session_->alerts.clear();
  }

  void follow(Seen present, App& app) {
    const int before = seen_.plies;
    seen_ = present;
    message_.reset();
    confirming_.reset();
    events_ = recent_events(table(), sole_local_seat(table()));
    if (present.plies != before) {
      past_.reset();
      flight_.reset();
    }
    if (before >= 0 && present.plies > before) {
      const ListedTurn& last = table().move_list().back();
      if (table().settings.occupants[last.seat].remote()) app.ring();
      if (!last.gesture.flight.empty()) flight_ = Flight{game().at(present.plies - 1)->board(), last.gesture};
    }
    const Attempt premove = input_.catch_up();
    const bool talking = line_ && line_->purpose == Ask::Say;
    const bool idle_line = line_ && line_->field.text.empty() && !talking;
    if (idle_line && (table().ending() || line_->purpose == Ask::Chance)) line_.reset();
    const bool keeps_open = app.keeps_typing && session_->our_turn() && !input_.cursor.forced();
    if (!talking && (line_ || keeps_open || table().needs_chance())) open_line();
    act_on(premove);
  }

  // One's own side is at the bottom, with the cursor near it.
  void take_seat() {
    game_number_ = table().games;
    const auto local = std::ranges::find_if(
        table().seats(), [&](Seat seat) { return table().settings.occupants[seat].local(); });
    home_ = local == table().seats().end() ? Seat::First : *local;
    input_.cursor.sit(game(), home_);
  }

  // Asking the table

  void send(Ask ask, const std::string& text = "") {
    past_.reset();
    spoke_ = ask == Ask::Say;
    if (const MaybeRefusal wrong = session_->request(ask, text)) complain(wrong->message);
  }

  void confirm(const std::string& question, Ask ask, std::string text = "") {
    complain(question + " (y/n)");
    confirming_ = {ask, std::move(text)};
  }

  void answer_confirmation(char32_t pressed) {
    if (pressed == key::release) return;
    const Confirmation asked = *confirming_;
    confirming_.reset();
    if (pressed == 'y') send(asked.ask, asked.text);
  }

  void act_on(const Attempt& attempt) {
    if (!attempt.remark.empty())
      message_ = {capitalised(attempt.remark), attempt.refused ? Tone::Warning : Tone::Accent,
                  attempt.refused, attempt.obstacles};
    if (!attempt.turn) return;
    const std::string word = game().text(*attempt.turn, Notation::Coord);
    if (const std::string warning = warning_about(game(), *attempt.turn); !warning.empty())
      confirm(warning + ". Play it anyway?", Ask::Play, word);
    else
      send(Ask::Play, word);
  }

  // False unless the key answers an offer, a failed engine, or a question about the turn.
  bool answer(char32_t pressed) {
    if (session_->must_answer() && (pressed == 'y' || pressed == 'n'))
      send(pressed == 'y' ? table().offer->what : Ask::Decline);
    else if (session_->stalled() && (pressed == key::enter || pressed == 'c'))
      session_->recover(pressed == 'c');
    else if (const auto attempt = past_ ? std::nullopt : input_.answer(pressed))
      act_on(*attempt);
    else
      return false;
    return true;
  }

  void point(const Event& event, const App& app) {
    const std::optional<Spot> at = layout(app).spot_at(event.at);
    if (past_ && event.key == key::click) return past_.reset();
    if (!at || past_ || table().needs_chance()) return;
    act_on(event.key == key::click ? input_.click(*at) : input_.release(*at));
  }

  // Typing

  void open_line() {
    input_.throw_die();
    const Field typed = line_ ? line_->field : Field{};
    line_ = {table().needs_chance() ? Ask::Chance : Ask::Play, turn_words(table(), input_.choices()), typed};
    for (const auto& [word, request] : playing::words) line_->vocabulary.emplace_back(word);
  }

  void type(const Event& event, App& app) {
    if (!line_) open_line();
    const bool repeats_colon = event.key == ':' && line_->field.text.empty() && line_->purpose == Ask::Play;
    if (repeats_colon || line_->edit(event)) return;
    if (event.key != key::enter && event.key != key::escape) return;
    const CommandLine line = *line_;
    line_.reset();
    if (event.key == key::escape || trim(line.field.text).empty()) return;
    enter(line, app);
    const bool again = line.purpose == Ask::Chance || (line.purpose == Ask::Play && app.keeps_typing);
    if (again && message_ && !confirming_ && !table().ending()) open_line();
  }

  void enter(const CommandLine& line, App& app) {
    std::string text(trim(line.field.text));
    if (line.purpose == Ask::Say) return send(Ask::Say, text);
    const std::vector<std::string> completions = line.completions();
    if (completions.size() == 1 && line.purpose == Ask::Play && !game().read_with(table().roll, text))
      text = completions[0];
    for (const auto& [word, request] : playing::words)
      if (word == lower(text)) return obey(request, 0, app);
    const Expected<Turn> turn = game().read_with(table().roll, text);
    if (line.purpose == Ask::Play && session_->our_turn() && turn)
      act_on({*turn});
    else
      send(line.purpose, text);
  }

  // Requests

  void browse_to(int ply) {
    past_.reset();
    if (ply < game().plies() && game().plies() > 0) past_ = game().at(std::max(ply, 0));
  }

  void ask_for_hint() {
    input_.throw_die();
    if (!session_->invitation().empty())
      message_ = {join(session_->invitation(), "\n"), Tone::Accent, true};
    else if (const MaybeRefusal wrong = session_->ask_for_hint())
      complain(wrong->message);
    else
      message_ = {"Thinking of a hint..."};
  }

  void select() {
    if (past_)
      past_.reset();
    else if (table().needs_chance())
      open_line();
    else
      act_on(input_.select());
  }

  void go_to_menu(App& app) const {
    if (app.at_bottom())
      app.keep_only(0,
                    menu_screen({.seed = fresh_seed(), .notation = table().settings.notation}, usual_name()));
    else
      app.pop();
  }

  void obey(Request request, char32_t pressed, App& app) {
    const int shown = past_ ? past_->plies() : game().plies();
    switch (request) {
      case Request::Steer: return input_.cursor.move(*direction_of(pressed), layout(app));
      case Request::Select: return select();
      case Request::Cancel: return past_ ? past_.reset() : input_.cancel();
      case Request::Next: return input_.cursor.cycle(1, layout(app));
      case Request::Previous: return input_.cursor.cycle(-1, layout(app));
      case Request::Stop: return act_on({input_.cursor.stop()});
      case Request::Type: return open_line();
      case Request::Talk:
        if (table().settings.hosted()) line_ = {Ask::Say};
        return;
      case Request::Back: return browse_to(shown - 1);
      case Request::Forward: return browse_to(shown + 1);
      case Request::First: return browse_to(0);
      case Request::Last: return past_.reset();
      case Request::Flip: flipped_ = !flipped_; return;
      case Request::Theme: return app.change_theme(1);
      case Request::Pieces: return app.change_pieces(picture_of(game().variant()).legend != Legend::None);
      case Request::Undo: return send(Ask::Undo);
      case Request::Redo: return send(Ask::Redo);
      case Request::Hint: return ask_for_hint();
      case Request::Draw:
        if (!table().ending()) confirm(draw_question(*session_), Ask::Draw);
        return;
      case Request::Resign:
        if (!table().ending()) confirm("Resign?", Ask::Resign);
        return;
      case Request::Rematch: return send(Ask::Rematch);
      case Request::Position: message_ = {(past_ ? *past_ : game()).position(), Tone::None, true}; return;
      case Request::Help: return app.push(help_screen(game(), playing_keys()));
      case Request::Rules: return app.push(book_screen(game().variant()));
      case Request::Menu: return go_to_menu(app);
      case Request::Quit: return app.quit();
    }
  }

  // Drawing

  KeyHint enter_hint() const {
    if (input_.die_in_hand()) return {"Enter", "throw", key::enter};
    if (input_.cursor.forced()) return {"Enter", "pass", key::enter};
    if (input_.cursor.racing()) return {"Enter", "fly", key::enter};
    return {"Enter", input_.cursor.picked ? "drop" : "pick", key::enter};
  }

  std::vector<KeyHint> keys() const {
    const KeyHint help{"?", "help", '?'}, quit{"q", "quit", 'q'}, undo{"u", "undo", 'u'};
    const KeyHint cancel{"Esc", "cancel", key::escape};
    if (confirming_ || (session_->must_answer() && !line_)) return {{"y", "yes", 'y'}, {"n", "no", 'n'}};
    if (line_ && line_->purpose != Ask::Play) return {{"Enter", "send", key::enter}, cancel};
    if (line_) return {{"Enter", "play", key::enter}, {"Tab", "complete", key::tab}, cancel};
    if (session_->stalled())
      return {{"Enter", "try again", key::enter}, {"c", "let the computer play", 'c'}, quit};
    if (past_)
      return {{",", "back", ','},
              {".", "forward", '.'},
              {"Home", "start", key::home},
              {"Esc", "to the game", key::escape}};
    if (input_.cursor.question()) return {{"Arrows", "choose"}, {"Enter", "play", key::enter}, cancel};
    if (table().ending())
      return {{"n", "rematch", 'n'}, {"m", "menu", 'm'}, undo, {",", "history", ','}, quit, help};
    // The line changes little, so that little of it is sent again.
    KeyHint spare{"f", "flip", 'f'};
    if (game().claim()) spare = {"d", "claim a draw", 'd'};
    return {enter_hint(),
            input_.cursor.stop() ? KeyHint{"s", "stop", 's'} : KeyHint{"Tab", "next", key::tab},
            {":", "type", ':'},
            undo,
            table().settings.hosted() ? KeyHint{"t", "talk", 't'} : KeyHint{"i", "hint", 'i'},
            spare,
            quit,
            help};
  }

  void show_situation(GameView& view) const {
    const bool urgent = session_->must_answer() || table().ending();
    if (view.status.empty() || urgent) {
      const std::string thrower = view.you ? "Your turn" : game().player(game().mover()) + " to move";
      const bool asked = line_ && line_->purpose == Ask::Chance;
      const std::string first =
          view.die_in_hand && !urgent ? thrower + ": throw the die." : headline(*session_);
      view.status = asked ? events_ : cat(first, ' ', events_);
    }
    if (urgent) view.status_tone = Tone::Accent;
    if (!table().ending() && (session_->stalled() || session_->link() == Session::Link::Closed)) {
      view.status_tone = Tone::Warning;
      view.status_is_vital = true;
    }
    if (table().waiting && !session_->invitation().empty()) {
      view.aside_title = "Invite your friends";
      view.aside = {headline(*session_), "Send them the two lines below."};
      view.status = join(session_->invitation(), "\n");
      view.status_is_vital = true;
    }
  }

  void show_line(GameView& view, int width) const {
    view.prompt = line_->line(prompt_for(table(), line_->purpose), width);
    const std::vector<std::string> completions = line_->completions();
    if (line_->purpose != Ask::Play || completions.empty() || past_) return;
    const Expected<Turn> turn = game().read_with(table().roll, completions[0]);
    const Gesture gesture = turn ? game().gesture(*turn) : Gesture{};
    if (gesture.sources.empty()) return;
    view.scene.marks.emplace_back(gesture.sources[0], Mark::Picked);
    view.scene.marks.emplace_back(gesture.target, Mark::Target);
  }

  GameView view(int width) const {
    const Game& shown = past_ ? *past_ : game();
    GameView view{.table = table(),
                  .shown = shown,
                  .scene = scene_of(table(), shown, turns()),
                  .near = flipped_ ? rival(home_) : home_,
                  .you = sole_local_seat(table()),
                  .next_steps = {{"n", "Rematch", 'n'}, {"m", "Menu", 'm'}},
                  .keys = keys()};
    if (past_) {
      view.status = cat("After ", shown.plies(), " of ", counted(game().plies(), "turn"), ". ",
                        shown.plies() > 0 ? table().story(shown.plies()) : "");
    } else {
      input_.show(view);
      if (flight_) view.scene = {.board = flight_->board(), .turns = turns()};
      show_situation(view);
    }
    const bool invites = !view.aside.empty();
    if (message_ && (!invites || message_->tone == Tone::Warning)) {
      view.status = message_->text;
      view.status_tone = message_->tone;
      view.status_is_vital = message_->vital;
      for (const Spot obstacle : message_->obstacles) view.scene.marks.emplace_back(obstacle, Mark::Danger);
    }
    if (line_) show_line(view, width);
    return view;
  }

  std::unique_ptr<Session> session_;
  BoardInput input_;
  std::unique_ptr<Game> past_;  // while the history is browsed
  std::optional<Flight> flight_;
  std::optional<CommandLine> line_;
  std::optional<Confirmation> confirming_;
  std::optional<Message> message_;
  std::string events_;
  Seat home_ = Seat::First;
  bool flipped_ = false;
  bool spoke_ = false;  // the next note is our own, and rings no bell
  Seen seen_;
  int64_t notes_ = 0;
  int game_number_ = -1;
};

}  // namespace

std::span<const KeyHelp> playing_keys() {
  static const std::vector<KeyHelp> help = help_for(playing::key_map);
  return help;
}

std::unique_ptr<Screen> play_screen(std::unique_ptr<Session> session) {
  return std::make_unique<PlayScreen>(std::move(session));
}

}  // namespace chesses
