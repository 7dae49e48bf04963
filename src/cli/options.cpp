#include "chesses/cli/options.h"

#include <algorithm>

#include "chesses/cli/commands.h"

namespace chesses {

std::span<const OptionSpec> option_specs() {
  static constexpr OptionSpec all[] = {
      {"variant", "NAME", "The game: chess, dice, star, wild, xiangqi, banqi or aeroplane", "", 'v'},
      {"rule", "KEY=VALUE", "A house rule; may be repeated", "", 'r'},
      {"position", "TEXT", "Start from this position", "", 'p'},
      {"seed", "N", "Fix every roll, flip and computer choice", ""},
      {"notation", "NAME", "Print turns as coord, san, wxf or chinese", "", 0, true},
      {"json", "", "Print one JSON object a line", ""},
      {"opponent", "PLAYER", "Who takes the other seats: human, computer, random or a level",
       "play host replay", 0, true},
      {"side", "SEAT", "Your seat: its colour, first, second or random", "play host"},
      {"player", "PLAYER", "Each seat in turn: random, 1 to 8, uci:COMMAND, human or remote",
       "play host match"},
      {"level", "N", "The computer's strength, from 1 to 8", "play host best replay uci", 0, true},
      {"time", "MS", "The computer's time for a turn, in place of a level's node budget",
       "play host best match"},
      {"engine", "COMMAND", "Let an outside UCI engine be the computer", "play host best"},
      {"clock", "M+S", "Minutes for the game plus seconds a turn, such as 5+3", "play host", 0, true},
      {"manual-chance", "", "Type in your own rolls and flips", "play"},
      {"resume", "", "Go on with the latest saved game, or with the one named", "play host"},
      {"record", "FILE", "Keep the game in this file, as PGN", "play host join"},
      {"plain", "", "Play by lines on standard input and output", "play host join", 0, true},
      {"theme", "NAME", "Colours: wood, green, slate or colour-blind", "play host join replay show rules", 0,
       true},
      {"pieces", "KIND", "Draw pieces as unicode or letters", "play host join replay show rules", 0, true},
      {"ascii", "", "Draw with ASCII alone", "play host join replay show rules", 0, true},
      {"roll", "ROLL", "The roll, such as 16 or PK", "check moves best"},
      {"from", "SQUARE", "Only the turns from this square", "moves"},
      {"print", "WHAT", "summary, board, position, moves, record or none", "replay"},
      {"game", "N", "Only this game of each file", "replay"},
      {"ply", "N", "Stop after this many turns", "replay"},
      {"view", "", "Step through the games on screen", "replay"},
      {"encoding", "NAME", "The files' encoding, in place of detecting it", "replay"},
      {"threads", "N", "How many threads work", "perft replay"},
      {"divide", "", "Give the count under each first turn too", "perft"},
      {"games", "N", "How many games to play", "match"},
      {"man", "", "Print every game's rules as a man page", "rules"},
      {"listen", "ADDRESS", "Listen on TCP at [ADDRESS:]PORT, or on a socket's path", "host"},
      {"name", "NAME", "Your name, as the other players see it", "play host join", 0, true},
      {"watch", "", "Join as a spectator", "join"}};
  return all;
}

std::span<const CommandSpec> command_specs() {
  static constexpr CommandSpec all[] = {
      {"play", "SAVED",
       "Plays and referees seven games in a terminal. With no command it opens a menu, or starts the game "
       "that -v names.",
       "chesses -v xiangqi --opponent computer --level 3", play_command},
      {"check", "TURN", "Say whether turns are legal, and why", "chesses check e4 e5 Ke2", check_command},
      {"moves", "TURN", "List the legal turns", "chesses moves -v dice --roll 12", moves_command},
      {"show", "TURN", "Print the board and the position", "chesses show -v xiangqi C2=5 H8+7", show_command},
      {"replay", "FILE", "Check, convert or view the games in files",
       "echo '1. f3 e5 2. g4 Qh4' | chesses replay --print record -", replay_command},
      {"rules", "TOPIC", "Print a game's rules, or one of them", "chesses rules -v xiangqi cannon",
       rules_command},
      {"perft", "DEPTH", "Count the lists of turns of a given length", "chesses perft --divide 3",
       perft_command},
      {"best", "TURN", "Print the computer's turn", "chesses best --level 6 e4 e5", best_command},
      {"match", "", "Play computers against each other",
       "chesses match -v banqi --games 2 --player 3 --player random", match_command},
      {"uci", "", "Be an engine for chess and Xiangqi programs",
       "printf 'position startpos\\ngo depth 5\\n' | chesses uci", uci_command},
      {"host", "SAVED", "Start a table that others can join", "chesses host -v aeroplane -r players=3",
       host_command},
      {"join", "ADDRESS", "Join a friend's table", "chesses join 127.0.0.1:7777", join_command},
      {"completions", "SHELL", "Print completions for bash, zsh or fish", "chesses completions bash",
       completions_command}};
  return all;
}

Setup Options::setup() const {
  return {or_usage_error(find_variant(text("variant", "chess"))), join(all("rule"), " "), text("position")};
}

Notation Options::notation(const Variant* variant) const {
  const std::string name = lower(text("notation", "people"));
  if (name == "people") return Notation::People;
  if (name == "coord" || name == "uci" || name == "iccs") return Notation::Coord;
  for (const Variant* other : variants()) {
    const auto known = split(other->notations);
    if (const auto found = std::ranges::find(known, name);
        found != known.end() && (!variant || variant == other))
      return Notation(found - known.begin());
  }
  const auto known = split(variant ? variant->notations : "coord san wxf chinese");
  throw UsageError(cat("unknown notation ", quote(name), variant ? cat(" for ", variant->title) : "",
                       ": use ", listed({known.begin(), known.end()}, "or")));
}

}  // namespace chesses
