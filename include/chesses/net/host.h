// A table that guests can join. It is the only judge of their turns.
#pragma once

#include <list>

#include "chesses/net/protocol.h"
#include "chesses/net/socket.h"
#include "chesses/table/local.h"

namespace chesses {

// With a new code. The usual address is a new socket in /tmp.
Hosting fresh_hosting(std::optional<std::string> address = {});

class HostSession final : public LocalSession {
 public:
  // Makes up an address and a code where the table has none. Throws if it cannot listen.
  HostSession(Table table, const Conduct& conduct, std::optional<Autosave> resumed = {},
              TimeLimits limits = {});

  MaybeRefusal request(Ask ask, std::string_view text) override;
  void prepare(Wait& wait) const override;
  void pump() override;
  std::string leave() override;
  std::string trouble() const override;
  std::vector<std::string> invitation() const override;

 private:
  struct Peer {
    Connection line;
    Instant greet_by;
    std::optional<std::string> greeting = {};  // heard, and waiting to be judged
    bool admitted = false;
    std::optional<std::string> ticket = {};  // a watcher has none
    Publisher publisher = {};
    Instant second_began = {};
    int messages = 0;
  };

  std::optional<Post> seat_with(std::string_view ticket) const;
  std::optional<Post> seat_of(const Peer& peer) const;
  std::vector<Post> absent() const;
  std::optional<Post> seat_for(std::string_view ticket, const std::string& name) const;
  void accept_peer();
  void serve(Peer& peer);
  void greet(Peer& peer);
  void give_seat(Peer& peer, std::string_view ticket, const std::string& name);
  void obey(Peer& peer, std::string_view line);
  void broadcast();

  TimeLimits limits_;
  Listener listener_;
  std::list<Peer> peers_;
  Instant next_guess_;
};

// Goes on with a saved game, as a host if it was hosted. The autosave has been claimed.
std::unique_ptr<Session> resume(Table table, Autosave autosave, const Conduct& conduct);
// The same, by its name.
Expected<std::unique_ptr<Session>> resume(const std::string& name, const Conduct& conduct);

}  // namespace chesses
