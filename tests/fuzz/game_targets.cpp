// Positions, turns, questions, and the lines of engines and bots.
#include <unistd.h>

#include <fstream>

#include "chesses/base/files.h"
#include "chesses/book/ask.h"
#include "chesses/players/engines/uci.h"
#include "chesses/table/brain.h"
#include "chesses/table/luck.h"
#include "chesses/table/table.h"
#include "fuzz/targets.h"
#include "parts.h"
#include "ui/spoken.h"

namespace chesses::fuzz {
namespace {

// The first line is a variant's name and any house rules, and the second a position.
std::unique_ptr<Game> take_game(std::string_view& input) {
  std::string_view head = take_line(input);
  const auto variant = find_variant(take_word(head));
  if (!variant) return {};
  auto game = new_game({*variant, cat(head), cat(take_line(input))});
  promise(game || printable(game.error().message) == game.error().message, "an error is plain text");
  return game ? std::move(*game) : nullptr;
}

void position(std::string_view input) {
  const auto game = take_game(input);
  if (!game) return;
  const auto again = new_game({&game->variant(), game->house().text(), game->position()});
  promise(again && (*again)->position() == game->position(), "a position reads back: " + game->position());
  game->odds();
  const Chance roll = seeded_roll(input.size(), *game);
  const std::vector<Turn> turns = game->choices(roll);
  promise(!turns.empty() || game->ending(), "a game with no turn has ended");
  if (turns.empty()) return;
  const auto player = std::move(*make_player("5", game->variant()));
  promise(std::ranges::count(turns, *player->choose(*game, roll, {.at_most = Millis(20), .nodes = 60})) == 1,
          "the computer's turn is legal");
  draw(Table({}, *game));
}

// A line as a player types it: a turn in words, a roll, or the kind that a brain names.
void typed_line(const Game& game, std::string_view line) {
  const Chance roll = seeded_roll(1, game);
  if (const Expected<Turn> meant = read_typed_or_spoken(game, roll, line))
    spoken(game, *meant);
  else
    promise(printable(meant.error().message) == meant.error().message, "a refusal is plain text");
  if (const Expected<Chance> typed = game.read_roll(line)) {
    const Expected<Chance> back = game.read_roll(game.write_roll(*typed));
    promise(back && *back == *typed, "a roll reads back");
  }
  if (game.variant().has_chance) return;
  if (const Expected<char> kind = read_kind(game, line))
    promise(piece_guide(game, *kind).has_value(), "a brain names a kind of piece");
}

// Each word is played if it can be. Then each line is typed.
void turn(std::string_view input) {
  const auto game = take_game(input);
  if (!game) return;
  for (const std::string_view word : split(input)) {
    Expected<Turn> read = game->read(word);
    promise(
        read || (read.error().rule != unexplained && printable(read.error().message) == read.error().message),
        "a refusal is specific, and plain text");
    if (!read) continue;
    for (const Notation notation : {Notation::Coord, Notation::People, Notation::Chinese}) {
      const Expected<Turn> back = game->read(game->text(*read, notation));
      promise(back && *back == *read, "a turn reads back: " + game->text(*read, notation));
    }
    *read = seeded_turn(1, *game, *read);
    game->explain(*read);
    game->play(*read);
  }
  while (!input.empty()) typed_line(*game, take_line(input));
}

void question(std::string_view input) {
  const Findings findings = ask(input);
  promise(!findings.whole_book || findings.topics.empty(), "the whole book is not an answer too");
  for (const Finding& finding : findings.topics) promise(!finding.topic.text.empty(), "an answer has a text");
}

// The lines are all that an outside program says, when it is asked for the first turn of a game of chess.
void outside_program(std::string_view protocol, std::string_view lines) {
  const Path file = cat("/tmp/chesses-fuzz-lines-", getpid());
  std::ofstream(file, std::ios::binary) << lines;
  const auto game = std::move(*new_game({}));
  const auto player = std::move(*make_player(cat(protocol, ":cat ", file.string()), game->variant()));
  const auto check = [&](Turn chosen) {
    promise(std::ranges::count(game->choices(Chance::None), chosen) == 1, "a program's turn is legal");
  };
  if (protocol == "bot") {
    if (const Expected<Turn> chosen = player->choose(*game, Chance::None, {})) check(*chosen);
  } else if (const auto analysis = player->analyse(*game, Chance::None, {})) {
    for (const ScoredLine& line : *analysis) check(line.turns.at(0));
  }
  std::filesystem::remove(file);
}

// Lines go to our own engine. After a first line of "from uci" or "from bot" they come from another program.
void uci(std::string_view input) {
  for (const std::string_view protocol : {"uci", "bot"})
    if (input.starts_with(cat("from ", protocol, '\n'))) {
      take_line(input);
      return outside_program(protocol, input);
    }
  UciServer server({}, 1, 0,
                   [](const std::string& line) { promise(!among('\n', line), "a reply is one line"); });
  while (!input.empty() && server.hear(take_line(input))) server.pump();
}

}  // namespace

std::vector<Target> game_targets() {
  return {{"position", position}, {"turn", turn}, {"question", question}, {"uci", uci}};
}

}  // namespace chesses::fuzz
