// The screen on which a game is played.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/table/referee.h"
#include "chesses/ui/cursor.h"
#include "chesses/ui/game_view.h"
#include "chesses/ui/narrator.h"
#include "chesses/ui/screens.h"

namespace chesses {
namespace {

constexpr Millis flight_leg{160};

class PlayScreen final : public Screen {
 public:
  explicit PlayScreen(std::unique_ptr<Session> session) : session_(std::move(session)) { catch_up(); }

  void draw(Canvas& canvas) override { draw_game_view(canvas, view()); }
  std::string leave() override { return session_->leave(); }

  void prepare(Wait& wait) const override {
    session_->prepare(wait);
    if (flying()) wait.until(flight_began_ + flight_leg * (leg() + 1));
    if (const auto seat = table().clocks.running(); seat && table().clocks.left(*seat) > Millis(0))
      wait.until(now() + (table().clocks.left(*seat) - Millis(1)) % 1000 + Millis(1));
  }

  void pump(App& app) override {
    session_->pump();
    catch_up();
    if (!app.warning.empty()) complain(std::exchange(app.warning, ""));
    if (const auto hint = std::exchange(session_->hint, std::nullopt)) {
      cursor_.point_at(*hint);
      say(cat("Hint: ", game().text(*hint, table().settings.notation), ": ", game().describe(*hint)));
    }
    if (!flying()) before_flight_.reset();
  }

  void press(Event event, App& app) override {
    if (event.key == key::release) return;
    before_flight_.reset();
    message_.clear();
    const Layout layout =
        layout_of(game().variant(), {.board = game().board(), .turns = turns()}, app.size, app.look);
    if (const auto pending = std::exchange(confirming_, std::nullopt)) {
      if (event.key == 'y') send(pending->first, pending->second);
    } else if (typing_) {
      type(event);
    } else if (event.key == key::paste) {
      typing_ = table().needs_chance() ? Ask::Chance : Ask::Play;
      type(event);
    } else if (session_->must_answer() && (event.key == 'y' || event.key == 'n')) {
      send(event.key == 'y' ? table().offer->what : Ask::Decline);
    } else if (session_->stalled() && (event.key == key::enter || event.key == 'c')) {
      session_->recover(event.key == 'c');
    } else if (!answer(event, app.size) && !browse(event.key) && !steer(event, layout) &&
               !app.restyle(event.key)) {
      command(event.key, app);
    }
    catch_up();
  }

 private:
  const Table& table() const { return session_->table(); }
  const Game& game() const { return table().game(); }
  int turns() const { return home_turns_ + 2 * flipped_; }
  int leg() const { return int((now() - flight_began_) / flight_leg); }
  bool flying() const {
    return before_flight_ && leg() < std::ssize(table().move_list().back().gesture.flight);
  }
  void say(std::string text, Tone tone = Tone::Accent) {
    std::tie(message_, tone_) = std::pair(std::move(text), tone);
  }
  void complain(const std::string& text) { say(capitalised(text), Tone::Warning); }

  // Brings the cursor, the story and the flight up to date with the table.
  void catch_up() {
    const bool alerted = !session_->alerts.empty();
    if (alerted) complain(join(std::exchange(session_->alerts, {}), "; "));
    if (message_.empty()) tone_ = Tone::None;
    if (std::exchange(notes_, table().notes_made) != table().notes_made && tone_ != Tone::Warning)
      say(table().notes.back());
    if (std::exchange(games_, table().games) != table().games) take_seat();
    const std::pair state(table().revision, session_->our_turn());
    if (std::exchange(state_, state) == state) return;
    const int before = std::exchange(plies_, game().plies());
    if (plies_ != before) past_.reset();
    if (confirming_ || (plies_ != before && before >= 0 && !alerted)) message_.clear();
    story_ = plies_ > 0 ? table().story(plies_) : "";
    if (game().ending()) story_.resize(std::min(story_.rfind(';'), story_.size()));  // announced before it
    before_flight_ =
        plies_ == before + 1 && before >= 0 && table().move_list().back().gesture.flight.size() > 0
            ? game().at(before)
            : nullptr;
    flight_began_ = now();
    confirming_.reset();
    cursor_.offer(game(), session_->our_turn() && !table().needs_chance() ? game().choices(table().roll)
                                                                          : std::vector<Turn>{});
    if (table().needs_chance() && !typing_) typing_ = Ask::Chance;
  }

  // One's own side is at the bottom, with the cursor near it.
  void take_seat() {
    const auto local = std::ranges::find_if(
        table().seats(), [&](Seat seat) { return table().settings.occupants[seat].local(); });
    home_turns_ =
        local == table().seats().end() ? 0 : number(*local) * picture_of(game().variant()).turns_per_seat;
    const Board board = game().board();
    cursor_.at =
        Layout{{}, {}, {board.width, board.height}, turns()}.meant({board.width / 2, board.height - 2});
  }

  void send(Ask ask, const std::string& text = "") {
    past_.reset();
    if (const MaybeRefusal wrong = session_->request(ask, text)) complain(wrong->message);
  }

