// Comparing, the map, suggestions and the Identify workspace, with mouse and key events, on the demo.

#include "core/synthetic/rendered_walk.h"
#include "core/workflows/training/demo.h"
#include "tests/support/support.h"
#include "tests/ui/user.h"
#include "ui/common/theme.h"
#include "ui/document/model_offer.h"
#include "ui/evaluate/map_view.h"
#include "ui/identify/board_style.h"
#include "ui/identify/identify_page.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QSlider>
#include <QStatusBar>
#include <QTableView>
#include <QTreeWidget>

#include <ranges>

using namespace amble;
using namespace amble::test;

class IdentifyTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<User> m_user;

    [[nodiscard]] Path video(const std::string& name) const {
        return m_scratch / ("p/synthetic-videos/" + name + ".mp4");
    }
    QString cell(const QString& table, int row, int column) {
        const QAbstractItemModel* model = m_user->find<QTableView>(table)->model();
        return model ? model->index(row, column).data().toString() : QString();
    }
    const Watched* walker() {
        const Watched* person = m_user->find<PeoplePanel>()->selected();
        return person && !person->capture->embedding.windows.empty() ? person : nullptr;
    }
    void playToEnd(const std::string& name) {
        m_user->drop(m_user->find<IdentifyPage>(), video(name));
        User::waitUntil("the end", [&] { return m_user->find<IdentifyPage>()->view().source.ended; });
    }

