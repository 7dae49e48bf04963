// The terms by which the games on the chessboard are judged. They overlap, so one alone says little.
#pragma once

#include "players/evaluation/weight.h"

namespace chesses::players::chess {

// The places in the arrays below that list unlike things.
enum BadBishopTerm { PawnOnItsColour, BlockedOnItsColour };
enum NearTheirKingTerm { OurPawns, TheirPawns };
enum RoadTerm { StopIsEmpty, StopIsSafe, RoadIsClear, StopIsGuarded };
enum RookBehindTerm { OurRook, TheirRook };
enum ThreatTerm {
  PawnOnOfficer,
  MinorOnMinor,
  MinorOnRook,
  LesserOnQueen,
  HangingOfficer,
  HangingPawn,
  PawnPushOnOfficer,
  OnLoosePawn,
  RookOnLooseOfficer,
  KingOnLoosePiece
};
enum SpaceTerm { Dominated, Contested };
enum WingTerm { Attacked, DefendedTwice };
enum OutpostTerm { OnIt, AMoveAway };

struct Weights {
  // Worth, in hundredths of a pawn. Arrays of four run from knight to queen.
  Weight pawn;
  Weight piece[4];
  Weight with_pawns[4];
  Weight pair[4];
  Weight from_home[4];
  // By piece from pawn to king, by rank from its own side, and by distance from the nearer edge.
  Weight place[6][8][4];
  // By the squares that a piece can use; for a queen, by half of them.
  Weight mobility[4][15];
  // Bishop, rook and queen, through one piece: at the queen, and at the king.
  Weight x_ray[3][2];
  // Knight and bishop.
  Weight outpost[2][2];
  Weight behind_pawn[2];
  Weight bad_bishop[2];
  // Open, and half open.
  Weight open_file[2];
  Weight isolated;
  Weight doubled;
  Weight backward;
  Weight exposed;
  Weight blocked;
  // Beside a pawn or defended by one; opposed or not; by rank.
  Weight linked[2][2][8];
  // Passed pawns: by rank, and by the distance of each king.
  Weight passed[8];
  Weight escort[6];
  Weight pursuit[6];
  Weight road[4];
  Weight rook_behind[2];
  Weight passer_from_edge;
  Weight unstoppable;
  // By the gap from the enemy king, 5 for no pawn: its own pawns by file, and ours free or blocked.
  Weight shield[4][6];
  Weight storm[2][6];
  Weight near_their_king[2];
  // Waiting, then to move.
  Weight threat[2][10];
  Weight harrying;
  Weight space[2];
  Weight castling;
  Weight tempo;

  // The attack on the enemy king.
  Weight present[4];
  Weight from_prey[4];
  Weight besieger[4];
  Weight on_ring[4];
  Weight safe_check[4];
  Weight any_check[4];
  // Beside the king's file and on it, by the gap to its pawn.
  Weight breach[2][6];
  Weight wing[2];
  Weight weak_squares;
  Weight flights;
  Weight guards;

  // Winning chances, in 128ths above the usual.
  Weight pawns_left[9];
  // With at most one pawn or more; from a minor piece behind to a rook ahead.
  Weight edge[2][4];
  // With other pieces, and alone.
  Weight opposite_bishops[2];
  Weight both_wings;
  Weight rammed;
  Weight passer;
  Weight only_pawns;
  Weight only_rooks;
};

// Wild Mode. A piece's place in an array runs from pawn to king.
enum LandingTerm { SafeLanding, ContestedLanding };
struct WildWeights {
  Weights board;
  // By a member, and the next in the order QRBNPK. The board's terms count twins as one piece.
  Weight unit[6][6];
  // A pawn in a unit: by its rank, and by how many other pawns are in one.
  Weight passenger[8];
  Weight fleet[3];
  // Waiting, then to move; by the partner that could carry a pawn to the last rank; by how it would land.
  Weight delivery[2][6][2];
  // A piece that could attach to a pawn or to its king, and one that could land safely on the last rank.
  Weight boarding[6];
  Weight rescue[6];
  Weight runway[6];
  // Waiting, then to move; on a loose unit, then a defended one; by the cheapest attacker.
  Weight on_unit[2][2][6];
  // By half the safe squares to which a king could be carried: as worth, and against the attack on it.
  Weight getaway[6];
  Weight their_getaway[6];
};

// Dice Chess. The first index is waiting, then to move.
struct DiceWeights {
  Weights board;
  // By how many faces of the die allow it.
  Weight takes_king[2][4];
  Weight gives_check[2][5];
  Weight gives_safe_check[2][5];
  Weight answers_check[5];
  // A share of what the next roll is expected to capture.
  Weight booty[2];
  // By piece from pawn to king, one that could give check, and a face that would allow no move.
  Weight checker[6];
  Weight idle_face[6];
};

struct MultiDiceWeights {
  Weight piece[5];
  Weight kinds[6];
  // Shares of what the next go is expected to bring: the mover's; the other's, between goes and within one.
  Weight booty;
  Weight their_booty[2];
  Weight their_kill[2];
};

struct DuelWeights {
  Weight piece[5];
  // Waiting, then to move: by the piece that could duel with the king.
  Weight on_king[2][6];
  Weight tempo;
  // A share of what chess makes of the position.
  Weight as_chess;
};

struct TumbleWeights {
  // From pawn to man. A king counts only where it is a die.
  Weight face[7];
  Weight spare_king;
  Weight freedom;
  Weight nearness;
  Weight grip;
  Weight king_room;
  Weight in_check;
  Weight wins_at_once;
  // Waiting, then to move; out of check, then with the mover in it: a share of the best exchange.
  Weight exchange[2][2];
};

extern const WildWeights wild_weights;
extern const DiceWeights dice_weights;
extern const MultiDiceWeights multidice_weights;
extern const DuelWeights duel_weights;
extern const TumbleWeights tumble_weights;

}  // namespace chesses::players::chess
