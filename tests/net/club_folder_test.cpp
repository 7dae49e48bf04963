// tests/released/2.0/club is a folder that release 2.0 wrote. club-tables.jsonl is what that release listed,
// and club-then.txt gives more turns of each game, with the position that they must reach.
#include <sqlite3.h>

#include <csignal>

#include "net/club_support.h"

using namespace chesses;

namespace {

void lay_out_old_club(const std::string& folder) {
  std::filesystem::remove_all(folder);
  std::filesystem::copy("tests/released/2.0/club", folder, std::filesystem::copy_options::recursive);
}

struct Converted {
  std::string listings, ladder, warnings;
};

// After `damage` has been done to one file's text.
Converted converted(const std::string& file, const std::function<void(std::string&)>& damage) {
  const Home home;
  lay_out_old_club(home / "club");
  std::string text = file_text(home / ("club/" + file));
  damage(text);
  home.write("club/" + file, text);
  ClubFolder folder(home / "club");
  Converted result{.listings = "", .ladder = "", .warnings = join(folder.members.warnings(), "\n")};
  for (TableId id = 1; id <= 20; ++id)
    if (const auto listing = folder.tables.listing(id)) result.listings += write_listing(**listing) + '\n';
  for (const Standing& one : folder.ladders.standings(*variants()[0], 9))
    result.ladder += cat(one.name, ' ', one.rating, ' ');
  CHECK(file_text(home / ("club/" + file)) == text);
  return result;
}

auto replacing(const std::string& sound, const std::string& damaged) {
  return [=](std::string& text) { text.replace(text.find(sound), sound.size(), damaged); };
}

}  // namespace

TEST_CASE("a club of 2.0 converts with the same tables, ratings and luck, however often that is killed") {
  ServedClub club;
  club.server.reset();
  lay_out_old_club(club.folder);
  for (int milliseconds = 1; milliseconds < 40; milliseconds += 3) {
    const Process killed({"chesses club serve --club " + club.folder});
    Wait{{}, now() + Millis(milliseconds)}.block();
  }
  club.start();
  CHECK(!contains(club.server->err, "warning"));
  CHECK(club.as("ann", "tables --json").out == file_text("tests/released/2.0/club-tables.jsonl"));
  CHECK(club.as("ann", "ladder").out ==
        "1  ann  1662  +-290  1 game\n2  eve  1617  +-287  1 game\n3  bob  1249  +-256  2 games\n");
  const std::string cases = file_text("tests/released/2.0/club-then.txt");
  for (const std::string_view line : split(cases, "\n")) {
    const std::vector<std::string_view> parts = split(line, ";");
    for (std::string_view turns = parts[1]; !turns.empty();) {
      const std::string member(take_word(turns));
      CHECK(club.as(member, cat("move ", parts[0], ' ', take_word(turns))).status == 0);
    }
    CHECK_HAS(club.as("ann", cat("show ", parts[0])).out, cat(trim(parts[2])));
  }
  CHECK(club.as("ann", "challenge").out == "15\n");
}

TEST_CASE("a damaged club of 2.0 converts with all that can be saved") {
  const Converted whole = converted("journal", [](std::string&) {});
  const auto loses_nothing = [&](const Converted& mended) {
    return mended.listings == whole.listings && mended.ladder == whole.ladder;
  };
  CHECK(loses_nothing(converted("journal", replacing(" 432 5 ", " 9432 5 "))));
  CHECK(loses_nothing(converted("journal", replacing("table 577654 504", "tablx 577654 504"))));
  CHECK(loses_nothing(converted("journal", [](std::string& text) {
    text += "table 577999 432 5 playing a" + std::string(500, '\0');
  })));
  CHECK(loses_nothing(converted("results", [](std::string& text) { text.pop_back(); })));
  CHECK(loses_nothing(converted("results", replacing("2 over bob", "2 ovxr bob"))));
  CHECK(loses_nothing(converted("results", [](std::string& text) { text.resize(text.find("4 over")); })));

  const Converted bad_record = converted("games/1.pgn", replacing("Qh5", "Qh9"));
  CHECK(loses_nothing(bad_record));
  CHECK_HAS(bad_record.warnings, "table 1 keeps its result");
  const Converted bad_game = converted("journal", replacing("cxd4", "cxd9"));
  CHECK_HAS(bad_game.listings, "rnbqkbnr/pp2pppp/3p4/8/3NP3/8/PPP2PPP/RNBQKB1R b KQkq - 0 4\n6 playing");
  CHECK_HAS(bad_game.warnings, "table 5 had a damaged game");
  const Converted binary_game = converted("journal", replacing("cxd4", "\1\2\3\4"));
  CHECK(binary_game.listings == bad_game.listings);
}

TEST_CASE("one damaged game hides no other, and is named to the owner") {
  LocalClub club;
  for (int twice = 0; twice < 2; ++twice) club.as("ann", "challenge chess - +ann,#random 0 0 3 casual");
  CHECK_THROWS_WITH(Club{club.folder}, doctest::Contains("being served already"));
  club.club.reset();
  sqlite3* database = nullptr;
  sqlite3_open((club.folder + "/club.db").c_str(), &database);
  sqlite3_exec(database, "INSERT INTO events VALUES (1, 2, 'turn 1 e2e9')", nullptr, nullptr, nullptr);
  sqlite3_close(database);
  club.restart();
  CHECK_HAS(club.as("ann", "ask 1 play e4"), "club.damaged");
  CHECK(club.as("ann", "ask 2 play e4") == "done 2 1");
  Caller owner = club.call("-");
  owner.ask("release 3", "done");
  CHECK_HAS(owner.ask("lobby", "warning ready"), "table 1 is damaged");

  club.club.reset();
  club.home.write("club/format", "chesses club 3\n");
  CHECK_THROWS_WITH(club.restart(), doctest::Contains("needs a later release"));
}
