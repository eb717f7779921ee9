#include "app/lessons/rules_dialog.h"

#include "app/pages/dialogs.h"
#include "app/pages/table_page.h"
#include "ui/games.h"
#include "ui/kind/rules_view.h"

#include <QTabWidget>
#include <QVBoxLayout>

namespace estaminet::app {

RulesDialog::RulesDialog(const Page& page, const Settings& settings, const ui::Theme& theme, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Rules"));
    const auto* const table = qobject_cast<const TablePage*>(&page);
    auto* const tabs = new QTabWidget;
    for (const ui::GameKind& kind : ui::gameKinds()) {
        const bool isOnShow = &kind.type == (table ? &table->kind().type : &settings.lastGame());
        const RuleValues rules = table && isOnShow ? table->houseRules() : settings.options(kind.type).rules;
        const int tab = tabs->addTab(new ui::RulesView(kind, rules, theme), kind.words().title);
        if (isOnShow)
            tabs->setCurrentIndex(tab);
    }
    auto* const column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(buttonsFor(*this, QDialogButtonBox::Close));
    tabs->currentWidget()->setFocus();
    resize(std::min(690, parent->width() - 20), parent->height() - 40);
}

} // namespace estaminet::app
