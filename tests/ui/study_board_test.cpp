// The study board, on the screen and by lines.
#include "chesses/record/reader.h"
#include "chesses/record/replayer.h"
#include "process.h"
#include "ui/sitting.h"

using namespace chesses;

namespace {

std::unique_ptr<Screen> board_for(const std::string& text, const Path& file = {}) {
  Reader reader(bytes_of_text(text));
  Replayer replayer({.keeps_annotations = true});
  std::vector<StudiedGame> games;
  for (Record record; reader.next(record);) {
    REQUIRE(!replayer.judge(record).error);
    games.push_back(studied_game(replayer.recorded(record)));
    games.back().file = file;
    games.back().mark = mark_of_game(record);
  }
  return study_screen(std::move(games), {}, 0);
}

struct WideSitting : Sitting {
  explicit WideSitting(std::unique_ptr<Screen> screen) : Sitting(std::move(screen)) { app.size = {104, 30}; }
};

}  // namespace

TEST_CASE("a review opens from the end, steps to the mistake, explains it, and judges another move") {
  const Home home;
  Sitting chess(At{"chess"});
  CHECK_HAS(chess.after(":f3\n:e5\n:g4\n:Qh4\n"), "v Review");
  chess.after_clicking("Review");
  CHECK_HAS(chess.once_it_shows("White's winning chance"), "Accuracy");
  const std::string mistake = chess.after("[");
  for (const std::string_view part :
       {"2. g4?? is a blunder", "This allows mate in 1", "; best ", "Better: the"})
    CHECK_HAS(mistake, part);
  CHECK(chess.is_idle());
  chess.after("t:Kf2\nu:g4\n");
  CHECK_HAS(chess.once_it_shows("is a blunder"), "Try any move for Black");
  chess.after("a");
  CHECK_HAS(chess.once_it_shows("#1 100%"), "Best for Black");
  chess.after("ai");
  chess.once_it_shows("< q >");
  CHECK_HAS(chess.after("\n"), "Black wins by checkmate");
  CHECK_HAS(chess.after("\x1b\x1b"), "Game over");
}

TEST_CASE("a review shows no accuracy until it is done, and tells luck from skill") {
  const Home home;
  WideSitting review(review_screen(Table({}, *At{"dice"}.after("PN:e4 RQ:--"))));
  const std::string running = review.app.draw().text();
  CHECK((contains(running, "The review is running") && !contains(running, "100%")));
  CHECK_HAS(review.once_it_shows("winning chance"), "Luck against skill");
  CHECK_HAS(review.after(","), "Luck -");
  CHECK_HAS(review.after(""), "is forced");
}

TEST_CASE("the board shows marks, comments, times and tags, walks variations, and searches its games") {
  const Home home;
  WideSitting board(
      board_for("[Event \"Rapid\"] [TimeControl \"60+2\"] 1. e4! {[%clk 0:01:00]} e5?! $14 (1... c5 {sharp} "
                "2. Nf3 (2. c3)) (1... -- 2. Qh5) "
                "2. Nf3 {[%clk 0:00:50]} *\n\n[Variant \"banqi\"] [Site \"Taipei\"] *"));
  for (const std::string_view part :
       {"Event: Rapid", "e5?! +/=", "+ 1... c5 sharp 2. Nf3", "| + 2. c3", "2. Nf3 12s"})
    CHECK_HAS(board.after(""), part);
  CHECK_HAS(board.after("llv\nlv"), "The variation ends here. 3/3 c3");
  CHECK_HAS(board.after_clicking("Qh5"), "3/3 Qh5");
  CHECK_HAS(board.after("\x1b:2\n"), "It took 12s, and left 0:50");
  CHECK_HAS(board.after("g0\nli"), "Event         Rapid");
  CHECK_HAS(board.after("\x1bp:d5\n"), "Scandinavian");
  CHECK_HAS(board.after("m/zz"), "Games");
  CHECK_HAS(board.after("/taip\n"), "Banqi");
}

