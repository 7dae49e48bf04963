// What two people argue about at a real board. The program itself never needs these rules.
#include "book/chapters.h"

namespace chesses::book::chapters {

Chapter chess_at_a_board() {
  static constexpr Topic all[] = {
      {"setup", "Setting up",
       "Each player has a light square in the right-hand corner. Rooks stand in the corners, then come "
       "knights and bishops, with the queen on her own colour, the king beside her, and the pawns in front. "
       "White moves first (FIDE 1.2, 2). If pieces turn out to have been set up wrongly, the game starts "
       "again; if only the board was the wrong way round, the position is moved to a board that lies right, "
       "and play goes on (7.2). Swapped colours stand once each side has made ten moves (7.3).",
       "setup, setup board, setup piece, setup wrong, arrange, orientation, start position, initial "
       "position, queen start, king start, rook start, knight start, bishop start, pawn start, piece start, "
       "queen colour, king colour, queen square, queen stand, queen put, queen left, queen right, corner "
       "square, corner colour, corner white, corner black, white square right, light square, dark square, "
       "board wrong, board round, board face, board rotate, board direction, board sideways, board back, "
       "swap king queen, king queen wrong, wrong square start, wrong colour, swap colour, white first, black "
       "first, white start, black start, colour first, colour start, move first, many piece, many square, "
       "many pawn, a1, h1, swap knight bishop, piece wrong start, board put, king left right"},
      {"touch-move", "Touch and move",
       "If it is your turn and you touch a piece on purpose, you must move it if it is yours, or capture it "
       "if it is not, provided that the rules let you (FIDE 4.3, 4.5). To straighten a piece, say \"I "
       "adjust\" or \"j'adoube\" first, on your own turn (4.2). A piece that you let go on a legal square "
       "stays there (4.7). Use one hand (4.1), and to castle, move the king first (4.4). Object before you "
       "touch a piece yourself (4.8). Online, a move counts only when it is dropped or confirmed.",
       "touch, touch piece, touch move, touch enemy, touch king, touch rook, touch pawn, touch queen, touch "
       "knight, touch bishop, touch castle, touch illegal, touch no move, touch capture, touch check, "
       "adjust, release, release move, release square, undo, undo move, change mind, change move, middle "
       "piece square, hand queen, hand king, hand rook, hand pawn, finger piece, hand piece, hold piece, two "
       "hand, hand castle, one hand, hand move, knock piece, accident, castle order, castle first"},
      {"illegal-move", "Illegal moves",
       "An illegal move is taken back, however late in the game it is noticed, and the touched piece must "
       "move if it can. It is complete once the clock is pressed: the opponent then gets two more minutes, "
       "or one in rapid, and a second such move loses, unless the opponent could never mate (FIDE 7.5, "
       "appendix A). Moving with two hands, or pressing without moving, counts alike, and a pawn left on the "
       "last rank becomes a queen. A king is never taken. In rapid and blitz with no arbiter at the board, "
       "claim before you move, or the move stands. Online, an illegal move is simply refused.",
       "illegal, illegal move, illegal castle, illegal two, illegal lose, illegal blitz, illegal rapid, "
       "illegal clock, illegal notice, illegal undo, illegal minute, illegal time, illegal checkmate, "
       "illegal check, penalty, left king check, left check, notice check, notice king check, two king "
       "check, forgot promote, forgot replace pawn, pawn press clock, pawn left last rank, no replace pawn, "
       "unpromoted, press clock without move, pin press clock, check press clock, knight move like bishop, "
       "promote no queen, promote no put, pawn last rank press clock, wrong move, move wrong way, move "
       "twice, two move rank, move out turn"},
      {"clock", "The clock",
       "Make your move, then press the clock with the same hand (FIDE 6.2). An increment adds seconds for "
       "every move; with a delay, your time starts to run only after those seconds (6.3). So 3+2 means three "
       "minutes each, and two seconds a move. Counting 60 increments, a game is blitz up to 10 minutes, "
       "rapid under 60 (appendices A and B), and otherwise standard. White's clock is started first (6.6), "
       "and you may pause to call the arbiter (6.11). Online, the clock presses itself, and sites have their "
       "own limits for bullet, blitz and rapid.",
       "increment, delay, bronstein, fischer time, fischer clock, blitz, rapid, bullet, time control, time "
       "limit, blitz minute, rapid minute, long game, classical time, classical game, standard time, press, "
       "press clock, clock hand, press hand, clock hand move, forgot press, forgot clock, pause clock, stop "
       "clock, start clock, clock first, clock sideways, clock put, long think, time think, much time, long "
       "move, time per move, add time, add second, extra second, timecontrol, minute"},
      {"flag-fall", "Running out of time",
       "You lose when your time runs out, but it is a draw if no series of legal moves could let the "
       "opponent mate you (FIDE 6.9): with a bare king, say, or behind locked pawns. A lone knight or bishop "
       "wins if your own pieces could hem your king in. Mate or stalemate on the board ends the game at "
       "once, so a flag that is seen afterwards does not matter (5.1.1, 6.8). Some sites look only at the "
       "material, and draw against a lone knight or bishop.",
       "flag, flag fall, flag clock, flag king, flag only king, flag only knight, flag only bishop, flag "
       "only pawn, flag king knight, flag king bishop, flag only king knight, flag only king bishop, flag "
       "only king left, flag insufficient, flag insufficient material, flag draw, flag win, flag lose, flag "
       "checkmate, flag stalemate, flag two, flag claim, flag blitz, flag lock pawn, flag no checkmate, "
       "checkmate press clock"},
      {"draw-offer", "Offering a draw",
       "Make your move, offer the draw, and then press the clock. The offer cannot be withdrawn or carry a "
       "condition. It stands until the opponent accepts, says no, or touches a piece to move. Both players "
       "mark it (=) on the scoresheet (FIDE 9.1, 8.1). A draw can be agreed only once both have moved "
       "(5.2.3), and an event may forbid early offers. Repeated offers count as annoying the opponent "
       "(11.5). Online, it is a button, and a move declines it.",
       "offer, offer draw, ask draw, agree, agree draw, accept draw, decline draw, undo draw, undo offer, "
       "undo offer draw, offer draw move, offer draw clock, offer draw press clock, offer draw write, offer "
       "draw scoresheet, offer draw touch, offer draw turn, offer draw repeat, offer draw first move, agree "
       "draw first move, mutual, want draw, offer draw change mind, offer draw long, offer draw many time"},
      {"resignation", "Resigning",
       "Say that you resign, at any time, and the game is over at once. You lose, unless no series of legal "
       "moves could let the opponent mate you: then it is a draw (FIDE 5.1.2). Laying the king down is a "
       "custom, and neither that nor a handshake is the resignation itself. Most sites count every "
       "resignation as a loss.",
       "resign, resign only king, resign undo, resign turn, resign change mind, resign draw, resign "
       "checkmate, tip king, knock king, lay king, handshake resign, quit, end game early, resign "
       "insufficient"},
      {"scoresheet", "Keeping a scoresheet",
       "In a standard game, each player writes down both sides' moves as they are played, in algebraic "
       "notation. You may not write a move before you make it, except to claim a draw, and you may add only "
       "times, draw offers and the like (FIDE 8.1). With under five minutes left you may stop, unless each "
       "move adds 30 seconds or more, and must catch up afterwards (8.4, 8.5). Both sign the result (8.7). "
       "Rapid and blitz need no scoresheet (appendix A), and online the site keeps it.",
       "scoresheet, must write, must write move, write down, write down move, write move earlier, write move "
       "first, write advance, stop write, write minute, write time, write blitz, write rapid, write "
       "tournament, must notation, write enemy move, forgot write, write wrong, write note, note, capture "
       "note, write game, sign, must write game, write time trouble, stop write move, write five minute, "
       "write move play, write move blitz, write move rapid, write move time, keep notation, notation "
       "tournament, descriptive"},
      {"scoring", "Points, and what the pieces are worth",
       "A win scores 1 point, a draw half a point each, and a loss 0, unless the event says otherwise (FIDE "
       "10). Captured pieces score nothing. As advice and no rule, a pawn is worth 1, a knight or bishop 3, "
       "a rook 5 and a queen 9. The king has no price. Some online arenas give 2 for a win and 1 for a draw.",
       "point, score, score game, worth, point win, point draw, point lose, point stalemate, many point, "
       "half point, score draw, score win, worth draw, worth win, worth piece, point piece, worth king, "
       "worth queen, worth rook, worth bishop, worth knight, worth pawn, point king, point queen, point "
       "rook, point bishop, point knight, point pawn, point capture, result mean, stronger piece, worth "
       "bishop knight, stronger bishop knight, stronger rook bishop, stronger rook knight, many pawn worth"}};
  return all;
}

// From the Chinese Xiangqi Association's rules for competition.
Chapter xiangqi_at_a_board() {
  static constexpr Topic all[] = {
      {"setup", "Setting up",
       "From each corner inwards stand a chariot, a horse, an elephant and an advisor, with the general in "
       "the middle. The cannons stand two points ahead of the horses, and the five soldiers on every other "
       "point of the fourth rank. Red moves first.",
       "setup, setup board, setup piece, arrange, start position, initial position, piece start, cannon "
       "start, soldier start, general start, many piece, many soldier"},
      {"touch-move", "Touch and move",
       "By the Chinese association's rules, you must move a piece of yours that you touch, and capture an "
       "enemy that you touch, if the rules let you. A legal move is final once your hand leaves the piece. "
       "To straighten a piece, say so first, on your own turn. Online, a move counts only when it is "
       "dropped.",
       "touch, touch piece, touch move, touch enemy, touch capture, adjust, release, undo, undo move, change "
       "mind, change move"},
      {"illegal-move", "Illegal moves",
       "By the Chinese association's rules, play goes back to the move that was wrong. Fouls are counted, "
       "and repeated ones lose the game; the event says how many. Online, an illegal move is simply refused.",
       "illegal, illegal move, penalty, wrong move"},
      {"clock", "The clock",
       "Each event sets its own time: a total for the game, often with an increment, which adds seconds for "
       "every move.",
       "increment, delay, blitz, rapid, time control, time limit, press clock, long think"},
      {"flag-fall", "Running out of time",
       "You lose when your time runs out. Here it is a draw if the opponent has no chariot, horse, cannon or "
       "soldier, and so could never win.",
       "flag, flag fall, flag clock, flag draw, flag lose, flag only general"},
      {"scoresheet", "Keeping a scoresheet",
       "By the Chinese association's rules, both players write down every move, and sign the record at the "
       "end. Online, the site keeps it.",
       "scoresheet, must write, must write move, write down, write down move"},
      {"scoring", "What the pieces are worth",
       "As advice and no rule, a chariot is worth 9, a cannon or a horse 4 to 4.5, an advisor or an elephant "
       "2, and a soldier 1, or 2 once over the river. Captures score nothing: only the result counts.",
       "worth, score, worth piece, worth chariot, worth cannon, worth horse, worth soldier, worth elephant, "
       "worth advisor, stronger piece, stronger cannon horse"}};
  return all;
}

}  // namespace chesses::book::chapters
