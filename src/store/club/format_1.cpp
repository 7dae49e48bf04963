#include "store/club/format_1.h"

#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/store/library.h"
#include "chesses/store/saved.h"
#include "chesses/table/luck.h"
#include "chesses/table/referee.h"
#include "chesses/table/runner.h"
#include "store/club/journal.h"

namespace chesses::store {
namespace {

using table::ClubSeat;
using table::Listing;
using table::Table;
using table::TableId;

// Empty if there is no such file. One that is there, but cannot be read, must not be taken for empty.
std::string contents_of(const Path& file) {
  std::string text;
  const std::error_code error = read_file(file, text);
  if (error && error != std::errc::no_such_file_or_directory)
    throw std::runtime_error(cat("cannot read ", printable(file.string()), ": ", error.message()));
  return text;
}

ClubSeat seat_called(std::string_view name) {
  if (name == "Random") return {ClubSeat::Kind::Computer, "random"};
  if (name.starts_with("Level ")) return ClubSeat::from_word(name.substr(name.find(' ') + 1));
  return {ClubSeat::Kind::Member, table::is_member_name(name) ? cat(name) : "unknown"};
}

// Where its own is lost. `record` is the game's text.
Listing listing_from(TableId id, const Table& game, std::string_view record) {
  Listing listing{.id = id, .terms = {.setup = game.game().setup()}};
  table::ChallengeTerms& terms = listing.terms;
  for (const Seat seat : game.seats()) terms.seats.push_back(seat_called(game.settings.occupants[seat].name));
  const auto first_member = std::ranges::find_if(terms.seats, &ClubSeat::is_person);
  listing.by = first_member == terms.seats.end() ? "unknown" : first_member->name;
  terms.clock = game.settings.clock;
  const std::string_view control = tag_in(record, "TimeControl");
  const std::vector<std::string_view> seconds = split(control, "+");
  if (control.starts_with("1/")) {
    terms.days = to_number(control.substr(2), 0, table::most_days * 86'400).value_or(0) / 86'400;
    terms.clock = {};
  } else if (!terms.clock && seconds.size() == 2) {
    terms.clock.base = std::chrono::seconds(to_number(seconds[0], 0, 60'000).value_or(0));
    terms.clock.increment = std::chrono::seconds(to_number(seconds[1], 0, 1'000).value_or(0));
  }
  terms.rated = tag_in(record, "Event") == "Rated club game";
  listing.follow(game);
  return listing;
}

bool fits(const Listing& listing, const Table& game) {
  return listing.terms.setup.variant == &game.game().variant() &&
         listing.terms.seats.size() == game.seats().size();
}

class Conversion {
 public:
  Conversion(ClubFolder& folder, Millis day) : folder_(folder), day_(day) {}

  TableId run() {
    convert_results();
    journal_ = read_journal(contents_of(folder_.path() / "journal"));
    last_id_ = std::max(last_id_, journal_.last_id);
    adopt_strays();
    for (const auto& [id, entries] : journal_.tables)
      if (!finished_.contains(id)) convert_open_table(id, entries);
    return last_id_;
  }

 private:
  void warn(TableId id, std::string_view what) { folder_.members.warn_owner(cat("table ", id, ' ', what)); }

  // A record that has no line among the results takes the place of a damaged one, or else comes last.
  void convert_results() {
    const std::string results = contents_of(folder_.path() / "results");
    const std::vector<std::string_view> lines = lines_between_zeros(results);
    std::set<TableId> unlisted;
    for (const DatedFile& file : newest_first(folder_.path() / "games", ".pgn"))
      if (const auto id = to_number(file.path.stem().string(), 1, INT32_MAX - 1)) unlisted.insert(*id);
    for (const std::string_view line : lines)
      if (const std::optional<Listing> listing = table::read_listing(line)) unlisted.erase(listing->id);
    for (std::string_view line : lines) {
      const std::optional<Listing> listing = table::read_listing(line);
      if (listing && !finished_.contains(listing->id)) {
        convert_finished(listing->id, listing);
      } else if (!unlisted.empty()) {
        const auto named = unlisted.find(to_number(take_word(line), 1, INT32_MAX).value_or(0));
        const TableId id = named == unlisted.end() ? *unlisted.begin() : *named;
        unlisted.erase(id);
        convert_finished(id, {});
      } else {
        folder_.members.warn_owner(cat("a line of the results could not be converted: ", quote(line)));
      }
    }
    for (const TableId id : unlisted) convert_finished(id, {});
  }

  void convert_finished(TableId id, std::optional<Listing> listing) {
    last_id_ = std::max(last_id_, id);
    const Expected<Table> game = open_finished_game(folder_.record_file(id));
    const bool is_sound = game && game->ending();
    if (!is_sound && !listing)
      return warn(id, "could not be converted: its result and its record are damaged");
    finished_.insert(id);
    if (is_sound && !(listing && fits(*listing, *game))) {
      listing = listing_from(id, *game, contents_of(folder_.record_file(id)));
      warn(id, "had no sound line among the results, and was taken from its record");
    }
    listing->state = Listing::State::Over;
    if (is_sound) {
      keep(*listing, *game);
    } else {
      folder_.tables.list(*listing);
      warn(id, "keeps its result, but its record is damaged or missing");
    }
    if (listing->terms.rated && listing->terms.seats.size() == 2) folder_.ladders.add(*listing);
  }

  // A seed tells whose entry it is. A game that no other entry knows gets a new id.
  void adopt_strays() {
    for (JournalEntry& stray : journal_.strays) {
      const std::string_view seed = tag_in(stray.saved, "SaveSeed");
      const auto knows_it = [&](const auto& table) {
        return tag_in(table.second.back().saved, "SaveSeed") == seed;
      };
      if (stray.is_torn) continue;
      if (seed.empty()) {
        folder_.members.warn_owner("an entry of the journal could not be converted");
        continue;
      }
      const auto known = std::ranges::find_if(journal_.tables, knows_it);
      std::vector<JournalEntry>& entries =
          known == journal_.tables.end() ? journal_.tables[++last_id_] : known->second;
      entries.insert(std::ranges::upper_bound(entries, stray.stamp, {}, &JournalEntry::stamp),
                     std::move(stray));
    }
  }

  void convert_open_table(TableId id, std::span<const JournalEntry> entries) {
    // What a crash cut short was told to nobody, but it may yet be whole.
    if (entries.back().is_torn && entries.size() > 1 &&
        !read_saved(record::bytes_of_text(entries.back().saved)))
      entries = entries.first(entries.size() - 1);
    const JournalEntry& latest = entries.back();
    if (latest.listing && latest.listing->state == Listing::State::Offered)
      return folder_.tables.list(*latest.listing);
    std::optional<Listing> listing;
    for (const JournalEntry& entry : entries)
      if (entry.listing && entry.listing->state == Listing::State::Playing) listing = entry.listing;

    for (size_t lost = 0; lost < entries.size(); ++lost) {
      const JournalEntry& entry = entries[entries.size() - 1 - lost];
      Expected<Table> game = read_saved(record::bytes_of_text(entry.saved));
      if (!game) continue;
      if (!listing || !fits(*listing, *game)) {
        listing = listing_from(id, *game, entry.saved);
        warn(id, "had a damaged listing, and goes on as a casual game");
      }
      if (lost > 0) catch_up(*game, *listing);
      return keep_open(*listing, *game, Millis(journal_.last_stamp - latest.stamp));
    }
    if (!listing) return warn(id, "could not be converted: all its entries are damaged");
    go_on_from_position(*listing, latest.saved);
  }

  // From an earlier entry, by the one turn that leads to the position which was listed last.
  void catch_up(Table& game, const Listing& listing) {
    for (const Turn turn : game.game().choices(game.roll)) {
      if (game.game().position() == listing.position) break;
      const auto next = game.game().clone();
      next->play(table::seeded_turn(game.settings.seed, *next, turn));
      if (next->position() != listing.position) continue;
      play_turn(game, turn);
      break;
    }
    const bool is_whole = game.game().position() == listing.position;
    warn(listing.id, is_whole ? "had a damaged entry, which was mended"
                              : "had a damaged entry, and has lost its latest turns");
  }

  void go_on_from_position(const Listing& listing, std::string_view saved) {
    const Setup& setup = listing.terms.setup;
    const auto start = new_game({setup.variant, setup.house, listing.position});
    if (!start || (*start)->seats().size() != listing.terms.seats.size())
      return warn(listing.id, "could not be converted: its game is damaged");
    table::Settings settings = settings_for(listing.terms, **start, day_);
    settings.seed = to_number<uint64_t>(tag_in(saved, "SaveSeed"), 0, UINT64_MAX).value_or(settings.seed);
    keep(listing, lay_table(settings, **start));
    warn(listing.id, "had a damaged game, and goes on from its position without its earlier turns");
  }

  // `spent` is how long the club was up after the entry.
  void keep_open(const Listing& listing, Table& game, Millis spent) {
    const Seat mover = game.game().mover();
    const Millis left = game.clocks.left(mover);
    // A damaged stamp must not cost the game.
    const bool was_running = game.clocks.running() || listing.terms.days > 0;
    if (was_running && spent > Millis(0) && spent < left) game.clocks.set(mover, left - spent);
    keep(listing, game);
  }

  void keep(Listing listing, const Table& old) {
    table::Settings settings = settings_for(listing.terms, old.game(), day_);
    settings.date = old.settings.date.empty() ? "????.??.??" : old.settings.date;
    if (!old.ending()) settings.seed = old.settings.seed;
    Table game(settings, old.game());
    game.verdict = old.verdict;
    for (const Seat seat : game.seats()) game.clocks.set(seat, old.clocks.left(seat));
    open_turn(game);
    listing.follow(game);
    folder_.tables.list(listing);
    folder_.tables.add_events(listing, game, table::EventWriter(table::Audience::Store).news(game),
                              Millis(0));
  }

  ClubFolder& folder_;
  Millis day_;
  Journal journal_;
  std::set<TableId> finished_;
  TableId last_id_ = 0;
};

}  // namespace

TableId convert_format_1(ClubFolder& folder, Millis day) { return Conversion(folder, day).run(); }

}  // namespace chesses::store