  void confirm(std::string question, Ask ask, std::string text = "") {
    say(std::move(question) + " (y/n)", Tone::Warning);
    confirming_ = {ask, std::move(text)};
  }

  void play(std::optional<Turn> turn) {
    if (!turn) return;
    const std::string warning = warning_about(game(), *turn), word = game().text(*turn, Notation::Coord);
    if (warning.empty())
      send(Ask::Play, word);
    else
      confirm(capitalised(warning) + ". Play it anyway?", Ask::Play, word);
  }

  void type(const Event& event) {
    const char32_t pressed = event.key;
    if (field_.edit(event, longest_chat) || (pressed != key::enter && pressed != key::escape)) return;
    const Ask ask = *std::exchange(typing_, std::nullopt);
    const std::string text(trim(std::exchange(field_.text, "")));
    if (pressed == key::escape || text.empty()) return;
    const Expected<Turn> turn = game().read_with(table().roll, text);
    if (ask == Ask::Play && session_->our_turn() && turn)
      play(*turn);
    else
      send(ask, text);
    if (ask == Ask::Chance && !message_.empty()) typing_ = ask;
  }

  bool answer(Event event, Size size) {
    const auto question = cursor_.question();
    if (!question || past_) return false;
    const auto named = std::ranges::find_if(question->labels, [&](const std::string& label) {
      return event.key < 0x80 && !direction_of(event.key) &&
             lower(char(event.key)) == (label == "Knight" ? 'n' : lower(label[0]));
    });
    if (event.key == key::click)
      play(cursor_.answer(choice_at(view(), size, event.at).value_or(SIZE_MAX)));
    else if (event.key >= '1' && event.key <= '9')
      play(cursor_.answer(event.key - '1'));
    else if (named != question->labels.end())
      play(cursor_.answer(named - question->labels.begin()));
    else
      return false;
    return true;
  }

  bool browse(char32_t pressed) {
    const int shown = past_ ? past_->plies() : plies_;
    const int wanted =
        pressed == ',' || pressed == '<' || pressed == key::page_up || pressed == key::wheel_up ? shown - 1
        : pressed == '.' || pressed == '>' || pressed == key::page_down || pressed == key::wheel_down
            ? shown + 1
        : pressed == key::home ? 0
        : pressed == key::end || (past_ && (pressed == key::escape || pressed == key::enter ||
                                            pressed == ' ' || pressed == key::click))
            ? plies_
            : -2;
    if (wanted >= -1) past_ = wanted < plies_ && plies_ > 0 ? game().at(std::max(wanted, 0)) : nullptr;
    return wanted >= -1;
  }

  bool steer(Event event, const Layout& layout) {
    const auto clicked = event.key == key::click ? layout.spot_at(event.at) : std::nullopt;
    if (clicked) cursor_.at = *clicked;
    if (const auto step = direction_of(event.key))
      cursor_.move(*step, layout);
    else if (event.key == key::tab || event.key == key::back_tab)
      cursor_.cycle(event.key == key::tab ? 1 : -1, layout);
    else if (event.key == key::escape)
      cursor_.cancel();
    else if (event.key == key::enter || event.key == ' ' || clicked)
      select();
    else
      return false;
    return true;
  }

  // Where the cursor fits no legal turn, the rules are asked why.
  void select() {
    if (table().needs_chance())
      typing_ = Ask::Chance;
    else if (table().ending())
      return;
    else if (!session_->our_turn())
      say(capitalised(session_->trouble().empty() ? cat("wait for ", table().who(game().mover()), " to move")
                                                  : session_->trouble()));
    else if (cursor_.question() || cursor_.forced() || cursor_.fits())
      play(cursor_.select());
    else if (const Scene scene{game().board()};
             scene.piece(cursor_.at) && scene.piece(cursor_.at)->colour == game().colour(game().mover()) &&
             cursor_.may_pick())
      cursor_.picked = cursor_.at;
    else
      complain(why_nothing_fits(game(), table().roll, cursor_.picked, cursor_.at));
  }

  void command(char32_t pressed, App& app) {
    switch (pressed) {
      case ':':
      case '/': typing_ = table().needs_chance() ? Ask::Chance : Ask::Play; break;
      case 't':
        if (!table().settings.address.empty()) typing_ = Ask::Say;
        break;
      case 'u': send(Ask::Undo); break;
      case 'r': send(Ask::Redo); break;
      case 'n': send(Ask::Rematch); break;
      case 'R':
        if (!table().ending()) confirm("Resign?", Ask::Resign);
        break;
      case 'd':
        if (!table().ending()) confirm(draw_question(*session_), Ask::Draw);
        break;
      case 'i':
        if (!session_->invitation().empty())
          say(join(session_->invitation(), "\n"));
        else if (const MaybeRefusal wrong = session_->ask_for_hint())
          complain(wrong->message);
        else
          say("Thinking of a hint...");
        break;
      case 'f': flipped_ = !flipped_; break;
      case '?': app.push(help_screen(game(), playing_keys())); break;
      case 'm':
        if (!app.at_bottom()) app.pop();
        break;
      case 'q': app.quit(); break;
      default: break;
    }
  }

