// Takes the manual's screenshots from a fresh demo. docs/retake-screenshots runs it.

#include "core/system/files.h"
#include "core/workflows/recognition/recognise.h"
#include "core/workflows/training/demo.h"
#include "tests/ui/user.h"
#include "ui/common/theme.h"
#include "ui/identify/identify_page.h"

#include <QComboBox>

#include <QTemporaryDir>

#include <format>

int main(int argc, char** argv) try {
    using namespace amble;
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    const QApplication application(argc, argv);
    setUpApplication();
    test::User user;
    const auto take = [&](const QString& name) {
        QTest::qWait(3500);
        return user.window.grab().save(QApplication::arguments().value(1, ".") + "/" + name + ".png");
    };
    bool saved = take("welcome");
    Progress progress;
    runDemo(fromQt(home.filePath("demo")), {}, progress);
    user.window.openProject(home.filePath("demo"));
    user.document().setSplit({.testWhere = "day=3"});

    applyTheme(Theme::Dark);
    test::User::waitUntil("a video", [&] { return user.player().shot().frame >= 0; });
    saved = take("annotate") && saved;
    applyTheme(Theme::Light);
    user.press(Qt::Key_2, Qt::ControlModifier);
    user.press(Qt::Key_G);
    saved = take("dataset") && saved;
    user.press(Qt::Key_3, Qt::ControlModifier);
    saved = take("train") && saved;
    user.press(Qt::Key_4, Qt::ControlModifier);
    saved = take("evaluate") && saved;
    const Path videos = fromQt(home.filePath("demo/synthetic-videos"));
    for (int person = 1; person <= 5; ++person) {
        const std::string name = std::format("walker{:02}", person);
        runEnrol(user.document().project(),
                 {.run = "starter", .sources = {{videos / (name + "_day1.mp4"), videos / (name + "_day2.mp4")}}},
                 name, {}, progress);
    }
    user.press(Qt::Key_5, Qt::ControlModifier);
    auto* run = user.find<QComboBox>("identifyRun");
    run->setCurrentIndex(run->count() - 1);
    user.drop(user.find<IdentifyPage>(), videos / "walker03_day2.mp4");
    test::User::waitUntil("a name", [&] {
        const Watched* person = user.find<PeoplePanel>()->selected();
        return person && person->verdict.kind == Verdict::Kind::Named;
    });
    user.press(Qt::Key_Space);
    saved = take("identify") && saved;
    user.press(Qt::Key_F5);
    QTest::qWait(1000);
    return user.find("presentation")->grab().save(QApplication::arguments().value(1, ".") + "/presentation.png") &&
                   saved
               ? 0
               : 1;
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}
