// The commands as a script sees them: output, errors and exit status.
#include <filesystem>

#include "process.h"
#include "support.h"

using namespace chesses;

TEST_CASE("check, moves, show, perft and best print what scripts rely on") {
  const std::pair<const char*, const char*> cases[] = {
      {"check e4 d5 exd5", "legal: exd5: the pawn on e4 captures the pawn on d5\n"},
      {"check -v dice --roll 45 pass", "legal: RQ:--: no rook or queen can move, so White loses the turn\n"},
      {"check -v aeroplane --roll 3 6:h 0", "legal: 3:0: Red's plane on the Start zone flies to step 3\n"},
      {"check -v banqi a1", "legal: a1: the piece on a1 is turned face up\n"},
      {"--json show '1. f3 e5 2. g4 Qh4# 0-1'",
       R"({"variant":"chess","position":"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3","turn":"white","check":true,"result":"0-1","reason":"checkmate","claim":null,"opening":{"eco":"A00","name":"Barnes Opening"}})"
       "\n"},
      {"moves -v Dice-Chess --roll 26 --from b1 --json", R"({"coord":"NK:b1a3","text":"NK:Na3"})"
                                                         "\n"
                                                         R"({"coord":"NK:b1c3","text":"NK:Nc3"})"
                                                         "\n"},
      {"moves -vxiangqi -p '3k5/9/9/9/9/R8/9/R8/9/4K4' --notation=chinese -r+1 --from d9", "將４進１\n"},
      {"moves -v flying --roll 2 --from h", "2:h\n"},
      {"perft 3", "8902\n"},
      {"perft 0", "1\n"},
      {"perft -v banqi 2", "192448\n"},
      {"best --level 4 f3 e5 g4", "Qh4#\n"},
      {"--version", "chesses " CHESSES_VERSION "\n"}};
  for (const auto& [command, expected] : cases) {
    const Outcome outcome = shell(cat("chesses ", command));
    CHECK(outcome.out + outcome.err == expected);
    CHECK(outcome.status == 0);
  }
}

TEST_CASE("a turn of another game suggests that game") {
  CHECK_HAS(shell("chesses check C2=5 2>&1").out, "add -v xiangqi");
}

TEST_CASE("an illegal turn exits with 1") {
  const Outcome outcome = shell("chesses check --json e4 e5 Ke3");
  CHECK(
      outcome.out ==
      R"({"legal":false,"index":3,"move":"Ke3","rule":"game.shape","message":"the king on e1 cannot reach e3: a king moves one square at a time; try Ke2"})"
      "\n");
  CHECK(outcome.status == 1);
  CHECK(shell("chesses show e5").status == 1);
}

TEST_CASE("bad input gets one line that names the cause, and exits with 2") {
  const std::pair<const char*, const char*> cases[] = {
      {"show -v draughts", "xiangqi"},
      {"show -v dice -r dice=3", "dice"},
      {"show -r x=y -v aeroplane", "launch"},
      {"show -p nonsense", "is not a colour, a piece or a square"},
      {"check e4 hello", "'hello'"},
      {"check", "needs a turn"},
      {"show -v banqi a1", "--seed"},
      {"replay no-such-file", "no-such-file: No such file"},
      {"replay /dev/null", "no game"},
      {"replay /dev/zero", "binary"},
      {"replay \"$(mktemp -d -p ~)\"", "directory holds no records"},
      {"replay --encoding klingon -", "klingon"},
      {"replay --game 19 tests/samples.pgn", "has 11"},
      {"replay --print all -", "summary"},
      {"-v chess", "need a terminal"},
      {"xiangqi", "-v xiangqi"},
      {"--plain --clock soon", "5+3"},
      {"--plain --side green", "white, black"},
      {"--plain --record /no/where", "cannot write"},
      {"--plain --resume", "no saved game"},
      {"perft 99", "0 to 32"},
      {"perft 1 --level 3", "not an option of perft"},
      {"show --bogus", "--bogus"},
      {"show --seed -1", "whole number"},
      {"show --seed", "--seed"},
      {"moves --notation wxf", "coord or san"},
      {"moves --from z9", "no square"},
      {"best -v dice", "--roll"},
      {"match --player 9 --player 1", "1 to 8"},
      {"show >/dev/full", "No space left"},
      {"check \"$(printf 'a\\033[2J')\"", "a?[2J"}};
  const Home home;
  for (const auto& [command, cause] : cases) {
    const Outcome outcome = shell(cat("chesses ", command));
    CHECK_HAS(outcome.err, cause);
    CHECK((outcome.status == 2 && outcome.out.empty() && std::ranges::count(outcome.err, '\n') == 1));
  }
}

