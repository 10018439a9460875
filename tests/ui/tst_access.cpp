// What makes the window usable in other languages, with a screen reader, and without a mouse.

#include "core/workflows/training/demo.h"
#include "tests/support/support.h"
#include "tests/ui/user.h"
#include "ui/common/language.h"

#include <QAccessible>
#include <QDialog>
#include <QLabel>
#include <QRegularExpression>
#include <QSettings>
#include <QTabWidget>
#include <pugixml.hpp>

using namespace amble;
using namespace amble::test;

namespace {

/// Each value that a message takes, by its number and format.
std::set<QString> placeholdersOf(QString text) {
    static const QRegularExpression placeholder(R"(\{(\d*)(:[^}]*)?\}|%[\dn])");
    std::set<QString> found;
    for (int next = 0; const auto& match : placeholder.globalMatch(text.remove("{{").remove("}}")))
        found.insert(match.captured().startsWith('%')
                         ? match.captured()
                         : (match.captured(1).isEmpty() ? QString::number(next++) : match.captured(1)) +
                               match.captured(2));
    return found;
}

/// The widgets that Tab reaches, in order.
QList<QWidget*> tabStops(QWidget& window) {
    QList<QWidget*> stops;
    for (QWidget* widget = window.nextInFocusChain(); widget != &window; widget = widget->nextInFocusChain())
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy())
            stops << widget;
    return stops;
}

/// What would hinder someone who goes through the window by Tab, with a screen reader.
QStringList obstaclesIn(QWidget& window) {
    QStringList obstacles;
    QRect before;
    for (QWidget* widget : tabStops(window)) {
        const QString name =
            QString("%1 '%2' in %3")
                .arg(widget->metaObject()->className(), widget->objectName(), widget->parent()->objectName());
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            obstacles << name + " has no name";
        const QRect place(widget->mapTo(&window, QPoint()), widget->size());
        if (place.bottom() < before.top() && place.left() <= before.left() && !widget->visibleRegion().isEmpty())
            obstacles << name + " lies before the stop that precedes it";
        before = widget->visibleRegion().isEmpty() ? QRect() : place;
    }
    return obstacles;
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase() {
        setUpApplication();
        QSettings().clear();
        Progress progress;
        runDemo(m_scratch / "p", {.people = 3, .days = 3, .rows = 120, .mostSteps = 5}, progress);
    }

    void cleanup() {
        QSettings().clear();
        installLanguage();
    }

    void translationsTakeTheSameValues() {
        for (const Language& language : languages().mid(1)) {
            pugi::xml_document file;
            QVERIFY(
                file.load_file((sourceFolder() / fromQt("translations/amble_" + language.code + ".ts")).c_str()));
            const pugi::xpath_node_set texts = file.select_nodes("//translation[not(numerusform)] | //numerusform");
            QCOMPARE_GT(texts.size(), 900U);
            for (const pugi::xpath_node& text : texts) {
                const QString english = text.node().select_node("ancestor::message/source").node().text().get();
                const QString foreign = text.node().text().get();
                QVERIFY2(!foreign.isEmpty() && placeholdersOf(foreign) == placeholdersOf(english),
                         qPrintable(english));
                // fmt refuses a text that numbers only some of its values.
                QVERIFY2(!foreign.contains("{}") || !foreign.contains(QRegularExpression(R"(\{\d)")),
                         qPrintable(english));
            }
        }
    }

    void theWindowAndTheCoreSpeakTheChosenLanguage() {
        for (const auto& [code, welcome, missing] :
             {std::array{"es", "Probar la demostración", "no es un proyecto"},
              {"zh_CN", "试用示例", "不是 Amble 项目"}}) {
            QSettings().setValue("language", code);
            installLanguage();
            const User user;
            QCOMPARE(user.window.findChild<QAction*>("demo")->text(), welcome);
            VERIFY_ERROR(missing, const Project project(m_scratch / "nothing"));
            QVERIFY(QDialog::tr("Cancel") != "Cancel" ||
                    QCoreApplication::translate("QPlatformTheme", "Cancel") != "Cancel");
        }
    }

    void everyControlHasANameAndTabFollowsTheLayout() {
        User user;
        QStringList obstacles = obstaclesIn(user.window);
        QVERIFY(user.window.openProject(toQt(m_scratch / "p")));
        qsizetype stops = 0;
        for (const char* workspace : {"annotate", "dataset", "train", "evaluate", "identify"}) {
            user.window.workbench()->showWorkspace(workspace);
            if (workspace == std::string_view("evaluate"))
                user.scoresOf("demo");
            QTest::qWait(200);
            obstacles << obstaclesIn(user.window);
            stops += tabStops(user.window).size();
            for (auto* tabs : user.window.findChildren<QTabWidget*>())
                for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    QTest::qWait(50);
                    obstacles << obstaclesIn(user.window);
                }
        }
        for (const char* action : {"import", "importBoxes", "export", "forget", "compareRecipes", "commands"}) {
            QTimer::singleShot(0, this, [&] { user.window.findChild<QAction*>(action)->trigger(); });
            bool seen = false;
            QTimer look;
            look.callOnTimeout([&] {
                if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                    obstacles << obstaclesIn(*dialog);
                    seen = true;
                    dialog->reject();
                }
            });
            look.start(100);
            QTRY_VERIFY2(seen, action);
        }
        obstacles.removeDuplicates();
        QVERIFY2(obstacles.isEmpty(), qPrintable(obstacles.join('\n')));
        QCOMPARE_GT(stops, 60);
    }
};

QTEST_MAIN(AccessTest)
#include "tst_access.moc"
