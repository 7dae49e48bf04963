// The study board by lines on standard input and output.
#include "chesses/book/openings.h"
#include "chesses/players/rating_dial.h"
#include "chesses/store/kept_review.h"
#include "chesses/study/annotation.h"
#include "chesses/table/luck.h"
#include "chesses/ui/plain.h"
#include "ui/plain_lines.h"
#include "ui/spoken.h"
#include "ui/study/explorer.h"
#include "ui/study/tree_text.h"
#include "ui/study/verdicts.h"
#include "ui/typed_words.h"

namespace chesses::ui {
namespace {

class PlainStudy {
 public:
  PlainStudy(std::vector<store::StudiedGame> games, const table::Settings& settings, int ply, Look look)
      : study_(std::move(games)),
        settings_(settings),
        look_(look),
        explorer_(study_.games(), settings.notation, line_nodes) {
    plain::print_line("Type a turn, or help.");
    open(0, ply);
  }

  // False once the user quits.
  bool obey(std::string_view line) {
    std::string_view rest = line;
    const std::string name = lower(take_word(rest));
    const std::optional<playing::Request> request = request_named(name, TypedAt::Lines);
    if (request == playing::Request::Quit) return false;
    const auto word = std::ranges::find(words(), name, &Word::name);
    if (request == playing::Request::Help)
      help();
    else if (word != words().end())
      (this->*word->act)(rest);
    else
      play(line);
    return true;
  }

  std::string last_words() const { return study_.last_words(); }

 private:
  static constexpr uint64_t line_nodes = 1'000'000;
  static constexpr int line_width = 78;
  static constexpr size_t most_rows = 8;
  using Text = std::string_view;
  struct Word {
    Text name, help;
    void (PlainStudy::*act)(Text);
  };

  static const std::vector<Word>& words() {
    static const std::vector<Word> all{
        {"next", "[N]: step forward", &PlainStudy::next},
        {"back", "[N]: step back", &PlainStudy::back},
        {"go", "N, start or end: go to a move of this line", &PlainStudy::go},
        {"board", "shows the position", &PlainStudy::board},
        {"moves", "shows the game with its variations", &PlainStudy::moves},
        {"comment", "TEXT: for this turn; with no text, removes it", &PlainStudy::comment},
        {"mark", "SIGN: such as !, ?! or +/-; with none, removes it", &PlainStudy::mark},
        {"promote", "makes this variation the main line", &PlainStudy::promote},
        {"delete", "removes this turn and all after it", &PlainStudy::remove},
        {"undo", "takes a change back", &PlainStudy::undo},
        {"redo", "makes it again", &PlainStudy::redo},
        {"lines", "shows the best lines", &PlainStudy::lines},
        {"mine", "shows what was played here in your games", &PlainStudy::mine},
        {"file", "shows what was played here in this file", &PlainStudy::file},
        {"people", "[RATING]: shows what they play here", &PlainStudy::people},
        {"review", "lists the mistakes of the main line", &PlainStudy::review},
        {"game", "[N]: lists the games, or opens one", &PlainStudy::choose_game},
        {"tags", "shows the game's tags", &PlainStudy::tags},
        {"write", "[FILE]: saves the game as PGN", &PlainStudy::write},
        {"add", "FILE: adds the game to a file that holds others", &PlainStudy::add}};
    return all;
  }

  study::TreeEditor& editor() { return study_.editor(); }
  const Game& game() { return editor().game(); }
  static void complain(Text message) { plain::print_line(capitalised(message) + '.'); }

  Chance roll() {
    if (const std::optional<record::Node> after = editor().tree().next(editor().node()))
      return editor().tree().turn(*after).roll;
    return game().ending() ? Chance::None : table::seeded_roll(settings_.seed, game());
  }

  void open(size_t index, int ply) {
    const bool restored = study_.open(index);
    plain::print_line(study_.game().title);
    if (restored)
      plain::print_line("Your unwritten changes are back: write saves them, and undo drops them.");
    editor().step(ply);
    tell_place();
  }

