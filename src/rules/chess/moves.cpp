// All move generation for the chess family. Targets go to a sink as whole sets, so counting them is cheap.
#include "chesses/rules/chess/position.h"

namespace chesses::chess {
namespace {

struct Counter {
  int total = 0;
  void add(Square, Role, Bitboard targets) { total += count(targets); }
  void promote(Square, Role, Bitboard targets) { total += 4 * count(targets); }
  void pawns(int, Bitboard targets) { total += count(targets); }
};

struct Lister {
  Moves& moves;
  void add(Square from, Role role, Bitboard targets) {
    for (const Square to : squares(targets)) moves.push({from, to, role, Role::None});
  }
  void promote(Square from, Role role, Bitboard targets) {
    for (const Square to : squares(targets))
      for (const Role piece : {Role::Queen, Role::Rook, Role::Bishop, Role::Knight})
        moves.push({from, to, role, piece});
  }
  void pawns(int step, Bitboard targets) {
    for (const Square to : squares(targets)) moves.push({to + -step, to, Role::Pawn, Role::None});
  }
};

template <Mode mode, bool safe, class Sink, Side us>
class Generator {
 public:
  Generator(const Position& position, Filter wanted, Sink& out) : p(position), filter(wanted), sink(out) {}

  void run() {
    if constexpr (safe) find_threats();
    const Bitboard singles = ours & ~units & filter.from;
    add_pawns(singles & p.roles[Role::Pawn]);
    add_pieces<Role::Knight>(singles);
    add_pieces<Role::Bishop>(singles);
    add_pieces<Role::Rook>(singles);
    add_pieces<Role::Queen>(singles);
    if (singles & bit(king)) {
      sink.add(king, Role::King, king_steps(occupied ^ bit(king)));
      add_castling();
    }
    for (const Square from : squares(ours & units & filter.from)) add_unit(from);
    if (p.en_passant != Square::None && filter.to & bit(p.en_passant)) add_en_passant();
  }

 private:
  void find_threats() {
    checkers = theirs & ((tables.from[king].knight & p.roles[Role::Knight]) |
                         (tables.from[king].king & p.roles[Role::King]) |
                         (pawn_attacks(bit(king), us) & p.roles[Role::Pawn]));
    for (const Square slider : squares(theirs & ((tables.from[king].straight & p.straight()) |
                                                 (tables.from[king].diagonal & p.diagonal())))) {
      const Bitboard shields = between(king, slider) & occupied;
      if (!shields) {
        checkers |= bit(slider);
      } else if (!several(shields)) {
        pinned |= shields;
        pinners |= bit(slider);
      }
    }
    if (checkers) allowed &= several(checkers) ? 0 : checkers | between(king, first(checkers));
  }

  // Where a piece may go that leaves its square empty.
  Bitboard leash(Square from) const {
    if (pinned & bit(from))
      for (const Square slider : squares(pinners))
        if (between(king, slider) & bit(from)) return allowed & (between(king, slider) | bit(slider));
    return allowed;
  }

  // The squares on which a single piece may land: any but a friend's that it cannot attach to.
  Bitboard landings(Role role) const {
    if constexpr (mode == Mode::Plain) return ~ours;
    if constexpr (mode == Mode::Wild) return ~(ours & units);
    const bool minor = role == Role::Knight || role == Role::Bishop;
    return ~(ours & (units | (minor ? p.roles[Role::Knight] | p.roles[Role::Bishop] : p.roles[role])));
  }

  // Those of `targets` that no enemy attacks.
  Bitboard unattacked(Bitboard targets, Bitboard blockers) const {
    if (!safe || !targets) return targets;
    Bitboard attacked = pawn_attacks(theirs & p.roles[Role::Pawn], ~us) | tables.from[p.king(~us)].king;
    for (const Square s : squares(theirs & p.roles[Role::Knight])) attacked |= tables.from[s].knight;
    for (const Square s : squares(theirs & p.diagonal()))
      if (tables.from[s].diagonal & targets) attacked |= bishop_attacks(s, blockers);
    for (const Square s : squares(theirs & p.straight()))
      if (tables.from[s].straight & targets) attacked |= rook_attacks(s, blockers);
    return targets & ~attacked;
  }

