// No game is lost: the library, the file of --record, and resuming.
#include "chesses/store/library.h"

#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include "chesses/store/local_session.h"
#include "chesses/store/record_file.h"
#include "chesses/store/tallies.h"
#include "process.h"
#include "support.h"

using namespace chesses;
namespace fs = std::filesystem;

namespace {

Outcome play(std::string_view lines, const std::string& options = "") {
  return shell(cat("printf '%s\\n' ", lines, " | chesses --plain ", options));
}

std::string results() {
  std::vector<std::string> all;
  for (const StoredGame& game : stored_games()) all.push_back(game.damage ? "damaged" : game.result);
  std::ranges::sort(all);
  return join(all, " ");
}

std::string moves_in(const std::string& file) { return shell("chesses replay --print moves " + file).out; }

std::unique_ptr<LocalSession> before_mate(const SessionOptions& session_options) {
  auto session =
      std::make_unique<LocalSession>(lay_table({}, *At{"chess"}.after("f3 e5 g4")), session_options);
  session->pump();
  return session;
}

#ifdef __GLIBC__
// Whether a stopped child is about to write, rename or remove a file.
bool is_changing_a_file(pid_t child) {
  __ptrace_syscall_info call{};
  REQUIRE(ptrace(PTRACE_GET_SYSCALL_INFO, child, sizeof call, &call) > 0);
  std::vector<uint64_t> changes{SYS_write, SYS_renameat2, SYS_unlinkat};
#ifdef SYS_renameat
  changes.push_back(SYS_renameat);
#endif
#ifdef SYS_rename
  changes.insert(changes.end(), {SYS_rename, SYS_unlink});
#endif
  return call.op == PTRACE_SYSCALL_INFO_ENTRY && std::ranges::count(changes, call.entry.nr) > 0;
}

// Plays the mating move in a child, and kills that after so many changes to files. False if it got through.
bool killed_while_finishing(int changes, const std::string& record) {
  const pid_t child = fork();
  if (child == 0) {
    const auto session = before_mate({std::make_shared<RecordFile>(record, RecordFile::Earlier::Keep)});
    ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
    raise(SIGSTOP);
    session->request(Ask::Play, "Qh4");
    session->leave();
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, WUNTRACED);
  REQUIRE(ptrace(PTRACE_SETOPTIONS, child, nullptr, PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL) == 0);
  while (changes >= 0 && WIFSTOPPED(status)) {
    ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
    waitpid(child, &status, 0);
    if (WIFSTOPPED(status) && is_changing_a_file(child)) --changes;
  }
  if (!WIFSTOPPED(status)) return false;
  kill(child, SIGKILL);
  waitpid(child, &status, 0);
  return true;
}
#endif

}  // namespace

TEST_CASE("each finished game is kept once, as it ends") {
  const Home home;
  CHECK(play("f3 e5 g4 Qh4 undo redo rematch resign rematch d4 quit").status == 0);
  CHECK(results() == "* 0-1 0-1");
  CHECK_HAS(file_text(last_game_path()), "resignation");
  const std::string line = shell("chesses games --json --where reason=checkmate").out;
  CHECK_HAS(line, R"("variant":"chess","plies":4,"result":"0-1","finished":true,"tags":{"Event":)");
  const std::string id(split(line, "\"")[3]);
  CHECK_HAS(shell("chesses games " + id).out, "1. f3 e5 2. g4 Qh4# 0-1");
  CHECK(!contains(shell("chesses games --json").out, "Save"));
  CHECK(shell("chesses games --delete " + id).status == 0);
  CHECK(shell("chesses games " + id).status == 2);
  CHECK(shell("chesses games --delete ../last").status == 2);
  CHECK(results() == "* 0-1");
}

TEST_CASE("a damaged file hides no other game, and blocks no resuming") {
  const Home home;
  play("resign");
  play("e4");
  home.write("chesses/library/cut.pgn", "[Event \"?\"]\n1. e4");
  home.write("chesses/games/chess-newest.pgn", std::string(100, '\0') + "x");
  CHECK(results() == "* 0-1 damaged damaged");
  const Outcome resumed = play("history", "--resume");
  CHECK_HAS(resumed.out, "\ne4\n");
  CHECK_HAS(resumed.err, "chess-newest.pgn");
  for (int i = 0; i < 9; ++i) home.write(cat("chesses/games/dice-", i, ".pgn"), "");
  CHECK_HAS(play("", "--resume nothing").err, "and 6 more");
}

TEST_CASE("programs that finish at once lose nothing") {
  const Home home;
  shell(cat("for i in 1 2 3 4 5 6; do printf '%s\\n' f3 e5 g4 Qh4 | chesses --plain --append --record ",
            home / "all.pgn", " & done; wait"));
  CHECK(stored_games().size() == 6);
  CHECK(moves_in(home / "all.pgn") == repeated("f3 e5 g4 Qh4#\n", 6));
}

#ifdef __GLIBC__
TEST_CASE("a kill at any step while a game finishes loses nothing, and doubles nothing") {
  int kills = 0;
  for (bool killed = true; killed; ++kills) {
    INFO(kills);
    const Home home;
    const std::string record = home.write("match.pgn", "1. d4 *\n");
    killed = killed_while_finishing(kills, record);
    REQUIRE(stored_games().size() == 1);
    for (const std::string& name : saved_games()) {
      Autosave autosave(name);
      Expected<Table> table = autosave.load();
      REQUIRE(table);
      LocalSession session(std::move(*table), {}, std::move(autosave));
      session.request(Ask::Play, "Qh4");
      session.leave();
    }
    CHECK(results() == "0-1");
    CHECK(saved_games().empty());
    CHECK_HAS(file_text(last_game_path()), "Qh4#");
    const std::string games = file_text(record);
    CHECK((games.starts_with("1. d4 *\n") && games.find("1. f3") == games.find("1. f3 e5 2. g4 Qh4# 0-1")));
    CHECK(games.find("1. f3") == games.rfind("1. f3"));
    for (const fs::path& file : fs::recursive_directory_iterator(home / "."))
      CHECK(!contains(file.extension().string(), ".new"));
  }
  CHECK(kills > 10);
}
#endif

