#pragma once

#include "core/system/files.h"
#include "ui/annotate/annotate_page.h"
#include "ui/annotate/viewer.h"
#include "ui/evaluate/evaluate_page.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTest>

namespace amble::test {

/// A window, and the mouse and keyboard of someone who uses it.
class User {
public:
    User() {
        window.resize(1366, 720);
        window.show();
        focusWindow();
    }

    /// A widget by its name; one that shows, where several share the name.
    template <typename Widget = QWidget>
    Widget* find(const QString& name = {}) {
        const auto all = window.findChildren<Widget*>(name.isEmpty() ? QAnyStringView() : QAnyStringView(name));
        if (all.isEmpty())
            throw std::runtime_error("There is no widget named " + name.toStdString());
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? all.first() : *shown;
    }

    static void waitUntil(const char* what, const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, 180'000))
            throw std::runtime_error(std::string("Timed out waiting for ") + what);
    }

    void focusWindow() {
        window.activateWindow();
        waitUntil("the window", [this] { return window.isActiveWindow(); });
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(focus(), key, modifiers); }
    void type(const QString& text) { QTest::keyClicks(focus(), text); }
    void click(const QString& name) { QTest::mouseClick(find(name), Qt::LeftButton); }
    static void clickAt(QWidget* widget, QPoint point) { QTest::mouseClick(widget, Qt::LeftButton, {}, point); }

    /// Replaces the text of a field, or of an editable combo box.
    void fillIn(const QString& name, const QString& text) {
        find(name)->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
    }

    void waitForDialog() {
        waitUntil("a dialog", [] {
            return QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow();
        });
    }

    /// Runs the command that these words find in the searchable list.
    void command(const QString& words) {
        press(Qt::Key_K, Qt::ControlModifier);
        waitUntil("the commands", [] {
            return QApplication::focusWidget() && QApplication::focusWidget()->objectName() == "commandSearch";
        });
        type(words + '\r');
    }

    /// Opens a button's menu, and clicks the action of this name.
    void choose(const QString& button, const QString& action) {
        click(button);
        waitUntil("the menu", [] { return QApplication::activePopupWidget(); });
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        clickAt(menu, menu->actionGeometry(window.findChild<QAction*>(action)).center());
    }

    void drop(QWidget* widget, const auto&... paths) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(toQt(paths))...});
        QDragEnterEvent enter(QPointF(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(widget, &enter);
        QApplication::sendEvent(widget, &release);
    }

    /// Answers the file dialog that opens next.
    static void chooseFileNext(const Path& path) {
        QTimer::singleShot(50, qApp, [path] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            if (!dialog) {
                chooseFileNext(path);
                return;
            }
            dialog->findChild<QLineEdit*>()->setText(toQt(path));
            static_cast<QDialog*>(dialog)->accept();
        });
    }

    /// Drags between two points of the video's frame.
    void drag(QPointF from, QPointF to) {
        auto* viewer = find<Viewer>();
        QTest::mousePress(viewer, Qt::LeftButton, {}, viewer->view().map(from).toPoint());
        QTest::mouseMove(viewer, viewer->view().map(to).toPoint());
        QTest::mouseRelease(viewer, Qt::LeftButton, {}, viewer->view().map(to).toPoint());
    }

    void waitForFrame() {
        waitUntil("the frame", [this] { return player().shot().frame == player().frame(); });
    }

    void waitForJobs() {
        waitUntil("the jobs", [this] { return !document().jobs().busy() && !document().trainings().busy(); });
    }

    /// Waits for Evaluate to show the run of this name.
    const Evaluation& scoresOf(const std::string& run) {
        const auto* page = find<EvaluatePage>();
        waitUntil("the scores", [&] { return page->evaluation() && page->evaluation()->run.name == run; });
        return *page->evaluation();
    }

    Document& document() { return window.workbench()->document(); }
    Player& player() { return find<AnnotatePage>()->player(); }

    MainWindow window;

private:
    QWidget* focus() { return QApplication::focusWidget() ? QApplication::focusWidget() : &window; }
};

} // namespace amble::test