  void tell_place() {
    const TreeText text(editor().recorded(), settings_.notation);
    const record::Node node = editor().node();
    std::vector<std::string> parts{node == record::Node::Root ? "At the start."
                                                              : cat("After ", text.numbered(node), '.')};
    if (editor().tree().variation_start(node)) parts.emplace_back("In a variation.");
    if (text.times().contains(node)) parts.push_back(turn_time_sentence(text.times().at(node)));
    if (!editor().comment().empty()) parts.push_back(cat('{', editor().comment(), '}'));
    if (game().ending()) parts.push_back(capitalised(game().announce(game().ending())) + '.');
    std::vector<std::string> turns;
    for (const record::Node child : editor().tree().children(node)) turns.push_back(text.numbered(child));
    if (!turns.empty()) parts.push_back(cat("Next: ", listed(turns, "or")));
    if (turns.empty() && roll() != Chance::None) parts.push_back("Roll: " + game().write_roll(roll()));
    plain::print_line(join(parts, " "));
  }

  void after_edit(const MaybeRefusal& refusal) {
    if (refusal) return complain(refusal->message);
    after_edit();
  }

  void after_edit() {
    if (const MaybeRefusal unsaved = study_.save_draft()) complain(unsaved->message);
    tell_place();
  }

  // Its first word is no turn, where that of "e4 e5" is one.
  bool is_in_words(Text line) { return !line.empty() && !game().read_with(roll(), take_word(line)); }

  // The line is one turn in words, or else any number in notation.
  void play(Text line) {
    const bool is_one_turn = is_in_words(line) && read_with_any_roll(game(), roll(), line);
    for (const Text text : is_one_turn ? std::vector{line} : split(line)) {
      const Expected<Turn> turn = read_with_any_roll(game(), roll(), text);
      if (!turn) return complain(turn.error().message);
      editor().play(table::seeded_turn(settings_.seed, game(), editor().as_recorded(*turn)));
      after_edit();
    }
  }

  void step(Text count, int direction) {
    const std::optional<int> turns = count.empty() ? 1 : to_number(count, 0, max_plies);
    if (!turns) return complain(cat(quote(count), " is no number of turns"));
    editor().step(direction * *turns);
    tell_place();
  }
  void next(Text count) { step(count, 1); }
  void back(Text count) { step(count, -1); }

  void go(Text place) {
    const std::optional<int> move =
        place == "end" ? INT32_MAX : to_number(place == "start" ? "0" : place, 0, INT32_MAX);
    if (!move) return complain("go needs a move's number, start or end");
    editor().go_to_move(*move);
    tell_place();
  }

  void board(Text) {
    plain::print(diagram(game().variant(), {game().board()}, look_));
    plain::print_line("Position: " + game().position());
    if (const book::Opening* const opening = book::opening_of(game()))
      plain::print_line("Opening: " + opening->title());
  }

  void moves(Text) {
    for (const TextLine& line :
         TreeText(editor().recorded(), settings_.notation).page({}, {}, line_width, INT32_MAX, look_).lines) {
      std::string text;
      for (const Span& span : line) text += span.text;
      plain::print_line(text);
    }
  }

  void comment(Text text) {
    editor().set_comment(printable(text));
    after_edit();
  }

  void mark(Text sign) {
    if (sign.empty()) return after_edit(editor().set_mark(0));
    for (int glyph = 1; glyph <= UINT8_MAX; ++glyph)
      if (record::glyph_sign(record::Glyph(glyph)) == sign)
        return after_edit(editor().set_mark(record::Glyph(glyph)));
    complain("a mark is one of ! ? !! ?? !? ?! = unclear +/= =/+ +/- -/+ +- -+");
  }

