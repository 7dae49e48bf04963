// Playing at a table on this machine: alone, or as its host.
#include <algorithm>

#include "chesses/net/host/host.h"
#include "chesses/ui/screens.h"
#include "cli/commands/uci.h"
#include "cli/output.h"
#include "cli/playing.h"
#include "cli/seating.h"

namespace chesses::cli {
namespace {

constexpr int most_named = 5;  // saves, in a message

std::string some_of(std::vector<std::string> names) {
  if (names.empty()) return "";
  if (names.size() > most_named) {
    const size_t more = names.size() - most_named;
    names.resize(most_named);
    names.push_back(cat(more, " more, which chesses games lists"));
  }
  return cat(names.size() == 1 ? "; there is " : "; there are ", listed(names));
}

// What someone who typed this in place of a command is likely to want.
std::string hint_for(const std::string& word) {
  constexpr std::pair<std::string_view, std::string_view> guesses[] = {
      {"play new start menu", "chesses"},
      {"continue resume", "chesses --resume"},
      {"review view open", "chesses study FILE"},
      {"import", "chesses games --import FILE"},
      {"advice", "chesses games --advice"},
      {"repair", "chesses replay --repair FILE"},
      {"puzzle", "chesses puzzles"}};
  if (find_variant(word)) return "to play it: chesses -v " + word;
  if (lower(word).ends_with(".pgn")) return "to open it: chesses study " + word;
  for (const auto& [words, command] : guesses)
    if (is_listed(lower(word), words)) return cat("try: ", command);
  return "see chesses --help";
}

struct TableCommand : PlayingCommand {
  SeatingOptions seating;
  bool resuming = false;

  void declare(Options& options) override {
    given.declare_opponent(options);
    seating.declare(options);
    given.declare_clock(options);
    options.flag("resume", resuming, "Go on with the latest saved game, or with the one named");
    PlayingCommand::declare(options);
  }

  int play() final {
    if (resuming) return resume_saved();
    if (!arguments.empty())
      throw UsageError(cat("unknown command ", quote(arguments[0]), "; ", hint_for(arguments[0])));
    return start(*common.game());
  }

  virtual int start(const Game& game) = 0;
  // Applies the options that bear on a saved game.
  virtual void adjust(table::Table&) const {}

  // The newest that will open. A damaged one is passed over, unless it was asked for by its whole name.
  int resume_saved() {
    std::string wanted = common.variant ? cat(common.variant->name, '-') : "";
    if (!arguments.empty()) wanted = arguments[0];
    const std::vector<std::string> names = store::saved_games();
    int damaged = 0;
    for (const std::string& name : names) {
      store::Autosave autosave(name);
      if (!name.starts_with(wanted) || !autosave.claim()) continue;
      Expected<table::Table> table = autosave.load();
      if (table) {
        adjust(*table);
        const store::SessionOptions session_options = ready(&*table);
        return run_session(net::resume(std::move(*table), std::move(autosave), session_options),
                           session_options);
      }
      if (name == wanted) throw UsageError(table.error().message);
      if (++damaged <= most_named) report("chesses: warning: " + table.error().message);
    }
    std::string message = "there is no saved game";
    if (!wanted.empty()) message += " named like " + quote(wanted);
    throw UsageError(message + (damaged > 0 ? " that can be resumed" : " to resume" + some_of(names)));
  }
};

struct Play : TableCommand {
  bool manual_chance = false;

  void declare(Options& options) override {
    TableCommand::declare(options);
    options.flag("manual-chance", manual_chance, "Type in your own rolls and flips");
  }

  int start(const Game& game) override {
    if (!names_a_game() && !preferred.plays_plainly() && serve_if_greeted_as_engine(common)) return 0;
    table::Settings settings = Seating{common, seating, given, preferred}.settings(game);
    settings.manual_chance = manual_chance;
    const store::SessionOptions session_options = ready();
    if (!names_a_game() && !preferred.plays_plainly())
      return run_screen(usual_menu(settings, our_name()), preferred, session_options);
    return run_session(std::make_unique<store::LocalSession>(
                           table::lay_table(settings, **new_game(settings.setup)), session_options),
                       session_options);
  }

  bool names_a_game() const {
    const bool names_players = given.opponent || given.level || seating.engine || seating.side ||
                               !seating.players.empty() || !seating.brains.empty();
    return common.variant || common.position || names_players;
  }
};

struct Host : TableCommand {
  std::optional<std::string> listen;

  void declare(Options& options) override {
    TableCommand::declare(options);
    options.text("listen", "ADDRESS", listen, "Listen on TCP at [ADDRESS:]PORT, or on a socket's path");
  }

  void adjust(table::Table& table) const override {
    if (!table.settings.hosting || !listen || listen->empty()) return;
    const net::Listener trial(*listen);  // an address that was asked for has no fallback
    table.settings.hosting->address = *listen;
  }

  int start(const Game& game) override {
    table::Settings settings = Seating{common, seating, given, preferred, true}.settings(game);
    settings.hosting = net::fresh_hosting(listen == "" ? std::nullopt : listen);
    settings.name_local_players(our_name());
    const store::SessionOptions session_options = ready();
    return run_session(std::make_unique<net::HostSession>(
                           table::lay_table(settings, **new_game(settings.setup)), session_options),
                       session_options);
  }
};

}  // namespace

extern const CommandSpec play_command{"play", "SAVED",
                                      "Plays and referees board games in a terminal. With no command it "
                                      "opens a menu, or starts the game that -v names.",
                                      "chesses -v xiangqi --opponent computer --level 3", make_command<Play>};
extern const CommandSpec host_command{"host", "SAVED", "Start a table that others can join",
                                      "chesses host -v aeroplane -r players=3", make_command<Host>};

}  // namespace chesses::cli
