#include "fuzz/targets.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "chesses/net/host.h"
#include "chesses/players/uci.h"
#include "chesses/record/reader.h"
#include "chesses/record/referee.h"
#include "chesses/rules/text.h"
#include "chesses/table/luck.h"
#include "chesses/table/saved.h"
#include "chesses/ui/tableau.h"

namespace chesses {
namespace {

void promise(bool kept, const std::string& what) {
  if (kept) return;
  std::fprintf(stderr, "broken promise: %s\n", what.c_str());
  std::abort();
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

// The first line is a variant's name and any house rules, and the second a position.
std::unique_ptr<Game> take_game(std::string_view& input) {
  std::string_view head = take_line(input);
  const auto variant = find_variant(take_word(head));
  if (!variant) return {};
  auto game = new_game({*variant, cat(head), cat(take_line(input))});
  promise(game || printable(game.error().message) == game.error().message, "an error is plain text");
  return game ? std::move(*game) : nullptr;
}

void draw(const Table& table) {
  Canvas canvas({80, 24}, {true, true, true});
  draw_tableau(canvas, {table, table.game(), scene_of(table, table.game(), 0)});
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

void turn(std::string_view input) {
  const auto game = take_game(input);
  for (const std::string_view word : game ? split(input) : std::vector<std::string_view>{}) {
    Expected<Turn> read = game->read(word);
    promise(
        read || (read.error().rule != unexplained && printable(read.error().message) == read.error().message),
        "a refusal is specific, and plain text");
    if (!read) continue;
    for (const Notation notation : {Notation::Coord, Notation::People, Notation::Chinese}) {
      const Expected<Turn> back = game->read(game->text(*read, notation));
      promise(back && *back == *read, "a turn reads back: " + game->text(*read, notation));
    }
    if (!game->complete(*read)) read->reveal = seeded_reveal(1, *game, *read);
    game->explain(*read);
    game->play(*read);
  }
}

std::string rewritten(std::string_view text, bool must_be_good) {
  Reader reader(bytes_of_text(cat(text)), must_be_good ? "UTF-8" : "");
  Referee referee({.reveal = seeded_reveal, .rewrite = Notation::People, .keep_comments = true});
  std::string out;
  for (Record record; reader.next(record);) {
    const auto& error = referee.judge(record).error;
    promise(!error || !must_be_good,
            cat("what was written can be read:\n", text, error ? error->refusal.message : ""));
    if (!error) referee.write(record, out);
  }
  return out;
}

void record(std::string_view input) {
  if (!binary_format(input).empty()) return;
  const std::string once = rewritten(input, false), twice = rewritten(once, true);
  promise(once == twice, cat("writing is idempotent:\n", once, twice));
}

void encoding(std::string_view input) {
  const auto decoded = [input](size_t step) {
    Input stream([rest = input, step](std::span<char> buffer) mutable {
      const size_t size = rest.copy(buffer.data(), std::min(step, buffer.size()));
      rest.remove_prefix(size);
      return size;
    });
    std::string out;
    while (stream.read(out)) {
    }
    return out;
  };
  try {
    for (const size_t step : {size_t{3}, input.size()}) {
      const std::string text = decoded(step);
      promise(utf8_length(text) == text.size() && !among('\r', text),
              "decoded text is UTF-8 with plain newlines");
    }
  } catch (const std::runtime_error& error) {
    promise(contains(error.what(), "binary"), error.what());
  }
}

void saved(std::string_view input) {
  if (!binary_format(input).empty()) return;
  const Expected<Table> table = read_saved(bytes_of_text(cat(input)));
  if (!table) return;
  const Expected<Table> again = read_saved(bytes_of_text(write_saved(*table)));
  promise(again && again->game().turns() == table->game().turns() && again->roll == table->roll,
          "a saved game saves again:\n" + write_saved(*table));
  draw(*table);
}

void uci(std::string_view input) {
  UciServer server(*variants().front(), 1, 0,
                   [](const std::string& line) { promise(!among('\n', line), "a reply is one line"); });
  while (!input.empty() && server.hear(take_line(input))) server.pump();
}

// Lines go to a guest as if from a host, and to a host from a guest. Lines that start with '>' are the
// guest's.
void network(std::string_view input) {
  Mirror mirror(Notation::People);
  std::string requests;
  bool trusted = true;
  while (!input.empty()) {
    const std::string_view line = take_line(input);
    if (line.starts_with('>'))
      requests += cat(line.substr(1), '\n');
    else
      trusted = trusted && !mirror.hear(line);
  }
  draw(mirror.table());
  if (requests.empty()) return;
  Settings settings{.address = cat("/tmp/chesses-fuzz-", getpid()), .code = "code"};
  settings.sitters.fill({"random"});
  settings.sitters[Seat::First] = {"remote"};
  HostSession host(lay_table(settings, **new_game({variants()[uint8_t(requests[0]) % variants().size()]})),
                   {.autosave = false});
  const Descriptor guest = dial(settings.address);
  write_all(guest.get(), requests.substr(1));
  for (int i = 0; i < 3; ++i) host.pump();
  draw(host.table());
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
  static constexpr FuzzTarget all[] = {{"position", position}, {"turn", turn},   {"record", record},
                                       {"encoding", encoding}, {"saved", saved}, {"uci", uci},
                                       {"network", network}};
  return all;
}

}  // namespace chesses
