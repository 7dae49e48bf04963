#include "book/terms.h"

#include <unordered_set>

#include "chesses/base/list.h"
#include "chesses/base/text.h"

namespace chesses::book {
namespace {

constexpr std::string_view filler =
    "a an the is are was were be been being am do does did doing done can could may might shall should will "
    "would i im ive id me my mine myself we us our you your it its he hes she his him her they them their "
    "this "
    "that thats these those there theres here of to in on at by for from with as and or but if so then than "
    "when "
    "what whats which who whos whom whose why how where whether about any some ever also still please tell "
    "explain happen happens happened allowed allow able possible ok okay legal legally permitted rule rules "
    "work "
    "works s t has had have having get gets got getting let lets while onto someone somebody something thing "
    "really actually exactly true make makes made making en now always even supposed during such very up off";

constexpr std::string_view chatter =
    "say said friend brother sister dad mum mom son daughter kid coach guy yesterday today think thought "
    "know "
    "sure wonder question mean meaning define definition correct proper properly official fide law "
    "tournament "
    "club game match play player chess online real over board count consider call try want need like way "
    "case "
    "situation time go piece enemy turn use after because since though although yet until under well normal "
    "simple weird strange special odd funny little bit lot anything anyone anybody everything everyone else "
    "either each "
    "ages long ago later soon just already almost nearly completely totally simply basically quite too "
    "rather "
    "decide decision determine depend apply matter result rest instance example moment suddenly finally "
    "casual friendly school home team event round beginner new old child children boy girl lady man "
    "look see saw seem find found hear heard read remember understand ask answer believe disagree "
    "give gave given keep kept leave left come came bring show start begin finish stay remain become "
    "fair valid acceptable fine wrong mistake problem issue reason purpose difference between without "
    "much less far usual insist argue told claim end kind one put right all around anyway instead realise "
    "realize arbiter";

constexpr std::string_view everyday =
    "next other house win lose time move play game piece first start begin colour board square point king "
    "queen pawn rook knight "
    "bishop general advisor elephant horse chariot cannon soldier plane man write record letter end long "
    "many "
    "much aim object team partner tie option setting custom variation different difference compare versus "
    "pass "
    "skip white black red side sideways order player two three six one back forward change set put stand "
    "left "
    "right wrong face roll die number same turn minute hand score worth sign quit offer agree press "
    "rapid bullet four white stronger crown arrange accident penalty line across safe even stay home random "
    "new all only "
    "no must continue chance odds big far together think way round take capture size leg eye mount cheat "
    "stuck toilet";

// The first word of each row is the book's own.
using Rows = std::span<const std::string_view>;
constexpr std::string_view everywhere[] = {
    "capture take taken took eat eaten ate kill chi recapture",
    "move go goes went walk travel push",
    "enemy opponent rival opposing",
    "draw drawn drew",
    "must forced compulsory mandatory obliged obligatory obligated required necessary",
    "two 2 both",
    "three 3 third thrice",
    "five 5",
    "six 6",
    "fifty 50",
    "sixty 60",
    "colour color",
    "back backward backwards retreat behind",
    "forward ahead",
    "sideways side horizontal horizontally sideway laterally",
    "diagonal diagonally",
    "jump leap hop",
    "square space spot tile cell",
    "rank row",
    "file column",
    "roll throw thrown threw",
    "die dice",
    ("no none nothing nowhere neither not isnt dont doesnt didnt hasnt havent wasnt arent wont cannot cant "
     "couldnt unable never nobody"),
    "protect defend guarded supported",
    "attack threaten threat threatened",
    "pass past",
    "player people person",
    "only just bare lone",
    "friend own",
    "win won winner victory",
    "lose lost loss",
    "promote promotion",
    "repeat repetition repeatedly forever endlessly continually",
    "versus vs against",
    "middle centre center",
    "write written wrote record notate",
    "next adjacent beside neighbouring",
    "earlier already before previously previous prior beforehand",
    "immediately instantly",
    "automatic automatically",
    "checkmate mate mated mating",
    "say announce declare shout said",
    "touch grab grabbed brush lift",
    "adjust jadoube adoube straighten recentre recenter",
    "undo retract withdraw takeback cancel rescind revoke",
    "accident accidental accidentally unintentionally mistakenly",
    "illegal invalid unlawful impossible foul",
    "penalty penalise penalize punish punishment",
    "notice realise realize discover spotted unnoticed miss overlook",
    "forgot forget forgotten",

    "wrong wrongly incorrect incorrectly",
    "swap switch reversed",
    "clock timer",
    "press hit punch tap slap",
    "flag timeout",
    "fall fell fallen drop",
    "offer propose proposal suggest request",
    "agree agreement",
    "decline refuse reject",
    "resign resignation surrender concede forfeit unresign",
    "worth value valuable",
    "stronger strongest powerful better",
    "lock blockaded jammed gridlock deadlock interlocked",
    "phone mobile cellphone smartphone smartwatch headphones earbuds device",
    "toilet bathroom restroom loo",
    "food snack sandwich drink coffee water chocolate gum",
    "advice advise",
    "spectator bystander onlooker kibitzer",
    "talk speak",
    "reset restart",
    "hold held",
    "put place",
    "begin beginning"};
constexpr std::string_view on_chessboards[] = {"knight horse horsey",
                                               "rook tower chariot",
                                               "bishop elephant",
                                               "pawn soldier",
                                               "king general",
                                               "start begin beginning",
                                               "attach join combine merge stack",
                                               "detach split separate unstack unattach",
                                               "carry carries carried"};
constexpr std::string_view with_chinese_pieces[] = {"general king marshal jiang shuai",
                                                    "advisor adviser guard counsellor counselor mandarin shi",
                                                    "elephant bishop minister xiang",
                                                    "horse knight ma",
                                                    "chariot rook car cart ju che",
                                                    "cannon canon catapult gun pao",
                                                    "soldier pawn bing zu",
                                                    "square point",
                                                    "capture beat",
                                                    "flip reveal uncover",
                                                    "down hidden facedown unflipped covered unrevealed"};
constexpr std::string_view in_the_air[] = {"plane piece token aircraft pawn", "hangar base airport yard",
                                           "move fly flies", "exact precise"};

Rows rows_in(Vocabulary vocabulary) {
  if (vocabulary == Vocabulary::Chess) return on_chessboards;
  return vocabulary == Vocabulary::Flying ? Rows(in_the_air) : Rows(with_chinese_pieces);
}

// Crude, but alike for the book and the question: "castles", "castled" and "castling" all give "castl".
std::string stem(std::string word) {
  if (is_listed(word, "note notes noted")) return "note";  // and no negation
  for (const std::string_view ending : {"ing", "ed", "es", "s", "e"}) {
    const bool leaves_enough = word.size() >= ending.size() + 3;
    if (!leaves_enough || !word.ends_with(ending) || (ending == "s" && word.ends_with("ss"))) continue;
    word.erase(word.size() - ending.size());
    if (ending == "ing" || ending == "ed") {
      const bool doubled = word.back() == word[word.size() - 2] && !among(word.back(), "ls");
      if (doubled) word.pop_back();
    }
    break;
  }
  return word;
}

Synonyms list_synonyms(Vocabulary vocabulary) {
  Synonyms all;
  for (const Rows rows : {rows_in(vocabulary), Rows(everywhere)})
    for (const std::string_view row : rows) {
      const auto words = split(row, " ");
      const std::string term = stem(std::string(words[0]));
      for (const std::string_view word : words) all.emplace(stem(std::string(word)), term);
    }
  return all;
}

std::unordered_set<std::string> stems_of(std::string_view list) {
  std::unordered_set<std::string> stems;
  for (const std::string_view word : split(list, " ")) stems.insert(stem(std::string(word)));
  return stems;
}

bool is_filler(std::string_view word) {
  static const auto listed = split(filler, " ");
  static const std::unordered_set<std::string_view> all(listed.begin(), listed.end());
  return all.contains(word);
}

}  // namespace

const Synonyms& synonyms_in(Vocabulary vocabulary) {
  thread_local std::array<Synonyms, 3> all;
  Synonyms& here = all[number(vocabulary)];
  if (here.empty()) here = list_synonyms(vocabulary);
  return here;
}

Words words_in(std::string_view text) {
  Words words;
  bool in_word = false;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == '\'' || c == U'’') continue;  // "can't" is one word, and "king's" is a form of "king"
    const bool chinese = c >= 0x3400 && c < 0xa000;
    const bool letter = c < 0x80 ? is_letter(char(c)) || is_digit(char(c)) || c == '*' : c < 0x2000;
    if (chinese || (letter && !in_word)) words.emplace_back();
    if (chinese || letter) append_character(words.back(), c < 0x80 ? lower(char(c)) : c);
    in_word = letter;
  }
  return words;
}

Terms terms_of(const Words& words, Vocabulary vocabulary) {
  const Synonyms& here = synonyms_in(vocabulary);
  Terms terms;
  terms.reserve(words.size());
  for (const std::string& word : words) {
    if (is_filler(word)) continue;
    const std::string stemmed = stem(word);
    const auto synonym = here.find(stemmed);
    terms.push_back(synonym == here.end() ? stemmed : synonym->second);
  }
  return terms;
}

bool is_everyday(const std::string& term) {
  static const auto all = stems_of(everyday);
  return all.contains(term);
}

bool is_chatter(const std::string& term) {
  static const auto all = stems_of(chatter);
  return all.contains(term);
}

}  // namespace chesses::book