  Bitboard king_steps(Bitboard blockers) const {
    const Bitboard open = mode == Mode::Star && checkers ? ~ours : landings(Role::King);
    return unattacked(tables.from[king].king & open & filter.to, blockers);
  }

  Bitboard reach(Role role, Square from) const {
    if (role != Role::Pawn) return attacks(role, us, from, occupied);
    const Bitboard step = ahead(bit(from), us);
    const Bitboard second_step = p.unmoved & bit(from) ? ahead(step & ~occupied, us) : 0;
    return ((step | second_step) & ~theirs) | (pawn_attacks(bit(from), us) & theirs);
  }

  void add(Square from, Role role, Bitboard targets, Bitboard promoting) {
    sink.add(from, role, targets & ~promoting);
    sink.promote(from, role, targets & promoting);
  }

  Bitboard promotion_squares() const {
    return home_rank(~us) & ~(theirs & p.roles[Role::King]) & (mode == Mode::Star ? ~ours : everywhere);
  }

  void add_pawns(Bitboard pawns) {
    const Bitboard awkward = pawns & (pinned | home_rank(~us, 1));
    for (const Square from : squares(awkward))
      add(from, Role::Pawn, reach(Role::Pawn, from) & landings(Role::Pawn) & leash(from),
          promotion_squares());
    const Bitboard steps = ahead(pawns ^ awkward, us), open = ~theirs & landings(Role::Pawn) & allowed;
    sink.pawns(forward(us), steps & open);
    sink.pawns(2 * forward(us), ahead(steps & ahead(p.unmoved, us) & ~occupied, us) & open);
    sink.pawns(forward(us) - 1, west(steps) & theirs & allowed);
    sink.pawns(forward(us) + 1, east(steps) & theirs & allowed);
  }

  template <Role role>
  void add_pieces(Bitboard singles) {
    for (const Square from : squares(singles & p.roles[role]))
      sink.add(from, role, attacks(role, us, from, occupied) & landings(role) & leash(from));
  }

  void add_unit(Square from) {
    const Stack unit = p.at(from);
    const bool strands_pawn = unit.has(Role::Pawn) && home_rank(~us) & bit(from);
    const auto detach = [&](Role role) {
      const Bitboard reached = reach(role, from);
      const Bitboard targets = role == Role::King ? king_steps(occupied) : reached & landings(role) & allowed;
      add(from, role, targets, role == Role::Pawn ? promotion_squares() : strands_pawn ? everywhere : 0);
      return reached;
    };
    Bitboard carried = detach(unit.high);
    if (unit.low != unit.high) carried |= detach(unit.low) & (mode == Mode::Wild ? everywhere : 0);
    const bool wild_pawn = mode == Mode::Wild && unit.has(Role::Pawn);
    if (wild_pawn && p.en_passant != Square::None)
      carried &= ~(bit(p.en_passant) & pawn_attacks(bit(from), us));
    carried = from == king ? unattacked(carried & ~ours & filter.to, occupied ^ bit(king))
                           : carried & ~ours & leash(from);
    add(from, Role::Unit, carried, wild_pawn ? home_rank(~us) : 0);
  }

  void add_castling() {
    for (const Square rook : squares(checkers ? 0 : p.unmoved & home_rank(us))) {
      const Square to = king + (rook > king ? 2 : -2);
      const Bitboard path = between(king, to) | bit(to);
      if (!(between(king, rook) & occupied) && filter.to & bit(to) && unattacked(path, occupied) == path)
        sink.add(king, Role::King, bit(to));
    }
  }

