// What goes with a person who is forgotten, and what stays with one who is enrolled.

#include "core/project/edits.h"
#include "core/project/label_keys.h"
#include "core/system/names.h"
#include "core/workflows/curation/forget.h"
#include "core/workflows/runs/run.h"
#include "core/workflows/runs/snapshot.h"
#include "core/workflows/runs/stored_split.h"
#include "tests/support/support.h"

#include <SQLiteCpp/Database.h>

using namespace amble;

class ForgetTest : public QObject {
    Q_OBJECT

    /// The stored project of format 1, whose videos are beside it.
    static std::string smallProject(const test::Scratch& scratch) {
        copy(test::sourceFolder() / "tests/fixtures/format-1", scratch / "p",
             std::filesystem::copy_options::recursive);
        remove_all(scratch / "p/models");
        return toText(scratch / "p");
    }

    /// The files that Amble wrote and that hold the text.
    static QStringList filesWith(const std::string& project, const std::string& text) {
        QStringList names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(toPath(project)))
            if (entry.is_regular_file() && entry.path().extension() != ".mp4" &&
                readFile(entry.path()).contains(text))
                names << toQt(entry.path().filename());
        return names;
    }

private slots:
    void aSecondForgettingStillDeletesTheRunsOfAnotherTarget() {
        const test::Scratch scratch;
        const std::string folder = smallProject(scratch);
        test::succeed({"train", folder, "--recipe", "gei", "--target", "day", "--test-where", "person=walker03",
                       "--name", "days"});
        Project project(toPath(folder));
        QCOMPARE(runsFittedOn(project, "walker01"), std::vector<std::string>{"days"});
        QVERIFY(runsFittedOn(project, "walker03").empty());
        QVERIFY(forgetPerson(project, "walker01", false).remaining.empty());
        QCOMPARE(filesWith(folder, "walker01"), QStringList());
        QCOMPARE(forgetPerson(project, "walker01", true).runs, std::vector<std::string>{"days"});
        QVERIFY(Run::all(project).empty());
    }

    void noConditionRemarkTitleOrKeyKeepsTheName() {
        const test::Scratch scratch;
        const std::string folder = smallProject(scratch);
        test::succeed(
            {"train", folder, "--recipe", "gei", "--test-where", "person=walker03", "--name", "without walker03"});
        Project project(toPath(folder));
        Run run = Run::find(project, "");
        run.remarks.push_back({.values = {"测试过但从未训练：person walker03。"}});
        run.save();
        storeSplit(project, {.testWhere = "person=walker02..walker03"});
        QCOMPARE(LabelKeys(project).offer("person", {"walker03", "walker01"})[0], "walker03");
        QVERIFY(forgetPerson(project, "walker03", true).remaining.empty());
        QCOMPARE(filesWith(folder, "walker03"), QStringList());
        QCOMPARE(storedSplit(project).testWhere, "person=walker02");
        QCOMPARE(LabelKeys(project).offer("person", {"walker03"})[1], "walker01");
        QCOMPARE(filesWith(folder, "walker03"), QStringList());
    }

    void whereTheNameMustStayIsListed() {
        const test::Scratch scratch;
        const std::string folder = smallProject(scratch);
        test::succeed({"label", folder, "walker01_day1.mp4", "person=walker02", "--track", "2"});
        test::succeed({"train", folder, "--recipe", "gei", "--test-where", "day=2", "--name", "kept"});
        const QJsonArray remaining =
            test::succeed({"forget", folder, "--person", "walker01"})["remaining"].toArray();
        QVERIFY(remaining.size() == 2 && remaining[0].toString().contains("kept") &&
                remaining[1].toString().contains("walker01_day1.mp4"));
        rename(scratch / "p/videos/walker01_day1.mp4", scratch / "p/videos/hall.mp4");
        test::succeed({"import", folder, folder + "/videos/hall.mp4"});
        QCOMPARE(filesWith(folder, "walker01"), QStringList{"run.json"});
    }

    void namesThatLookTheSameAreOneName() {
        const test::Scratch scratch;
        const std::string folder = smallProject(scratch);
        // As version 2 stored it: with a combining diaeresis and a no-break space.
        Project(toPath(folder)).edit(1, [](Annotation& annotation) {
            annotation.labels["person"] = "Zoe\u0308\u00a0Li";
        });
        SQLite::Database(folder + "/amble.db", SQLite::OPEN_READWRITE)
            .exec("ALTER TABLE videos DROP own_mask; ALTER TABLE videos DROP own_flow; PRAGMA user_version = 2");
        test::succeed({"label", folder, "walker01_day2.mp4", "person=Zo\u00eb  Li"});
        QCOMPARE(test::succeed({"forget", folder, "--person", "Zoe\u0308\u2003Li"})["walks"].toInt(), 4);
        QVERIFY(mentions("zoë_li2.mp4", "Zoë Li") && !mentions("Adam", "Ada") && !mentions("0071", "007"));
    }

    void enrolledWalksFollowTheirVideo() {
        const test::Scratch scratch;
        const std::string folder = smallProject(scratch);
        const auto train = [&] { test::succeed({"train", folder, "--recipe", "gei", "--test-where", "day=2"}); };
        train();
        test::succeed({"enrol", folder, "--person", "Ada", folder + "/videos/walker01_day1.mp4"});
        train();
        rename(scratch / "p/videos", scratch / "moved");
        QCOMPARE(test::runAmble({"gallery", folder}).status, 3);
        test::succeed({"import", folder, toText(scratch / "moved")});
        QCOMPARE(test::succeed({"gallery", folder})["people"].toArray().size(), 1);
    }

    void aRunLosesTheirWalksAndNobodyElses_data() {
        QTest::addColumn<int>("first");
        QTest::newRow("another walk starts in the same frame") << 0;
        QTest::newRow("their walk was trimmed after the run") << 12;
    }

    void aRunLosesTheirWalksAndNobodyElses() {
        QFETCH(int, first);
        const test::Scratch scratch;
        Project project(scratch / "p", Project::Mode::OpenOrCreate);
        const int video = project.store({.name = "hall.mp4", .hash = "aa"});
        project.edit(video, [](Annotation& annotation) {
            for (const float x : {0.F, 300.F})
                annotation.add(Walk{annotation.add(test::straightTrack(0, 60, x)), {0, 59}});
        });
        Run run{.name = "early"};
        run.claimFolder(project);
        Snapshot::of(project).save(run.folder);
        run.save();

        project.edit(video, [&](Annotation& annotation) {
            edits::labelWalks(annotation, {1}, "person", "Ada");
            edits::trimWalk(annotation, 1, first, true);
        });
        QCOMPARE(forgetPerson(project, "Ada", false).walks, 1);
        const Snapshot after = Snapshot::load(run.folder, true);
        QVERIFY(after.walks.at(0).side == Side::Forgotten);
        QCOMPARE(after.walks.at(1).boxes.frames(), (FrameRange{0, 59}));
    }
};

QTEST_GUILESS_MAIN(ForgetTest)
#include "tst_forget.moc"
