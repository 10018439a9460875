// Which frames and parts of frames are searched for people, and how the observations become tracks.

#include "core/media/video_writer.h"
#include "core/vision/detection/partial_search.h"
#include "core/vision/detection/stillness.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/tracking/people_finder.h"
#include "core/vision/tracking/walk_cutter.h"
#include "tests/support/support.h"

#include <opencv2/geometry.hpp>
#include <opencv2/imgproc.hpp>

using namespace amble;

namespace {

VideoInfo evenFrames(int count) {
    VideoInfo info{.width = 2000, .height = 400, .rate = 25};
    for (int frame = 0; frame < count; ++frame)
        info.times.push_back(frame / 25.0);
    return info;
}

/// Takes each white shape for a person, and scales pictures down to a longer side of 640 as Yolo-Fastest does.
class ShapeDetector final : public Detector {
public:
    [[nodiscard]] cv::Size sizeSeen(cv::Size picture) const override {
        return cv::Size2d(picture) * std::min(1.0, 640.0 / std::max(picture.width, picture.height));
    }

    std::vector<Detection> detect(const Scene& scene, float /*threshold*/) override {
        pixelsSeen += sizeSeen(scene.colour.size()).area();
        std::vector<std::vector<cv::Point>> shapes;
        cv::findContours(withChannels(scene.colour, 1) > 200, shapes, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
        std::vector<Detection> found;
        for (const auto& shape : shapes) {
            Box box = boxOf(cv::boundingRect(shape));
            box.height *= heightsInABody;
            found.push_back({box, 0.9F});
        }
        return found;
    }

    float heightsInABody = 1;
    int pixelsSeen = 0;
};

cv::Mat pictureOf(cv::Size size, const std::vector<cv::Rect>& shapes, int light = 60) {
    cv::Mat picture(size, CV_8UC3, cv::Scalar::all(light));
    for (const cv::Rect& shape : shapes)
        cv::rectangle(picture, shape, cv::Scalar::all(255), cv::FILLED);
    return picture;
}

std::vector<Scene> scenesOf(const std::vector<cv::Mat>& pictures) {
    Stillness stillness;
    std::vector<Scene> scenes;
    for (const cv::Mat& picture : pictures)
        if (!stillness.isStill(picture, 0))
            scenes.push_back({.colour = picture, .changes = stillness.changes()});
    return scenes;
}

bool agree(const std::vector<Detection>& a, const std::vector<Detection>& b) {
    return std::ranges::is_permutation(
        a, b, [](const Detection& x, const Detection& y) { return iou(x.box, y.box) > 0.75F; });
}

} // namespace

class PeopleFinderTest : public QObject {
    Q_OBJECT

private slots:
    void stillScenesAreSearchedOnceASecond() {
        struct Counting final : Detector {
            std::vector<Detection> detect(const Scene& /*scene*/, float /*threshold*/) override {
                ++calls;
                return {{{100, 60, 30, 90}, 0.9F}};
            }
            int calls = 0;
        };
        const test::Scratch scratch;
        writeVideo(scratch / "still.mp4", 250, 25, [](int frame) {
            cv::Mat picture(240, 320, CV_8UC3);
            cv::RNG(frame).fill(picture, cv::RNG::NORMAL, 128, 2);
            return picture;
        });
        Footage footage([&] { return openVideo(scratch / "still.mp4"); });
        const std::unique_ptr<Detector> detector = std::make_unique<Counting>();
        Progress progress;
        const std::vector<Track> tracks = findPeople(footage, {&detector, 1}, 0.3F, 8, progress);
        QCOMPARE(dynamic_cast<const Counting&>(*detector).calls, 10);
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(tracks[0].frames(), FrameRange(0, 249)); // someone who stands stays found
    }

