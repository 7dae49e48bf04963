#include "chesses/record/annotations.h"

namespace chesses {
namespace {

// PGN's numeric glyphs, as far as they have a usual sign in ASCII.
std::string sign_of(std::string_view glyph) {
  constexpr std::array signs{"",   "!",  "?",  "!!",       "??",   "!?",   "?!",   "",     "",    "",
                             " =", " =", " =", " unclear", " +/=", " =/+", " +/-", " -/+", " +-", " -+"};
  return signs[to_number(glyph.substr(1), 0, int(signs.size()) - 1).value_or(0)];
}

class Annotator {
 public:
  Annotator(const Record& record, const Game& game)
      : record_(record), main_(game.turns()), game_(game.at(0)), item_(record.items.begin()) {}

  // Reads to the end of the line at hand, and leaves its turns played.
  Variation read_line(bool is_main) {
    Variation line{game_->plies()};
    bool sound = true;
    while (item_ != record_.items.end()) {
      const Record::Item& item = *item_++;
      if (item.kind == Record::Kind::Close && !is_main) break;
      if (item.kind == Record::Kind::Open)
        branch(line, sound);
      else if (sound)
        sound = take(item, line, is_main);
    }
    return line;
  }

 private:
  // False if it is a turn that cannot be played.
  bool take(const Record::Item& item, Variation& line, bool is_main) {
    const std::string_view text = record_[item.text];
    const int ply = game_->plies();
    if (item.kind == Record::Kind::Comment) {
      std::string& comment = line.annotations.comments[ply];
      comment += cat(comment.empty() ? "" : " ", trim(text));
    }
    if (item.kind == Record::Kind::Glyph && !line.turns.empty())
      line.annotations.marks[ply - 1] += sign_of(text);
    if (item.kind != Record::Kind::Word) return true;
    if (is_main && ply == std::ssize(main_)) return false;
    const Expected<Turn> turn = is_main ? main_[ply] : game_->read(text);
    if (!turn || !game_->complete(*turn)) return false;
    game_->play(*turn);
    line.turns.push_back(*turn);
    return true;
  }

  void branch(Variation& line, bool sound) {
    const bool replaces_a_turn = !line.turns.empty();
    if (replaces_a_turn) game_->undo();
    Variation variation = read_line(false);
    while (game_->plies() > variation.ply) game_->undo();
    if (!replaces_a_turn) return;
    game_->play(line.turns.back());
    if (sound && !variation.turns.empty()) line.annotations.variations.push_back(std::move(variation));
  }

  const Record& record_;
  const std::vector<Turn>& main_;
  std::unique_ptr<Game> game_;
  std::vector<Record::Item>::const_iterator item_;
};

}  // namespace

Annotations annotations_of(const Record& record, const Game& game) {
  return Annotator(record, game).read_line(true).annotations;
}

}  // namespace chesses