TEST_CASE("a turn typed straight onto the study board is played, whatever key it starts with") {
  const Home home;
  WideSitting board(board_for("1. d4 * 1. b3 *"));
  CHECK_HAS(board.after("e4\nc5\nNf3\ng6\nh4\na6\ntc3\nf5\n"), "+ 1. e4 c5 2. Nf3 g6 3. h4 a6 4. c3 f5");
  CHECK_HAS(board.after("tKe3\n"), "king");
}

TEST_CASE("changes survive a hang-up, and are written over their own game alone") {
  const Home home;
  const std::string first = "[Event \"a\"]\n1.e4    e5 *\n\n", last = "\n[Event \"c\"]\n1.c4 *";
  const std::string text = cat(first, "[Event \"b\"]\n1. d4 d5 1-0\n", last),
                    file = home.write("games.pgn", text);
  {
    WideSitting board(board_for(text, file));
    board.after("n.f5\n!=;bold");
  }
  {
    WideSitting board(board_for(text, file));
    board.after("nq");
    CHECK_HAS(board.app.farewell, "are kept in");
  }
  CHECK(file_text(file) == text);
  WideSitting board(board_for(text, file));
  CHECK_HAS(board.after("n"), "changes are back");
  CHECK_HAS(board.after("w\n"), "Wrote 1 game");
  const std::string written = file_text(file);
  CHECK((written.starts_with(first) && written.ends_with("1. d4 d5 (1... f5! $10 {bold}) 1-0\n" + last)));
  CHECK(newest_first(drafts_folder(), ".pgn").empty());

  const std::string other = home.write("other.pgn", "1. b3 *\n");
  CHECK_HAS(board.after(cat("w\x15", other, '\n')), "(y/n)");
  board.after("n");
  CHECK(file_text(other) == "1. b3 *\n");
  board.after(cat("w\x15", other, "\ny"));
  CHECK(file_text(other).starts_with("1. b3 *\n\n[Event \"b\"]"));
}

TEST_CASE("the explorer shows what was played in the file, and what people play") {
  const Home home;
  WideSitting board(board_for("1. e4 e5 1-0 1. e4 c5 0-1 1. d4 1-0"));
  board.after("ooo");
  CHECK_HAS(board.once_it_shows("2 games e4     White scored 50%"), "1 game  d4");
  board.after(">");
  CHECK_HAS(board.once_it_shows("% e4"), "People rated 1700 play");
}

TEST_CASE("a study is made by lines in every game, and reads back without a warning") {
  const Home home;
  const Outcome chess =
      shell(cat("printf 'e4 e5\\nback\\nc5\\nmark !?\\ncomment sharp\\npromote\\nKe3\\nmoves\\nwrite ",
                home / "a.pgn", "\\n' | chesses study --plain --ascii"));
  for (const char* part : {"In a variation.", "1. e4 c5!? sharp\n+ 1... e5", "Wrote the game"})
    CHECK_HAS(chess.out, part);
  for (const Variant* variant : variants()) {
    const std::string file = home / cat(variant->name, ".pgn");
    const auto game = At{cat(variant->name)}.after();
    std::string lines;
    for (const uint64_t seed : {1, 2}) {
      play_randomly(*game, seed);
      lines += game->at(0)->text(game->turns()[0], Notation::Coord) + "\\ncomment a } b\\nback\\n";
      game->undo();
    }
    const Outcome read = shell(cat("printf -- '", lines, "write ", file, "\\n' | chesses study --plain -v ",
                                   variant->name, " >/dev/null && chesses replay --strict ", file));
    CHECK_MESSAGE(read.status == 0, variant->name, read.err);
    CHECK_HAS(file_text(file), "{a ) b}");
  }
}

TEST_CASE("a turn can be typed in words on the study board, in both modes and by lines") {
  const Home home;
  WideSitting study(board_for("1. e4 e5 *"));
  CHECK_HAS(study.after(":knight to f3\n"), "1. Nf3");
  CHECK_HAS(study.after("t:pawn to d5\n"), "1. Nf3 d5");
  CHECK_HAS(shell("printf 'e4 e5\\nknight to f3\\n' | chesses study --plain").out, "After 2. Nf3.");
}

TEST_CASE("by lines, the study board takes ? for help as a game does") {
  const Home home;
  CHECK_HAS(shell("echo '?' | chesses study --plain").out, "quit leaves");
}