TEST_CASE("a refusal on the command line says what to do instead") {
  CHECK_HAS(shell("chesses check e2 e4").out, "write e2e4");
  CHECK_HAS(shell("chesses moves -p 'Ke1 Ne2 ke8 re7' --from e2").err,
            "would let the rook on e7 attack the king");
  CHECK_HAS(shell("chesses check -p 'Ke1 Rh1 ke8' O-O").err, "assuming that White is to move");
  CHECK_HAS(shell("chesses show -v xiangqi -p Kz9").err, "looks like 'red general e0");
  CHECK_HAS(shell("chesses rules the price of tea").err, "No rule fits");
}

TEST_CASE("rules prints one rule by a word or an id") {
  for (const char* query : {"-v xiangqi cannon", "xiangqi.cannon-screen", "cannon", "-v xiangqi canon"}) {
    const std::string out = shell(cat("chesses rules ", query)).out;
    CHECK(
        (out.starts_with("Xiangqi: The cannon") && contains(out, "is refused") && !contains(out, "its eye")));
  }
  CHECK_HAS(shell("chesses rules -v dice").out, "no-move=pass|reroll|any");
  CHECK_HAS(shell("chesses rules game.pinned").out, "A pinned piece");
}

TEST_CASE("replay reports each game, and suggests what would mend a bad one") {
  const Outcome outcome =
      shell("printf 'e4 e5 1-0\\n1. d4\\n  d4 *\\n1. PN:e4 *\\ne4 Sf6 *' | chesses replay -");
  CHECK(outcome.out == "-: game 1: ok, chess, 2 turns, 1-0 as recorded\n");
  for (const char* part :
       {"-:3:3: game 2, move 1: 'd4': ", "try -v dice", "German", "4 games: 1 good, 3 bad\n"})
    CHECK_HAS(outcome.err, part);
  CHECK(outcome.status == 1);
  CHECK(shell("echo 'e4 e5 Nf3' | chesses replay --ply 2 --print moves --notation coord -").out ==
        "e2e4 e7e5\n");
  CHECK_HAS(shell("printf '[White \"\\344\"] e4' | chesses replay --encoding KOI8-R --print record -").out,
            "Д");
}

TEST_CASE("a closed pipe ends quietly, whether or not it signals") {
  for (const char* trap : {"", "trap '' PIPE; "}) {
    const Outcome outcome = shell(cat(trap, "yes 'e4 *' 2>/dev/null | chesses replay - | head -n 1"));
    CHECK((outcome.err.empty() && outcome.out.starts_with("-: game 1")));
  }
}

TEST_CASE("input far past a limit is refused under a cap on memory" * doctest::skip(effort < 10)) {
  for (const char* source :
       {"printf 'e4 '; yes x | tr -d '\\n'", "printf 'e4 {'; yes $(seq 20)",
        "printf e4; yes \"(e4 {$(seq -s ' ' 20)}\"", "yes 'Nf3 Nf6 Ng1 Ng8'", "yes '[A \"b\"]'"}) {
    const Outcome outcome =
        shell(cat("(", source, ") | head -c 80000000 | (ulimit -v 60000; ulimit -t 20; chesses replay -)"));
    CHECK_HAS(outcome.err, "(limit.");
    CHECK(outcome.status == 1);
  }
  for (const char* command : {"uci", "--plain"})
    CHECK_HAS(shell(cat("yes | tr -d '\\n' | (ulimit -v 60000; chesses ", command, ")")).err,
              "longer than the limit");
}

TEST_CASE("threads change nothing but the time" * doctest::test_suite("threads")) {
  const Home home;
  const std::string file =
      home.write("many.pgn", repeated(file_text("tests/samples.pgn") + "1. e5 *\n", 6 * effort + 30));
  for (const std::string& command :
       {"replay --print record " + file, "replay --json " + file, cat("perft -v wild 4 --divide")}) {
    const Outcome one = shell("chesses " + command), several = shell("chesses --threads 3 " + command);
    CHECK((one.out.size() > 100 && one.out == several.out && one.err == several.err &&
           one.status == several.status));
  }
}

