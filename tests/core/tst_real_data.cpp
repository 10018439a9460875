// Checks on the KTH actions and PETS 2009 videos, and on the detectors' real weights. See docs/figures.md.

#include "core/media/video.h"
#include "core/methods/model_store.h"
#include "core/methods/registry.h"
#include "core/project/project.h"
#include "core/project/table.h"
#include "tests/support/support.h"

#include <opencv2/video/tracking.hpp>

using namespace amble;
using namespace amble::test;

namespace {

std::vector<Row> rowsOf(const Path& file) {
    std::vector<Row> rows = parseDelimited(readTextFile(file), ',', toText(file));
    std::erase(rows, Row{""});
    return rows;
}

std::multimap<int, Box> streetTruth() {
    std::multimap<int, Box> boxes;
    for (const Row& row : rowsOf(realData() / "data/street/pets09-s2l1.gt.txt"))
        boxes.emplace(std::stoi(row[0]) - 1,
                      Box{std::stof(row[2]), std::stof(row[3]), std::stof(row[4]), std::stof(row[5])});
    return boxes;
}

bool anyOverlaps(const std::multimap<int, Box>& boxes, int frame, const Box& box) {
    const auto [first, end] = boxes.equal_range(frame);
    return std::any_of(first, end, [&](const auto& other) { return overlap(other.second, box) >= 0.5F; });
}

double shareFound(const std::multimap<int, Box>& wanted, const std::multimap<int, Box>& among) {
    return double(std::ranges::count_if(
               wanted, [&](const auto& box) { return anyOverlaps(among, box.first, box.second); })) /
           double(wanted.size());
}

} // namespace

class RealDataTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase() {
        REQUIRE_REAL_DATA();
        qputenv("AMBLE_MODELS", toText(realData() / "models"));
    }

    void detectorsFindPeopleInAStreet() {
        const auto truth = streetTruth();
        const cv::Mat picture = openVideo(realData() / "data/street/pets09-s2l1.avi")->colour(0);
        for (const char* name : {"yolo-fastest", "yolox"}) {
            Settings settings("", {{"detector", name}});
            const auto found = readDetector(settings).make()->detect({picture}, 0.5F);
            QCOMPARE(std::ranges::count_if(found,
                                           [&](const Detection& each) { return anyOverlaps(truth, 0, each.box); }),
                     std::ptrdiff_t(truth.count(0)));
        }
    }

    void flowIsCloseToMiddleburysTruth() {
        for (const auto& method : flowMethods()) {
            if (!missingFiles(method.models).empty())
                continue;
            const auto flow = method.make();
            for (const char* scene : {"Hydrangea", "RubberWhale", "Venus"}) {
                const auto pair = openVideo(realData() / "data/flow" / scene);
                const auto frame = [&](int number) {
                    return flow->needsColour() ? pair->colour(number) : pair->grey(number);
                };
                const cv::Mat truth = cv::readOpticalFlow(toText(realData() / "data/flow" / scene / "flow10.flo"));
                std::vector<cv::Mat> error;
                cv::split(flow->between(frame(0), frame(1)) - truth, error);
                cv::magnitude(error[0], error[1], error[0]);
                const double mean = cv::mean(error[0], error[0] < 1e8)[0]; // unknown flow is stored as over 1e9
                qInfo("%s on %s: endpoint error %.2f", method.name.c_str(), scene, mean);
                QCOMPARE_LT(mean, method.name == "farneback" ? 2.5 : 1.0);
            }
        }
    }

    void tracksCoverAStreet() {
        const std::string project = toText(m_scratch / "street");
        QCOMPARE(runAmble({"import", project, toText(realData() / "data/street/pets09-s2l1.avi")}).status, 0);
        QCOMPARE(runAmble({"extract", project}).status, 0);
        std::multimap<int, Box> found;
        for (const auto& [number, track] : Project(project).annotation(1).tracks)
            for (int frame = track.first; frame <= track.frames().last; ++frame)
                found.emplace(frame, track.at(frame).box);
        QCOMPARE_GE(shareFound(streetTruth(), found), 0.85);
        QCOMPARE_GE(shareFound(found, streetTruth()), 0.90);
    }

    void eachPassIsOneWalk_data() {
        QTest::addColumn<double>("least");
        QTest::newRow("motion") << 0.85;
        QTest::newRow("yolo-fastest") << 0.95;
    }

    /// A pass is found if exactly one walk lies mostly inside it, and that walk covers at least half of it.
    void eachPassIsOneWalk() {
        QFETCH(const double, least);
        const std::string project = toText(m_scratch / "kth");
        QCOMPARE(runAmble({"import", project, toText(realData() / "data/kth")}).status, 0);
        QCOMPARE(runAmble({"extract", project, "--detector", QTest::currentDataTag()}).status, 0);
        const QJsonArray walks = runAmble({"walks", project, "--json"}).json().array();
        const std::vector<Row> passes = rowsOf(realData() / "data/kth/passes.csv");
        double found = 0;
        auto extra = double(walks.size());
        for (const Row& pass : std::span(passes).subspan(1)) {
            const FrameRange truth{std::stoi(pass[3]) - 1, std::stoi(pass[4]) - 1};
            std::vector<int> shared;
            for (const QJsonValue walk : walks)
                if (const FrameRange frames{walk["first_frame"].toInt(), walk["last_frame"].toInt()};
                    walk["video"].toString().toStdString() == pass[0] &&
                    2 * frames.within(truth).count() > frames.count())
                    shared.push_back(frames.within(truth).count());
            found += shared.size() == 1 && 2 * shared[0] >= truth.count() ? 1 : 0;
            extra -= shared.empty() ? 0 : 1;
        }
        const auto count = double(passes.size() - 1);
        qInfo("%.0f of %.0f passes found, %.0f extra walks", found, count, extra);
        QCOMPARE_GE(found / count, least);
        QCOMPARE_LE(extra / count, 0.05);
    }

    void theDefaultRecipeKnowsPeopleInOtherClothes() {
        const std::string project = toText(m_scratch / "kth");
        QCOMPARE(runAmble({"train", project, "--test-where", "scenario=d3"}).status, 0);
        QCOMPARE_GE(runAmble({"evaluate", project, "--json"}).json()["rank1"].toDouble(), 0.55);
    }
};

QTEST_GUILESS_MAIN(RealDataTest)
#include "tst_real_data.moc"