  std::vector<std::string> keys() const {
    if (confirming_ || (session_->must_answer() && !typing_)) return {"y yes", "n no"};
    if (typing_) return {"Enter send", "Esc cancel"};
    if (session_->stalled()) return {"Enter try again", "c let the computer play", "q quit"};
    if (past_) return {", back", ". forward", "Home start", "Esc to the game"};
    if (cursor_.question()) return {"Arrows choose", "Enter play", "Esc cancel"};
    if (table().ending()) return {"n rematch", "u undo", ", history", "q quit", "? help"};
    // The line changes little, so that little of it is sent again.
    return {cursor_.forced() ? "Enter pass"
            : cursor_.picked ? "Enter drop"
                             : "Enter pick",
            "Tab next",
            ": type",
            "u undo",
            table().settings.address.empty() ? "i hint" : "t talk",
            game().claim() ? "d claim a draw" : "f flip",
            cursor_.picked ? "Esc back" : "q quit",
            "? help"};
  }

  void show_flight(Scene& scene) const {
    const Gesture& gesture = table().move_list().back().gesture;
    scene = {.board = before_flight_->board(), .turns = turns()};
    const auto plane = std::ranges::find(scene.board.pieces, gesture.sources.back(), &Piece::at);
    if (plane == scene.board.pieces.end()) return;
    plane->at = gesture.flight[std::min<size_t>(leg(), gesture.flight.size() - 1)];
    std::iter_swap(plane, scene.board.pieces.begin());
  }

  GameView view() const {
    const Game& shown = past_ ? *past_ : game();
    GameView view{
        .table = table(), .shown = shown, .scene = scene_of(table(), shown, turns()), .keys = keys()};
    const bool invites = table().waiting && !session_->invitation().empty();
    if (invites) view.lines = {situation(*session_), "Send your friends the two lines below."};
    const auto question = past_ ? std::nullopt : cursor_.question();
    const auto hovered = cursor_.hovered();
    if (flying())
      show_flight(view.scene);
    else if (!past_ && session_->our_turn())
      cursor_.mark(view.scene);
    if (question && !confirming_)
      std::tie(view.choices, view.chosen) = std::pair(question->labels, cursor_.highlighted);
    if (!message_.empty()) std::tie(view.status, view.status_tone) = std::pair(message_, tone_);
    if (typing_)
      view.status =
          cat(message_.empty() ? "" : message_ + ". ", prompt_for(table(), *typing_), ' ', field_.text, '_');
    if (invites && !typing_ && !past_ && view.status_tone != Tone::Warning)
      view.status = join(session_->invitation(), "\n");
    if (!view.status.empty()) return view;
    if (past_)
      view.status = cat("After ", shown.plies(), " of ", counted(plies_, "turn"), ". ",
                        shown.plies() > 0 ? table().story(shown.plies()) : "");
    else if (question)
      view.status = cat(question->text);
    else if (hovered && !game().gesture(*hovered).flight.empty() && !session_->must_answer() && !flying())
      view.status = cat("Next: ", game().describe(*hovered), '.');
    else
      view.status = cat(situation(*session_), story_.empty() ? "" : " ", story_);
    if (!past_ && (table().ending() || session_->must_answer())) view.status_tone = Tone::Accent;
    if (!past_ && (session_->stalled() || session_->link() == Session::Link::Closed) && !table().ending())
      view.status_tone = Tone::Warning;
    return view;
  }

  std::unique_ptr<Session> session_;
  Cursor cursor_;
  std::unique_ptr<Game> past_, before_flight_;
  Instant flight_began_;
  std::optional<Ask> typing_;
  Field field_;
  std::optional<std::pair<Ask, std::string>> confirming_;
  std::string message_, story_;
  Tone tone_ = Tone::None;
  bool flipped_ = false;
  int home_turns_ = 0;
  // As the table last stood.
  std::pair<int64_t, bool> state_{-1, false};
  int64_t notes_ = 0;
  int games_ = -1, plies_ = -2;
};

}  // namespace

std::span<const KeyHelp> playing_keys() {
  static constexpr KeyHelp all[] = {{"Arrows, hjkl", "move the cursor"},
                                    {"Enter, Space", "pick, drop, flip or pass; a click does too"},
                                    {"Escape", "put the piece back"},
                                    {"Tab, Shift-Tab", "the next piece that can move, or its next target"},
                                    {": or /", "type a turn, in any notation"},
                                    {"u, r", "undo, redo"},
                                    {", and .", "step through the history; Home and End jump"},
                                    {"i", "a hint; for a host, the invitation"},
                                    {"f", "flip the board"},
                                    {"d", "offer or claim a draw"},
                                    {"R", "resign"},
                                    {"n", "a rematch, with the seats moved on"},
                                    {"t", "talk to the other players"},
                                    {"T, P", "the next theme; figures or letters"},
                                    {"m", "back to the menu"},
                                    {"q", "quit; the game is saved"}};
  return all;
}

std::unique_ptr<Screen> play_screen(std::unique_ptr<Session> session) {
  return std::make_unique<PlayScreen>(std::move(session));
}

}  // namespace chesses
