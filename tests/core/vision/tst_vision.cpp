#include "core/base/hash.h"
#include "core/media/video_writer.h"
#include "core/methods/registry.h"
#include "core/synthetic/stage_truth.h"
#include "core/vision/flow/raft_flow.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/regions/aligned_silhouettes.h"
#include "core/vision/regions/body_flow.h"
#include "core/vision/regions/padded_flow.h"
#include "core/vision/regions/region_stream.h"
#include "core/vision/segmentation/silhouette.h"
#include "core/vision/tracking/box_follower.h"
#include "core/vision/tracking/people_finder.h"
#include "core/vision/tracking/smoothing.h"
#include "core/vision/tracking/walk_cutter.h"
#include "tests/support/support.h"

#include <opencv2/core.hpp>

#include <bit>
#include <set>

using namespace amble;

namespace {

Stage onePass(cv::Size size, double fps, bool leftward = false, std::uint64_t seed = 4) {
    return {size, fps, seed, {{.walker = Walker::random(seed), .outfit = seed, .leftward = leftward}}};
}

Regions regionsOf(const Stage& stage, std::unique_ptr<Representation> representation, Track walk = {}) {
    if (walk.boxes.empty()) {
        // True boxes breathe with the stride; a tracker's are steady.
        walk = trueTrack(stage, 0);
        const auto boxes = timedBoxes(walk, videoOf(stage)->info());
        for (std::size_t i = 0; i < boxes.size(); ++i)
            walk.boxes[i].box = fitBox(boxes, boxes[i].time, 0.3, 0.4).box;
    }
    Footage footage([&] { return videoOf(stage); });
    Progress progress;
    std::string bytes;
    streamRegions(footage, {walk}, std::span(&representation, 1), progress,
                  [&](std::size_t, std::string made) { bytes = std::move(made); });
    return Regions(bytes);
}

/// The mean forward speed inside the silhouette, and the silhouette's mean area.
cv::Point2d summaryOf(const Regions& regions) {
    cv::Point2d sum;
    for (int step = 0; step < regions.steps(); ++step) {
        std::vector<cv::Mat> channels;
        cv::split(regions.picture(step), channels);
        sum += cv::Point2d(cv::mean(channels[0], channels[2] > 0.9)[0], cv::mean(channels[2])[0]);
    }
    return sum / regions.steps();
}

} // namespace

class VisionTest : public QObject {
    Q_OBJECT

private slots:
    void gatheredBackgroundsAreTheSameAndNeedNoReaderOfTheirOwn() {
        // Over a minute, so that there are several.
        const Stage stage({96, 72}, 5, 1,
                          {{.walker = Walker::random(1), .start = 2}, {.walker = Walker::random(2), .start = 70}});
        int opened = 0;
        Footage footage([&] {
            ++opened;
            return videoOf(stage);
        });
        for (int frame = 0; frame < stage.frames(); frame += 2)
            footage.backgrounds.gather(*footage.video, frame);
        Footage plain([&] { return videoOf(stage); });
        for (int frame = 0; frame < stage.frames(); frame += 20)
            QCOMPARE(cv::norm(footage.backgrounds.at(frame), plain.backgrounds.at(frame)), 0);
        QCOMPARE(opened, 1);
    }

    void aFrameThatCannotBeReadIsNamedWhicheverWorkerMeetsIt() {
        const test::Scratch scratch;
        Track walk;
        for (int frame = 0; frame < 12; ++frame) {
            writeImage(scratch / std::format("{}.png", frame), cv::Mat(60, 80, CV_8U, cv::Scalar(255)));
            walk.put(frame, {Box{float(20 + frame), 10, 12, 40}, 1, Origin::Detected});
        }
        writeFile(scratch / "6.png", "broken");
        std::vector<std::unique_ptr<Representation>> workers(8);
        std::ranges::generate(workers,
                              [] { return makeBodyFlow(makeDisFlow(), makeBackgroundSegmenter(), 0.1F, true); });
        // A second worker gets to the frame before the first has reported it in about one trial of a hundred.
        for (int trial = 0; trial < 500; ++trial) {
            Footage footage([&] { return openVideo(scratch / ""); }, true);
            Progress progress;
            VERIFY_ERROR("6.png",
                         streamRegions(footage, {walk}, workers, progress, [](std::size_t, const std::string&) {}));
        }
    }

    void theMotionDetectorFindsEachPassAsOneWalk() {
        const Pass there{.walker = Walker::random(1), .outfit = 1};
        const Pass back{.walker = Walker::random(2),
                        .outfit = 2,
                        .start = Stage::duration(there, {320, 240}) + 0.5,
                        .leftward = true};
        const Stage stage({320, 240}, 25, 1, {there, back});
        Footage footage([&] { return videoOf(stage); });
        Settings choice("", {{"detector", "motion"}});
        const auto detectors = readDetector(choice).makeMany(2);
        Progress progress;
        const std::vector<Track> tracks = findPeople(footage, detectors, 0.3F, 8, progress);
        QCOMPARE(tracks.size(), 2U);
        for (const int pass : {0, 1}) {
            const Track truth = trueTrack(stage, pass);
            const auto walks = cutWalks(tracks[pass], footage.video->info(), 0.2F);
            QCOMPARE(walks.size(), 1U);
            QCOMPARE(walks[0].within(truth.frames()), truth.frames());
            for (int frame = truth.first; frame <= truth.frames().last; ++frame)
                QCOMPARE_GT(iou(truth.at(frame).box, tracks[pass].at(frame).box), 0.4F);
        }
    }

