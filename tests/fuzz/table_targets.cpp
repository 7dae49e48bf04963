// Saved games, the network and clubs.
#include <sys/socket.h>

#include <filesystem>
#include <fstream>

#include "chesses/net/club/club.h"
#include "chesses/net/host/host.h"
#include "chesses/store/saved.h"
#include "fuzz/targets.h"
#include "net/club/link.h"
#include "parts.h"
#include "store/club/journal.h"

namespace chesses::fuzz {
namespace {

// The journal of a club of 2.0 is saved games, each under a heading.
void journal(std::string_view input) {
  const Journal read = read_journal(input);
  for (const auto& [id, entries] : read.tables) {
    promise(id <= read.last_id && !entries.empty(), "a journal knows its tables");
    for (const JournalEntry& entry : entries)
      promise(!entry.listing || read_listing(write_listing(*entry.listing)), "a listing reads back");
  }
}

void saved(std::string_view input) {
  journal(input);
  const Expected<Table> table = read_saved(bytes_of_text(cat(input)));
  if (!table) return;
  const Expected<Table> again = read_saved(bytes_of_text(write_saved(*table)));
  promise(again && again->game().turns() == table->game().turns() && again->roll == table->roll,
          "a saved game saves again:\n" + write_saved(*table));
  draw(*table);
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
  Settings settings{.hosting = Hosting{cat("/tmp/chesses-fuzz-", getpid()), "code"}};
  settings.occupants.fill(Occupant::from_word("random"));
  settings.occupants[Seat::First] = {Occupant::Kind::Remote};
  HostSession host(lay_table(settings, **new_game({variants()[uint8_t(requests[0]) % variants().size()]})),
                   {.autosave = false});
  const Descriptor guest = dial(settings.hosting->address);
  write_all(guest.get(), requests.substr(1));
  for (int i = 0; i < 3; ++i) host.pump();
  draw(host.table());
}

// Up to a form feed, the input is the journal of a club of 2.0 and also its results.
void take_old_club(std::string_view& input, const Path& folder) {
  const size_t end = input.find('\f');
  if (end == input.npos) return;
  std::filesystem::create_directory(folder);
  std::ofstream(folder / "format") << "chesses club 1\n";
  for (const char* const name : {"journal", "results"}) std::ofstream(folder / name) << input.substr(0, end);
  input.remove_prefix(end + 1);
}

// Lines that start with 'a' or 'b' go to a club from two members, and the rest to a member's lobby.
void club(std::string_view input) {
  const Path folder = cat("/tmp/chesses-fuzz-club-", getpid());
  take_old_club(input, folder);
  {
    Club served(folder, {.messages = INT32_MAX});
    std::array members{Connection(enter_club({folder, "ann"})), Connection(enter_club({folder, "bob"}))};
    Lobby lobby;
    while (!input.empty()) {
      const std::string_view line = take_line(input);
      if (line.empty() || !among(line[0], "ab")) {
        update_lobby(lobby, line);
        continue;
      }
      const std::string request = cat(line.substr(1), '\n');
      send(members[line[0] - 'a'].fd(), request.data(), request.size(), MSG_NOSIGNAL);
      served.pump();
      for (Connection& member : members) {
        member.transfer();
        while (const auto heard = member.next()) {
          promise(printable(*heard) == *heard, "a club says only text");
          update_lobby(lobby, *heard);
        }
        promise(!member.overflowed(), "a club's lines are within the limit");
      }
    }
    for (const auto& [id, listing] : lobby.tables)
      promise(printable(listing.players()) == listing.players(), "names are only text");
    lobby.next_waiting();
  }
  Club(folder).close();  // whatever it wrote, it can read
  std::filesystem::remove_all(folder);
}

}  // namespace

std::vector<Target> table_targets() { return {{"saved", saved}, {"network", network}, {"club", club}}; }

}  // namespace chesses::fuzz