TEST_CASE("a write that fails at any step of finishing is reported, and loses nothing") {
  const auto finish_with = [](const std::function<void(const Home&)>& spoil) {
    const Home home;
    bool failed = false;
    const auto session =
        before_mate({.record = std::make_shared<RecordFile>(home / "out", RecordFile::Earlier::Keep),
                     .on_write_failure = [&] { failed = true; }});
    spoil(home);
    session->request(Ask::Play, "Qh4");
    session->leave();
    CHECK(session->alerts.size() == 1);
    return cat(results(), failed ? " failed" : "");
  };
  const auto block = [](const fs::path& path) {
    fs::remove_all(path);
    fs::create_directories(path / "in-the-way");
  };
  CHECK(finish_with([&](const Home&) { block(newest_first(saves_folder(), ".pgn")[0].path); }) == "0-1");
  CHECK(finish_with([&](const Home& home) { block(home / "out"); }) == "0-1 failed");
  CHECK(finish_with([&](const Home& home) { home.write("chesses/library", ""); }) == "0-1 failed");
  CHECK(finish_with([&](const Home&) { block(last_game_path()); }) == "0-1 failed");
}

TEST_CASE("a finished game that no file takes is printed, and its save is kept") {
  const Home home;
  play("f3 e5 g4");
  const Outcome full = shell("echo Qh4 | (ulimit -f 0; chesses --plain --resume)");
  CHECK_HAS(full.out, "1. f3 e5 2. g4 Qh4# 0-1");
  CHECK((full.status == 2 && results() == "*"));
  fs::remove_all(library_folder());
  home.write("chesses/library", "in the way");
  CHECK(play("Qh4 rematch quit", "--resume").status == 2);
  fs::remove(library_folder());
  CHECK(play("", "--resume").status == 0);
  CHECK((results() == "0-1" && saved_games().empty()));
}

TEST_CASE("--record replaces or adds, keeps the file's mode, and follows a resumed match") {
  const Home home;
  const std::string file = home.write("match.pgn", "1. c4 *");
  chmod(file.c_str(), 0640);
  play("a3 resign", "--append --record " + file);
  CHECK(moves_in(file) == "c4\na3\n");
  play("e4 resign rematch d4", "--record " + file);
  play("d5", "--resume");
  play("c4", "--resume --record " + file);
  CHECK(moves_in(file) == "e4\nd4 d5 c4\n");
  CHECK(fs::status(file).permissions() == fs::perms(0640));
}

TEST_CASE("at a terminal, --record asks before it replaces") {
  const Home home;
  for (const auto& [answer, moves] : {std::pair{"a\n", "c4\ne4\n"}, {"r\n", "e4\n"}, {"what\nc\n", "c4\n"}}) {
    const std::string file = home.write("match.pgn", "1. c4 *\n");
    Process process({"chesses --plain --record " + file, Size{200, 24}});
    REQUIRE(process.shows("[c]ancel?"));
    process.type(cat(answer, "e4\nquit\n"));
    process.wait_until([&] { return contains(process.out, "saved") || contains(process.out, "cancelled"); });
    process.finish();
    CHECK(moves_in(file) == moves);
  }
}

TEST_CASE("the library opens a game whole, and tallies the score against each level") {
  const Home home;
  const auto finish = [](const char* level, Seat resigner) {
    Settings settings;
    settings.occupants[Seat::Second] = Occupant::from_word(level);
    Table table = lay_table(settings, *At{"xiangqi"}.after("C2=5"));
    table.verdict = {Reason::Resignation, rival(resigner)};
    const std::string id = cat("game-", stored_games().size());
    REQUIRE(!add_to_library(table, id));
    CHECK(open_stored_game(id)->record() == table.record());
  };
  finish("1", Seat::First);
  finish("random", Seat::Second);
  finish("1350", Seat::Second);
  for (int i = 0; i < 2; ++i) finish("2", Seat::Second);
  const std::vector<StoredGame> games = stored_games();
  const std::vector<Tally> score = tallies(games);
  REQUIRE(score.size() == 2);
  CHECK((score[0].level == 1 && score[0].lost == 1 && score[1].level == 2 && score[1].won == 2));
  CHECK(games[2].against_level->level == 1350);
  CHECK(games[0].players() == "Red - Level 2");
}

TEST_CASE("--where compares numbers as numbers, and text in any case") {
  const GameFacts game{
      {{"White", "MÜLLER"}, {"Black", "Tal"}, {"WhiteElo", "950"}, {"BlackElo", "?"}, {"Date", "2021.03.04"}},
      *find_variant("dice"),
      40,
      "checkmate"};
  for (const char* text :
       {"player=müller", "PLAYER ~ ta", "whiteelo<1000", "Date>=2021", "Site!=x", "variant=Dice-Chess",
        "plies=40.0", "plies<=40", "reason=checkmate", "ok=true", "player!=Ann"})
    CHECK_MESSAGE(GameTest::read(text)->passes(game), text);
  for (const char* text : {"player!=tal", "BlackElo>2000", "Site~", "Site<x", "plies>40", "White=Müll"})
    CHECK_MESSAGE(!GameTest::read(text)->passes(game), text);
  for (const char* text : {"player", "=x", "plies!4"}) CHECK(!GameTest::read(text));
}
