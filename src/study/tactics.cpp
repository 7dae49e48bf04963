#include "chesses/study/tactics.h"

#include "chesses/base/text.h"
#include "chesses/rules/attacks.h"
#include "study/material.h"

namespace chesses::study {
namespace {

using Spots = std::vector<Spot>;

bool holds(const Spots& spots, Spot at) { return std::ranges::count(spots, at) > 0; }

bool lies_between(Spot at, Spot a, Spot b) {
  const bool in_line = (at.x - a.x) * (b.y - a.y) == (at.y - a.y) * (b.x - a.x);
  return in_line && (at.x - a.x) * (at.x - b.x) + (at.y - a.y) * (at.y - b.y) < 0;
}

// A position, and who threatens what in it. Each spot that is asked about holds a piece.
class Threats {
 public:
  explicit Threats(const Game& played) : game(played.clone()), board(played.board()), prices_(played) {}

  int worth(Spot at) const { return prices_.of(*board.piece_at(at)); }
  bool is_king(Spot at) const { return worth(at) >= Prices::priceless; }
  bool is_pawn(Spot at) const { return worth(at) == 1; }
  Colour colour(Spot at) const { return board.piece_at(at)->colour; }
  int balance(Colour of) const { return prices_.balance(board, of); }

  Spots pieces_of(Colour side) const {
    Spots found;
    for (const Piece& piece : board.pieces)
      if (piece.colour == side) found.push_back(piece.at);
    return found;
  }

  Spots attackers(Spot at, std::optional<Spot> lifted = {}) const {
    const Colour first = game->colour(Seat::First);
    return attackers_of(*game, at, colour(at) == first ? game->colour(Seat::Second) : first, lifted);
  }

  // A guard may stand behind the piece that would take.
  bool is_guarded(Spot at) const {
    const auto guarded_without = [&](std::optional<Spot> lifted) {
      return !attackers_of(*game, at, colour(at), lifted).empty();
    };
    return guarded_without({}) || std::ranges::any_of(attackers(at), guarded_without);
  }

  bool gains_by_taking(Spot taker, Spot victim) const {
    return worth(victim) > worth(taker) || !is_guarded(victim);
  }

  bool is_in_danger(Spot at) const {
    return std::ranges::any_of(attackers(at), [&](Spot taker) { return gains_by_taking(taker, at); });
  }

  // The enemy that would attack `shielded` if the piece on `at` left.
  std::optional<Spot> pinner(Spot at, Spot shielded) const {
    const Spots already = attackers(shielded);
    for (const Spot attacker : attackers(shielded, at))
      if (!holds(already, attacker)) return attacker;
    return {};
  }

  std::shared_ptr<const Game> game;
  Board board;

 private:
  Prices prices_;
};

class TacticFinder {
 public:
  TacticFinder(const Game& start, std::span<const Turn> line)
      : us_(start.colour(start.mover())), them_(start.colour(rival(start.mover()))) {
    const auto game = start.clone();
    positions_.emplace_back(*game);
    for (const Turn turn : line) {
      const Gesture gesture = game->gesture(turn);
      if (!game->complete(turn) || gesture.sources.empty()) break;
      const Piece* const victim = positions_.back().board.piece_at(gesture.target);
      const bool ours = game->mover() == start.mover();
      const bool takes = victim && victim->colour == (ours ? them_ : us_);
      game->play(turn);
      const Threats after(*game);
      // Castling, a flip or a lost duel may leave no piece of the mover's on the target.
      const Piece* const moved = after.board.piece_at(gesture.target);
      if (ours && moved && moved->colour == us_) our_plies_.push_back(int(moves_.size()));
      moves_.push_back({gesture.sources.back(), gesture.target, takes});
      positions_.push_back(after);
    }
  }

  Tactics find() const {
    using Test = bool (TacticFinder::*)(int) const;
    constexpr std::pair<Tactic, Test> tests[] = {{Tactic::Fork, &TacticFinder::forks},
                                                 {Tactic::Skewer, &TacticFinder::takes_skewered_piece},
                                                 {Tactic::DiscoveredAttack, &TacticFinder::discovers_attack},
                                                 {Tactic::Pin, &TacticFinder::uses_pin},
                                                 {Tactic::TrappedPiece, &TacticFinder::takes_trapped_piece},
                                                 {Tactic::HangingPiece, &TacticFinder::takes_hanging_piece},
                                                 {Tactic::Promotion, &TacticFinder::promotes}};
    Tactics found;
    for (const auto& test : tests)
      if (std::ranges::any_of(our_plies_, [&](int ply) { return (this->*test.second)(ply); }))
        found.push_back(test.first);
    if (!ends_in_mate()) return found;
    if (mates_on_back_rank()) found.push_back(Tactic::BackRankMate);
    found.push_back(mate_in(int(moves_.size() + 1) / 2));
    return found;
  }

 private:
  struct Move {
    Spot from, to;
    bool takes;
  };