    void aSmallFaintWalkerIsNeverStill() {
        cv::RNG random(5);
        for (const cv::Size size : {cv::Size(161, 119), cv::Size(768, 576), cv::Size(1920, 1080)})
            for (int trial = 0; trial < 10; ++trial) {
                // As high as the detector can just see, at half a body height a second, eight times a second.
                const int height = std::max(20, size.width / 32);
                cv::Rect body(random.uniform(0, size.width / 2), random.uniform(0, size.height / 2), height / 3,
                              height);
                Stillness stillness;
                for (int step = 0; step < 4; ++step, body.x += std::max(1, height / 16)) {
                    cv::Mat frame(size, CV_8UC3, cv::Scalar::all(100));
                    frame(body).setTo(cv::Scalar::all(70));
                    QVERIFY(!stillness.isStill(frame, step / 8.0));
                }
            }
    }

    void searchingWhatChangedFindsWhatAWholeSearchDoes() {
        cv::RNG random(7);
        for (const cv::Size size :
             {cv::Size(640, 480), cv::Size(767, 577), cv::Size(1920, 1080), cv::Size(720, 1280)})
            for (int trial = 0; trial < 10; ++trial) {
                // Each has a lane. They stand, walk, or come in and go out at the sides.
                const cv::Size body(size.height / 20, size.height / 8);
                std::vector<cv::Rect> people;
                std::vector<int> paces;
                for (int lane = 0; lane < 4; ++lane) {
                    people.emplace_back(cv::Point(random.uniform(-2, 12) * size.width / 10, lane * size.height / 4),
                                        body);
                    paces.push_back(random.uniform(-2, 3) * body.width);
                }
                people[0].x = size.width / 2;
                paces[0] = body.width / 2;
                std::vector<cv::Mat> pictures;
                for (int step = 0; step < 6; ++step) {
                    std::vector<cv::Rect> shown = people;
                    std::erase_if(shown, [&](const cv::Rect& one) { return one.x < 0 || one.br().x > size.width; });
                    pictures.push_back(pictureOf(size, shown));
                    for (std::size_t i = 0; i < people.size(); ++i)
                        people[i].x += paces[i];
                }
                const std::vector<Scene> scenes = scenesOf(pictures);
                ShapeDetector whole;
                ShapeDetector parts;
                QVERIFY(canSearchParts(parts, size));
                QVERIFY(std::ranges::equal(detectInChanges(parts, scenes, 0), whole.detectEach(scenes, 0), agree));
                QCOMPARE_LT(parts.pixelsSeen, 0.7 * whole.pixelsSeen);
            }
    }

    void aChangeOfTheWholePictureCostsNoMoreThanBefore() {
        const auto scenes = scenesOf(
            {pictureOf({640, 480}, {{100, 100, 30, 90}}, 60), pictureOf({640, 480}, {{500, 300, 30, 90}}, 90)});
        ShapeDetector detector;
        QCOMPARE(detectInChanges(detector, scenes, 0)[1].at(0).box, Box(500, 300, 30, 90));
        QCOMPARE(detector.pixelsSeen, 2 * 640 * 480);
    }

    void someoneWhomAPartCutsIsFoundInTheWholePicture() {
        const auto scenes = scenesOf({pictureOf({640, 480}, {}), pictureOf({640, 480}, {{300, 40, 30, 200}})});
        ShapeDetector detector;
        detector.heightsInABody = 1.8F; // the legs look like the background
        QCOMPARE(detectInChanges(detector, scenes, 0)[1].at(0).box.bottom(), 400.F);
        QCOMPARE_GT(detector.pixelsSeen, 2 * 640 * 480);
    }

