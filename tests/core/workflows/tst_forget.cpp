// Which of a run's walks go with a person who is forgotten. tst_recognition checks that no trace of them stays.

#include "core/workflows/curation/forget.h"
#include "core/workflows/runs/run.h"
#include "core/workflows/runs/snapshot.h"
#include "core/project/edits.h"
#include "tests/support/support.h"

using namespace amble;

class ForgetTest : public QObject {
    Q_OBJECT

private slots:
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
