#include "tests/support/random_edit.h"
#include "tests/support/support.h"
#include "ui/document/document.h"

#include <QSignalSpy>

using namespace amble;
using namespace amble::test;

class DocumentTest : public QObject {
    Q_OBJECT

    static int addSample(const Path& folder) {
        Project project(folder, Project::Mode::OpenOrCreate);
        const int video = project.store({.name = "a.mp4", .hash = "aa", .frames = 200, .fps = 25});
        project.edit(video, [](Annotation& annotation) { annotation = sampleAnnotation(); });
        return video;
    }

private slots:
    void randomEditsUndoAndRedoExactly() {
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            const Scratch scratch;
            const int video = addSample(scratch / "p");
            Document document(scratch / "p", Project::Mode::Open);
            Project disk(scratch / "p");
            QUndoStack& stack = document.undoStack();
            std::vector states{disk.annotation(video)};
            Random random(seed);
            for (int step = 0; step < 40; ++step) {
                if (random.below(5) == 0)
                    document.label({{video, 1 + random.below(4)}}, "person", std::to_string(step));
                else
                    document.edit(video, "edit", [&](Annotation& annotation) { editAtRandom(annotation, random); });
                if (stack.count() == std::ssize(states))
                    states.push_back(disk.annotation(video));
            }
            QCOMPARE_GT(stack.count(), 10);
            for (const int index : {0, stack.count(), stack.count() / 2, 0}) {
                stack.setIndex(index);
                QVERIFY2(disk.annotation(video) == states[index], qPrintable(QString("seed %1").arg(seed)));
                QVERIFY(document.catalogue().videos.at(video).annotation.walks == states[index].walks);
            }
        }
    }

    void anotherProgramsEditIsSeenAndNotUndoneOver() {
        const Scratch scratch;
        const int video = addSample(scratch / "p");
        Document document(scratch / "p", Project::Mode::Open);
        const QSignalSpy failures(&document, &Document::failed);
        document.label({{video, 1}}, "person", "Cy");
        Project(scratch / "p").edit(video, [](Annotation& annotation) {
            annotation.walks.at(1).labels["person"] = "Di";
        });
        QTRY_COMPARE(document.catalogue().labels({video, 1}).at("person"), "Di");
        document.undoStack().undo();
        QCOMPARE(failures.count(), 1);
        QCOMPARE(Project(scratch / "p").annotation(video).walks.at(1).labels.at("person"), "Di");
    }
};

QTEST_MAIN(DocumentTest)
#include "tst_document.moc"
