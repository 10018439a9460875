// The code that runs work on other threads. The preset tsan runs this under the thread sanitizer.

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/media/live_source.h"
#include "core/media/video_writer.h"
#include "core/project/project.h"
#include "core/system/files.h"
#include "ui/common/worker.h"
#include "ui/document/job_queue.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace amble;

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
        const QTemporaryDir scratch;
        Project project(fromQt(scratch.path()), Project::Mode::OpenOrCreate);
        const int video = project.store({.name = "a.mp4", .hash = "aa"});
        parallelFor(60, 4, [&](std::size_t, int) {
            project.edit(video, [](Annotation& annotation) { annotation.labels["count"] += "x"; });
        });
        QCOMPARE(project.annotation(video).labels.at("count").size(), 60U);
    }

    void aLiveSourceDeliversInOrderThroughPauses() {
        const QTemporaryDir scratch;
        const Path file = fromQt(scratch.filePath("a.mp4"));
        writeVideo(file, 100, 200, [](int) { return cv::Mat::zeros(32, 32, CV_8UC3); });
        LiveSource source(toText(file));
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
