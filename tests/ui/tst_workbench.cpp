// The whole loop, with mouse and key events.

#include "core/workflows/training/demo.h"
#include "tests/support/support.h"
#include "tests/ui/user.h"
#include "ui/annotate/filmstrip.h"
#include "ui/annotate/timeline.h"
#include "ui/common/pictures.h"
#include "ui/common/plot.h"
#include "ui/document/match_strip.h"
#include "ui/document/run_list.h"
#include "ui/evaluate/confusion_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <QSettings>
#include <QTableView>

using namespace amble;
using namespace amble::test;

class WorkbenchTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<User> m_user;

    /// As another program finds it on disk.
    Annotation stored() { return Project(m_scratch / "p").annotation(m_user->player().video().id); }

    void startRun(const QString& name, const QString& steps) {
        m_user->press(Qt::Key_3, Qt::ControlModifier);
        m_user->fillIn("training.epochs", "0");
        m_user->fillIn("training.least_steps", steps);
        m_user->fillIn("training.batch", "16");
        m_user->fillIn("runName", name);
        m_user->click("startTraining");
    }

private slots:
    void init() { markAsRun(); }

    void initTestCase() {
        setUpApplication();
        QSettings().clear();
        Progress progress;
        renderDemoVideos(m_scratch / "videos", {.people = 4, .days = 3, .rows = 120}, progress);
        m_user = std::make_unique<User>();
    }

    void cleanupTestCase() { m_user.reset(); }

    void aFolderThatIsNoProjectSaysSo() {
        QVERIFY(!m_user->window.openProject(toQt(m_scratch / "videos")));
        QVERIFY(m_user->find<QLabel>("notice")->text().contains("is not an Amble project"));
        QVERIFY(m_user->window.openProject(toQt(m_scratch / "p"), Project::Mode::OpenOrCreate));
        QVERIFY(m_user->find("emptyNext")->isVisible());
    }

    void droppedVideosArePreviewedImportedAndExtracted() {
        AFTER(aFolderThatIsNoProjectSaysSo);
        User& user = *m_user;
        user.drop(&user.window, m_scratch / "videos");
        QTRY_VERIFY(QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow());
        user.fillIn("pattern", "{person}_day{day}");
        QTRY_VERIFY(user.find("confirmImport")->isEnabled());
        QCOMPARE(user.find<QTableView>("importPreview")->model()->index(11, 2).data().toString(), "walker04");
        QVERIFY(user.document().catalogue().videos.empty());
        user.click("confirmImport");
        user.focusWindow();
        user.waitForJobs();
        QTRY_COMPARE(user.document().catalogue().walks().size(), 24U);
    }

    void framesStepExactlyBothWays() {
        AFTER(droppedVideosArePreviewedImportedAndExtracted);
        User& user = *m_user;
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.press(Qt::Key_PageDown);
        user.waitForFrame();
        const Shot start = user.player().shot();
        QCOMPARE(start.patches.size(), 1U);
        user.type("fffd");
        user.waitForFrame();
        QCOMPARE(user.player().shot().frame, start.frame + 2);
        QVERIFY(user.player().shot().picture != start.picture);
        user.press(Qt::Key_Space);
        QTRY_VERIFY(user.player().frame() > start.frame + 5);
        user.press(Qt::Key_Space);
        while (user.player().frame() > start.frame)
            user.press(Qt::Key_Left);
        user.waitForFrame();
        QCOMPARE(user.player().shot().picture, start.picture);
    }

    void aMovedBoxIsStoredAtOnceAndChangesTheRegions() {
        AFTER(framesStepExactlyBothWays);
        User& user = *m_user;
        const auto* filmstrip = user.find<Filmstrip>("filmstrip");
        const int frame = user.player().frame();
        const auto shown = [&] {
            const auto cell = std::ranges::find(filmstrip->strip().cells, frame, &Strip::Cell::frame);
            return cell == filmstrip->strip().cells.end() ? QImage() : cell->picture;
        };
        QTRY_VERIFY(!shown().isNull());
        const QImage region = shown();
        const Annotation before = stored();
        const QRectF box = rectOf(before.tracks.at(1).at(frame).box);
        user.drag(box.center(), box.center() + QPointF(6, 0));
        QCOMPARE(stored().tracks.at(1).at(frame).origin, Origin::Edited);
        QVERIFY(std::abs(stored().tracks.at(1).at(frame).box.x - box.x() - 6) < 0.5);
        QTRY_VERIFY(!shown().isNull() && shown() != region);
        user.drag(box.bottomRight() + QPointF(6, 0), box.bottomRight() + QPointF(6, -10));
        QVERIFY(std::abs(stored().tracks.at(1).at(frame).box.height - box.height() + 10) < 0.5);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(stored() == before);
        QTRY_COMPARE(shown(), region);
    }

    void tracksAreSplitMergedTrimmedAndDeleted() {
        AFTER(aMovedBoxIsStoredAtOnceAndChangesTheRegions);
        User& user = *m_user;
        const Annotation before = stored();
        const int frame = user.player().frame();
        user.press(Qt::Key_M, Qt::AltModifier);
        QCOMPARE(stored().walks.size(), 3U);
        user.press(Qt::Key_M);
        auto* timeline = user.find<Timeline>();
        User::clickAt(timeline, timeline->placeOf(1, frame - 10).toPoint());
        user.press(Qt::Key_M);
        QCOMPARE(stored().walks.size(), 2U);
        QCOMPARE(stored().tracks.at(3).boxes, before.tracks.at(1).boxes);
        user.type("ivvox");
        const Walk walk = stored().walks.at(user.player().walk());
        QVERIFY(walk.excluded && walk.frames == (FrameRange{frame - 10, frame + 10}));
        user.press(Qt::Key_Delete);
        QCOMPARE(stored().walks.size(), 1U);
        while (user.document().undoStack().canUndo())
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(stored() == before);
    }

    void aDrawnBoxIsFollowedAndSurvivesExtraction() {
        AFTER(tracksAreSplitMergedTrimmedAndDeleted);
        User& user = *m_user;
        user.waitForFrame();
        const int frame = user.player().frame();
        const QRectF box = rectOf(stored().tracks.at(1).at(frame).box);
        user.press(Qt::Key_Delete);
        user.press(Qt::Key_N);
        user.drag(box.topLeft(), box.bottomRight());
        user.press(Qt::Key_G);
        QTRY_VERIFY(user.player().frame() > frame + 20);
        const Track drawn = stored().tracks.at(3);

        user.press(Qt::Key_P);
        QTRY_VERIFY(user.find<QLabel>("previewStatus")->text().startsWith("Preview"));
        auto* detector = user.find<QComboBox>("detector");
        detector->setCurrentText("yolov2-voc");
        QTRY_VERIFY(user.find<QPushButton>("downloadDetector")->isVisible());
        QCOMPARE(user.find<QPushButton>("downloadDetector")->text(), "Download yolov2-voc");
        detector->setCurrentText("motion");
        QVERIFY(!user.window.findChild<QPushButton*>("downloadDetector")->isVisible());
        user.fillIn("threshold", "0.4");
        user.fillIn("margin", "0.2");
        user.click("extractVideo");
        user.waitForJobs();
        QVERIFY(Project(m_scratch / "p").video(2).extractedWith.starts_with("motion threshold=0.4"));
        QCOMPARE(stored().tracks.at(3), drawn);
        const auto kept = ExtractionSettings::of(user.document().project());
        QVERIFY(kept.margin == 0.08 && kept.threshold == 0.3F);
        QCOMPARE(succeed({"extract", toText(m_scratch / "p")})["videos"].toInt(), 0);
        QCOMPARE(stored().walks.size(), 2U);
    }

    void walksAreFilteredAndLabelledWithOneKey() {
        AFTER(aDrawnBoxIsFollowedAndSurvivesExtraction);
        User& user = *m_user;
        user.press(Qt::Key_2, Qt::ControlModifier);
        auto* table = user.find<QTableView>("walkTable");
        const QAbstractItemModelTester tester(table->model());
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type("person=walker04 & day=3\r");
        QCOMPARE(table->model()->rowCount(), 2);
        User::clickAt(table->viewport(), table->visualRect(table->model()->index(0, 0)).center());
        user.press(Qt::Key_1); // wrongly, for the next test to find
        QCOMPARE(Project(m_scratch / "p").annotation(12).walks.at(1).labels.at("person"), "walker01");
        QCOMPARE(table->model()->rowCount(), 1);
    }

    void theSplitEditorShowsWhoIsMissing() {
        AFTER(walksAreFilteredAndLabelledWithOneKey);
        User& user = *m_user;
        user.press(Qt::Key_2, Qt::AltModifier);
        user.fillIn("testWhere", "person=walker02\r");
        QVERIFY(user.find<QLabel>("splitRemarks")
                    ->text()
                    .contains("never trained on, so only a gallery can name them: person walker02"));
        user.fillIn("testWhere", "day=3\r");
        QVERIFY(!user.find("splitRemarks")->isVisible());
    }

    void trainingDrawsLiveCurvesAndCanBePausedStoppedAndResumed() {
        AFTER(theSplitEditorShowsWhoIsMissing);
        User& user = *m_user;
        startRun("first", "200");
        const auto* plot = user.find<Plot>("lossPlot");
        User::waitUntil("a curve", [&] { return plot->pointCount() > 0; });
        user.click("pauseTraining");
        QVERIFY(user.document().trainings().paused());
        user.click("stopTraining");
        user.waitForJobs();
        QTRY_VERIFY(user.find("resumeTraining")->isEnabled());
        QVERIFY(!user.document().runs().at(0).finished);
        user.click("resumeTraining");
        user.waitForJobs();
        QTRY_VERIFY(user.document().runs().at(0).finished);
        QCOMPARE(user.document().runs().at(0).curve.back().step, 200);
    }

    void aMistakeLeadsToItsFrameAndIsCorrected() {
        AFTER(trainingDrawsLiveCurvesAndCanBePausedStoppedAndResumed);
        User& user = *m_user;
        user.press(Qt::Key_4, Qt::ControlModifier);
        const int mistakes = user.scoresOf("first").metrics.predictedAs(0, 3);
        QCOMPARE(mistakes, 1);
        auto* confusion = user.find<ConfusionView>();
        User::clickAt(confusion, confusion->placeOf(0, 3));
        QCOMPARE(user.find<QTableView>("probes")->model()->rowCount(), 1);
        auto* matches = user.find<MatchStrip>();
        QCOMPARE(matches->cards().at(1).title, "Guess 1: walker04");
        User::clickAt(matches, matches->placeOf(0).center());

        QVERIFY(user.find<Viewer>()->isVisible());
        QCOMPARE(user.player().video().name, "walker04_day3.mp4");
        QCOMPARE(user.find<QComboBox>("regionRecipe")->currentText(), "Run first");
        user.type("l");
        user.type("walker04\r");
        user.focusWindow(); // the offscreen platform does not give it back after a popup
        QCOMPARE(stored().walks.at(1).labels.at("person"), "walker04");
        user.press(Qt::Key_4, Qt::ControlModifier);
        QTRY_VERIFY(user.find<QLabel>("remarks")->text().contains("changed since this run"));

        startRun("second", "100");
        startRun("third", "100");
        QCOMPARE(user.document().trainings().waiting(), QStringList{"third"});
        user.waitForJobs();
        QTRY_COMPARE(user.find<RunList>("trainRuns")->currentRun().value_or(Run()).name, "third");
        user.press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(user.scoresOf("third").metrics.predictedAs(0, 3), 0);
    }

    void plotsAreExported() {
        AFTER(aMistakeLeadsToItsFrameAndIsCorrected);
        for (Figure* figure :
             std::initializer_list<Figure*>{m_user->find<ConfusionView>(), m_user->find<Plot>("lossPlot")})
            for (const auto& [name, start] :
                 {std::pair("f.png", "\x89PNG"), {"f.svg", "<?xml"}, {"f.pdf", "%PDF"}}) {
                figure->save(toQt(m_scratch / name));
                QVERIFY(readFile(m_scratch / name).starts_with(start));
                QCOMPARE_GT(file_size(m_scratch / name), 2000U);
            }
    }

    void anyCommandRunsFromTheSearchableList() {
        AFTER(droppedVideosArePreviewedImportedAndExtracted);
        User& user = *m_user;
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.waitForFrame();
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.press(Qt::Key_K, Qt::ControlModifier);
        QTRY_VERIFY(user.find("commandSearch")->hasFocus());
        user.type("last frame\r");
        QTRY_VERIFY(user.find<Viewer>()->isVisible());
        QCOMPARE(user.player().frame(), user.player().video().frames - 1);
    }

    void theRegionsOfAMovedVideoComeOnceItIsFoundAgain() {
        AFTER(droppedVideosArePreviewedImportedAndExtracted);
        User& user = *m_user;
        const VideoRecord video = user.document().project().video(5);
        rename(toPath(video.absolutePath), m_scratch / "moved.mp4");
        remove_all(user.document().project().cacheFolder(video));
        user.player().open(video.id, 40, 1);
        const auto* filmstrip = user.find<Filmstrip>("filmstrip");
        QTRY_VERIFY(filmstrip->message().contains("is gone"));
        Progress progress;
        user.document().startImport(planImport({.paths = {m_scratch / "moved.mp4"}}, progress));
        QTRY_VERIFY(!filmstrip->strip().cells.empty());
    }

    void theWheelChangesOnlyAFocusedField() {
        AFTER(droppedVideosArePreviewedImportedAndExtracted);
        User& user = *m_user;
        user.focusWindow();
        user.press(Qt::Key_3, Qt::ControlModifier);
        auto* recipe = user.find<QComboBox>("recipe");
        QVERIFY(recipe->isVisible());
        const auto turn = [&] {
            QTest::wheelEvent(user.window.windowHandle(), recipe->mapTo(&user.window, recipe->rect().center()),
                              {0, 120});
        };
        recipe->setCurrentIndex(1);
        turn();
        QCOMPARE(recipe->currentIndex(), 1);
        recipe->setFocus();
        QVERIFY(recipe->hasFocus());
        turn();
        QCOMPARE(recipe->currentIndex(), 0);
    }

    void theDigitKeysKeepTheirPeopleAfterARestart() {
        AFTER(droppedVideosArePreviewedImportedAndExtracted);
        User& user = *m_user;
        const auto keys = [&] {
            user.press(Qt::Key_2, Qt::ControlModifier);
            return QStringList{user.find<QPushButton>("chip1")->text(), user.find<QPushButton>("chip5")->text()};
        };
        user.document().label({{1, 1}}, "person", "Aaron"); // who sorts first
        const QStringList expected{"[1] walker01", "[5] Aaron"};
        QCOMPARE(keys(), expected);
        QVERIFY(user.window.openProject(toQt(m_scratch / "p")));
        QCOMPARE(keys(), expected);
    }
};

QTEST_MAIN(WorkbenchTest)
#include "tst_workbench.moc"
