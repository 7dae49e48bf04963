// The study board, on which games are stepped through, reviewed, tried out and annotated. Others open it with
// study_screen(), review_screen() or try_screen().
#pragma once

#include "chesses/store/kept_review.h"
#include "ui/game/board_screen.h"
#include "ui/study/explorer.h"
#include "ui/study/practice_board.h"
#include "ui/study/study_keys.h"
#include "ui/study/tree_text.h"

namespace chesses::ui {

class StudyScreen final : public BoardScreen {
 public:
  StudyScreen(std::vector<store::StudiedGame> games, table::Settings preferred, int ply);
  ~StudyScreen() override { keep_typed_comment(); }
  void start_review();
  // From here Escape leaves the screen, since that is the way back to whatever wanted moves tried.
  void start_trial(Chance roll, Seat near, bool with_lines);

  void draw(Canvas& canvas) override;
  void prepare(Wait& wait) const override;
  void pump(App& app) override;
  std::string leave() override;

 private:
  // A line that is being typed.
  struct Prompt {
    enum class For : uint8_t { Turn, Comment, File, Consent };
    For purpose;
    CommandLine line = {};
  };

  study::TreeEditor& editor() { return study_.editor(); }
  const study::TreeEditor& editor() const { return study_.editor(); }
  const record::GameTree& tree() const { return editor().tree(); }
  const Game& game() const { return editor().game(); }
  bool on_main_line() const { return !tree().variation_start(editor().node()); }
  // Those that replace the turn just shown, or else the next.
  std::vector<record::Node> variations_here() const;

  // The board and what is worked out for it (study_screen.cpp)
  void open(size_t index, int ply);
  void set_out(Chance roll = Chance::None);
  void go(record::Node node);
  void step(int turns);
  void after_edit(const MaybeRefusal& refusal = {}, std::string done = "");
  void play(Turn turn);
  void go_to_mistake(int step);
  void keep_typed_comment();
  void tell(std::string message, Tone tone = Tone::Accent);

  // Keys (study_keys.cpp)
  std::optional<StudyRequest> request_of(char32_t pressed) const;
  Effect effect_of(char32_t pressed) const override;
  void act(const Event& event, App& app) override;
  std::function<void()> checkpoint() override;
  std::vector<std::string> spellings() const override;
  void begin_typing(const std::string& text) override;
  void obey(StudyRequest request, const Event& event, App& app);
  void go_back(App& app);
  void choose_game(App& app);
  void enter_variation(App& app);
  void show_tags(App& app) const;

  // Prompts (study_prompts.cpp)
  void ask_for_file();
  void answer(const Event& event);
  void play_or_go_to(std::string_view word);
  void write(const std::string& file, bool may_add);
  TextLine prompt_line(int width) const;

  // Drawing (study_panels.cpp)
  std::string status() const;
  std::vector<KeyHint> keys() const;
  Panel tree_panel(Size room, const Look& look) const;
  Panel explorer_panel(int width, size_t rows) const;
  GameView stepping_view() const;
  void show_comment(GameView& view) const;
  void show_verdict(GameView& view) const;

  store::Study study_;
  table::Settings preferred_;
  StudyMode mode_ = StudyMode::Stepping;
  std::optional<PracticeBoard> board_;
  std::optional<TreeText> text_;
  Explorer explorer_;
  std::optional<store::KeptReview> review_;     // of the main line
  std::optional<store::KeptReview> last_turn_;  // of one that was tried
  std::optional<study::LiveLines> hint_;
  std::optional<Prompt> prompt_;
  std::optional<Instant> next_step_;
  std::string message_;  // until the next key
  Tone message_tone_ = Tone::None;
  std::optional<Seat> you_;
  Seat near_ = Seat::First;
  bool is_trial_ = false, covers_another_ = false, was_autoplaying_ = false;
};

}  // namespace chesses::ui