  void promote(Text) { after_edit(editor().promote()); }
  void remove(Text) { after_edit(editor().remove()); }
  void undo(Text) { after_edit(editor().undo()); }
  void redo(Text) { after_edit(editor().redo()); }

  void explore(Explorer::Source source) {
    explorer_.look_at(game(), roll());
    for (explorer_.choose(source); explorer_.busy(); explorer_.pump()) {
      Wait wait;
      explorer_.prepare(wait);
      wait.block();
    }
    plain::print_line(explorer_.title() + ':');
    for (const Explorer::Row& row : explorer_.rows(most_rows))
      plain::print_line(trim(cat(row.figure, "  ", row.text)));
    explorer_.choose(Explorer::Source::None);
  }
  void lines(Text) { explore(Explorer::Source::Lines); }
  void mine(Text) { explore(Explorer::Source::MyGames); }
  void file(Text) { explore(Explorer::Source::OpenFile); }

  void people(Text given) {
    const std::optional<int> rating =
        given.empty() ? explorer_.rating() : to_number(given, players::least_rating, players::most_rating);
    if (!rating)
      return complain(cat("a rating is from ", players::least_rating, " to ", players::most_rating));
    explorer_.set_rating(*rating);
    explore(Explorer::Source::People);
  }

  void review(Text) {
    const auto whole = editor().recorded().main_game();
    store::KeptReview kept(*whole, {store::review_threads()});
    kept.finish();
    const study::Judgements& judgements = kept.review().judgements();
    for (int ply = 0; ply < whole->plies(); ++ply) {
      if (!judgements[ply] || judgements[ply]->grade() == study::Grade::Sound) continue;
      const auto before = whole->at(ply);
      plain::print_line(
          cat(verdict_title(*before, whole->turns()[ply], *judgements[ply], settings_.notation, line_width),
              ": ", study::remark_text(*before, judgements[ply]->remark, settings_.notation), '.'));
    }
    for (const Seat seat : whole->at(0)->seats())
      if (const study::Performance played = study::performance_of(judgements, seat); played.choices > 0)
        plain::print_line(cat(whole->player(seat), ": ",
                              study::performance_text(played, whole->variant().has_chance), '.'));
  }

  void choose_game(Text given) {
    const std::vector<store::StudiedGame>& games = *study_.games();
    if (const std::optional<size_t> place = to_number(given, size_t{1}, games.size()))
      return open(*place - 1, 0);
    if (!given.empty()) return complain(cat("the games are numbered from 1 to ", games.size()));
    for (const store::StudiedGame& one : games) plain::print_line(one.title);
  }

  void tags(Text) {
    for (const auto& [name, value] : editor().recorded().tags) plain::print_line(cat(name, ": ", value));
  }

  void save(Text name, bool may_add) {
    const Path path = name.empty() ? study_.file() : Path(name);
    if (path.empty()) return complain("name a file, as in: write study.pgn");
    const Expected<std::string> done = study_.write(path, may_add);
    if (done) return plain::print_line(*done);
    const bool could_add = done.error().rule == store::needs_consent;
    complain(cat(done.error().message,
                 could_add ? "; to put the game at its end, type: add " + path.string() : ""));
  }
  void write(Text name) { save(name, false); }
  void add(Text name) { save(name, true); }

  static void help() {
    plain::print_line("A turn is followed if it is there, and else starts a variation.");
    for (const Word& word : words()) plain::print_line(cat(word.name, ' ', word.help));
    plain::print_line("help shows this; quit leaves");
  }

  store::Study study_;
  table::Settings settings_;
  Look look_;
  Explorer explorer_;
};

}  // namespace

void study_plainly(std::vector<store::StudiedGame> games, const table::Settings& settings, int ply,
                   Look look) {
  PlainStudy study(std::move(games), settings, ply, look);
  plain::obey_lines([&](std::string_view line) { return study.obey(line); });
  if (const std::string words = study.last_words(); !words.empty()) plain::print(words + '\n');
}

}  // namespace chesses::ui