TEST_CASE("match swaps seats, repeats by its seed, and gives a margin") {
  const std::string command = "chesses match -v dice --seed 2 --games 2 --player 2 --player random";
  const Outcome outcome = shell(command);
  CHECK(outcome.out == shell(command).out);
  CHECK((contains(outcome.out, "[White \"Level 2\"]") && contains(outcome.out, "[Black \"Level 2\"]")));
  CHECK_HAS(outcome.err, "% +/- ");
}

TEST_CASE("--plain plays by lines, against the computer too" * doctest::test_suite("threads")) {
  const Home home;
  const Outcome outcome = shell(
      "printf '%s\\n' e5 e4 undo d4 hint history | chesses --plain --opponent computer --level 1 --seed 1");
  CHECK_HAS(outcome.err, "Refused (game.shape)");
  for (const char* part : {"Took back 2 turns", "Black played", "Hint: ", "\nd4 ", "chesses --resume"})
    CHECK_HAS(outcome.out, part);
  CHECK_HAS(shell("echo history | chesses --plain --resume").out, "\nd4 ");
}

TEST_CASE("preferences never change a script's results") {
  const Home home;
  home.write("chesses/config", "notation=coord\n");
  CHECK(shell("chesses moves --from g1").out == "Nf3\nNh3\n");
  CHECK_HAS(shell("echo Nf3 | chesses --plain").out, "played g1f3");
}

TEST_CASE("an option means the same before its command and after it") {
  const std::pair<const char*, const char*> cases[] = {
      {"--print moves replay tests/samples.pgn", "replay tests/samples.pgn --print=moves"},
      {"-r dice=1 --roll 2 moves -v dice -r check=off", "moves -v dice -r dice=1 -r check=off --roll 2"},
      {"--divide perft 1 --divide=false", "perft 1"},
      {"-v dice --roll 45 check -- --", "check -v dice --roll 45 pass"},
      {"-- check e4", "check e4"},
      {"-v banqi show -v chess", "show"},
      {"help perft", "perft --level 99 --help"}};
  for (const auto& [one, other] : cases) {
    const std::string command = cat("chesses ", one);
    INFO(command);
    const Outcome outcome = shell(command);
    CHECK((outcome.status == 0 && !outcome.out.empty()));
    CHECK(outcome.out == shell(cat("chesses ", other)).out);
  }
}

TEST_CASE("the preferences file is read as people write it") {
  const Home home;
  for (const char* text :
       {"notation=coord # for my scripts\n", "notation=san\nnotation=coord\n", "\ufeffnotation=coord\r\n",
        "; mine\n[chesses]\n\nNotation = \"coord\" ; why not", "level=\nnotation=coord"}) {
    home.write("chesses/config", text);
    CHECK_HAS(shell("echo Nf3 | chesses --plain").out, "played g1f3");
  }
  home.write("chesses/config", "# mine\ntheme=mauve\n");
  CHECK_HAS(shell("chesses --plain </dev/null").err, "config:2: theme takes wood");
  CHECK(shell("chesses --plain --theme green </dev/null").status == 0);
  home.write("chesses/config", "plain=yes\n");
  CHECK(shell("chesses </dev/null").status == 0);
  CHECK_HAS(shell("chesses --plain=false </dev/null").err, "need a terminal");
}

TEST_CASE("show draws from the other side, and as a picture") {
  const std::string flipped = shell("chesses show --flip").out, picture = shell("chesses show --svg e4").out;
  CHECK(flipped.find('R') < flipped.find('r'));
  CHECK((contains(picture, "<svg") && contains(picture, "Black to move")));
}

TEST_CASE("a relative XDG folder is ignored") {
  const Home home;
  shell("cd; echo e4 | XDG_STATE_HOME=state chesses --plain");
  CHECK(std::filesystem::exists(home / ".local/state/chesses/games"));
  CHECK(!std::filesystem::exists(home / "state"));
}

TEST_CASE("a word that people take for a command leads to the right one") {
  CHECK_HAS(shell("chesses review game.pgn").err, "try: chesses study FILE");
  CHECK_HAS(shell("chesses import lichess.pgn").err, "try: chesses games --import FILE");
  CHECK_HAS(shell("chesses game.pgn").err, "to open it: chesses study game.pgn");
}

TEST_CASE("rating says so when a game has no result yet") {
  const Home home;
  const Outcome none = shell("chesses rating -v xiangqi");
  CHECK((none.status == 0 && none.out.empty()));
  CHECK_HAS(none.err, "no rated game of Xiangqi");
}
