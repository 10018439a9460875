#include "ui/shell/command_list.h"

#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace amble {

CommandList::CommandList(QWidget* parent, std::vector<Entry> entries)
    : QDialog(parent), m_entries(std::move(entries)),
      m_search(named(new QLineEdit, "commandSearch", tr("Search the commands"))),
      m_list(named(new QTreeWidget, "commands", tr("Commands"))) {
    setWindowTitle(tr("Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(620, 440);
    m_search->setPlaceholderText(tr("Type to search, then press Enter"));
    m_list->setHeaderLabels({tr("Command"), tr("Where"), tr("Keys")});
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    fill(this, column({m_search, m_list}, 10));
    connect(m_search, &QLineEdit::textChanged, this, &CommandList::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandList::choose);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandList::choose);
    filter();
}

void CommandList::filter() {
    m_list->clear();
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    for (const auto& [place, action] : m_entries) {
        const QStringList cells{action->text(), place,
                                QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)};
        const QString text = cells.join(' ');
        if (action->isEnabled() && std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            }))
            (new QTreeWidgetItem(m_list, cells))->setData(0, Qt::UserRole, QVariant::fromValue(action));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandList::choose() {
    if (const QTreeWidgetItem* item = m_list->currentItem()) {
        emit chosen(item->data(0, Qt::UserRole).value<QAction*>());
        accept();
    }
}

void CommandList::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        QDialog::keyPressEvent(event);
    else if (auto* item = event->key() == Qt::Key_Up ? m_list->itemAbove(m_list->currentItem())
                                                     : m_list->itemBelow(m_list->currentItem()))
        m_list->setCurrentItem(item);
}

} // namespace amble
