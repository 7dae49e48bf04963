// A seat, or a watcher's place, at a host's table. It rejoins by itself when the link drops.
#pragma once

#include "chesses/net/protocol.h"
#include "chesses/net/socket.h"
#include "chesses/table/local.h"

namespace chesses {

struct Invitation {
  std::string address, code, name;
  bool watch = false;
};

// The login name, cut to the length that a table takes.
std::string usual_name();

class GuestSession final : public Session {
 public:
  GuestSession(Invitation invitation, Notation notation, const std::string& record_path);
  GuestSession(Invitation invitation, Notation notation, const Conduct& conduct)
      : GuestSession(std::move(invitation), notation, conduct.record_path) {}

  const Table& table() const override { return mirror_.table(); }
  MaybeRefusal request(Ask ask, std::string_view text) override;
  void prepare(Wait& wait) const override;
  void pump() override;
  std::string leave() override;
  Link link() const override {
    return closed_ ? Link::Closed : mirror_.ready() && line_.open() ? Link::Live : Link::Joining;
  }
  std::string trouble() const override;

 private:
  void connect();
  void hear(std::string_view line);
  void close(std::string reason);

  Invitation invitation_;
  Mirror mirror_;
  RecordFile record_;
  Connection line_;
  std::string ticket_ = "-";
  std::optional<std::string> closed_;
  Instant next_try_;
};

}  // namespace chesses
