#pragma once

#include "core/project/table.h"

#include <QAction>
#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QTableView>

class QComboBox;
class QPushButton;
class QSplitter;
class QTabWidget;

/// Small pieces that every workspace builds with.
namespace amble {

inline QString qs(const std::string& text) {
    return QString::fromStdString(text);
}
QStringList qs(const std::vector<std::string>& texts);

/// Shows text as it is, never as markup. `role` is one that resources/style.qss knows.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
QPushButton* makeButton(const QString& text, const QString& name, const std::function<void()>& onClick,
                        const char* role = "");
/// The same for a button of a class of its own.
QPushButton* setUpButton(QPushButton* button, const QString& name, const std::function<void()>& onClick,
                         const char* role);
/// A button that triggers an action and is enabled with it.
QPushButton* makeButton(QAction* action, const char* role = "");
/// An action of `owner`: its keys work while `owner` shows, and the searchable list offers it.
QAction* makeAction(QWidget* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& onTrigger, const QString& iconName = {});
/// Gives `owner` an action for each tab, on Alt and its number.
void addTabActions(QWidget* owner, QTabWidget* tabs);
/// Names a widget for screen readers, and for tests.
template <typename Widget>
Widget* named(Widget* widget, const QString& name, const QString& spoken) {
    widget->setObjectName(name);
    widget->setAccessibleName(spoken);
    return widget;
}

/// A widget with its share of spare room; a null widget is empty room.
struct Cell {
    Cell(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    QWidget* widget;
    int stretch;
};
QWidget* row(std::initializer_list<Cell> cells, int margin = 0);
QWidget* column(std::initializer_list<Cell> cells, int margin = 0);
/// Makes `content` all that `parent` shows.
void fill(QWidget* parent, QWidget* content);
QWidget* scrolling(QWidget* content);
/// Remembers where the user leaves it, under `name`. Here a cell's number is its first size, and the widest grows.
QSplitter* makeSplitter(Qt::Orientation orientation, const QString& name, std::initializer_list<Cell> cells);

/// Replaces a combo box's items without signals, and keeps its text if it can.
void setItems(QComboBox* box, const QStringList& items);
/// Text for a tooltip, which would otherwise be read as markup.
QString plainTip(const QString& text);

/// A view of whole rows, without a grid or row numbers.
QTableView* makeTable(const QString& name, const QString& spoken);
/// Shows text whose first row is the header.
void showRows(QTableView* view, const std::vector<Row>& rows);

/// What a place shows while it has nothing: a title, what to do next, and a button that does it.
class EmptyState : public QWidget {
public:
    EmptyState();
    void say(const QString& title, const QString& advice, QAction* next = nullptr);

private:
    QLabel* m_title;
    QLabel* m_advice;
    QPushButton* m_button;
    QAction* m_next = nullptr;
};

/// A large figure with a caption above and a detail below.
class Tile : public QFrame {
public:
    explicit Tile(const QString& caption);
    void setCaption(const QString& caption);
    void setFigure(const QString& figure, const QString& detail = {});

private:
    QLabel* m_caption;
    QLabel* m_figure;
    QLabel* m_detail;
};

} // namespace amble
