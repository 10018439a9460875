// Takes the manual's screenshots from a fresh demo. docs/retake-screenshots runs it.

#include "core/system/files.h"
#include "core/workflows/recognition/recognise.h"
#include "core/workflows/training/demo.h"
#include "tests/ui/user.h"
#include "ui/common/theme.h"
#include "ui/identify/identify_page.h"

#include <QStatusBar>
#include <QTemporaryDir>

#include <format>

int main(int argc, char** argv) try {
    using namespace amble;
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    // With none of the user's models, the pictures are the same everywhere, and no download is offered.
    qputenv("AMBLE_MODELS", home.filePath("models").toUtf8());
    const QApplication application(argc, argv);
    setUpApplication();
    test::User user;
    const auto take = [&](const QString& name, QWidget* widget = nullptr) {
        QTest::qWait(3500);
        return (widget ? widget : &user.window)
            ->grab()
            .save(QApplication::arguments().value(1, ".") + "/" + name + ".png");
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

    // The walker is named on a day that was neither trained on nor enrolled.
    const Path videos = fromQt(home.filePath("demo/synthetic-videos"));
    for (int person = 1; const char* name : {"Ada", "Bo", "Cy", "Dee", "Eli"}) {
        const auto video = [&](int day) { return videos / std::format("walker{:02}_day{}.mp4", person, day); };
        runEnrol(user.document().project(), {.sources = {{video(1), video(2)}}}, name, {}, progress);
        ++person;
    }
    user.press(Qt::Key_5, Qt::ControlModifier);
    user.drop(user.find<IdentifyPage>(), videos / "walker03_day3.mp4");
    test::User::waitUntil("a name", [&] {
        if (user.find<IdentifyPage>()->view().source.ended) // a busy machine drops frames
            user.press(Qt::Key_Space);
        const Watched* person = user.find<PeoplePanel>()->selected();
        return person && person->box && captionOf(*person) == "Cy";
    });
    user.press(Qt::Key_Space);
    user.window.statusBar()->clearMessage();
    saved = take("identify") && saved;
    user.press(Qt::Key_F5);
    QWidget* presentation = user.find("presentation");
    presentation->showNormal();
    presentation->resize(1366, 768);
    return take("presentation", presentation) && saved ? 0 : 1;
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}
