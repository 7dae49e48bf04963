// The lines that are typed on the study board: a turn or a move number, a comment, and a file's name.
#include "chesses/base/confinement.h"
#include "ui/spoken.h"
#include "ui/study/study_screen.h"

namespace chesses::ui {
namespace {

constexpr int longest_comment_typed = 4'000;

// No shell has seen the name.
Path with_home_folder(const std::string& name) {
  const char* const home = std::getenv("HOME");
  return home && name.starts_with("~/") ? Path(home) / name.substr(2) : Path(name);
}

}  // namespace

void StudyScreen::ask_for_file() {
  if (confined()) return tell("Your changes are kept here. A guest of the club cannot write a file.");
  prompt_ = {Prompt::For::File, {.field = {study_.file().empty() ? "study.pgn" : study_.file().string()}}};
}

void StudyScreen::answer(const Event& event) {
  if (event.key == key::release) return;
  const Prompt::For purpose = prompt_->purpose;
  if (purpose != Prompt::For::Consent) {
    const bool edits = purpose == Prompt::For::Turn ? prompt_->line.edit(event)
                                                    : prompt_->line.field.edit(event, longest_comment_typed);
    if (edits || (event.key != key::enter && event.key != key::escape)) return;
  }
  const std::string text(trim(prompt_->line.field.text));
  const std::vector<std::string> completions = prompt_->line.completions();
  prompt_.reset();
  if (event.key == key::escape) return;
  if (purpose == Prompt::For::Comment) {
    editor().set_comment(text);
    return after_edit();
  }
  if (text.empty()) return;
  if (purpose == Prompt::For::File) return write(text, false);
  if (purpose == Prompt::For::Consent)
    return event.key == 'y' ? write(text, true) : tell("Nothing was written.");
  const bool is_completed = completions.size() == 1 && !is_digit(text.back());
  play_or_go_to(is_completed ? completions[0] : text);
}

// The key g may have been taken for the start of a turn, so "g12" is a move number too.
void StudyScreen::play_or_go_to(std::string_view word) {
  const Expected<Turn> turn = read_with_any_roll(game(), board_->table().roll, word);
  const std::optional<int> move_number = to_number(word.substr(word.starts_with('g')), 0, INT32_MAX);
  if (move_number && (!turn || is_digit(word[0]))) {
    editor().go_to_move(*move_number);
    return set_out();
  }
  if (!turn) return tell(turn.error().message + '.', Tone::Warning);
  play(*turn);
}

void StudyScreen::write(const std::string& file, bool may_add) {
  const Expected<std::string> done = study_.write(with_home_folder(file), may_add);
  if (done) return tell(*done);
  tell(done.error().message + '.', Tone::Warning);
  if (done.error().rule == store::needs_consent) prompt_ = {Prompt::For::Consent, {.field = {file}}};
}

TextLine StudyScreen::prompt_line(int width) const {
  if (prompt_->purpose == Prompt::For::Consent) return {{"Add this game at the file's end? (y/n)", accented}};
  constexpr std::array labels{"Turn, or move number:", "Comment:", "Write to:"};
  return prompt_->line.line(labels[number(prompt_->purpose)], width);
}

}  // namespace chesses::ui
