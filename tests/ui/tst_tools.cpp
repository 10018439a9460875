// The list of tracks, the walk's signals, the choice of methods and the upkeep of runs, with mouse and key events.
#include "core/workflows/training/demo.h"
#include "tests/support/support.h"
#include "tests/ui/user.h"
#include "ui/annotate/overlays.h"
#include "ui/annotate/signals_view.h"
#include "ui/annotate/timeline.h"
#include "ui/annotate/track_list.h"
#include "ui/common/pictures.h"
#include "ui/evaluate/confusion_view.h"

#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

using namespace amble;
using namespace amble::test;

class ToolsTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    std::unique_ptr<User> m_user;

    const Strip& strip() { return m_user->find<Filmstrip>("filmstrip")->strip(); }
    QImage middleOfStrip() {
        return strip().cells.empty() ? QImage() : strip().cells[strip().cells.size() / 2].picture;
    }
    Annotation stored() { return Project(m_scratch / "p").annotation(m_user->player().video().id); }

    /// The middle of the walk with this number.
    void goTo(int video, int number) {
        m_user->press(Qt::Key_1, Qt::ControlModifier);
        const Walk walk = m_user->document().catalogue().walk({video, number});
        m_user->player().open(video, walk.frames.first + walk.frames.count() / 2, walk.track);
        m_user->waitForFrame();
        User::waitUntil("the strip", [&] { return !middleOfStrip().isNull(); });
    }

    void confirm() {
        m_user->click("confirm");
        m_user->focusWindow();
    }