  const Threats& before(int ply) const { return positions_[ply]; }
  const Threats& after(int ply) const { return positions_[ply + 1]; }
  bool is_ours(int ply) const { return std::ranges::count(our_plies_, ply) > 0; }
  bool follows_our_move(int ply) const { return is_ours(ply - 2) && !is_ours(ply - 1); }

  bool ends_in_mate() const {
    const Game& last = *positions_.back().game;
    const Ending ending = last.ending();
    return ending.reason == Reason::Checkmate && last.colour(*ending.winner) == us_;
  }

  bool is_taken_later(Spot at, int ply) const {
    for (int later = ply + 1; later < std::ssize(moves_); ++later) {
      if (is_ours(later) && moves_[later].to == at) return moves_[later].takes;
      if (!is_ours(later) && moves_[later].from == at) at = moves_[later].to;
    }
    return false;
  }

  // The reply gives up a piece for the one that has just moved.
  bool is_bought_off(int ply) const {
    return is_ours(ply + 2) && moves_[ply + 1].to == moves_[ply].to && moves_[ply + 2].to == moves_[ply].to &&
           !after(ply).is_in_danger(moves_[ply].to);
  }

  // One piece attacks two that are worth taking, and one of those then falls, or the forker is bought off.
  bool forks(int ply) const {
    const Threats& now = after(ply);
    const Spot forker = moves_[ply].to;
    const bool is_taken = ply + 1 < std::ssize(moves_) && moves_[ply + 1].to == forker;
    if (now.is_king(forker) || (is_taken && !is_bought_off(ply))) return false;
    Spots prongs;
    for (const Spot victim : now.pieces_of(them_)) {
      if (now.is_pawn(victim) || !holds(now.attackers(victim), forker)) continue;
      const bool could_take_first = !now.is_king(victim) && now.worth(victim) <= now.worth(forker) &&
                                    holds(now.attackers(forker), victim);
      if (now.gains_by_taking(forker, victim) && !could_take_first) prongs.push_back(victim);
    }
    const auto falls = [&](Spot at) { return is_taken_later(at, ply); };
    return prongs.size() >= 2 && (is_taken || std::ranges::any_of(prongs, falls));
  }

  // The greater piece has just stepped aside, and the one behind it is taken.
  bool takes_skewered_piece(int ply) const {
    const Move& move = moves_[ply];
    if (!move.takes || !follows_our_move(ply)) return false;
    const Move& flight = moves_[ply - 1];
    const Threats& skewered = before(ply - 1);
    if (flight.to == move.to || !lies_between(flight.from, move.from, move.to)) return false;
    return holds(skewered.attackers(flight.from), move.from) &&
           skewered.worth(flight.from) > skewered.worth(move.to) && before(ply).is_in_danger(move.to) &&
           !after(ply).game->ending();
  }

  // The move clears the way for another piece, which gives check or takes next.
  bool discovers_attack(int ply) const {
    const Move& move = moves_[ply];
    for (const Spot victim : after(ply).pieces_of(them_)) {
      if (!before(ply).board.piece_at(victim) || after(ply).is_pawn(victim)) continue;
      for (const Spot attacker : after(ply).attackers(victim)) {
        const bool stood_there = attacker != move.to && before(ply).board.piece_at(attacker);
        const bool is_new = stood_there && !holds(before(ply).attackers(victim), attacker) &&
                            holds(before(ply).attackers(victim, move.from), attacker);
        if (!is_new) continue;
        if (after(ply).is_king(victim)) return true;
        const bool takes_next = is_ours(ply + 2) && moves_[ply + 2].takes &&
                                moves_[ply + 2].from == attacker && moves_[ply + 2].to == victim;
        if (takes_next) return true;
      }
    }
    return false;
  }

  // Whether the piece would lay bare its king, or something dearer than itself, by leaving for `target`.
  bool is_pinned(const Threats& now, Spot at, std::optional<Spot> target) const {
    if (now.is_king(at)) return false;
    return std::ranges::any_of(now.pieces_of(them_), [&](Spot shielded) {
      if (now.worth(shielded) <= now.worth(at)) return false;
      const std::optional<Spot> pinner = now.pinner(at, shielded);
      if (!pinner || now.worth(shielded) <= now.worth(*pinner)) return false;
      if (!target) return now.is_king(shielded) || !now.is_pawn(at);
      return now.is_king(shielded) && target != pinner && !lies_between(*target, *pinner, shielded);
    });
  }

  // A pinned piece cannot take what lands within its reach, or cannot flee and is lost.
  bool uses_pin(int ply) const {
    const Move& move = moves_[ply];
    if (is_bought_off(ply) && is_pinned(after(ply), moves_[ply + 1].from, {}) && !after(ply).game->in_check())
      return true;
    for (const Spot taker : after(ply).attackers(move.to))
      if (after(ply).gains_by_taking(taker, move.to) && is_pinned(after(ply), taker, move.to)) return true;
    if (!move.takes || !follows_our_move(ply) || moves_[ply - 1].to == move.to) return false;
    const bool is_small_change =
        before(ply).is_pawn(move.to) && before(ply).balance(us_) > before(0).balance(us_);
    if (is_small_change) return false;
    return before(ply - 1).is_in_danger(move.to) && is_pinned(before(ply - 1), move.to, {}) &&
           !before(ply - 1).game->in_check();
  }

