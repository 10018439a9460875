#include "core/base/random.h"
#include "core/media/silhouette_pickle.h"
#include "tests/support/support.h"

#include <opencv2/core.hpp>

using namespace amble;
using namespace amble::test;

class PicklesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static Path fixture(const std::string& name) {
        return sourceFolder() / "tests/fixtures/pickles" / (name + ".pkl");
    }

private slots:
    void everyProtocolGivesTheSameFrames() {
        for (const int protocol : {2, 3, 4, 5}) {
            const auto video = openVideo(fixture(std::format("protocol-{}", protocol)));
            QCOMPARE(video->info().frames(), 2);
            QCOMPARE(video->grey(0).size(), cv::Size(4, 3));
            QCOMPARE(video->grey(0).at<uchar>(1, 2), 66);
            QCOMPARE(video->colour(1).at<cv::Vec3b>(2, 3), cv::Vec3b(253, 253, 253));
        }
    }

    void otherArraysAreRefusedByName() {
        for (const std::string name : {"floats", "columns", "colour"})
            VERIFY_ERROR(name + ".pkl holds no silhouettes", openVideo(fixture(name)));
    }

    void whatAPickleNamesIsNotCalled() {
        const std::string command = "touch " + toText(m_scratch / "ran");
        const Path file =
            m_scratch.write("call.pkl", "\x80\x02"
                                        "cos\nsystem\nU" +
                                            std::string(1, char(command.size())) + command + "\x85R.");
        VERIFY_ERROR("is not a pickle of one NumPy array", openVideo(file));
        QVERIFY(!exists(m_scratch / "ran"));
    }

    void aFloodOfObjectsIsRefused() {
        VERIFY_ERROR("flood.pkl is damaged",
                     openVideo(m_scratch.write("flood.pkl", std::string(3'000'000, 'N') + ".")));
    }

    void whatIsWrittenIsReadBackAndNoPartOfItIs() {
        Random random(0);
        for (int trial = 0; trial < 30; ++trial) {
            const int frames = 1 + random.below(300);
            const int rows = 1 + random.below(20);
            cv::Mat stacked(frames * rows, 1 + random.below(20), CV_8U);
            cv::RNG(trial).fill(stacked, cv::RNG::UNIFORM, 0, 256);
            const std::string bytes = encodeSilhouettePickle(stacked, frames);
            const int frame = random.below(frames);
            QCOMPARE(cv::norm(openVideo(m_scratch.write("a.PKL", bytes))->grey(frame),
                              stacked.rowRange(frame * rows, (frame + 1) * rows)),
                     0);
            VERIFY_ERROR("cut.pkl is damaged",
                         openVideo(m_scratch.write("cut.pkl", bytes.substr(0, random.below(int(bytes.size()))))));
        }
    }
};

QTEST_GUILESS_MAIN(PicklesTest)
#include "tst_pickles.moc"
