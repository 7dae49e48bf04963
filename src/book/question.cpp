#include "book/question.h"

#include <algorithm>

#include "book/chinese.h"
#include "chesses/base/text.h"

namespace chesses::book {
namespace {

struct Idiom {
  std::string_view meaning, phrases;
};

// Applied in this order.
constexpr Idiom idioms[] = {
    {"must", "have to,has to,had to,need to,needs to,got to,do i need,do you need,does it need"},
    {"keep repeat", "over and over,again and again"},
    {"promote", "queening,queen a pawn,queen my pawn,queened"},
    {"offer draw", "offer a tie,offers a tie"},
    {"agree draw", "agree to a tie,agree a tie,call it a draw,call it a tie"},
    {"launch", "take off,takes off,taking off"},
    {"twice", "more than once"},
    {"flip", "turn over,turned over"},
    {"forward", "in front"},
    {"consecutive", "in a row,one after another"},
    {"earlier check",
     "was in check,been in check,were in check,was checked,been checked,being checked,got checked"},
    {"move earlier", "moved"},
    {"flag",
     "time runs out,time ran out,time run out,time has run out,time is up,time was up,times up,out of "
     "time,time "
     "out,timed out,times out,time expires,time expired,clock runs out,clock ran out,clocks run out,clocks "
     "ran "
     "out,clock run out,timer runs out,timer ran out,no time left,have no time,has no time,clock hits "
     "zero,clock hit zero,clock reaches "
     "zero,clock hits 0,clock expires,time is over,time ends,time running out,clock shows zero,at zero"},
    {"lose flag", "lose on time,lost on time,loses on time,losing on time,loss on time"},
    {"win flag", "win on time,won on time,wins on time,winning on time"},
    {"undo",
     "take back,takes back,took back,taking back,taken back,take it back,take that back,took it back"},
    {"undo move", "take my move back,take a move back,take the move back,take his move back,move it back"},
    {"undo offer", "take my offer back,take the offer back,offer back"},
    {"release",
     "let go,lets go,letting go,let it go,hand off,finger off,fingers off,put it down,put down,put a piece "
     "down,put "
     "the piece down,hand leaves,hand left"},
    {"touch", "pick up,picks up,picked up,picking up,picked it up"},
    {"resign", "give up,gives up,gave up,giving up,throw in the towel,admit defeat"},
    {"handshake",
     "shake hands,shaking hands,shook hands,shake my hand,shook my hand,shake his hand,shake her hand,shake "
     "their hand,shake my opponents hand,hand shake"},
    {"food",
     "eat at the board,eating at the board,eat at the table,eat during a game,eat during the game,eat during "
     "my game,eating during a game,eat while playing,is eating allowed,eat while i play,eat in a "
     "tournament,eat at a "
     "tournament,eat during a tournament"},
    {"away",
     "leave the board during,leave the board on my,leave the board while,i leave the board,you leave the "
     "board,player leave the board,leaving the board,leave the table,leave my seat,get up,stand up,walk "
     "around,walk away"},
    {"late", "not show up,doesnt show up,didnt show up,not turn up,doesnt turn up,no show"},
    {"advice",
     "an engine during,a computer during,ask for help,get help,tell me what to move,tell me what to "
     "play,tell me where to move,tell me which move"},
    {"escape check", "run away,runs away"},
    {"setup", "set up,sets up,setting up,lay out,laid out,layout,set the board,set it up,set out"},
    {"scoresheet",
     "score sheet,score sheets,keep score,keeping score,scorebook,notation sheet,take notation"},
    {"end", "other side of the board,opposite side,far side,other end,the other side"},
    {"next", "side by side"},
    {"kingside", "king side,kings side"},
    {"queenside", "queen side,queens side"},
    {"become", "turn into,turns into,turned into,change into,changed into"},
    {"immediately", "right away,straight away,at once"},
    {"accident", "by mistake"},
    {"no checkmate", "checkmate is impossible,mate is impossible,impossible to checkmate,impossible to mate"},
    {"no move", "every move is illegal,all moves are illegal,all my moves are illegal"},
    {"point", "get for a"},
    {"illegal move", "not a legal move,against the rules move,move that is not allowed,move that isnt legal"},
    {"insufficient", "not enough material,not enough pieces"},
    {"stalemate", "stale mate"},
    {"checkmate", "check mate"},
    {"threefold", "three fold,3 fold"},
    {"castle partner queen", "castle with the queen,castle with my queen,castle with a queen"},
    {"capture king", "king be captured,king be taken,king get captured,king get taken"},
    {"best",
     "should i play,move should i,should i trade,should white play,should black play,how do i beat,how to "
     "beat,get better"},
    {"popular", "many people play,a chess club,join a club,next tournament"},
    {"shogi", "in go,game of go,play go"}};

// A question that holds every word of one of these has no answer in a rule book.
constexpr std::string_view other_matters =
    "shogi,checkers,draughts,backgammon,poker,janggi,makruk,othello,reversi,gomoku,monopoly,scrabble,mahjong,"
    "ludo,"
    "football,soccer,tennis,cricket,basketball,golf,bughouse,crazyhouse,antichess,atomic,"
    "sicilian,gambit,caro,najdorf,lopez,london,indian,italian,french defence,french defense,scholar,"
    "best,good,strategy,tactic,improve,trick,recommend,learn opening,study,practice,teach,"
    "fork,skewer,sacrifice,stop blunder,white better black,develop,quickly,fastest,faster,"
    "champion,championship,grandmaster,magnus,carlsen,kasparov,bobby,hikaru,invent,inventor,history,origin,"
    "oldest,"
    "famous,popular,sport,olympic,elo,rating,prize,fee,cost,price,buy,sell,cheap,wood,weather,"
    "install,download,app,website,account,password,stockfish,engine,theme,font,sound,volume,save game,email,"
    "change colour board,change colour screen,board bigger,piece bigger,dark "
    "mode,difficulty,keyboard,mouse,language,phone clock";

Words restated(const Words& words) {
  std::string text = ' ' + join(words, " ") + ' ';
  for (const Idiom& idiom : idioms)
    for (const std::string_view phrase : split(idiom.phrases, ",")) {
      const std::string spaced = cat(' ', phrase, ' ');
      for (size_t at = 0; (at = text.find(spaced, at)) != text.npos; at += idiom.meaning.size())
        text.replace(at + 1, phrase.size(), idiom.meaning);
    }
  return words_in(text);
}

// "5+3" is a time control, whatever its numbers.
std::string with_time_controls_named(std::string text) {
  const size_t plus = text.find_first_of("+|");
  const bool between_digits =
      plus != text.npos && plus > 0 && is_digit(text[plus - 1]) && is_digit(text[plus + 1]);
  const size_t start = text.find_last_not_of("0123456789", plus - 1);
  const bool is_a_move = start != text.npos && is_letter(text[start]);  // as in H8+7
  return between_digits && !is_a_move ? text + " time control" : text;
}

bool has_any(const Words& words, std::string_view list) {
  return std::ranges::any_of(words, [list](const std::string& word) { return is_listed(word, list); });
}

// As in "can a pawn ...", or "I touched it so do I ...".
bool asks_yes_or_no(const Words& clause) {
  constexpr std::string_view verbs =
      "can could may must do does did is are am was will would should has have";
  constexpr std::string_view subjects = "i he she we you they it that this there my his";
  for (size_t i = 0; i + 1 < clause.size(); ++i) {
    const bool subject_follows = is_listed(clause[i + 1], subjects);
    if (is_listed(clause[i], "what whats how why who which where")) return false;
    if (clause[i] == "when" && is_listed(clause[i + 1], verbs)) return false;
    if (is_listed(clause[i], verbs) && (i == 0 || subject_follows)) return true;
  }
  return false;
}

// Removes a game's name from the words. The longest name wins, and chess itself comes last, since other
// games are compared with it.
const Variant* take_game(Words& words) {
  // These name a game only with "chess" after them, or with nothing else said.
  constexpr std::string_view everyday = "flying standard normal classical orthodox freestyle flip";
  for (const bool plain_chess : {false, true})
    for (size_t length = 4; length > 0; --length)
      for (size_t start = 0; start + length <= words.size(); ++start) {
        const auto first = words.begin() + start, last = first + length;
        const std::string name = join({first, last}, "");
        const auto has_name = [&](const Variant* game) {
          return game->name == name || is_listed(name, game->aliases);
        };
        const auto game = std::ranges::find_if(variants(), has_name);
        if (game == variants().end() || (game == variants().begin()) != plain_chess) continue;
        if (words.size() > 1 && is_listed(name, everyday)) continue;
        words.erase(first, last);
        return *game;
      }
  return nullptr;
}

bool is_beyond_rules(const Words& words) {
  const Terms asked = terms_of(words, Vocabulary::Chess);
  const auto is_asked = [&](const std::string& term) { return std::ranges::count(asked, term) > 0; };
  return std::ranges::any_of(split(other_matters, ","), [&](std::string_view matter) {
    return std::ranges::all_of(terms_of(words_in(matter), Vocabulary::Chess), is_asked);
  });
}

bool names_foreign_piece(const Words& words) {
  constexpr std::string_view foreign =
      "general generals advisor advisors adviser elephant elephants horse horses chariot chariots cannon "
      "cannons "
      "soldier soldiers plane planes hangar river palace";
  return has_any(words, foreign) && !has_any(words, "castle castling passant queen king promote");
}

bool names_chessman(const Words& words) {
  const Terms chessmen =
      terms_of(words_in("king queen rook bishop knight pawn piece castle"), Vocabulary::Chess);
  const Terms asked = terms_of(words, Vocabulary::Chess);
  return std::ranges::find_first_of(asked, chessmen) != asked.end();
}

}  // namespace

Question::Question(std::string_view text) {
  const std::string english = with_time_controls_named(glossed(fold(text)));
  const Words written = words_in(english);
  words = restated(written);
  without_game = words;
  game = take_game(without_game);
  wants_yes_or_no = has_any(written, "whether");
  for (const std::string_view clause : split(english, ",.;:?!"))
    wants_yes_or_no |= asks_yes_or_no(words_in(clause));
  if (has_any(written, "or")) wants_yes_or_no = false;
  passive = has_any(written, "by") && has_any(written, "taken captured eaten capture");
  beyond_rules = is_beyond_rules(without_game);
  foreign = names_foreign_piece(without_game);
  about_pieces = names_chessman(without_game);
}

}  // namespace chesses::book