  // It was attacked, and had nowhere safe to go.
  bool takes_trapped_piece(int ply) const {
    if (!moves_[ply].takes || !follows_our_move(ply)) return false;
    const Move& reply = moves_[ply - 1];
    const Spot at = reply.to == moves_[ply].to ? reply.from : moves_[ply].to;
    const Threats& cornered = before(ply - 1);
    if (cornered.game->in_check() || cornered.is_pawn(at) || cornered.is_king(at)) return false;
    if (!cornered.is_in_danger(at) || is_pinned(cornered, at, {}) || cornered.game->rolls().size() > 1)
      return false;
    const auto game = cornered.game->clone();
    for (const Turn escape : game->choices(game->rolls()[0].outcome)) {
      const Gesture gesture = game->gesture(escape);
      if (!holds(gesture.sources, at)) continue;
      if (!game->complete(escape)) return false;
      game->play(escape);
      const Threats fled(*game);
      game->undo();
      const bool sells_dearly = fled.balance(them_) - cornered.balance(them_) >= cornered.worth(at);
      if (sells_dearly || !fled.board.piece_at(gesture.target) || !fled.is_in_danger(gesture.target))
        return false;
    }
    return true;
  }

  // The first move takes a piece that nothing guards, and that is no mere recapture.
  bool takes_hanging_piece(int ply) const {
    const Threats& start = before(0);
    const Spot at = moves_[0].to;
    if (ply != 0 || !moves_[0].takes || start.is_pawn(at) || start.is_king(at) || start.is_guarded(at))
      return false;
    if (const int plies = start.game->plies(); plies > 0) {
      const Threats earlier(*start.game->at(plies - 1));
      const Piece* const lost = earlier.board.piece_at(at);
      if (lost && lost->colour == us_ && earlier.worth(at) >= start.worth(at)) return false;
    }
    const Threats& later = positions_[std::min<size_t>(3, moves_.size())];
    return later.balance(us_) >= after(0).balance(us_);
  }

  bool promotes(int ply) const {
    const Game& game = *before(ply).game;
    return game.variant().has_chessmen && !game.variant().has_chance &&
           among('P', pieces_gone(before(ply).board, after(ply).board, us_));
  }

  // The king is checked along its first rank, and only its own pieces bar the way forward.
  bool mates_on_back_rank() const {
    const Threats& mate = positions_.back();
    if (!mate.board.check) return false;
    const Spot king = *mate.board.check;
    const bool starts_below = mate.game->colour(Seat::First) == them_;
    if (king.y != (starts_below ? mate.board.height - 1 : 0)) return false;
    const int reach = mate.game->variant().has_chessmen ? 1 : 0;  // a general cannot step diagonally
    for (int x = std::max(king.x - reach, 0); x <= std::min(king.x + reach, mate.board.width - 1); ++x) {
      const Piece* const ahead = mate.board.piece_at({x, starts_below ? king.y - 1 : king.y + 1});
      if (!ahead || ahead->colour != them_ || !mate.attackers(ahead->at).empty()) return false;
    }
    return std::ranges::count(mate.attackers(king), king.y, &Spot::y) > 0;
  }

  Colour us_, them_;
  std::vector<Move> moves_;
  std::vector<Threats> positions_;  // one more than the moves
  std::vector<int> our_plies_;
};

}  // namespace

std::string tactic_name(Tactic tactic) {
  if (tactic == Tactic::BackRankMate) return "back-rank mate";
  std::string name;
  for (const char c : tactic_id(tactic)) name += is_lower(c) ? cat(c) : cat(' ', lower(c));
  return name;
}

std::string write_tactics(const Tactics& tactics) {
  std::vector<std::string> ids;
  for (const Tactic tactic : tactics) ids.emplace_back(tactic_id(tactic));
  return join(ids, " ");
}

Tactics read_tactics(std::string_view ids) {
  Tactics tactics;
  for (size_t i = 0; i < tactic_ids.size(); ++i)
    if (is_listed(tactic_ids[i], ids)) tactics.push_back(Tactic(i));
  return tactics;
}

Tactic mate_in(int moves) {
  return Tactic(std::min(number(Tactic::MateIn1) + moves - 1, number(Tactic::MateIn5)));
}

Tactics tactics_in(const Game& start, std::span<const Turn> line) {
  const bool has_sides = !start.variant().is_race && start.colour(start.mover()) != Colour::None;
  return has_sides ? TacticFinder(start, line).find() : Tactics{};
}

}  // namespace chesses::study
