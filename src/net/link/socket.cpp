#include "chesses/net/link/socket.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "chesses/base/text.h"

namespace chesses::net {
namespace {

struct Endpoint {
  sockaddr_storage storage{};
  socklen_t size = sizeof(sockaddr_un);
  sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
};

[[noreturn]] void fail(std::string_view action, const std::string& address, std::string_view reason) {
  throw std::runtime_error(cat("cannot ", action, ' ', printable(address), ": ", reason));
}

bool is_path(const std::string& address) { return contains(address, "/"); }

Endpoint resolve(const std::string& address) {
  Endpoint endpoint;
  if (is_path(address)) {
    auto* const local = reinterpret_cast<sockaddr_un*>(&endpoint.storage);
    if (address.size() >= sizeof local->sun_path)
      fail("use", address, cat("a socket's path is limited to ", sizeof local->sun_path - 1, " bytes"));
    local->sun_family = AF_UNIX;
    address.copy(local->sun_path, address.size());
    return endpoint;
  }
  const size_t colon = address.rfind(':');
  std::string host = colon == address.npos ? "" : address.substr(0, colon);
  std::erase_if(host, [](char c) { return among(c, "[]"); });
  const std::string port = address.substr(colon + 1);
  if (!to_number(port, 0, 65535))
    fail("use", address, "an address is a socket's path with a slash in it, or [HOST:]PORT");
  addrinfo hints{}, *found = nullptr;
  hints.ai_socktype = SOCK_STREAM;
  if (const int error = getaddrinfo(host.empty() || host == "localhost" ? "127.0.0.1" : host.c_str(),
                                    port.c_str(), &hints, &found))
    fail("find", address, gai_strerror(error));
  endpoint.size = found->ai_addrlen;
  std::memcpy(&endpoint.storage, found->ai_addr, endpoint.size);
  freeaddrinfo(found);
  return endpoint;
}

// Keep-alive frees the seat of a peer whose link has died without a word. A Unix socket ignores all this.
Descriptor tuned(Descriptor socket) {
  const auto set = [&](int level, int option, int value) {
    setsockopt(socket.get(), level, option, &value, sizeof value);
  };
  set(SOL_SOCKET, SO_REUSEADDR, 1);
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
  set(IPPROTO_TCP, TCP_NODELAY, 1);
#ifdef TCP_USER_TIMEOUT
  set(IPPROTO_TCP, TCP_KEEPIDLE, 15);
  set(IPPROTO_TCP, TCP_KEEPINTVL, 5);
  set(IPPROTO_TCP, TCP_USER_TIMEOUT, 30'000);
#endif
  return socket;
}

Descriptor open_socket(const Endpoint& endpoint) {
  return tuned(own(socket(endpoint.storage.ss_family, SOCK_STREAM, 0)));
}

// A socket file that nobody answers on was left by a host that was killed.
bool is_stale(const std::string& path, Endpoint& endpoint) {
  struct stat status {};
  const Descriptor probe = open_socket(endpoint);
  return lstat(path.c_str(), &status) == 0 && S_ISSOCK(status.st_mode) &&
         connect(probe.get(), endpoint.get(), endpoint.size) != 0 && errno == ECONNREFUSED;
}

}  // namespace

Listener::Listener(const std::string& address) : address_(address) {
  Endpoint endpoint = resolve(address);
  if (is_path(address) && is_stale(address, endpoint)) unlink(address.c_str());
  socket_ = open_socket(endpoint);
  // A code or a login guards the tables, so any user may reach its socket.
  const mode_t mask = umask(0111);
  const bool bound = bind(fd(), endpoint.get(), endpoint.size) == 0;
  umask(mask);
  if (!bound || listen(fd(), SOMAXCONN) != 0) fail("listen on", address, std::strerror(errno));
  std::array<char, 8> port{};
  if (is_path(address) || getsockname(fd(), endpoint.get(), &endpoint.size) != 0) return;
  getnameinfo(endpoint.get(), endpoint.size, nullptr, 0, port.data(), port.size(), NI_NUMERICSERV);
  address_ =
      cat(contains(address, ":") ? address.substr(0, address.rfind(':')) : "127.0.0.1", ':', port.data());
}

Listener::~Listener() {
  if (is_path(address_)) unlink(address_.c_str());
}

Descriptor Listener::accept() const {
  Descriptor peer = own(::accept(fd(), nullptr, nullptr));
  return peer ? tuned(std::move(peer)) : Descriptor();
}

Descriptor dial(const std::string& address) {
  Endpoint endpoint = resolve(address);
  Descriptor socket = open_socket(endpoint);
  if (connect(socket.get(), endpoint.get(), endpoint.size) != 0 && errno != EINPROGRESS)
    fail("reach a table at", address, std::strerror(errno));
  return socket;
}

std::optional<uid_t> user_at(const Descriptor& socket) {
  Endpoint ours;
  if (getsockname(socket.get(), ours.get(), &ours.size) != 0 || ours.storage.ss_family != AF_UNIX) return {};
#ifdef SO_PEERCRED
  ucred peer{};
  socklen_t size = sizeof peer;
  if (getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0) return peer.uid;
#else
  uid_t user = 0;
  gid_t group = 0;
  if (getpeereid(socket.get(), &user, &group) == 0) return user;
#endif
  return {};
}

std::string clipped(std::string_view text, int most_characters, size_t most_bytes) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  if (std::ranges::all_of(text, is_plain))
    return cat(text.substr(0, std::min<size_t>(most_characters, most_bytes)));
  std::string clean = printable(text);
  std::string_view rest = clean;
  size_t kept = 0;
  for (int i = 0; i < most_characters && !rest.empty(); ++i) {
    take_character(rest);
    if (clean.size() - rest.size() > most_bytes) break;
    kept = clean.size() - rest.size();
  }
  clean.resize(kept);
  return clean;
}

void Connection::close() {
  transfer(false);
  socket_ = Descriptor();
  in_.clear();
}

void Connection::send(std::string_view text) { out_ += printable(text) + '\n'; }

bool Connection::broke(ssize_t result) {
  if (result >= 0 || errno == EAGAIN || errno == EINTR) return false;
  error_ = errno;
  return true;
}

void Connection::send_some() {
  const ssize_t sent = ::send(socket_.get(), out_.data(), out_.size(), MSG_NOSIGNAL);
  if (broke(sent))
    out_.clear();  // the peer's last words may still be there to read
  else if (sent > 0)
    out_.erase(0, sent);
  // A whole lobby is large, and there may be thousands of connections.
  if (out_.empty()) out_.shrink_to_fit();
}

// A line that the link cut short is never given out.
void Connection::receive_some() {
  std::array<char, 8192> block;
  if (in_.size() >= block.size()) return;
  const ssize_t got = recv(socket_.get(), block.data(), block.size(), 0);
  if (got > 0) in_.add({block.data(), size_t(got)});
  if (got == 0 || broke(got)) socket_ = Descriptor();
}

void Connection::transfer(bool reading) {
  if (!open()) return;
  if (!out_.empty()) send_some();
  if (reading) receive_some();
  if (out_.size() > backlog_) socket_ = Descriptor();
}

std::optional<std::string> Connection::next() {
  const std::optional<std::string> line = in_.next();
  if (!line) return {};
  return cat(trim(*line));
}

void Connection::prepare(Wait& wait, bool reading) const {
  const int events = (reading ? POLLIN : 0) | (out_.empty() ? 0 : POLLOUT);
  if (open() && events != 0) wait.on(socket_.get(), short(events));
}

}  // namespace chesses::net
