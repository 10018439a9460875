#include "ui/dataset/walk_browser.h"

#include "ui/common/widgets.h"
#include "ui/dataset/walk_grid.h"
#include "ui/document/label_bar.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace amble {

WalkBrowser::WalkBrowser(Document& document)
    : m_document(document), m_model(new WalkModel(document)),
      m_filter(named(new QLineEdit, "walkFilter", tr("Filter the walks"))),
      m_count(named(makeLabel(), "walkCount", tr("Number of walks"))),
      m_table(makeTable("walkTable", tr("Walks"))) {
    m_filter->setPlaceholderText(tr("Filter: any text, or person=007 & view=90, or person= for the unlabelled"));
    m_filter->setClearButtonEnabled(true);
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_table->horizontalHeader()->setDefaultSectionSize(120);
    m_table->setColumnWidth(WalkModel::VideoColumn, 280);
    auto* grid = new WalkGrid(document, *m_model);
    grid->setSelectionModel(m_table->selectionModel());
    auto* views = new QStackedWidget;
    views->addWidget(m_table);
    views->addWidget(grid);

    QAction* toggle = makeAction(this, "toggleGrid", tr("Show thumbnails"), {Qt::Key_G}, [=] {
        views->setCurrentIndex(1 - views->currentIndex());
        views->currentWidget()->setFocus();
    });
    connect(views, &QStackedWidget::currentChanged, this, [this, toggle, views](int index) {
        toggle->setText(index == 0 ? tr("Show thumbnails") : tr("Show the table"));
        setFocusProxy(views->currentWidget());
    });
    QAction* exclude = makeAction(this, "excludeWalks", tr("Exclude or include"), {Qt::Key_X},
                                  [this] { m_document.toggleExcluded(selection()); });
    makeAction(this, "filterWalks", tr("Filter the walks"), {QKeySequence::Find}, [this] { m_filter->setFocus(); });
    auto* labels = new LabelBar(document, this, 10, [this] { return selection(); });
    fill(this,
         column({row({{m_filter, 1}, m_count, makeButton(exclude), makeButton(toggle)}), {views, 1}, labels}, 8));
    setFocusProxy(m_table);
    m_model->setParent(this); // the last child, so that it outlives its views

    for (const QAbstractItemView* view : std::initializer_list<QAbstractItemView*>{m_table, grid})
        connect(view, &QAbstractItemView::activated, this,
                [this](const QModelIndex& index) { openRow(index.row()); });
    connect(m_filter, &QLineEdit::textChanged, this, &WalkBrowser::applyFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    connect(m_model, &WalkModel::modelReset, this, &WalkBrowser::showCount);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &WalkBrowser::showCount);
    showCount();
}

void WalkBrowser::setFilter(const QString& text) {
    m_filter->setText(text);
}

std::vector<WalkId> WalkBrowser::selection() const {
    std::set<WalkId> walks;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            walks.insert(m_model->walkAt(row));
    return {walks.begin(), walks.end()};
}

void WalkBrowser::applyFilter() {
    try {
        m_model->setFilter(m_filter->text().toStdString());
    } catch (const std::exception&) {
        m_count->setText(tr("Finish the condition: label=value"));
    }
}

void WalkBrowser::showCount() {
    QString text = tr("%1 of %n walk(s)", nullptr, m_model->total()).arg(m_model->rowCount());
    if (const auto selected = selection().size(); selected > 0)
        text += tr(", %1 selected").arg(selected);
    m_count->setText(text);
}

void WalkBrowser::openRow(int row) {
    const WalkId id = m_model->walkAt(row);
    const Walk& walk = m_document.catalogue().walk(id);
    emit m_document.frameRequested(id.video, walk.frames.first + walk.frames.count() / 2, walk.track);
}

} // namespace amble
