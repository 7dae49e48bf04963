// A topic scores for each term of the question that it holds: more for a rare term, and more in its title
// or names than in its text. A whole cue, such as "flying general", scores again, and terms that the topic
// lacks count against it.
#include "book/index.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "book/registry.h"
#include "chesses/base/spelling.h"
#include "chesses/base/text.h"

namespace chesses::book {
namespace {

constexpr double in_title = 2.5, in_cues = 1.5, in_opening = 1.2, in_text = 0.7, as_whole_cue = 2.5;
constexpr double shared_priority = 0.85;  // a game's own word on a thing comes first

bool holds(const Terms& terms, const std::string& term) {
  return std::ranges::find(terms, term) != terms.end();
}

bool is_about_conduct(const Topic& topic) {
  return std::ranges::count(chapters::conduct(), topic.id, &Topic::id) > 0;
}

// A name of a topic, or a way to ask for a ruling.
struct Cue {
  Terms terms;
  std::string_view written;
  const Ruling* ruling = nullptr;
};

struct Entry {
  Topic topic;
  std::unordered_map<std::string, double> weights = {};
  std::vector<Cue> cues = {};
};

// A question's terms.
struct Asked {
  Terms in_order, distinct;
  size_t unknown = 0;  // to the whole of this game's book
  // The game was given, or the question is one word, so a rule is likely to be meant.
  bool in_context = false;
};

class Index {
 public:
  explicit Index(const Variant& variant)
      : variant_(variant), vocabulary_(vocabulary_of(variant)), rulings_(rulings_of(variant)) {
    for (const Topic& topic : topics_of(variant)) add(topic, 1);
    for (const Topic& topic : common_topics())
      if (is_needed(topic)) add(topic, shared_priority);
  }

  std::vector<Match> matches(const Question& question, const Words& words, bool in_context) const {
    Asked asked = read(words);
    asked.in_context = in_context || words.size() == 1;
    std::vector<Match> found;
    for (const Entry& entry : entries_) {
      if (question.about_pieces && is_about_conduct(entry.topic)) continue;
      Match match = score(entry, question, asked);
      if (match.terms_matched > 0) found.push_back(std::move(match));
    }
    return found;
  }

 private:
  Terms terms(std::string_view text) const { return terms_of(words_in(text), vocabulary_); }

  bool has(std::string_view id) const {
    return std::ranges::any_of(entries_, [id](const Entry& entry) { return entry.topic.id == id; });
  }

  // A shared topic with no names is there only for its id.
  bool is_needed(const Topic& shared) const {
    if (shared.names.empty() || has(shared.id)) return false;
    if (shared.id == "time") return !has("flag-fall");
    return shared.id != "game.pinned" || has("checkmate");
  }

  void add(const Topic& topic, double priority) {
    Entry entry{topic};
    const auto weigh = [&](const Terms& found, double weight) {
      for (const std::string& term : found) {
        double& held = entry.weights[term];
        held = std::max(held, weight * priority);
      }
    };
    const auto add_cues = [&](std::string_view list, const Ruling* ruling) {
      for (const std::string_view cue : split(list, ",")) {
        entry.cues.push_back({terms(cue), cue, ruling});
        weigh(entry.cues.back().terms, entry.cues.back().terms.size() > 2 ? in_opening : in_cues);
      }
    };
    const size_t opening = std::min(topic.text.find(". "), topic.text.size());
    weigh(terms(topic.text.substr(0, opening)), in_opening);
    weigh(terms(topic.text.substr(opening)), in_text);
    weigh(terms(topic.table), in_text);
    weigh(terms(topic.title), in_title);
    for (const HouseRule& rule : house_rules_of(variant_, topic))
      weigh(terms(rule.key), topic.id == "house" ? in_text : in_opening);
    for (const Ruling& ruling : rulings_)
      if (ruling.topic == topic.id) add_cues(ruling.cues, &ruling);
    add_cues(topic.names, nullptr);
    entry.cues.push_back({terms(topic.title), topic.title});
    if (!among('.', topic.id)) add_cues(topic.id, nullptr);
    for (const auto& weight : entry.weights) ++topics_with_[weight.first];
    entries_.push_back(std::move(entry));
  }

  double rarity(const std::string& term) const {
    const auto known = topics_with_.find(term);
    return known == topics_with_.end() ? 0 : std::log(1 + double(entries_.size()) / known->second);
  }

  // A longer word that the book lacks may be a slip for one that it has.
  std::string nearest_known(const std::string& term) const {
    if (topics_with_.contains(term) || term.size() < 4 || is_chatter(term)) return term;
    std::pair<size_t, std::string> nearest{term.size() < 8 ? 2 : 3, ""};
    const auto consider = [&](const std::string& candidate) {
      if (candidate[0] != term[0] || candidate.size() + 2 < term.size() || candidate.size() > term.size() + 2)
        return;
      // Among short words, a changed letter usually makes another word.
      const bool another_word = term.size() <= 5 && candidate.size() <= term.size() &&
                                !std::ranges::is_permutation(term, candidate);
      if (!another_word) nearest = std::min(nearest, {edit_distance(term, candidate), candidate});
    };
    for (const auto& entry : synonyms_in(vocabulary_)) consider(entry.first);
    for (const auto& entry : topics_with_) consider(entry.first);
    if (topics_with_.contains(nearest.second)) return nearest.second;
    const Terms meant = terms(nearest.second);
    return meant.empty() ? term : meant[0];
  }

