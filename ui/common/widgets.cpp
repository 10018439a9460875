#include "ui/common/widgets.h"

#include "ui/common/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QListView>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>

namespace amble {
namespace {

QWidget* box(QBoxLayout::Direction direction, std::initializer_list<Cell> cells, int margin) {
    auto* widget = new QWidget;
    auto* layout = new QBoxLayout(direction, widget);
    layout->setContentsMargins(margin, margin, margin, margin);
    for (const Cell& cell : cells) {
        if (cell.widget)
            layout->addWidget(cell.widget, cell.stretch);
        else
            layout->addStretch(std::max(1, cell.stretch));
    }
    return widget;
}

/// It scrolls only up and down, so it is never narrower than what it holds.
class TallArea final : public QScrollArea {
public:
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width() + 2 * frameWidth(),
                QScrollArea::minimumSizeHint().height()};
    }
};

class RowsModel final : public QAbstractTableModel {
public:
    RowsModel(std::vector<Row> rows, QObject* parent) : QAbstractTableModel(parent), m_rows(std::move(rows)) {}

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return std::max(0, int(m_rows.size()) - 1);
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return m_rows.empty() ? 0 : int(m_rows[0].size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return cell(index.row() + 1, index.column(), role);
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal ? cell(0, section, role) : QVariant();
    }

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const {
        return role == Qt::DisplayRole && row < std::ssize(m_rows) && column < std::ssize(m_rows[row])
                   ? qs(m_rows[row][column])
                   : QVariant();
    }

    std::vector<Row> m_rows;
};

} // namespace

QStringList qs(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << qs(text);
    return list;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    label->setWordWrap(QStringList{"hint", "warning"}.contains(role));
    return label;
}

QPushButton* makeButton(const QString& text, const QString& name, const std::function<void()>& onClick,
                        const char* role) {
    return setUpButton(new QPushButton(text), name, onClick, role);
}

QPushButton* setUpButton(QPushButton* button, const QString& name, const std::function<void()>& onClick,
                         const char* role) {
    button->setObjectName(name);
    button->setProperty("role", role);
    QObject::connect(button, &QPushButton::clicked, button, [onClick] { onClick(); });
    return button;
}

QPushButton* makeButton(QAction* action, const char* role) {
    QPushButton* button = makeButton({}, action->objectName(), [action] { action->trigger(); }, role);
    const auto follow = [action, button] {
        button->setText(action->text());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    follow();
    return button;
}

QAction* makeAction(QWidget* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& onTrigger, const QString& iconName) {
    QAction* action = owner->addAction(text);
    action->setObjectName(name);
    action->setProperty("command", true);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    QObject::connect(action, &QAction::triggered, owner, [onTrigger] { onTrigger(); });
    return action;
}

void addTabActions(QWidget* owner, QTabWidget* tabs) {
    for (int i = 0; i < tabs->count(); ++i)
        makeAction(owner, {}, QTabWidget::tr("Show: %1").arg(tabs->tabText(i)), {Qt::ALT | Qt::Key(Qt::Key_1 + i)},
                   [tabs, i] {
                       if (!tabs->isTabVisible(i))
                           return;
                       tabs->setCurrentIndex(i);
                       tabs->currentWidget()->setFocus();
                   });
}

QWidget* row(std::initializer_list<Cell> cells, int margin) {
    return box(QBoxLayout::LeftToRight, cells, margin);
}

QWidget* column(std::initializer_list<Cell> cells, int margin) {
    return box(QBoxLayout::TopToBottom, cells, margin);
}

void fill(QWidget* parent, QWidget* content) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->addWidget(content);
}

QWidget* scrolling(QWidget* content) {
    auto* area = new TallArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QSplitter* makeSplitter(Qt::Orientation orientation, const QString& name, std::initializer_list<Cell> cells) {
    auto* splitter = new QSplitter(orientation);
    QList<int> sizes;
    for (const Cell& cell : cells) {
        splitter->addWidget(cell.widget);
        sizes << cell.stretch;
    }
    splitter->setStretchFactor(int(std::ranges::max_element(sizes) - sizes.begin()), 1);
    splitter->setSizes(sizes);
    splitter->restoreState(QSettings().value("layout/" + name).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [=] { QSettings().setValue("layout/" + name, splitter->saveState()); });
    return splitter;
}

void setItems(QComboBox* box, const QStringList& items) {
    bool same = box->count() == items.size();
    for (int i = 0; same && i < items.size(); ++i)
        same = box->itemText(i) == items[i];
    if (same)
        return;
    const QSignalBlocker quiet(box);
    const QString text = box->currentText();
    box->clear();
    if (auto* list = qobject_cast<QListView*>(box->view()))
        list->setUniformItemSizes(true); // or it measures each of thousands of names whenever it is styled
    box->addItems(items);
    box->setCurrentText(text);
}

QString plainTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QTableView* makeTable(const QString& name, const QString& spoken) {
    auto* view = named(new QTableView, name, spoken);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 9);
    view->horizontalHeader()->setStretchLastSection(true);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setResizeContentsPrecision(50);
    return view;
}

void showRows(QTableView* view, const std::vector<Row>& rows) {
    const std::unique_ptr<QObject> oldModel(view->model());
    const std::unique_ptr<QObject> oldSelection(view->selectionModel());
    view->setModel(new RowsModel(rows, view));
    view->resizeColumnsToContents();
    for (int i = 0; i + 1 < view->model()->columnCount(); ++i)
        view->setColumnWidth(i, view->columnWidth(i) + 10);
}

EmptyState::EmptyState()
    : m_title(makeLabel({}, "title")), m_advice(makeLabel({}, "hint")),
      m_button(makeButton({}, "emptyNext", [this] { m_next->trigger(); }, "primary")) {
    m_title->setAlignment(Qt::AlignCenter);
    m_advice->setAlignment(Qt::AlignCenter);
    fill(this, column({nullptr, m_title, m_advice, row({nullptr, m_button, nullptr}, 6), nullptr}, 24));
}

void EmptyState::say(const QString& title, const QString& advice, QAction* next) {
    m_title->setText(title);
    m_advice->setText(advice);
    m_next = next;
    m_button->setVisible(next != nullptr);
    m_button->setText(next ? next->text() : QString());
}

Tile::Tile(const QString& caption)
    : m_caption(makeLabel(caption, "hint")), m_figure(makeLabel("–", "title")), m_detail(makeLabel({}, "hint")) {
    setObjectName("tile");

    for (QLabel* label : {m_caption, m_figure, m_detail}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    QWidget* content = column({m_caption, m_figure, m_detail}, 8);
    content->layout()->setSpacing(0);
    fill(this, content);
}

void Tile::setCaption(const QString& caption) {
    m_caption->setText(caption);
}

void Tile::setFigure(const QString& figure, const QString& detail) {
    m_figure->setText(figure);
    m_detail->setText(detail);
}

} // namespace amble