    void picturesStartAtDifferingPlacesInAPage() {
        std::vector<cv::Mat> pictures;
        std::set<std::uintptr_t> places;
        for (int i = 0; i < 32; ++i) {
            const cv::Mat& picture = pictures.emplace_back(70, 26, CV_32F, cv::Scalar(i));
            places.insert(std::bit_cast<std::uintptr_t>(picture.data) % 4096);
        }
        QCOMPARE(places.size(), pictures.size());
        QVERIFY(std::ranges::all_of(places, [](std::uintptr_t place) { return place % 64 == 0; }));
        for (int i = 0; i < 32; ++i)
            QCOMPARE(cv::countNonZero(pictures[i] != i), 0);
    }

    void aSlowVideosRepeatedPicturesAreStoredOnce() {
        const Regions regions =
            regionsOf(onePass({320, 240}, 10), makeBodyFlow(makeDisFlow(), makeBackgroundSegmenter(), 0.08F, true));
        QCOMPARE_LE(std::abs(2.5 * double(regions.values().shape[0]) - regions.steps()), 2);
        for (int step = 1; step < regions.steps(); ++step)
            QCOMPARE(regions.bytesOfStep(step) == regions.bytesOfStep(step - 1),
                     regions.frames()[step] == regions.frames()[step - 1]);
    }

    void regionFlowIsAboutAsRightAsWholeFrameFlow_data() {
        QTest::addColumn<int>("rows");
        QTest::addColumn<double>("fps");
        QTest::newRow("120 rows") << 120 << 25.0;
        QTest::newRow("240 rows") << 240 << 25.0;
        QTest::newRow("576 rows, slow") << 576 << 10.0;
        QTest::newRow("1080 rows") << 1080 << 30.0;
    }

    void regionFlowIsAboutAsRightAsWholeFrameFlow() {
        QFETCH(const int, rows);
        QFETCH(const double, fps);
        const FlowErrors errors = measureFlow(onePass({rows * 4 / 3, rows}, fps), *makeDisFlow());
        qInfo("regions %.3f, whole frame %.3f, ratio %.2f", errors.regions, errors.wholeFrame,
              errors.regions / errors.wholeFrame);
        QCOMPARE_LE(errors.regions, 1.2 * errors.wholeFrame);
    }

    void bodyFlowIgnoresSizeDirectionAndRate() {
        const auto regions = [](const Stage& stage) {
            return regionsOf(stage, makeBodyFlow(makeDisFlow(), makeBackgroundSegmenter(), 0.08F, true));
        };
        const Regions usual = regions(onePass({320, 240}, 25));
        const cv::Point2d expected = summaryOf(usual);
        QCOMPARE_LT(std::abs(expected.x / Walker::random(4).speed() - 1), 0.15);
        for (const Stage& stage : {onePass({640, 480}, 25), onePass({320, 240}, 25, true), onePass({320, 240}, 60),
                                   onePass({320, 240}, 15)}) {
            const Regions other = regions(stage);
            QCOMPARE_LE(std::abs(other.steps() - usual.steps()), 3);
            QCOMPARE_LT(std::abs(summaryOf(other).x / expected.x - 1), 0.1);
            QCOMPARE_LT(std::abs(summaryOf(other).y / expected.y - 1), 0.1);
        }
    }

    void paddedFlowFollowsThePaper() {
        const Stage stage = onePass({320, 240}, 25);
        Track walk = trueTrack(stage, 0);
        const Regions regions = regionsOf(stage, makePaddedFlow(makeDisFlow(), 5), walk);
        QCOMPARE(regions.steps(), walk.frames().count() - 10);
        QCOMPARE(regions.dropped().at(walk.first + 4), Drop::Trimmed);
        const cv::Mat picture = regions.picture(10);
        QCOMPARE(picture.size(), cv::Size(38, 60));
        QCOMPARE(picture.at<cv::Vec2f>(2, 2), cv::Vec2f(0.5F, 0.5F));
        // The torso's step in pixels of a 480-row frame, of which the walker fills 0.6.
        const float step = (picture.at<cv::Vec2f>(24, 19)[0] - 0.5F) * 64;
        QCOMPARE_LT(std::abs(step / (Walker::random(4).speed() * 0.6F * 480 / 25) - 1), 0.2F);

        walk.at(walk.first + 20).box.x += 90;
        const auto dropped = regionsOf(stage, makePaddedFlow(makeDisFlow(), 5), walk).dropped();
        QCOMPARE(dropped.at(walk.first + 19), Drop::Jump);
    }

