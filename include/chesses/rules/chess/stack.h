// The pieces on one square: none, one, or a unit of Chess*.
#pragma once

#include <algorithm>

#include "chesses/rules/chess/board.h"

namespace chesses::chess {

// Two pieces of equal rank cannot attach in Chess*.
constexpr int attaching_rank(Role role) { return std::array{1, 2, 2, 3, 4, 0, 0}[number(role)]; }
inline constexpr std::array stacking_order{Role::Queen, Role::Rook, Role::Bishop, Role::Knight,
                                           Role::Pawn,  Role::King, Role::Man};

// Members are kept in stacking order, so the first is the carrier in Chess*.
class Stack {
 public:
  static constexpr int capacity = 3;

  constexpr Stack() = default;
  constexpr explicit Stack(Role role) { add(role); }
  bool operator==(const Stack&) const = default;

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr Role high() const { return members_[0]; }  // None if it is empty
  constexpr Role low() const { return members_[size_ - 1]; }
  constexpr const Role* begin() const { return members_.data(); }
  constexpr const Role* end() const { return begin() + size_; }
  constexpr bool has(Role role) const { return std::find(begin(), end(), role) != end(); }
  constexpr bool has_rank_of(Role role) const {
    return std::any_of(begin(), end(),
                       [role](Role other) { return attaching_rank(other) == attaching_rank(role); });
  }

  constexpr void add(Role role) {
    if (size_ == capacity) list_overflow();
    int place = size_++;
    for (; place > 0 && place_of(members_[place - 1]) > place_of(role); --place)
      members_[place] = members_[place - 1];
    members_[place] = role;
  }
  constexpr void remove(Role role) {
    Stack rest;
    const Role* const leaving = std::find(begin(), end(), role);
    for (const Role& member : *this)
      if (&member != leaving) rest.add(member);
    *this = rest;
  }

 private:
  static constexpr int place_of(Role role) { return std::array{4, 3, 2, 1, 0, 5, 6}[number(role)]; }

  std::array<Role, capacity> members_{Role::None, Role::None, Role::None};
  uint8_t size_ = 0;
};

// "rook and pawn"
std::string names(Stack stack);
// "RP"
std::string letters(Stack stack);

}  // namespace chesses::chess