    void tracksFromPartsAreTheSameWithAnyNumberOfWorkers() {
        const test::Scratch scratch;
        writeVideo(scratch / "street.mp4", 200, 10, [](int frame) {
            return pictureOf({640, 480}, {{20 + 2 * frame, 60, 30, 90}, {300, 300, 30, 90}});
        });
        const auto tracksWith = [&](std::size_t count) {
            std::vector<std::unique_ptr<Detector>> workers(count);
            std::ranges::generate(workers, std::make_unique<ShapeDetector>);
            Footage footage([&] { return openVideo(scratch / "street.mp4"); });
            Progress progress;
            const std::vector<Track> tracks = findPeople(footage, workers, 0.3F, 8, progress);
            return std::pair(tracks, dynamic_cast<const ShapeDetector&>(*workers[0]).pixelsSeen);
        };
        const auto [tracks, pixelsSeen] = tracksWith(1);
        QCOMPARE_LT(pixelsSeen, 60 * 640 * 480); // in 100 searches
        QCOMPARE(tracks.size(), 2U);
        QVERIFY(tracks[0].frames() == FrameRange(0, 199) && tracks[1].frames() == FrameRange(0, 199));
        QVERIFY(tracks == tracksWith(4).first);
    }

    void identitiesSurviveACrossingAndAnOcclusion() {
        const std::array truth{test::straightTrack(0, 200, 300, 3), test::straightTrack(0, 200, 900, -3),
                               test::straightTrack(0, 200, 1500, 0)};
        std::vector<Observation> observations;
        for (int frame = 0; frame < 200; frame += 3)
            for (std::size_t person = 0; person < truth.size(); ++person)
                if (person != 1 || std::abs(frame - 100) > 18) // hidden for a second and a half
                    observations.push_back({frame, {truth[person].at(frame).box, 0.9F}});
        const std::vector<Track> tracks = linkTracks(observations, evenFrames(200), 0.3F);
        QCOMPARE(tracks.size(), truth.size());
        for (std::size_t person = 0; person < truth.size(); ++person)
            for (int frame = 0; frame < 198; ++frame)
                QCOMPARE_GT(iou(tracks[person].at(frame).box, truth[person].at(frame).box), 0.9F);
        QCOMPARE(tracks[1].at(100).origin, Origin::Carried);
        QVERIFY2(cutWalks(tracks[2], evenFrames(200), 0.2F).empty(), "someone who stands has a track but no walk");
    }

    void aSecondBoxThatTakesSomeoneOverStartsNoNewTrack() {
        const Track truth = test::straightTrack(0, 200, 300, 3);
        std::vector<Observation> observations;
        for (int frame = 0; frame < 200; frame += 3) {
            Box box = truth.at(frame).box;
            if (frame <= 102)
                observations.push_back({frame, {box, 0.9F}});
            box.x += 12;
            if (frame >= 96)
                observations.push_back({frame, {box, 0.9F}});
        }
        const std::vector<Track> tracks = linkTracks(observations, evenFrames(200), 0.3F);
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(tracks[0].frames(), FrameRange(0, 198));

        const VideoInfo info = evenFrames(200);
        Tracker live(info, 0.3F, Tracker::live);
        for (int frame = 0; frame < 200; frame += 3) {
            const auto seen = std::ranges::equal_range(observations, frame, {}, &Observation::frame);
            live.add(frame, seen);
        }
        live.finish();
        QCOMPARE(live.people().size(), 1U);
        QCOMPARE(live.people().at(1).track.frames(), FrameRange(0, 198));
    }

    void turningBackOrStoppingEndsAWalk() {
        Track track = test::straightTrack(0, 1);
        for (const auto& [frame, x] : {std::pair(100, 300.F), {200, 0.F}, {300, 0.F}, {400, 300.F}})
            track.put(frame, {{x, 20, 40, 100}});
        const auto walks = cutWalks(track, evenFrames(401), 0.2F);
        QCOMPARE(walks.size(), 3U);
        QVERIFY(walks[0].contains(90) && walks[1].contains(110) && !walks[1].contains(220) &&
                !walks[2].contains(280));
    }
};

QTEST_GUILESS_MAIN(PeopleFinderTest)
#include "tst_people_finder.moc"
