#include "chesses/rules/chess/dice.h"

namespace chesses::chess {
namespace {

constexpr std::string_view castling = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

// How the pieces move, which all four games share.
std::span<const Topic> pieces() {
  static constexpr Topic all[] = {
      {"pieces", "King, queen, rook, bishop and knight",
       "The king (K) steps one square any way. The rook (R) slides along ranks and files, the bishop (B) "
       "along diagonals, and the queen (Q) along both. The knight (N) jumps two squares one way and one "
       "sideways, over anything. A piece captures by moving onto an enemy.",
       "Nf3"},
      {"chess.double-step", "The pawn and its double step",
       "A pawn (P) steps straight ahead onto an empty square. On its first move only, it may go two squares.",
       "e3 e6 e5"},
      {"chess.pawn-capture", "How a pawn captures",
       "A pawn captures one square diagonally ahead, and goes that way only to capture.", "e2d3"},
      {"chess.en-passant", "En passant",
       "A pawn that has just made a double step may be captured by a pawn beside it, as if it had gone one "
       "square. The chance lasts for that one turn.",
       "e4 d6 e5 a6 a3 d5 exd6"},
      {"chess.promotion", "Promotion",
       "A pawn that reaches the last rank must become a queen, rook, bishop or knight, whatever has been "
       "captured.",
       "a8", "8/P7/8/8/8/7k/8/4K3 w - - 0 1"},
      {"chess.castling-rights", "Castling",
       "The king goes two squares towards a rook, and the rook lands on the square that the king passed. "
       "Neither may have moved before.",
       "Rh2 Rh7 Rh1 Rh8 O-O", castling},
      {"chess.castling-blocked", "Castling needs room",
       "Every square between the king and that rook must be empty.", "O-O"},
      {"chess.castling-attacked", "Castling and check",
       "The king may not castle out of check, through an attacked square, or into check.", "O-O",
       "4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1"}};
  return all;
}

constexpr Topic checkmate{"checkmate", "Check and checkmate",
                          "A king that is attacked is in check. No move may leave your own king in check. If "
                          "it is in check and no move can save it, that is checkmate, and you lose.",
                          "f3 e5 g4 Qh4"};
constexpr Topic stalemate{"stalemate", "Stalemate",
                          "If you are not in check and have no legal move, the game is drawn.", "Qf7",
                          "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"};
constexpr Topic repetition{"repetition", "Repetition",
                           "The player to move may claim a draw when a position comes for the third time. "
                           "The fifth time, the game is drawn at once.",
                           "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"};
constexpr std::string_view long_quiet = "7k/8/6K1/8/8/8/8/R7 w - - 149 99",
                           last_pawn = "7k/8/8/8/8/8/1p6/NK6 w - - 0 1";

std::span<const Topic> standard() {
  static constexpr Topic all[] = {
      {"goal", "The game",
       "White and Black take turns, White first. Win by checkmating the other king. These are the FIDE Laws, "
       "articles 1 to 5 and 9.",
       "e4 e5"},
      checkmate,
      stalemate,
      repetition,
      {"move-limit", "The move limit",
       "After 50 moves by each side with no capture or pawn move, the player to move may claim a draw. After "
       "75, the game is drawn at once.",
       "Ra2", long_quiet},
      {"dead-material", "Dead material",
       "The game is drawn with bare kings, with one knight or bishop beside them, or with only bishops that "
       "all stand on one colour.",
       "Kxb2", last_pawn},
      {"notation", "Writing turns",
       "SAN gives the piece's letter (none for a pawn) and its target: e4, Nf3, exd5, e8=Q, O-O. Coordinates "
       "give both squares: g1f3, e7e8q. A position is FEN.",
       "e4 g8f6"}};
  return all;
}

constexpr Topic full{"star.full", "Two to a square",
                     "A square never holds more than two pieces. So a unit cannot land on a friend, and "
                     "nothing can land on a friendly unit.",
                     "N@d2 a6 Q@d2"};
constexpr Topic detach{"detach", "Detaching",
                       "Either member of a unit may leave alone, in its own way of moving. It may capture as "
                       "it goes, or attach to another single friend.",
                       "R@a2 a6 Ra5"};
constexpr Topic units{"units", "Capturing and check with units",
                      "Capturing a unit takes both pieces. A unit attacks whatever either member attacks. A "
                      "carried king may cross attacked squares, but not stop on one. Attaching counts as a "
                      "move for both pieces, so it costs a pawn its double step, and a king or rook its "
                      "castling. A double step that attaches cannot be taken en passant.",
                      "R@a2 R@a7 RPxa7"};
constexpr Topic unit_limit{
    "move-limit", "The move limit",
    "After 50 moves by each side with no capture or promotion, the player to move may claim a draw. After "
    "75, the game is drawn at once. Pawn moves do not restart the count, since pawns can be carried back.",
    "Ra2", long_quiet};
constexpr Topic unit_material{"dead-material", "Dead material",
                              "The game is drawn with bare kings, or with one knight or bishop beside them.",
                              "Kxb2", last_pawn};
constexpr Topic unit_notation{
    "notation", "Writing turns",
    "R@a2 attaches, RPa5 moves a whole unit, and Ra5 moves the rook alone. In coordinates, a2a5 moves the "
    "unit and Ra2a5 the rook. A position is FEN, with a unit in brackets, as in (RP), and P~ for a pawn on "
    "its second rank that has lost the double step.",
    "R@a2 a6 RPa5"};

std::span<const Topic> star() {
  static constexpr Topic all[] = {
      {"attach", "The game: attaching",
       "This is chess in which a single piece may move onto a single friend. The two then share the square "
       "as a unit. A pawn attaches by going straight ahead, never diagonally.",
       "R@a2"},
      {"star.same-rank", "Ranks",
       "From the top: queen, rook, then bishop and knight together, pawn, king. Two pieces of equal rank "
       "cannot attach.",
       "Nc3 a6 Nb5 a5 e3 a4 B@b5"},
      full,
      {"star.carrier", "Carrying",
       "A unit moves and captures as its higher piece does. The king is always the one carried.",
       "N@d2 a6 d2d3"},
      detach,
      units,
      {"star.king-in-check", "A king in check",
       "A king in check may detach or be carried away, but may not attach.", "K@d1",
       "4r2k/8/8/8/8/8/8/3QK3 w - - 0 1"},
      {"star.attached-pawn", "Promotion in a unit",
       "An attached pawn does not promote. When its partner leaves it alone on the last rank, it promotes in "
       "that same turn.",
       "RPa8=Q", "8/(RP)7/7k/8/8/8/8/4K3 w - - 0 1"},
      checkmate,
      stalemate,
      repetition,
      unit_limit,
      unit_material,
      unit_notation};
  return all;
}

std::span<const Topic> wild() {
  static constexpr Topic all[] = {
      {"attach", "The game: attaching",
       "This is chess in which any single piece may move onto any single friend, even a king that is in "
       "check. The two then share the square as a unit. A pawn attaches by going straight ahead, never "
       "diagonally.",
       "R@b1"},
      full,
      {"carry", "Carrying",
       "A unit may move and capture as either of its members does. If its pawn could make that move as an en "
       "passant capture, the move is that capture.",
       "R@b1 a6 RNc3"},
      detach,
      units,
      {"unit-promotion", "Promotion in a unit",
       "A pawn promotes as it reaches the last rank, attached or not. Two pawns in one unit become the same "
       "piece.",
       "PPe8=R", "k7/4(PP)3/8/8/8/8/8/4K3 w - - 0 1"},
      {"checkmate", checkmate.title, checkmate.text, "Ra8", "7k/8/6K1/8/8/8/8/R7 w - - 0 1"},
      stalemate,
      repetition,
      unit_limit,
      unit_material,
      unit_notation};
  return all;
}

std::span<const Topic> dice() {
  static constexpr Topic all[] = {
      {"dice.not-rolled", "The game: the roll",
       "This is chess with two dice: 1 is a pawn, 2 a knight, 3 a bishop, 4 a rook, 5 a queen and 6 a king. "
       "Roll, then move one piece of either kind. Doubles allow any piece. Castling needs a king, a rook or "
       "doubles.",
       "BQ:e4"},
      {"dice.must-move", "Lost turns",
       "If the roll has a legal move, you must make one. If it has none, you lose the turn, and with it any "
       "chance to capture en passant.",
       "PN:--"},
      {"check", "Check",
       "In check, only moves that end the check are legal. If the roll has none, you lose the turn and stay "
       "in check.",
       "PN:--", "4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1"},
      {"king-captured", "Capturing the king",
       "A king left in check may be captured, if the roll allows that piece. This wins at once, so even a "
       "pinned piece may do it, and a pawn that does it does not promote.",
       "RK:Rxe1", "4r1k1/8/8/8/8/8/P7/4K3 b - - 0 1"},
      {"checkmate", "Checkmate", "You lose if you are in check and no roll at all could save you.",
       "PP:f3 PP:e5 PP:g4 QK:Qh4"},
      {"stalemate", "Stalemate",
       "If you are not in check and no roll at all could give you a move, the game is drawn.", "QK:Qf7",
       stalemate.position},
      {"move-limit", "The move limit",
       "After 50 moves by each side with no capture or pawn move, a draw may be claimed, and after 75 the "
       "game is drawn. Lost turns do not count. Repetition is no draw here.",
       "RK:Ra2", long_quiet},
      {"dead-material", "Dead material", "Any piece may catch a king, so only bare kings are a draw.",
       "RK:Kxb2", "7k/8/8/8/8/8/1p6/1K6 w - - 0 1"},
      {"dice.no-roll", "Writing turns: the notation",
       "A turn is the roll, a colon and a chess move: PN:e4, or 12:e4. A lost turn is RQ:-- or RQ:pass. A "
       "position is FEN.",
       "e4"}};
  return all;
}

constexpr HouseRule dice_house[] = {
    {"dice", "2 1", "how many dice are rolled; one die has no doubles"},
    {"no-move", "pass reroll any",
     "a roll with no move: loses the turn, is rolled again, or counts as doubles"},
    {"check", "on free optional off",
     "free: any piece may answer a check; optional: a roll with no answer may ignore it, short of checkmate; "
     "off: only capturing the king wins"},
    {"roll-ahead", "off on", "whether each roll is thrown and shown a turn early"}};

}  // namespace

template <>
constexpr Variant Standard::about{.name = "chess",
                                  .title = "Chess",
                                  .aliases = "standard normal classical orthodox fromposition",
                                  .summary = "the standard game",
                                  .seats = "White Black",
                                  .picture = "chequered",
                                  .board = BoardKind::Chequered,
                                  .notations = "coord san",
                                  .book = {standard, pieces},
                                  .uci = "chess"};
constexpr Variant DiceChess::about{.name = "dice",
                                   .title = "Dice Chess",
                                   .aliases = "dicechess",
                                   .summary = "two dice say which pieces may move",
                                   .seats = "White Black",
                                   .picture = "chequered",
                                   .board = BoardKind::Chequered,
                                   .notations = "coord san",
                                   .house = dice_house,
                                   .book = {chess::dice, pieces}};
template <>
constexpr Variant Star::about{.name = "star",
                              .title = "Chess*",
                              .aliases = "chess* chessstar",
                              .summary = "friendly pieces attach and travel together",
                              .seats = "White Black",
                              .picture = "chequered",
                              .board = BoardKind::Chequered,
                              .notations = "coord san",
                              .book = {star, pieces}};
template <>
constexpr Variant Wild::about{.name = "wild",
                              .title = "Chess* Wild Mode",
                              .aliases = "wildmode chess*wild chess*wildmode starwild",
                              .summary = "any two attach, and either carries",
                              .seats = "White Black",
                              .picture = "chequered",
                              .board = BoardKind::Chequered,
                              .notations = "coord san",
                              .book = {wild, pieces}};

}  // namespace chesses::chess
