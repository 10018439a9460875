// Copies of a video must stay on its side of a split. Other takes must not be taken for copies.

#include "core/workflows/extraction/copy_cache.h"
#include "core/workflows/extraction/duplicates.h"
#include "core/workflows/runs/run.h"
#include "core/workflows/training/demo.h"
#include "tests/support/support.h"

using namespace amble;
using namespace amble::test;

class DuplicatesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// The names of the videos that are found to be copies, in a project to which these sources are added.
    std::set<std::string> copiesAmong(const std::string& name, const std::vector<Path>& sources) {
        const std::string folder = toText(m_scratch / name);
        for (const Path& source : sources)
            succeed({"import", folder, toText(source), "--pattern", "*{person}_*"});
        succeed({"extract", folder});
        Project project(toPath(folder));
        const Snapshot snapshot = Snapshot::of(project);
        Progress progress;
        std::set<std::string> names;
        for (const Duplicate& duplicate : findDuplicates(project, snapshot, progress))
            names.insert(snapshot.videos.at(snapshot.walks[duplicate.walk].id.video).name);
        return names;
    }

private slots:
    void initTestCase() {
        Progress progress;
        renderDemoVideos(m_scratch / "videos", {.people = 3, .days = 2, .rows = 180}, progress);
    }

    void aCopyIsFound_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("trimmed") << "-ss 1 -crf 20";
        QTest::newRow("cropped") << "-vf crop=iw*0.8:ih:iw*0.15:0 -crf 20";
        QTest::newRow("larger, in another codec") << "-vf scale=iw*2:ih*2 -c:v mpeg4 -q:v 2";
        QTest::newRow("mirrored") << "-vf hflip -crf 20";
        QTest::newRow("all at once") << "-ss 0.6 -vf hflip,crop=iw*0.9:ih:0:0,scale=288:240 -crf 20";
    }

    void aCopyIsFound() {
        QFETCH(const QString, options);
        const Path copy = m_scratch / "walker01_day7.mkv";
        runFfmpeg({}, m_scratch / "videos/walker01_day2.mp4", options, copy);
        QCOMPARE(copiesAmong(QTest::currentDataTag(), {m_scratch / "videos", copy}),
                 std::set<std::string>{"walker01_day7.mkv"});
    }

    void theResultIsKeptUntilTheWalksChange() {
        const Path copy = m_scratch / "walker01_day9.mp4";
        runFfmpeg({}, m_scratch / "videos/walker01_day2.mp4", "-ss 1 -crf 20", copy);
        QVERIFY(copiesAmong("kept", {m_scratch / "videos"}).empty());
        const std::set<std::string> expected{"walker01_day9.mp4"};
        QCOMPARE(copiesAmong("kept", {copy}), expected);

        const Path cache = m_scratch / "kept/cache/copied-videos.safetensors";
        const auto written = last_write_time(cache);
        QCOMPARE(copiesAmong("kept", {}), expected);
        QVERIFY(last_write_time(cache) == written);

        succeed({"remove", toText(m_scratch / "kept"), "walker01_day2.mp4"});
        QVERIFY(copiesAmong("kept", {}).empty());
    }

    void aCachedPairOfWalksThatAreNotThereIsIgnored() {
        const Path file = m_scratch / "pairs.safetensors";
        cacheCopies(file, "walks", {{2, 0}});
        QCOMPARE(cachedCopies(file, "walks", 3), (std::vector<WalkPair>{{2, 0}}));
        QVERIFY(!cachedCopies(file, "walks", 2));
    }

    void aCopyStaysOnItsOriginalsSide() {
        const std::string project = toText(m_scratch / "split");
        runFfmpeg({}, m_scratch / "videos/walker01_day2.mp4", "-ss 1 -crf 20", m_scratch / "walker01_day8.mp4");
        succeed({"import", project, toText(m_scratch / "videos"), toText(m_scratch / "walker01_day8.mp4"),
                 "--pattern", "{person}_day{day}"});
        succeed({"extract", project});
        succeed({"train", project, "--recipe", "gei", "--test-where", "day=2"});
        const Snapshot snapshot = Snapshot::load(toPath(project) / "models/run-1", false);
        QCOMPARE(snapshot.walks.back().labels.at("day"), "8");
        QCOMPARE(snapshot.walks.back().side, Side::Unused);
    }

    /// Each half of a KTH video has two passes of one person, in the same clothes, before the same tripod.
    void realTakesAreNoCopiesAndRealCopiesAre() {
        REQUIRE_REAL_DATA();
        const ModelsIn models(realData() / "models");
        makeFolder(m_scratch / "takes");
        for (const char* name :
             {"person01_walking_d1", "person04_walking_d3", "person05_walking_d4", "person06_walking_d2"}) {
            const Path video = realData() / std::format("data/kth/{}.mp4", name);
            const int half = openVideo(video)->info().frames() / 2;
            runFfmpeg({}, video, QString("-vf trim=end_frame=%1 -crf 16").arg(half),
                      m_scratch / std::format("takes/{}_a.mp4", name));
            runFfmpeg({}, video, QString("-vf trim=start_frame=%1,setpts=PTS-STARTPTS -crf 16").arg(half),
                      m_scratch / std::format("takes/{}_b.mp4", name));
        }
        const Path copy = m_scratch / "takes/x_copy.mp4";
        runFfmpeg({}, m_scratch / "takes/person04_walking_d3_a.mp4",
                  "-ss 1 -vf hflip,crop=140:120,scale=210:180 -crf 23", copy);
        QCOMPARE(copiesAmong("kth", {m_scratch / "takes"}), std::set<std::string>{"x_copy.mp4"});
    }
};

QTEST_GUILESS_MAIN(DuplicatesTest)
#include "tst_duplicates.moc"
