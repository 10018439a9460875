// Naming people with no training, on synthetic walkers.
#include "core/synthetic/rendered_walk.h"
#include "core/vision/runtime/dnn.h"
#include "core/workflows/recognition/recognise.h"
#include "core/workflows/training/demo.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

#include <numbers>
#include <ranges>

using namespace amble;
using namespace amble::test;

class StarterTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    std::string m_project = toText(m_scratch / "p");

    [[nodiscard]] std::string video(int person, int day) const {
        return toText(m_scratch / std::format("videos/walker{:02}_day{}.mp4", person, day));
    }

private slots:
    void init() { markAsRun(); }

    void initTestCase() {
        Progress progress;
        renderDemoVideos(m_scratch / "videos", {.people = 5, .days = 2, .rows = 120}, progress);
    }

    void renderedStrangersAreToldApartAcrossViews() {
        constexpr int people = 20;
        const Embedder embedder(Run::starter());
        const Model model = Run::starter().loadModel(embedder.recipe, "cpu");
        const auto embed = [&](int person, int walk) {
            const Regions regions = RenderedWalk::of(1'000'000 + person, walk).regions(36, true);
            return model
                .score({.values = regions.values(), .order = regions.order()},
                       std::array{Window{.length = regions.steps()}})[0]
                .embedding;
        };
        Vectors gallery;
        for (int person = 0; person < people; ++person)
            gallery.push_back(embed(person, 0));
        int right = 0;
        for (int person = 0; person < people; ++person) {
            const std::vector<float> probe = embed(person, 1);
            right +=
                std::ranges::max_element(gallery, {}, [&](const auto& each) { return similarity(each, probe); }) -
                            gallery.begin() ==
                        person
                    ? 1
                    : 0;
        }
        QCOMPARE_GE(right, 15);
        QCOMPARE_LT(file_size(sourceFolder() / "resources/starter.safetensors"), 5'000'000U);
    }

    void aWalkAtASlantIsNotTakenForSlowMotion() {
        int spedUp = 0;
        for (int person = 0; person < 40; ++person) {
            RenderedWalk walk = RenderedWalk::of(2'000'000 + person, 0);
            const float bearing =
                (person % 2 == 0 ? 0.3F : -0.6F) + (person % 4 < 2 ? 0 : std::numbers::pi_v<float>);
            walk.filming.camera = {6 * std::cos(bearing), 0.8F, 6 * std::sin(bearing)};
            walk.filming.post = 0;
            const Regions regions = walk.regions(75, false);
            spedUp += std::ranges::contains(regions.dropped() | std::views::values, Drop::SlowMotion) ? 1 : 0;
        }
        QCOMPARE_LE(spedUp, 1);
    }

    void onePersonIsEnrolledIntoANewProjectAndNamed() {
        const Outcome first = runAmble({"enrol", m_project, "--person", "1", video(1, 1)});
        QVERIFY(first.status == 0 && first.errors.contains("consent") &&
                first.errors.contains("Without the mask network"));
        QCOMPARE(succeed({"identify", m_project, video(1, 1)})[0]["person"].toString(), "1");
        for (const QJsonValue row : succeed({"identify", m_project, video(2, 1), video(3, 2), video(4, 1)}).array())
            QCOMPARE(row["status"].toString(), "unknown");
        QCOMPARE(runAmble({"enrol", toText(m_scratch / "typo"), "--person", "1", "absent.mp4"}).status, 4);
        QVERIFY(!exists(m_scratch / "typo"));
    }

    void othersJoinAndMatchOnAnotherDay() {
        AFTER(onePersonIsEnrolledIntoANewProjectAndNamed);
        for (const int person : {2, 3, 4})
            QVERIFY(!runAmble({"enrol", m_project, "--person", std::to_string(person), video(person, 1)})
                         .errors.contains("consent"));
        for (const int person : {1, 2, 3, 4})
            QCOMPARE(succeed({"identify", m_project, video(person, 2)})[0]["matches"][0]["person"].toString(),
                     QString::number(person));
    }

    void theGalleryAndItsThresholdCanBeChanged() {
        AFTER(othersJoinAndMatchOnAnotherDay);
        const double usual = succeed({"gallery", m_project})["threshold"].toDouble();
        succeed({"gallery", m_project, "--strangers", "0.005"});
        QCOMPARE_GT(succeed({"gallery", m_project})["threshold"].toDouble(), usual);
        QCOMPARE(runAmble({"gallery", m_project, "--strangers", "5"}).status, 2);
        const QJsonArray walks =
            succeed({"gallery", m_project, "--remove", "1", "--rename", "2", "--person", "Ada"})["enrolments"]
                .toArray();
        QCOMPARE(walks.size(), 7);
        QCOMPARE(walks[0]["person"].toString(), "Ada");
    }

    void aPoorWalkSaysWhyAndIsNeverNamed() {
        AFTER(onePersonIsEnrolledIntoANewProjectAndNamed);
        for (int frame = 0; frame < 50; ++frame) { // it glides
            cv::Mat mask = cv::Mat::zeros(60, 160, CV_8U);
            mask(cv::Rect(10 + 2 * frame, 10, 12, 40)) = 255;
            writeImage(m_scratch / std::format("glider/{}.png", frame), mask);
        }
        const QJsonValue row = succeed({"identify", m_project, toText(m_scratch / "glider")})[0];
        QVERIFY(row["status"] == "poor" && row["person"].isNull() && row["quality"].toDouble() < 0.5);
        QVERIFY(runAmble({"enrol", m_project, "--person", "Di", toText(m_scratch / "glider")})
                    .errors.contains("no steady steps"));
        succeed({"import", toText(m_scratch / "g"), toText(m_scratch / "glider")});
        QCOMPARE(succeed({"review", toText(m_scratch / "g")})[0]["problem"].toString(), "poor");
    }

    void theOnnxModelGivesTheSameEmbeddings() {
        const Embedder embedder(Run::starter());
        const Model model = Run::starter().loadModel(embedder.recipe, "cpu");
        const Regions regions = RenderedWalk::of(7, 0).regions(36, true);
        const Sequence sequence{.values = regions.values(), .order = regions.order()};
        const std::array window{Window{.length = regions.steps()}};
        const Sequence templates = model.prepare(sequence, window);
        const std::vector<int> shape(templates.values.shape.begin(), templates.values.shape.end());
        std::vector<float> values = templates.values.copy<float>();
        cv::dnn::Net net = cv::dnn::readNetFromONNX(toText(m_scratch.write("starter.onnx", model.onnx())));
        net.setInput(cv::Mat(shape, CV_32F, values.data()));
        const std::vector<float> expected = model.score(sequence, window)[0].embedding;
        QCOMPARE_LT(cv::norm(net.forward().reshape(1, {1, int(expected.size())}),
                             cv::Mat(expected).reshape(1, {1, int(expected.size())}), cv::NORM_INF),
                    model.usesBfloat16() ? 0.1 : 1e-3);
    }

    void oneCommandTrainsItAndRunsAreKeptInOrder() {
        const std::string file = toText(m_scratch / "small.safetensors");
        succeed({"make-starter", file, "--people", "4", "--steps", "4", "--set", "training.batch=8"});
        const std::string project = toText(m_scratch / "runs");
        succeed({"import", project, toText(m_scratch / "videos"), "--pattern", "{person}_day{day}"});
        succeed({"extract", project});
        QCOMPARE(succeed({"train", project, "--recipe", "starter", "--test-where", "day=2"})["steps"].toInt(), 0);
        QCOMPARE_GE(succeed({"evaluate", project})["rank1"].toDouble(), 0.9);
        succeed({"train", project, "--test-share", "0", "--steps", "2", "--name", "final", "--set",
                 "training.start=" + file});
        QVERIFY(runAmble({"evaluate", project}).errors.contains("has no score"));
        QCOMPARE(succeed({"enrol", project, "--labelled"})["walks"].toInt(), 20);
        QCOMPARE(runAmble({"runs", project, "--rename", "final", "starter-1"}).status, 2);
        QVERIFY(succeed({"runs", project, "--rename", "run-2", "second"})[1]["run"] == "second");
        const QJsonArray runs =
            succeed({"runs", project, "--rename", "second", "last", "--delete", "starter-1"}).array();
        QVERIFY(runs.size() == 1 && runs[0]["run"] == "last");
    }
};

QTEST_GUILESS_MAIN(StarterTest)
#include "tst_starter.moc"