  Asked read(const Words& words) const {
    Asked asked;
    size_t unknown_characters = 0;
    for (const std::string& written : terms_of(words, vocabulary_)) {
      const std::string term = nearest_known(written);
      const bool known = topics_with_.contains(term);
      if (!known && is_chatter(term)) continue;
      asked.in_order.push_back(term);
      if (holds(asked.distinct, term)) continue;
      asked.distinct.push_back(term);
      if (known) continue;
      if (is_ascii(term))
        ++asked.unknown;
      else
        ++unknown_characters;
    }
    asked.unknown += (unknown_characters + 1) / 2;  // most Chinese words have two
    return asked;
  }

  bool is_met(const Cue& cue, const Asked& asked) const {
    const auto often_enough = [&](const std::string& term) {
      return std::ranges::count(asked.in_order, term) >= std::ranges::count(cue.terms, term);
    };
    if (cue.terms.empty() || !std::ranges::all_of(cue.terms, often_enough)) return false;
    for (const std::string_view phrase : split(cue.written)) {
      auto at = asked.in_order.begin();
      for (const std::string& term : terms(phrase)) {
        at = std::find(at, asked.in_order.end(), term);
        if (at == asked.in_order.end()) return false;
        ++at;
      }
    }
    return true;
  }

  double worth(const Cue& cue) const {
    double sum = 0;
    for (const std::string& term : cue.terms) sum += rarity(term);
    return sum;
  }

  // A yes or a no is safe only if the question says nothing that the ruling has not considered.
  bool settles(const Cue& cue, const Question& question, const Asked& asked) const {
    if (question.passive && among('_', cue.written)) return false;
    const Ruling& ruling = *cue.ruling;
    const Terms considered =
        terms(cat(ruling.text, ' ', ruling.cues, " move only square other two five versus"));
    const bool any_piece_will_do = ruling.verdict == Verdict::No || ruling.topic == "touch-move";
    return std::ranges::all_of(asked.distinct, [&](const std::string& term) {
      if (holds(cue.terms, term)) return true;
      if (is_listed(term, "no must illegal forbidden without")) return false;
      if (any_piece_will_do && is_listed(term, "king queen rook bishop knight pawn")) return true;
      return holds(considered, term) || is_chatter(term);
    });
  }

  void answer(Match& match, const Cue& cue, const Question& question, const Asked& asked) const {
    const Ruling& ruling = *cue.ruling;
    if (ruling.verdict != Verdict::None && !question.wants_yes_or_no) return;
    if (ruling.verdict != Verdict::None && settles(cue, question, asked))
      match.answer = ruling.verdict == Verdict::Yes ? "Yes. " : "No. ";
    match.answer += ruling.text;
    // The topic's own sample shows a refusal, which would only confuse a yes.
    if (!ruling.sample.turns.empty() || ruling.verdict == Verdict::Yes) match.topic.sample = ruling.sample;
  }

  // Everyday words convince only where little else is said. A term of the game outweighs a few unknown words.
  static bool convinces(const Cue* cue, size_t matched, const Asked& asked) {
    const bool mostly_matched = 2 * matched > asked.distinct.size();
    const bool forgives_one = asked.in_context && asked.unknown > 0 && matched > 1;
    const size_t doubts = forgives_one ? asked.unknown - 1 : asked.unknown;
    if (cue && !std::ranges::all_of(cue->terms, is_everyday)) return doubts <= matched + cue->terms.size();
    if (cue && cue->terms.size() > 1) return doubts + 2 <= matched;
    if (cue) return mostly_matched && doubts == 0;
    const bool too_vague = std::ranges::all_of(asked.distinct, is_chatter) ||
                           (matched == 1 && is_everyday(asked.distinct[0]) && !asked.in_context);
    return mostly_matched && 3 * doubts < matched && !too_vague;
  }

  Match score(const Entry& entry, const Question& question, const Asked& asked) const {
    double points = 0;
    size_t matched = 0;
    for (const std::string& term : asked.distinct) {
      const auto weight = entry.weights.find(term);
      if (weight == entry.weights.end()) continue;
      points += weight->second * rarity(term);
      ++matched;
    }
    if (matched == 0) return {&variant_, entry.topic, 0, 0, false};

    const Cue *best = nullptr, *best_ruling = nullptr;
    for (const Cue& cue : entry.cues) {
      if (!is_met(cue, asked)) continue;
      if (!best || worth(cue) > worth(*best)) best = &cue;
      if (cue.ruling && (!best_ruling || worth(cue) > worth(*best_ruling))) best_ruling = &cue;
    }
    if (best) points += as_whole_cue * worth(*best);
    points -= 0.001 * double(entry.topic.title.size());  // of two equals, the shorter is more to the point
    points *= std::sqrt(double(matched) / double(asked.distinct.size()));
    Match match{&variant_, entry.topic, points, matched, convinces(best, matched, asked), best != nullptr};
    if (best_ruling) answer(match, *best_ruling, question, asked);
    return match;
  }

  const Variant& variant_;
  Vocabulary vocabulary_;
  std::vector<Ruling> rulings_;
  std::vector<Entry> entries_;
  std::unordered_map<std::string, int> topics_with_;
};

}  // namespace

std::vector<Match> matches_in(const Variant& variant, const Question& question, const Words& words,
                              bool in_context) {
  thread_local std::map<const Variant*, Index> built;
  return built.try_emplace(&variant, variant).first->second.matches(question, words, in_context);
}

}  // namespace chesses::book
