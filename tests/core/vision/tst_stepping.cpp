// What counts as a walk, and how its steps are cleaned, whatever the camera does.
#include "core/synthetic/walker.h"
#include "core/vision/flow/camera_motion.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/regions/cleaning.h"
#include "core/vision/regions/walk_signals.h"
#include "core/vision/tracking/false_tracks.h"
#include "core/vision/tracking/people_finder.h"
#include "core/vision/tracking/walk_cutter.h"

#include <QTest>
#include <opencv2/imgproc.hpp>

using namespace amble;

namespace {

VideoInfo evenFrames(int count) {
    VideoInfo info{.width = 320, .height = 240, .rate = 25};
    for (int frame = 0; frame < count; ++frame)
        info.times.push_back(frame / 25.0);
    return info;
}

/// A walker's pose at a moment, standing at the origin of the picture's middle, 150 pixels tall.
cv::Mat figure(double seconds, cv::Point2f shift = {}) {
    cv::Mat mask = cv::Mat::zeros(240, 320, CV_8U);
    for (const Limb& limb : Walker::random(3).pose(seconds))
        cv::line(mask, limb.from * 150 + cv::Point2f(160, 210) + shift,
                 limb.to * 150 + cv::Point2f(160, 210) + shift, 255, cvRound(300 * limb.fromRadius));
    return mask;
}

Box boxAt(cv::Point2f shift) {
    return {125 + shift.x, 60 + shift.y, 70, 150};
}

cv::Mat scenery() {
    cv::Mat noise(30, 40, CV_8UC3);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 150, 210);
    cv::resize(noise, noise, {320, 240}, 0, 0, cv::INTER_CUBIC);
    return noise;
}

/// Steps of body flow without any flow.
Draft draftOf(int steps, double pace) {
    Draft draft;
    for (int frame = 0; frame < steps; ++frame) {
        cv::Mat mask;
        crop(figure(frame * pace / 25), bodyView(boxAt({}), 0), {44, 64}).convertTo(mask, CV_32F, 1.0 / 255);
        const cv::Mat none = cv::Mat::zeros(mask.size(), CV_32F);
        cv::merge(std::vector{none, none, mask}, draft.steps.emplace_back(frame).picture);
    }
    return draft;
}

} // namespace

class SteppingTest : public QObject {
    Q_OBJECT
private slots:
    void onlySteppingIsAWalk_data() {
        QTest::addColumn<double>("pace");
        QTest::addColumn<double>("jump");
        QTest::addColumn<double>("pan");
        QTest::addColumn<int>("walks");
        QTest::newRow("a treadmill") << 1.0 << 0.0 << 0.0 << 1;
        QTest::newRow("the same in slow motion") << 0.5 << 0.0 << 0.0 << 1;
        QTest::newRow("standing") << 0.0 << 0.0 << 0.0 << 0;
        QTest::newRow("standing while the camera pans") << 0.0 << 0.0 << 1.5 << 0;
        QTest::newRow("jumping") << 1.0 << 25.0 << 0.0 << 0;
    }

    void onlySteppingIsAWalk() {
        QFETCH(const double, pace);
        QFETCH(const double, jump);
        QFETCH(const double, pan);
        QFETCH(const int, walks);
        const VideoInfo info = evenFrames(100);
        std::vector<Observation> seen;
        for (int frame = 0; frame < info.frames(); frame += 3) {
            const cv::Point2f up(0, float(-jump * (1 + std::sin(frame * 0.45)) / 2));
            cv::Mat picture = scenery().setTo(cv::Scalar::all(30), figure(frame * pace / 25, up));
            const auto moved = float(pan * (frame - 50));
            picture = crop(picture, {-moved, 0, 320, 240}, picture.size());
            const Box box = boxAt(up + cv::Point2f(moved, 0));
            seen.push_back({frame, {box, 0.9F}, {}, 0, LegPatch::of(picture, box)});
        }
        const std::vector<Track> tracks = linkTracks(seen, info, 0.3F);
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(std::ssize(cutWalks(tracks[0], info, 0.2F)), walks);
    }

    void theCamerasShiftIgnoresTheWalker() {
        const auto frame = [](double seconds) { return scenery().setTo(cv::Scalar::all(30), figure(seconds)); };
        QCOMPARE(cameraShift(frame(0), frame(0.04), boxAt({})), cv::Point2f());
        const cv::Point2f shift =
            cameraShift(frame(0), crop(frame(0.04), {-4, 2, 320, 240}, {320, 240}), boxAt({}));
        QCOMPARE_LT(cv::norm(shift - cv::Point2f(4, -2)), 0.4);
    }

    void slowMotionIsUndone() {
        for (const int times : {1, 2, 4}) {
            Draft draft = draftOf(60 * times, 1.0 / times);
            cleanSteps(draft, true);
            QCOMPARE(draft.steps.size(), 60U);
            QCOMPARE_LT(std::abs(cadenceOf(masksOf(draft.steps)).hertz - Walker::random(3).stepsPerSecond), 0.2);
        }
    }

    void theCycleGoesOnInPhaseAfterHiddenSteps() {
        for (const int hidden : {2, 7, 12, 18}) {
            Draft draft = draftOf(100, 1);
            for (int step = 40; step < 40 + hidden; ++step)
                draft.steps[step].picture.setTo(0);
            cleanSteps(draft, true);
            QCOMPARE(draft.dropped.at(40), Drop::Hidden);
            QCOMPARE_GT(cadenceOf(masksOf(draft.steps)).strength,
                        0.6 * cadenceOf(masksOf(draftOf(100, 1).steps)).strength);
        }
    }

    void specksAndPartsOfOthersAreNoTracks() {
        const auto still = [](int frames, const Box& box) {
            return Track{0, std::vector<TrackBox>(frames, {box})};
        };
        const Track whole = still(100, boxAt({}));
        const Track far = still(100, {250, 20, 12, 30});
        std::vector tracks{whole, far, still(20, {20, 20, 12, 30}), still(20, {135, 60, 40, 70})};
        dropFalseTracks(tracks, evenFrames(100));
        QCOMPARE(tracks, (std::vector{whole, far}));
    }
};

QTEST_GUILESS_MAIN(SteppingTest)
#include "tst_stepping.moc"