private slots:
    void init() { markAsRun(); }

    void initTestCase() {
        setUpApplication();
        QSettings().clear();
        Progress progress;
        runDemo(m_scratch / "p", {.people = 8, .days = 3, .rows = 120, .mostSteps = 20}, progress);
        m_user = std::make_unique<User>();
        QVERIFY(m_user->window.openProject(toQt(m_scratch / "p")));
    }

    void cleanupTestCase() { m_user.reset(); }

    void aPointOfTheMapOpensItsWalk() {
        User& user = *m_user;
        user.press(Qt::Key_4, Qt::ControlModifier);
        const Snapshot snapshot = user.scoresOf("demo").snapshot;
        user.press(Qt::Key_7, Qt::AltModifier);
        auto* map = user.find<MapView>();
        User::waitUntil("the map", [&] { return map->points().size() == 48; });
        const MapView::Point point =
            std::ranges::min(map->points(), {}, [](const auto& each) { return each.place.x(); });
        User::clickAt(map, MapView::placeOf(point, map->size()).toPoint() - QPoint(5, 0));
        QCOMPARE(user.player().video().id, snapshot.walks[point.walk].id.video);
        QVERIFY(snapshot.walks[point.walk].frames.contains(user.player().frame()));
    }

    void oneKeyAcceptsASuggestedName() {
        User& user = *m_user;
        user.document().label({{6, 1}, {6, 2}}, "person", "");
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.press(Qt::Key_4, Qt::AltModifier);
        User::waitUntil("the suggestion", [&] { return cell("suggestions", 0, 0) == "walker02"; });
        user.press(Qt::Key_A);
        for (const int walk : {1, 2})
            QCOMPARE(labelOf(user.document().catalogue().labels({6, walk}), "person"), "walker02");
    }

    void aWrongLabelJoinsTheReviewQueue() {
        User& user = *m_user;
        user.document().label({{1, 1}}, "person", "walker05");
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.press(Qt::Key_3, Qt::AltModifier);
        User::waitUntil("the doubt", [&] { return cell("reviewTable", 0, 4).contains("walks like walker01"); });
        user.press(Qt::Key_Z, Qt::ControlModifier);
    }

    void someoneIsEnrolledFromThePictureAndThenNamed() {
        User& user = *m_user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        playToEnd("walker03_day1");
        QVERIFY(walker() && walker()->verdict.kind == Verdict::Kind::Unknown);
        user.press(Qt::Key_N);
        user.type("<b>Ada</b>\r");
        const auto waitForGallery = [&](const QString& name) {
            User::waitUntil("the gallery", [&] { return cell("galleryPeople", 0, 0) == name; });
        };
        waitForGallery("<b>Ada</b>");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.window.statusBar()->currentMessage(), "Undone: Enrol <b>Ada</b>");
        waitForGallery({});
        user.press(Qt::Key_Y, Qt::ControlModifier);
        waitForGallery("<b>Ada</b>");
        playToEnd("walker03_day1");
        QCOMPARE(captionOf(*walker()), "<b>Ada</b>");
        const auto& cards = user.find<MatchStrip>()->cards();
        QVERIFY(cards.size() == 2 && cards[1].clip->pictures.size() > 10);
        playToEnd("walker06_day2");
        QCOMPARE(captionOf(*walker()), "unknown (a guess: <b>Ada</b>)");
    }

    void thePresentationBlursFaces() {
        AFTER(someoneIsEnrolledFromThePictureAndThenNamed);
        User& user = *m_user;
        user.drop(user.find<IdentifyPage>(), video("walker03_day2"));
        const WatchView& view = user.find<IdentifyPage>()->view();
        User::waitUntil("a walker", [&] {
            return walker() && walker()->box && walker()->box->x > 10 && walker()->box->right() < 150;
        });
        const Box box = walker()->box.value_or(Box());
        const QRect head(int(box.x), int(box.y), int(box.width), int(box.height / 6));
        const QRect legs = head.translated(0, int(box.height / 2));
        QVERIFY(frameOf(view, true).copy(head) != frameOf(view, false).copy(head));
        QVERIFY(frameOf(view, true).copy(legs) != frameOf(view, false).copy(legs));
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.find("presentation")->isActiveWindow());
        QVERIFY(user.find("presentation")->isFullScreen());
        QTest::keyClick(user.find("presentation"), Qt::Key_Escape);
        QTRY_VERIFY(!user.window.findChild<QWidget*>("presentation"));
        user.focusWindow();
    }

    void theAnnotatedVideoHasEveryFrame() {
        AFTER(thePresentationBlursFaces);
        User& user = *m_user;
        User::chooseFileNext(m_scratch / "out.mp4");
        user.click("exportAnnotated");
        user.focusWindow();
        user.waitForJobs();
        const auto written = openVideo(m_scratch / "out.mp4");
        QCOMPARE(written->info().frames(), openVideo(video("walker03_day2"))->info().frames());
        QCOMPARE(written->info().height, 480);
    }

    void theExportCanHaveTheMatchesBesideIt() {
        AFTER(theAnnotatedVideoHasEveryFrame);
        User& user = *m_user;
        user.command("matches beside");
        user.focusWindow();
        User::chooseFileNext(m_scratch / "board.mp4");
        user.click("exportAnnotated");
        user.focusWindow();
        user.waitForJobs();
        const auto written = openVideo(m_scratch / "board.mp4");
        QCOMPARE(written->info().width, 1280);
        const cv::Mat cards = written->grey(written->info().frames() - 1)(cv::Rect(770, 60, 490, 260));
        QCOMPARE_GT(cv::countNonZero(cards > 200), 5000);
    }

    void theSliderSeeks() {
        User& user = *m_user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        playToEnd("walker03_day1");
        const WatchView& view = user.find<IdentifyPage>()->view();
        const int frames = view.video.frames;
        auto* slider = user.find<QSlider>("seek");
        User::clickAt(slider, slider->rect().center());
        User::waitUntil("the end", [&] { return view.source.ended && view.frames + view.source.dropped < frames; });
        QCOMPARE_LT(std::abs(view.frames + view.source.dropped - frames / 2), 5);

        user.press(Qt::Key_Left);
        QCOMPARE(view.frame.number, std::max(0, frames - 1 - 125));
        User::waitUntil("a frame", [&] { return view.frames > 0; });
        user.press(Qt::Key_Space);
        User::clickAt(slider, {3 * slider->width() / 4, slider->height() / 2});
        User::waitUntil("a frame", [&] { return view.frames > 0; });
        QCOMPARE(user.find<QPushButton>("playSource")->text(), "Play");
        QCOMPARE_LT(std::abs(view.frame.number - 3 * frames / 4), 10);
    }

    void aPortraitClipIsPresentedWithItsMatchesAndRepeats() {
        AFTER(someoneIsEnrolledFromThePictureAndThenNamed);
        User& user = *m_user;
        runFfmpeg({}, video("walker03_day1"), "-vf pad=160:280:0:80", m_scratch / "p/synthetic-videos/tall.mp4");
        playToEnd("tall");
        user.press(Qt::Key_F5);
        auto* screen = user.find<LiveViewer>("presentation");
        QTRY_VERIFY(screen->isActiveWindow());
        screen->showNormal();
        screen->resize(1366, 768);
        const WatchView& view = user.find<IdentifyPage>()->view();
        QVERIFY(!view.source.ended);
        User::waitUntil("the end", [&] { return view.source.ended; });
        const QImage shot = screen->grab().toImage();
        const std::vector<Watched> shown = screen->shownWalkers();
        QVERIFY(shown.size() == 1 && shown[0].verdict.matches.at(0).person == "<b>Ada</b>");
        int bare = 0;
        for (int y = 0; y < shot.height(); ++y)
            for (int x = 0; x < shot.width(); ++x)
                bare += shot.pixelColor(x, y) == board::ground ? 1 : 0;
        QCOMPARE_LT(bare, shot.width() * shot.height() / 5);
        User::waitUntil("the repeat", [&] { return !view.source.ended; });
        QTest::keyClick(screen, Qt::Key_Escape);
        QTRY_VERIFY(!user.window.findChild<QWidget*>("presentation"));
        user.focusWindow();
    }

    void aNamedWalkerGetsACardInACrowd() {
        auto capture = std::make_shared<Capture>();
        capture->regions = std::make_shared<Regions>(RenderedWalk::of(1, 0).regions(16, true));
        WatchView view;
        for (int number = 1; number <= 5; ++number)
            view.people.push_back({number, Box{0, 0, 10, 20}, capture});
        MatchBoard board(m_scratch / "p");
        QImage canvas(640, 360, QImage::Format_RGB32);
        QPainter painter(&canvas);
        const auto shown = [&] {
            board.draw(painter, canvas.size(), view, 0, false);
            return board.shown() | std::views::transform(&Watched::number) | std::ranges::to<QList<int>>();
        };
        QCOMPARE(shown(), QList({1, 2, 3}));
        view.people[4].verdict = {.kind = Verdict::Kind::Named, .matches = {{"Ada"}}};
        QCOMPARE(shown(), QList({5, 2, 3}));
        view.people[1].box.reset();
        QCOMPARE(shown(), QList({5, 1, 3}));
        view.people.clear();
        QCOMPARE(shown(), QList({5, 1, 3}));
    }

    void anExportCoversSomeoneBeforeTheyAreDetected() {
        cv::Mat board(480, 640, CV_8UC3, cv::Scalar::all(0));
        for (int x = 0; x < board.cols; x += 8)
            board.colRange(x, x + 4) = cv::Scalar::all(255);
        AnnotatedVideo video(m_scratch / "early.mp4", true);
        for (int frame = 0; frame < 60; ++frame)
            video.add({.frame = {board, frame / 25.0, frame},
                       .boxes = frame == 50 ? std::vector{Box{300, 200, 80, 200}} : std::vector<Box>(),
                       .video = {.fps = 25}});
        video.finish();
        const auto contrastAboveTheBox = [&](int frame) {
            cv::Scalar mean;
            cv::Scalar deviation;
            cv::meanStdDev(openVideo(m_scratch / "early.mp4")->grey(frame)(cv::Rect(270, 165, 40, 30)), mean,
                           deviation);
            return deviation[0];
        };
        QCOMPARE_GT(contrastAboveTheBox(10), 100);
        QCOMPARE_LT(contrastAboveTheBox(30), 20);
    }

    void thePeopleSeenStayLegibleInTheOtherTheme() {
        m_user->press(Qt::Key_5, Qt::ControlModifier);
        playToEnd("walker03_day1");
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            const auto* list = m_user->find<QTreeWidget>("seenPeople");
            QCOMPARE_GT(list->topLevelItemCount(), 0);
            for (int row = 0; row < list->topLevelItemCount(); ++row)
                QTRY_VERIFY((QList{QBrush(), themePalette(theme == Theme::Dark).placeholderText()}.contains(
                    list->topLevelItem(row)->foreground(0))));
        }
    }

    void aBadFileSaysWhy() {
        AFTER(someoneIsEnrolledFromThePictureAndThenNamed);
        m_user->drop(m_user->find<IdentifyPage>(), m_scratch.write("bad.mp4", "no video"));
        QTRY_VERIFY(m_user->find<QLabel>("notice")->text().contains("bad.mp4 is not a video"));
    }

    void aFailureWaitsUntilThePageListens() {
        const LiveSession session(m_scratch / "p", nullptr, nullptr, {toText(m_scratch / "absent.mp4")});
        QTest::qSleep(300);
        const QSignalSpy failures(&session, &LiveSession::failed);
        QTRY_COMPARE_WITH_TIMEOUT(failures.size(), 1, 10'000);
    }

    void aRecordingThatFailsAsTheWatchEndsSaysSo() {
        Project project(m_scratch / "p");
        Progress progress;
        const auto embedder = std::make_shared<const Embedder>(Run::find(project, "demo"));
        const QObject page;
        int views = 0;
        int failures = 0;
        {
            LiveSession session(project.folder(), embedder, std::make_shared<Gallery>(project, *embedder, progress),
                                {toText(video("walker03_day1"))});
            connect(&session, &LiveSession::viewed, &page, [&] { ++views; });
            connect(&session, &LiveSession::failed, &page, [&] { ++failures; });
            session.record(std::make_shared<AnnotatedVideo>(m_scratch / "taken.mp4", false));
            QTRY_VERIFY(views > 3);
            create_directories(m_scratch / "taken.mp4/by a folder");
            QCOMPARE(failures, 0);
        }
        QTRY_COMPARE_WITH_TIMEOUT(failures, 1, 10'000);
    }

    void forgettingEmptiesTheGallery() {
        AFTER(someoneIsEnrolledFromThePictureAndThenNamed);
        User& user = *m_user;
        user.find<QTableView>("galleryPeople")->selectRow(0);
        user.click("forgetEnrolled");
        QCOMPARE(user.find<QComboBox>("forgetWho")->currentText(), "<b>Ada</b>");
        user.click("confirm");
        user.focusWindow();
        User::waitUntil("the gallery", [&] { return cell("galleryPeople", 0, 0).isEmpty(); });
        QCOMPARE(user.document().undoStack().count(), 0);
    }

    void boxesGoOutAndComeBack() {
        User& user = *m_user;
        const auto fillAndConfirm = [&](const char* command, const char* field, const std::function<void()>& more) {
            user.window.findChild<QAction*>(command)->trigger();
            QTRY_VERIFY(QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow());
            user.fillIn(field, toQt(m_scratch / "boxes"));
            more();
            user.click("confirm");
            user.focusWindow();
            user.waitForJobs();
        };
        const std::size_t walks = user.document().catalogue().walks().size();
        fillAndConfirm("export", "exportFolder",
                       [&] { user.find<QComboBox>("exportFormat")->setCurrentText("cvat"); });
        fillAndConfirm("importBoxes", "boxesPath", [] {});
        QTRY_COMPARE(user.document().catalogue().videos.at(24).record.extractedWith, VideoRecord::importedBoxes);
        QCOMPARE(user.document().catalogue().walks().size(), walks);
    }

    void droppedVideosAreEnrolledWithNoTrainingAndCanBeRenamed() {
        User user;
        QVERIFY(user.window.openProject(toQt(m_scratch / "new"), Project::Mode::OpenOrCreate));
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.drop(user.find<IdentifyPage>(), video("walker01_day1"), video("walker02_day1"));
        user.waitForDialog();
        User::waitUntil("the pictures", [&] { return !user.find<QLabel>("walkerPicture1")->pixmap().isNull(); });
        user.type("Ada\r");
        user.type("Bo\r");
        user.focusWindow();
        auto* gallery = user.find<QTableView>("galleryPeople");
        const auto waitForPeople = [&](int count) {
            User::waitUntil("the gallery",
                            [&] { return gallery->model() && gallery->model()->rowCount() == count; });
        };
        waitForPeople(2);
        QVERIFY(user.find<QLabel>("notice")->text().contains("consent"));
        user.drop(user.find<IdentifyPage>(), video("walker02_day1"));
        User::waitUntil("the name", [&] {
            const Watched* person = user.find<PeoplePanel>()->selected();
            return person && captionOf(*person) == "Bo";
        });

        const QString threshold = user.find<QLabel>("galleryCaveat")->text();
        user.fillIn("strangersAllowed", "1\r");
        QTRY_VERIFY(user.find<QLabel>("galleryCaveat")->text() != threshold);

        gallery->selectRow(0);
        QTest::mouseClick(user.find<QPushButton>("enrolledWalks"), Qt::LeftButton);
        user.waitForDialog();
        user.fillIn("newOwner", "Cy\r");
        waitForPeople(3);
        user.click("removeEnrolled");
        waitForPeople(2);
        user.click("confirm");
        user.focusWindow();
        user.find<IdentifyPage>()->setFocus();
        user.press(Qt::Key_Z, Qt::ControlModifier);
        waitForPeople(3);
    }

    void theModelsAreOfferedOnce() {
        const ModelsIn unset({});
        m_user->focusWindow();
        int times = 0;
        withDefaultModels(&m_user->window, m_user->document(), [&] { ++times; });
        m_user->waitForDialog();
        QCOMPARE(times, 0);
        m_user->click("cancel");
        QVERIFY(times == 1 && m_user->window.statusBar()->currentMessage().contains("needs a still camera"));
        withDefaultModels(&m_user->window, m_user->document(), [&] { ++times; });
        QCOMPARE(times, 2);
        m_user->focusWindow();
    }

    void recipesAreComparedOverFolds() {
        User& user = *m_user;
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.click("compareRecipes");
        QTRY_VERIFY(QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow());
        auto* recipes = user.find<QListWidget>("comparedRecipes");
        for (int i = 0; i < recipes->count(); ++i)
            recipes->item(i)->setCheckState(
                QStringList{"gei", "fdf"}.contains(recipes->item(i)->text()) ? Qt::Checked : Qt::Unchecked);
        user.fillIn("folds", "3");
        user.click("confirm");
        user.focusWindow();
        user.waitForJobs();
        user.press(Qt::Key_4, Qt::ControlModifier);
        User::waitUntil("the table", [&] { return cell("comparison", 1, 0) == "gei"; });
        const QJsonValue same = succeed({"compare", toText(m_scratch / "p"), "gei", "--folds", "3"})[0];
        QVERIFY(cell("comparison", 1, 1).startsWith(QString::number(same["rank1"].toDouble(), 'f', 2)));
        QCOMPARE(cell("comparison", 1, 4).toInt(), same["probes"].toInt());
    }

    void aPapersExperimentShowsItsTable() {
        for (const char* person : {"01", "02"})
            for (const auto& [day, sequence] : {std::pair(1, "sequence=01"), {2, "sequence=05"}})
                succeed({"label", toText(m_scratch / "p"), std::format("walker{}_day{}.mp4", person, day),
                         "view=090", "condition=nm", sequence});
        User& user = *m_user;
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.click("compareRecipes");
        user.waitForDialog();
        user.find("experiment")->setFocus();
        user.type("wrn-by");
        QVERIFY(!user.find("comparedRecipes")->isEnabled());
        user.fillIn("mostSteps", "1");
        user.click("confirm");
        user.waitForJobs();
        user.waitForDialog();
        QCOMPARE(cell("experimentTable", 0, 1), "0.881");
        QVERIFY(!cell("experimentTable", 0, 4).isEmpty());
        user.click("confirm");
        user.focusWindow();
    }
};

QTEST_MAIN(IdentifyTest)
#include "tst_identify.moc"
