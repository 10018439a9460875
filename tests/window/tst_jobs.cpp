// The code that runs work on other threads. The preset tsan runs this under the thread sanitizer.

#include "core/base/parallel.h"
#include "core/media/live_source.h"
#include "core/media/video_writer.h"
#include "core/project/project.h"
#include "tests/support/support.h"
#include "ui/common/worker.h"
#include "ui/document/job_queue.h"

#include <QSignalSpy>

using namespace amble;
using namespace amble::test;

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void jobsRunInOrderThroughPausesStopsAndFailures() {
        JobQueue queue;
        const QSignalSpy failures(&queue, &JobQueue::failed);
        std::vector<int> finished;
        queue.add("endless", [](Progress& progress) -> std::function<void()> {
            progress.begin("Counting", 0);
            runWorkers(3, [&](int) {
                progress.advance();
                return true;
            });
            return {};
        });
        for (int i = 0; i < 20; ++i)
            queue.add("short", [i, &finished](Progress& progress) -> std::function<void()> {
                std::vector<int> squares(50);
                parallelFor(squares.size(), 3, [&](std::size_t k, int) {
                    progress.note("working");
                    if (squares[k] = int(k * k); i == 7 && k == 30)
                        throw Error(Fault::BadInput, "bad");
                });
                return [i, &finished] { finished.push_back(i); };
            });
        QTRY_VERIFY(queue.report().done > 0);
        queue.setPaused(true);
        QTest::qWait(20);
        queue.stop();
        QTRY_VERIFY(!queue.busy());
        QVERIFY(finished.size() == 19 && std::ranges::is_sorted(finished));
        QCOMPARE(failures.count(), 1);
    }

    void onlyAWorkersLatestResultArrives() {
        Worker worker;
        std::vector<int> results;
        for (int i = 0; i < 200; ++i)
            worker.run(
                [i](Progress& progress) {
                    progress.check();
                    return std::vector(100, i);
                },
                [&](const std::vector<int>& result) { results.push_back(result.back()); });
        QTRY_VERIFY(!worker.busy());
        QCOMPARE(results, std::vector{199});
    }

    void threadsShareAProject() {
        const Scratch scratch;
        Project project(scratch / "p", Project::Mode::OpenOrCreate);
        const int video = project.store({.name = "a.mp4", .hash = "aa"});
        parallelFor(60, 4, [&](std::size_t, int) {
            project.edit(video, [](Annotation& annotation) { annotation.labels["count"] += "x"; });
        });
        QCOMPARE(project.annotation(video).labels.at("count").size(), 60U);
    }

    void aLiveSourceDeliversInOrderThroughPauses() {
        const Scratch scratch;
        writeVideo(scratch / "a.mp4", 100, 200, numberedFrame);
        LiveSource source(toText(scratch / "a.mp4"));
        std::vector<int> numbers;
        for (int i = 0; !source.state().ended; ++i) {
            source.setPaused(i % 30 == 0);
            if (const auto frame = source.next())
                numbers.push_back(frame->number);
        }
        QVERIFY(std::ranges::is_sorted(numbers));
        QCOMPARE(std::ssize(numbers) + source.state().dropped, 100);
    }
};

QTEST_GUILESS_MAIN(JobsTest)
#include "tst_jobs.moc"