  // Rare, and two squares empty at once, so each is simply tried.
  void add_en_passant() {
    for (const Square from :
         squares(pawn_attacks(bit(p.en_passant), ~us) & p.pieces(us, Role::Pawn) & filter.from))
      for (const Role role : {Role::Pawn, Role::Unit}) {
        const Move m{from, p.en_passant, role, Role::None};
        if (role == Role::Unit && !(units & bit(from) && takes_en_passant(p, mode, m))) continue;
        if (!safe || !play(p, mode, m).checkers(us)) sink.add(from, role, bit(m.to));
      }
  }

  const Position& p;
  const Filter filter;
  Sink& sink;
  const Bitboard ours = p.sides[us], theirs = p.sides[~us], occupied = ours | theirs;
  const Bitboard units = mode == Mode::Plain ? 0 : p.units;
  const Square king = p.king(us);
  Bitboard checkers = 0, pinned = 0, pinners = 0;
  Bitboard allowed = filter.to;  // for pieces other than the king
};

template <Mode mode, bool safe, class Sink>
void generate(const Position& p, Filter filter, Sink& sink) {
  if (p.side == Side::White)
    Generator<mode, safe, Sink, Side::White>(p, filter, sink).run();
  else
    Generator<mode, safe, Sink, Side::Black>(p, filter, sink).run();
}

template <Mode mode, bool safe = true>
void list(const Position& p, Filter filter, Moves& moves) {
  fastest([&p, filter, &moves] {
    Lister lister{moves};
    generate<mode, safe>(p, filter, lister);
  });
}

// The moves of `p`, or with `firsts`, the replies to each of those.
template <Mode mode>
int tally(const Position& p, const Moves* firsts) {
  return fastest([&p, firsts] {
    Counter counter;
    for (int i = 0; i < (firsts ? firsts->size() : 1); ++i)
      generate<mode, true>(firsts ? play(p, mode, (*firsts)[i]) : p, {}, counter);
    return counter.total;
  });
}

int tally(const Position& p, Mode mode, const Moves* firsts) {
  return mode == Mode::Plain  ? tally<Mode::Plain>(p, firsts)
         : mode == Mode::Star ? tally<Mode::Star>(p, firsts)
                              : tally<Mode::Wild>(p, firsts);
}

}  // namespace

void legal_moves(const Position& p, Law law, Filter filter, Moves& moves) {
  if (law.mode == Mode::Star) return list<Mode::Star>(p, filter, moves);
  if (law.mode == Mode::Wild) return list<Mode::Wild>(p, filter, moves);
  if (!law.king_capture) return list<Mode::Plain>(p, filter, moves);
  if (!several(p.roles[Role::King])) return;
  // Capturing the king wins at once, so safety never forbids it.
  const Bitboard heedless = !law.king_safety ? everywhere : p.checkers(~p.side) ? bit(p.king(~p.side)) : 0;
  if (heedless) list<Mode::Plain, false>(p, {filter.from, filter.to & heedless}, moves);
  if (~heedless) list<Mode::Plain>(p, {filter.from, filter.to & ~heedless}, moves);
}

int count_moves(const Position& p, Mode mode) { return tally(p, mode, nullptr); }

int count_two_moves(const Position& p, Mode mode) {
  Moves firsts;
  legal_moves(p, {mode}, {}, firsts);
  const int idle = mode == Mode::Plain ? drop_idle_moves(p, firsts) : 0;
  return (idle > 0 ? idle * count_moves(pass(p), mode) : 0) + tally(p, mode, &firsts);
}

bool can_take_en_passant(const Position& p, Law law) {
  if (p.en_passant == Square::None) return false;
  Moves moves;
  legal_moves(p, law, {p.roles[Role::Pawn], bit(p.en_passant)}, moves);
  for (const Move m : moves)
    if (takes_en_passant(p, law.mode, m)) return true;
  return false;
}

}  // namespace chesses::chess
