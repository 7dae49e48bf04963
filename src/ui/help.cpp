// Screens to read: the help and the rule book.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/book/pieces.h"
#include "chesses/ui/book.h"
#include "chesses/ui/picture.h"
#include "chesses/ui/screens.h"
#include "ui/command_line.h"
#include "ui/game_title.h"
#include "ui/narrator.h"

namespace chesses::ui {
namespace {

enum class Request : uint8_t { Choose, Book, Ask, Close };

constexpr Binding<Request> key_map[] = {{Request::Choose, {key::enter}},
                                        {Request::Book, {'r'}},
                                        {Request::Ask, {'/'}},
                                        {Request::Close, {key::escape, 'q', '?'}}};

// Panels one above another, in the middle of the window. They scroll if they must.
class Pager : public Screen {
 public:
  void draw(Canvas& canvas) final {
    const int width = std::min(canvas.size.width, 96);
    if (!sheet_ || sheet_->size.width != width) lay_out(width, canvas.look);
    const int page = std::min(canvas.size.height - 1, sheet_->size.height);
    const Rect block = centred({width, page + 1}, whole(canvas));
    last_top_ = sheet_->size.height - page;
    top_ = std::min(top_, last_top_);
    canvas.copy(*sheet_, top_, {block.x, block.y, width, page});
    std::vector<KeyHint> hints;
    if (last_top_ > 0) hints = {{"Space", "more", ' '}};
    if (leads_to_book_) hints.push_back({"r", "rule book", 'r'});
    hints.push_back({"/", "ask", '/'});
    hints.push_back({"Esc", "back", key::escape});
    const TextLine foot =
        question_ ? question_->line("Ask about the rules:", width - 2) : key_line(hints, width - 2);
    draw_line(canvas, {block.x + 2, block.y + page}, foot, width - 2);
  }

  void press(const Event& event, App& app) final {
    if (question_) return type(event, app);
    const std::optional<Request> request = request_for(key_map, event.key);
    if (request == Request::Close || request == Request::Choose) app.pop();
    if (request == Request::Book && leads_to_book_) app.push(book_screen(variant));
    if (request == Request::Ask) question_ = CommandLine{};
    top_ = scrolled(event.key, top_, app.size.height - 2, last_top_);
  }

 protected:
  Pager(const Variant& about, bool leads_to_book) : variant(about), leads_to_book_(leads_to_book) {}
  virtual std::vector<Panel> panels(int width, const Look& look) const = 0;

  const Variant& variant;

 private:
  void type(const Event& event, App& app) {
    if (question_->edit(event) || event.key == key::release) return;
    if (event.key == key::enter) app.push(book_screen(variant, question_->field.text));
    question_.reset();
  }

  void lay_out(int width, const Look& look) {
    // A narrow window needs all its columns for a diagram, so it has no frames.
    const bool framed = width >= 50;
    const std::vector<Panel> all = panels(framed ? width - Panel::frame.width : width, look);
    int height = 0;
    for (const Panel& panel : all) height += panel.height();
    sheet_.emplace(Size{width, height}, look);
    for (int y = 0; const Panel& panel : all) {
      if (framed) {
        draw_panel(*sheet_, {0, y, width, panel.height()}, panel);
      } else {
        sheet_->write(0, y, panel.title, accented);
        for (int row = y + 1; const TextLine& line : panel.lines) draw_line(*sheet_, {0, row++}, line, width);
      }
      y += panel.height();
    }
  }

  bool leads_to_book_;
  std::optional<CommandLine> question_;
  std::optional<Canvas> sheet_;
  int top_ = 0, last_top_ = 0;
};

class HelpScreen final : public Pager {
 public:
  HelpScreen(const Game& game, std::span<const KeyHelp> keys)
      : Pager(game.variant(), true), game_(game.at(0)), keys_(keys.begin(), keys.end()) {}

 private:
  std::vector<Panel> panels(int width, const Look& look) const override {
    const Panel goal{title_with_rules(*game_), paragraph(goal_of(variant), width), Tone::Accent};
    return {goal, pieces(width, look), keys(width)};
  }

  Panel pieces(int width, const Look& look) const {
    constexpr int indent = 15;
    Panel panel{"Pieces"};
    const Picture& picture = picture_of(game_->variant());
    std::vector<Colour> colours{game_->colour(Seat::First), game_->colour(Seat::Second)};
    if (picture.legend != Legend::None) colours = {Colour::Red, Colour::Black};
    for (const book::PieceGuide& guide : book::piece_guides(*game_)) {
      TextLine line;
      for (const Colour colour : colours) line.push_back(picture.chip({{}, colour, guide.letter}, look));
      line.push_back({' ' + capitalised(guide.name), strong});
      for (const TextLine& part : paragraph(guide.moves, width - indent)) {
        pad(line, indent);
        extend(line, part);
        panel.lines.push_back(line);
        line.clear();
      }
    }
    return panel;
  }

  Panel keys(int width) const {
    Panel panel{"Keys"};
    const size_t rows = width >= 72 ? (keys_.size() + 1) / 2 : keys_.size();
    panel.lines.resize(rows);
    for (size_t first = 0; first < keys_.size(); first += rows) {
      const auto column = std::span(keys_).subspan(first, std::min(rows, keys_.size() - first));
      const int left = first == 0 ? 0 : std::max(width / 2, 41);
      int widest = 0;
      for (const KeyHelp& help : column) widest = std::max(widest, columns(help.keys));
      for (size_t row = 0; row < column.size(); ++row) {
        TextLine& line = panel.lines[row];
        pad(line, left);
        line.push_back({cat(column[row].keys), strong});
        pad(line, left + widest + 2);
        line.push_back({cat(column[row].does)});
      }
    }
    return panel;
  }

  std::unique_ptr<Game> game_;
  std::vector<KeyHelp> keys_;
};

class BookScreen final : public Pager {
 public:
  BookScreen(const Variant& about, std::string question)
      : Pager(about, false), question_(std::move(question)) {}

 private:
  std::vector<Panel> panels(int width, const Look& look) const override {
    Panel panel{question_.empty() ? "The rule book" : question_};
    const Look plain{.unicode = look.unicode, .glyphs = look.glyphs, .figures = look.figures};
    const std::string text = question_.empty() ? book_text(variant, width, plain)
                                               : findings_text(book::ask(question_, &variant), width, plain);
    for (size_t at = 0, end = 0; (end = text.find('\n', at)) != text.npos; at = end + 1)
      panel.lines.push_back({{text.substr(at, end - at), text[at] == ' ' ? Style{} : accented}});
    return {panel};
  }

  std::string question_;
};

}  // namespace

std::unique_ptr<Screen> help_screen(const Game& game, std::span<const KeyHelp> keys) {
  return std::make_unique<HelpScreen>(game, keys);
}

std::unique_ptr<Screen> book_screen(const Variant& variant, std::string question) {
  return std::make_unique<BookScreen>(variant, std::move(question));
}

}  // namespace chesses::ui
