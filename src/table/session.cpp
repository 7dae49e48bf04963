#include "chesses/table/session.h"

namespace chesses {

std::optional<Post> Session::post() const {
  const std::vector<Seat> playing = table().game().seats();
  const std::vector<Post> preferred[] = {
      {table().actor(), table().game().mover()}, {playing.begin(), playing.end()}, table().posts()};
  for (const std::vector<Post>& posts : preferred)
    for (const Post post : posts)
      if (table().settings.at(post).local()) return post;
  return {};
}

std::optional<Seat> Session::voice() const {
  if (const std::optional<Post> ours = post()) return ours->seat;
  return {};
}

bool Session::our_turn() const {
  const bool must_wait = table().waiting && table().settings.joined;  // a host need not
  return post() == table().actor() && !table().ending() && !must_wait && link() == Link::Live;
}

bool Session::must_answer() const {
  const std::optional<Post> ours = post();
  return ours && ours->role == Post::Hand && table().offer && !table().offer->agreed[ours->seat];
}

}  // namespace chesses
