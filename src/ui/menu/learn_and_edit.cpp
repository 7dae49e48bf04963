// The pages that lead to a game's lessons, and to the editor.
#include <algorithm>

#include "chesses/base/text.h"
#include "chesses/store/lesson_progress.h"
#include "chesses/table/luck.h"
#include "chesses/ui/screens.h"
#include "ui/menu/choices.h"
#include "ui/menu/menu.h"
#include "ui/narrator.h"

namespace chesses::ui {
namespace {

class LearnPage final : public GameListPage {
 public:
  explicit LearnPage(const MenuContext& context)
      : GameListPage("Learn", *usual_setup(context).variant), preferred_(context.preferred) {}

  void pump(App& app) override {
    if (!app.on_top(*this)) progress_.clear();
  }

 private:
  MenuRow row_for(const Variant& variant) override {
    if (!progress_.contains(&variant)) {
      const store::LessonProgress progress(variant);
      progress_[&variant] = cat(progress.solved(), '/', progress.lessons().size());
    }
    return {cat(variant.title), progress_[&variant], goal_of(variant), [this, &variant](App& app) {
              preferred_.seed = table::derived_seed(preferred_.seed, 0);
              app.push(lesson_screen(variant, preferred_));
            }};
  }

  table::Settings preferred_;
  std::map<const Variant*, std::string> progress_;
};

class EditPage final : public GameListPage {
 public:
  explicit EditPage(const MenuContext& context)
      : GameListPage("Set up", *usual_setup(context).variant), preferred_(context.preferred) {}

 private:
  MenuRow row_for(const Variant& variant) override {
    return {cat(variant.title), "", "Place the pieces, then try moves, analyse, or play the computer.",
            [this, &variant](App& app) {
              preferred_.occupants[Seat::Second] = Choices::recall(preferred_).computer(variant);
              app.push(edit_screen(**new_game({&variant}), preferred_));
            }};
  }

  table::Settings preferred_;
};

}  // namespace

std::unique_ptr<Screen> learn_page(const MenuContext& context) {
  return std::make_unique<LearnPage>(context);
}

std::unique_ptr<Screen> edit_page(const MenuContext& context) { return std::make_unique<EditPage>(context); }

}  // namespace chesses::ui