    void paddedFlowCanKeepTheBackgroundStill() {
        const Stage stage = onePass({320, 240}, 25);
        const Track walk = trueTrack(stage, 0);
        const Regions regions = regionsOf(stage, makePaddedFlow(makeDisFlow(), 5, makeBackgroundSegmenter()), walk);
        const int step = regions.steps() / 2;
        cv::Mat across;
        cv::extractChannel(regions.picture(step), across, 0);
        // A pixel of the canvas is 4 × 4 of this stage's.
        const double body = cv::countNonZero(stage.render(regions.frames()[step]).owners) / 16.0;
        QCOMPARE_LT(std::abs(cv::countNonZero(cv::abs(across - 0.5) > 2.0 / 64) / body - 1), 0.3);
    }

    void paddedFlowOfAlignedSilhouettesMovesAsTheWalkerDid() {
        for (const double pace : {2.0, -1.5, 0.0}) { // pixels a frame
            // A still torso above a foot that goes backward for 12 frames at a time.
            const auto aligned = [&](int step) {
                cv::Mat frame = cv::Mat::zeros(64, 64, CV_8U);
                frame(cv::Rect(26, 0, 12, 36)) = 255;
                frame(cv::Rect(cvRound(29 - pace * (step % 12 - 6)), 56, 6, 8)) = 255;
                return frame;
            };
            const auto representation = makePaddedFlow(makeDisFlow(), 0, makeBackgroundSegmenter());
            const Box box = alignedBox({64, 64});
            Draft draft;
            for (int i = 0; i < 30; ++i) {
                Step& step = draft.steps.emplace_back(i, i + 1, box, box, 1.0 / 25);
                step.picture =
                    representation->compute(step, {.now = aligned(i), .next = aligned(i + 1), .silhouettes = true});
            }
            const Regions regions(representation->encode(draft));
            double torso = 0;
            for (int i = 0; i < regions.steps(); ++i) {
                QCOMPARE(regions.picture(i).at<cv::Vec2f>(2, 2), cv::Vec2f(0.5F, 0.5F));
                torso += (regions.picture(i).at<cv::Vec2f>(20, 19)[0] - 0.5) * 64 / regions.steps();
            }
            QCOMPARE_LT(std::abs(torso * 64 / 480 - pace), 0.2);
        }
    }

    void silhouettesMatchTheTrueMask() {
        const Stage stage = onePass({320, 240}, 25);
        Footage footage([&] { return videoOf(stage); });
        const Rendering truth = stage.render(stage.frames() / 2);
        const Box view = bodyView(truth.boxes[0].value_or(Box()), 0.1F);
        const cv::Mat expected = crop(truth.owners > 0, view, {88, 128}) > 127;
        for (const auto& segmenter : {makeBackgroundSegmenter(), makeGraphCutSegmenter()}) {
            const cv::Mat found =
                segmenter->silhouette({.now = truth.picture, .background = footage.backgrounds.at(0)}, view,
                                      expected.size()) > 0.5;
            QCOMPARE_GT(double(cv::countNonZero(found & expected)) / cv::countNonZero(found | expected), 0.75);
        }
    }

    void emptySilhouettesAreDroppedWithTheirReason() {
        const Stage stage = onePass({320, 240}, 25);
        // A box that stays in the middle while the walker passes through it.
        const Track still{.boxes = std::vector(stage.frames(), TrackBox{{130, 70, 60, 146}})};
        const Regions regions =
            regionsOf(stage, makeAlignedSilhouettes(makeBackgroundSegmenter(), {44, 64}), still);
        QCOMPARE(regions.dropped().at(2), Drop::Empty);
        QVERIFY(!regions.dropped().contains(stage.frames() / 2));
    }

    void raftIsFedAndReadAsItsExportExpects() {
        // The stand-in's flow is the second picture's red and green less the first's.
        const auto raft = makeRaftFlow(test::sourceFolder() / "tests/fixtures/raft-stand-in.onnx");
        const cv::Mat flow =
            raft->between(cv::Mat(90, 240, CV_8UC3, {9, 10, 20}), cv::Mat(90, 240, CV_8UC3, {99, 18, 26}));
        QCOMPARE(flow.size(), cv::Size(240, 90));
        QCOMPARE_LT(cv::norm(flow.at<cv::Vec2f>(40, 100) - cv::Vec2f(6.F / 2, 8.F / 4)), 1e-3);
    }

    void aDrawnBoxFollowsItsWalker() {
        const Stage stage = onePass({320, 240}, 25);
        const Track truth = trueTrack(stage, 0);
        Progress progress;
        const auto boxes =
            followBox(*videoOf(stage), truth.first + 5, truth.at(truth.first + 5).box, truth.first + 45, progress);
        QCOMPARE(boxes.size(), 40U);
        QCOMPARE_LT(std::abs(boxes.back().centreX() - truth.at(truth.first + 45).box.centreX()),
                    0.12F * boxes.back().height);
    }
};

QTEST_GUILESS_MAIN(VisionTest)
#include "tst_vision.moc"
