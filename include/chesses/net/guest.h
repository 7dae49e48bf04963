// A seat, or a watcher's place, at a host's table. It rejoins by itself when the link drops.
#pragma once

#include "chesses/net/protocol.h"
#include "chesses/net/socket.h"
#include "chesses/net/tickets.h"
#include "chesses/table/scribe.h"
#include "chesses/table/session.h"

namespace chesses {

// The login name, cut to the length that a table takes.
std::string usual_name();

class GuestSession final : public Session {
 public:
  GuestSession(Invitation invitation, Notation notation, const Conduct& conduct);

  const Table& table() const override { return mirror_.table(); }
  MaybeRefusal request(Ask ask, std::string_view text) override;
  void prepare(Wait& wait) const override;
  void pump() override;
  std::string leave() override;
  Link link() const override;
  std::string trouble() const override;

 private:
  void connect();
  void retry_soon();
  void write_game();
  void hear(std::string_view line);
  void close(std::string reason);

  Invitation invitation_;
  Mirror mirror_;
  Scribe scribe_;
  Connection line_;
  std::optional<std::string> ticket_;
  std::optional<std::string> closed_;
  Instant next_try_;
  Millis retry_after_{};
};

}  // namespace chesses