private slots:
    void initTestCase() {
        setUpApplication();
        QSettings().clear();
        Progress progress;
        runDemo(m_scratch / "p", {.people = 3, .days = 2, .rows = 120, .mostSteps = 5}, progress);
        m_user = std::make_unique<User>();
        QVERIFY(m_user->window.openProject(toQt(m_scratch / "p")));
    }

    void cleanupTestCase() { m_user.reset(); }

    void theCacheIsPrunedAndItsSizeShown() {
        const Path cache = m_user->document().project().cacheFolder(m_user->document().project().video(1));
        writeFile(cache / "regions-stale.safetensors", "x");
        QVERIFY(m_user->window.openProject(toQt(m_scratch / "p")));
        User::waitUntil("the size", [&] { return m_user->find<QLabel>("cacheSize")->text().endsWith(" MB"); });
        QVERIFY(!exists(cache / "regions-stale.safetensors") && exists(cache / "index.safetensors"));
    }

    void tracksAreListedHiddenAndLocked() {
        User& user = *m_user;
        goTo(1, 1);
        user.press(Qt::Key_Y);
        auto* list = user.find<TrackList>();
        User::clickAt(list->viewport(), list->visualRect(list->model()->index(1, TrackList::Frames)).center());
        QVERIFY(user.player().track() == 2 && user.player().frame() == stored().tracks.at(2).first);

        user.find<Viewer>()->setFocus();
        user.press(Qt::Key_L, Qt::ShiftModifier);
        user.press(Qt::Key_Delete);
        QVERIFY(!stored().tracks.at(2).deleted && user.find<QLabel>("notice")->text().contains("is locked"));
        const QRect tick = list->visualRect(list->model()->index(1, TrackList::Hidden));
        User::clickAt(list->viewport(), {tick.left() + 10, tick.center().y()});
        QVERIFY(!std::ranges::contains(user.player().tracksAt(user.player().frame()), 2));
        user.find<AnnotatePage>()->showFrame(1, user.player().frame(), 2); // as the review queue does
        QVERIFY(!user.player().stateOf(2).hidden && user.player().stateOf(2).locked);
        user.player().setState(2, {});
        user.press(Qt::Key_Y);
    }

    void theKeysStillWorkAfterAClickOnATab() {
        User& user = *m_user;
        goTo(1, 1);
        user.press(Qt::Key_Y);
        user.find<TrackList>()->setFocus();
        QTabBar* tabs = user.find<QTabWidget>("inspector")->tabBar();
        User::clickAt(tabs, tabs->tabRect(0).center());
        QCoreApplication::processEvents();
        const int frame = user.player().frame();
        user.press(Qt::Key_F);
        QCOMPARE(user.player().frame(), frame + 1);
    }

    void aRightClickMarksAPersonAsOccluded() {
        User& user = *m_user;
        goTo(2, 1);
        user.player().select(0);
        const int frame = user.player().frame();
        auto* viewer = user.find<Viewer>();
        const QPoint centre = viewer->view().map(rectOf(stored().tracks.at(1).at(frame).box).center()).toPoint();
        QTest::mouseClick(user.window.windowHandle(), Qt::RightButton, {}, viewer->mapTo(&user.window, centre));
        QTRY_VERIFY(QApplication::activePopupWidget());
        auto* menu = user.find<QMenu>("trackMenu");
        User::clickAt(menu, menu->actionGeometry(user.window.findChild<QAction*>("occluded")).center());
        user.focusWindow();
        viewer->setFocus();
        user.type("ffq");
        const auto occluded = [&] {
            return std::ranges::count(stored().tracks.at(1).boxes, true, &TrackBox::occluded);
        };
        QCOMPARE(occluded(), 2);

        const std::string project = toText(m_scratch / "p");
        const std::string name = user.player().video().name;
        for (const std::string format : {"cvat", "coco", "voc", "mot"}) {
            const std::string other = toText(m_scratch / ("to-" + format));
            succeed({"export", project, toText(m_scratch / format), "--format", format});
            succeed({"import", other, user.player().video().absolutePath});
            succeed({"import-boxes", other, toText(m_scratch / format / toPath(name).stem())});
            const Track back = Project(other).annotation(1).tracks.at(1);
            QVERIFY(back.at(frame).occluded && std::ranges::count(back.boxes, true, &TrackBox::occluded) == 2);
        }
    }

    void aNameGoesToTheWholeTrackUnlessToldOtherwise() {
        User& user = *m_user;
        goTo(3, 1);
        user.player().edit({}, [](Annotation& annotation) {
            annotation.walks.at(1).frames.last -= 10;
            annotation.add(
                Walk{1, {annotation.walks.at(1).frames.last + 2, annotation.walks.at(1).frames.last + 9}});
        });
        user.press(Qt::Key_3);
        QCOMPARE(labelOf(stored().walks.at(3).labels, "person"), "walker03");
        User::clickAt(user.find("wholeTrack"), {8, 10});
        user.press(Qt::Key_1);
        QCOMPARE(labelOf(stored().walks.at(1).labels, "person"), "walker01");
        QCOMPARE(labelOf(stored().walks.at(3).labels, "person"), "walker03");
        for (int i = 0; i < 3; ++i)
            user.press(Qt::Key_Z, Qt::ControlModifier);
    }

    void twentyTracksStayLegible() {
        User& user = *m_user;
        goTo(4, 1);
        user.player().edit({}, [](Annotation& annotation) {
            for (int i = 0; i < 20; ++i)
                annotation.add(annotation.tracks.at(1));
        });
        auto* timeline = user.find<Timeline>();
        QCOMPARE_GE(timeline->placeOf(4, 0).y() - timeline->placeOf(3, 0).y(), timeline->fontMetrics().height());
        QVERIFY(user.find<QScrollBar>("timelineLanes")->isVisible());
        const double top = timeline->placeOf(4, 0).y();
        QTest::wheelEvent(user.window.windowHandle(), timeline->mapTo(&user.window, timeline->rect().center()),
                          {0, -120}, {}, Qt::ControlModifier);
        QTRY_COMPARE_LT(timeline->placeOf(4, 0).y(), top);
        user.player().select(22);
        QVERIFY(timeline->rect().contains(timeline->placeOf(22, 30).toPoint()));
        user.press(Qt::Key_Z, Qt::ControlModifier);

        QImage canvas(300, 300, QImage::Format_RGB32);
        QPainter painter(&canvas);
        overlays::Tags tags;
        std::vector<QRectF> places;
        for (int i = 0; i < 8; ++i) {
            const QRectF place = tags.draw(painter, {10.0 * i, 40}, "#1 · Ada", Qt::black);
            QVERIFY(place.top() >= 0 &&
                    std::ranges::none_of(places, [&](const QRectF& other) { return other.intersects(place); }));
            places.push_back(place);
        }
    }

    void aMethodIsChosenForOneVideoOrAllAndUndone() {
        User& user = *m_user;
        goTo(5, 1);
        user.press(Qt::Key_P);
        for (const auto& [name, presses, expected] :
             {std::tuple("maskOfVideo", 3, "graph-cut dis"), {"flow", 1, " dis-fine"}}) {
            const QImage before = middleOfStrip();
            user.find(name)->setFocus();
            for (int i = 0; i < presses; ++i)
                user.press(Qt::Key_Down);
            QTRY_VERIFY(middleOfStrip() != before);
            QCOMPARE(Project(m_scratch / "p").video(5).ownMask + " " +
                         ExtractionSettings::of(user.document().project()).flow->name,
                     expected);
            user.find<Viewer>()->setFocus();
            for (int i = 0; i < presses; ++i)
                user.press(Qt::Key_Z, Qt::ControlModifier);
            QTRY_COMPARE(middleOfStrip(), before);
        }
        user.press(Qt::Key_P);
    }

    void theGainStrengthensTheColoursAndAMirroredStripSaysSo() {
        User& user = *m_user;
        goTo(6, 2);
        QVERIFY(strip().mirrored);
        const QImage before = middleOfStrip();
        const float full = user.player().shot().patches.at(0).fullLength;
        for (int i = 0; i < 2; ++i)
            QTest::keyClick(user.find("gain"), Qt::Key_Up);
        QTRY_COMPARE(user.player().shot().patches.at(0).fullLength, full / 2);
        QTRY_VERIFY(middleOfStrip() != before);
    }

    void theSignalsHaveScoresOnceAllAreEnrolled() {
        User& user = *m_user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.choose("enrolMenu", "enrolLabelled");
        user.focusWindow();
        user.waitForJobs();
        goTo(1, 1);
        QVERIFY(user.find<QLabel>("quality")->isVisible() && !user.find("flaw")->isVisible());
        auto* view = user.find<SignalsView>();
        User::waitUntil("the scores", [&] { return !view->scores().empty(); });
        const auto [frame, score] = view->scores().front();
        QCOMPARE_GT(score, 0.3);
        User::clickAt(view, {int(view->xOf(frame)), 10});
        QCOMPARE(user.player().frame(), frame);
    }

    void aFigureGetsItsOwnTitleAndSize() {
        User& user = *m_user;
        user.press(Qt::Key_4, Qt::ControlModifier);
        user.scoresOf("demo");
        const QImage counts = user.find<ConfusionView>()->image({400, 300});
        User::clickAt(user.find("normalised"), {8, 10});
        QVERIFY(user.find<ConfusionView>()->image({400, 300}) != counts);
        user.command("export this plot");
        user.waitForDialog();
        user.fillIn("figureTitle", "Day two");
        user.fillIn("figureWidth", "500");
        User::chooseFileNext(m_scratch / "figure.png");
        confirm();
        const QImage figure(toQt(m_scratch / "figure.png"));
        QCOMPARE(figure.size(), QSize(1000, 1200));
        QVERIFY(figure != user.find<ConfusionView>()->image({500, 600}));
    }

    void runsAreTrainedOnEverythingRenamedHandedOnAndDeleted() {
        User& user = *m_user;
        user.press(Qt::Key_3, Qt::ControlModifier);
        User::waitUntil("the estimate", [&] {
            return user.find<QLabel>("estimate")->text().contains("150 steps, as Least steps asks");
        });
        user.fillIn("training.epochs", "0");
        user.fillIn("training.least_steps", "2");
        QTest::keyClick(user.find("trainOnEverything"), Qt::Key_Space);
        QVERIFY(!user.find("testWhere")->isEnabled());
        user.click("startTraining");
        user.waitForJobs();
        const auto& runs = user.document().runs();
        QTRY_VERIFY(runs.size() == 2 && runs[1].finished && !runs[1].split.tests());

        user.choose("manageRun", "renameRun");
        user.waitForDialog();
        user.type("final");
        confirm();
        QTRY_COMPARE(runs[1].name, "final");
        User::chooseFileNext(m_scratch / "handed.amble");
        user.choose("manageRun", "exportModel");
        user.focusWindow();
        user.waitForJobs();
        User::chooseFileNext(m_scratch / "handed.onnx");
        user.choose("manageRun", "exportModel");
        user.focusWindow();
        user.waitForJobs();
        QVERIFY(readFile(m_scratch / "handed.onnx").contains("templates"));
        user.choose("manageRun", "deleteRun");
        user.waitForDialog();
        confirm();
        QTRY_COMPARE(runs.size(), 1U);
        User::chooseFileNext(m_scratch / "handed.amble");
        user.command("import model");
        QTRY_VERIFY(runs.size() == 2 && runs[1].name == "handed");
    }
};

QTEST_MAIN(ToolsTest)
#include "tst_tools.moc"
