// Checks on the KTH actions and PETS 2009 videos, and on the detectors' real weights. See docs/figures.md.

#include "core/base/random.h"
#include "core/media/silhouette_pickle.h"
#include "core/media/video.h"
#include "core/methods/model_store.h"
#include "core/methods/registry.h"
#include "core/project/edits.h"
#include "core/project/project.h"
#include "core/project/table.h"
#include "core/system/archive.h"
#include "core/vision/detection/darknet_detector.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/runtime/mask_network.h"
#include "core/vision/tracking/people_finder.h"
#include "core/workflows/curation/identity_switches.h"
#include "tests/support/support.h"

#include <opencv2/video/tracking.hpp>

#include <QProcess>
#include <QtEndian>

using namespace amble;
using namespace amble::test;

namespace {

std::vector<Row> rowsOf(const Path& file) {
    std::vector<Row> rows = parseDelimited(readTextFile(file), ',', toText(file));
    std::erase(rows, Row{""});
    return rows;
}

Box boxIn(const Row& row) {
    return {std::stof(row[2]), std::stof(row[3]), std::stof(row[4]), std::stof(row[5])};
}

std::multimap<int, Box> streetTruth() {
    std::multimap<int, Box> boxes;
    for (const Row& row : rowsOf(realData() / "data/street/pets09-s2l1.gt.txt"))
        boxes.emplace(std::stoi(row[0]) - 1, boxIn(row));
    return boxes;
}

bool anyMatches(const std::multimap<int, Box>& boxes, int frame, const Box& box) {
    const auto [first, end] = boxes.equal_range(frame);
    return std::any_of(first, end, [&](const auto& other) { return iou(other.second, box) >= 0.5F; });
}

double shareFound(const std::multimap<int, Box>& wanted, const std::multimap<int, Box>& among) {
    return double(std::ranges::count_if(
               wanted, [&](const auto& box) { return anyMatches(among, box.first, box.second); })) /
           double(wanted.size());
}

/// IDF1 (Ristani et al., 2016), with tracks assigned to people greedily, which can only lower it.
double idf1OnStreet(const std::map<int, Track>& tracks) {
    const std::vector<Row> truth = rowsOf(realData() / "data/street/pets09-s2l1.gt.txt");
    std::map<std::pair<int, int>, int> together;
    auto boxes = double(truth.size());
    for (const auto& [number, track] : tracks) {
        boxes += track.frames().count();
        for (const Row& row : truth)
            if (const int frame = std::stoi(row[0]) - 1;
                track.frames().contains(frame) && iou(track.at(frame).box, boxIn(row)) >= 0.5F)
                ++together[{std::stoi(row[1]), number}];
    }
    std::vector<AssignmentCost> costs;
    for (const auto& [pair, frames] : together)
        costs.push_back({-float(frames), pair.first, pair.second});
    double right = 0;
    assignGreedily(costs, [&](int person, int track) { right += together.at({person, track}); });
    return 2 * right / boxes;
}

/// Writes one person of CASIA-B as OpenGait's pickles. The .npz file has each sequence's name and length, and all
/// frames as one bit a pixel.
void unpackCasiaB(const std::string& person, const Path& folder) {
    const Scratch arrays;
    Progress progress;
    unpack(
        realData() / "data/casia-b" / (person + ".npz"), arrays / "", [](const Path&) { return true; }, progress);
    const auto valuesOf = [&](const std::string& name) {
        const std::string npy = readFile(arrays / (name + ".npy"));
        return npy.substr(npy.find('\n', 10) + 1);
    };
    const std::string lengths = valuesOf("lengths");
    const std::string bits = valuesOf("bits");
    std::string names = valuesOf("names");
    std::erase(names, '\0'); // from UTF-32
    std::size_t bit = 0;
    for (std::size_t i = 0; i < lengths.size() / 8; ++i) {
        const int frames = qFromLittleEndian<int>(&lengths[8 * i]);
        cv::Mat_<uchar> stacked(64 * frames, 64);
        for (uchar& pixel : stacked) {
            pixel = (uchar(bits[bit / 8]) << bit % 8 & 128) != 0 ? 255 : 0;
            ++bit;
        }
        const Path sequence = folder / person / names.substr(9 * i, 9);
        create_directories(sequence);
        writeFile(sequence / (sequence.filename() += ".pkl"), encodeSilhouettePickle(stacked, frames));
    }
}

} // namespace

class RealDataTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// KTH as a project, extracted with this detector.
    std::string extractedKth(const std::string& detector = "yolo-fastest") {
        const std::string project = toText(m_scratch / "kth");
        succeed({"import", project, toText(realData() / "data/kth")});
        succeed({"extract", project, "--detector", detector});
        return project;
    }

private slots:
    void detectionInBatchesFindsTheSameTracks() {
        REQUIRE_REAL_DATA();
        const auto tracks = [](int batch) {
            const Path stem = realData() / "models/yolo-fastest/yolo-fastest-1.1_body";
            const std::array detector{makeDarknetDetector(
                {.layout = Path(stem) += ".cfg", .weights = Path(stem) += ".weights", .batch = batch})};
            Footage footage([] { return openVideo(realData() / "data/street/TUD-Campus/img1"); });
            Progress progress;
            return findPeople(footage, detector, 0.3F, 8, progress);
        };
        const std::vector<Track> single = tracks(1);
        const std::vector<Track> batched = tracks(7);
        QCOMPARE_GT(single.size(), 4U);
        QVERIFY(std::ranges::equal(single, batched, [](const Track& a, const Track& b) {
            return a.frames() == b.frames() && iou(a.boxes.back().box, b.boxes.back().box) > 0.95F;
        }));
    }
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
            QCOMPARE(
                std::ranges::count_if(found, [&](const Detection& each) { return anyMatches(truth, 0, each.box); }),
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
        const double idf1 = idf1OnStreet(Project(project).annotation(1).tracks);
        qInfo("IDF1 %.3f", idf1);
        QCOMPARE_GE(idf1, 0.88); // one swap at a crossing, which another processor may bring, costs about 0.05
    }

    /// Each pair of true tracks that cross is swapped in turn. A row is real if it is at that crossing.
    void theReviewQueueFindsIdentitySwitches() {
        const std::string folder = toText(m_scratch / "switches");
        succeed({"import", folder, toText(realData() / "data/street/pets09-s2l1.avi")});
        Annotation truth;
        for (const Row& row : rowsOf(realData() / "data/street/pets09-s2l1.gt.txt"))
            truth.tracks[std::stoi(row[1])].put(std::stoi(row[0]) - 1, {boxIn(row)});
        for (const auto& [number, track] : truth.tracks)
            truth.add(Walk{number, track.frames()});
        Project project(folder);
        Progress progress;
        const auto rowsFor = [&](const Annotation& annotation) {
            return findIdentitySwitches(project, project.video(1), annotation, progress);
        };
        const auto falseRows = double(rowsFor(truth).size());
        int swaps = 0;
        int found = 0;
        for (const auto& [a, first] : truth.tracks)
            for (const auto& [b, second] : truth.tracks) {
                const FrameRange shared = first.frames().within(second.frames());
                if (b <= a || shared.count() < 40)
                    continue;
                const auto overlap = [&](int frame) { return iou(first.at(frame).box, second.at(frame).box); };
                const int frame =
                    std::ranges::max(std::views::iota(shared.first + 15, shared.last - 15), {}, overlap);
                if (overlap(frame) < 0.4F)
                    continue;
                Annotation swapped = truth;
                edits::swapTracks(swapped, a, b, frame);
                ++swaps;
                found += std::ranges::any_of(rowsFor(swapped), [&](const Finding& row) {
                    const int track = swapped.walks.at(row.walk.number).track;
                    return (track == a || track == b) && std::abs(row.frame - frame) <= 30;
                });
            }
        qInfo("%d of %d swaps found; %.0f rows without any swap", found, swaps, falseRows);
        QCOMPARE_GE(found, 0.8 * swaps);
        QCOMPARE_LE(falseRows, 0.25 * swaps);
    }

    void theMaskBranchAgreesWithTheWholeNetwork() {
        const Path file = requireModelFile("pose_landmark_lite.tflite");
        Dnn whole(file, [&] { return Dnn::readTfLite(file); });
        Dnn branch = readMaskNetwork(file);
        const auto video = openVideo(realData() / "data/street/pets09-s2l1.avi");
        double both = 0;
        double either = 0;
        for (const auto& [frame, box] : streetTruth()) {
            if (frame % 80 != 0)
                continue;
            const float side = 1.4F * box.height;
            const cv::Mat blob = cv::dnn::blobFromImage(
                crop(video->colour(frame), Box::around(box.centreX(), box.centreY(), side, side), {256, 256}),
                1.0 / 255, {}, {}, true);
            const cv::Mat expected =
                whole.run(blob, {"Identity_2"}).front().reshape(1, {256, 256})(maskOutputArea) > 0;
            const cv::Mat found = branch.run(blob).front().reshape(1, {expected.rows, expected.cols}) > 0;
            both += cv::countNonZero(expected & found);
            either += cv::countNonZero(expected | found);
        }
        qInfo() << "IoU" << both / either;
        QCOMPARE_GT(both / either, 0.98); // bfloat16 rounds the two differently
    }

    void aJumperHasNoWalk() {
        const std::string project = toText(m_scratch / "park");
        succeed({"import", project, toText(realData() / "data/clips/park.mp4")});
        succeed({"extract", project});
        const QJsonArray walks = succeed({"walks", project}).array();
        QCOMPARE(walks.size(), 1);
        QCOMPARE_GT(walks[0]["last_frame"].toInt() - walks[0]["first_frame"].toInt(), 120);
    }

    void aWalkMatchesItselfWhicheverWayItsMaskWasMade() {
        const std::string project = toText(m_scratch / "masks");
        const QFileInfoList files = QDir(toQt(realData() / "data/kth")).entryInfoList({"*_d1.mp4"});
        const auto video = [&](int person) { return files[person].filePath().toStdString(); };
        for (const int person : {1, 2, 3})
            succeed({"enrol", project, "--person", std::to_string(person), video(person)});
        const ModelsIn withoutMaskNetwork(realData() / "models/yolo-fastest");
        for (const int person : {1, 2, 3})
            for (const QJsonValue row : succeed({"identify", project, video(person)}).array())
                QCOMPARE(row["matches"][0]["person"].toString(), QString::number(person));
    }

    void eachPassIsOneWalk_data() {
        QTest::addColumn<double>("least");
        QTest::newRow("motion") << 0.85;
        QTest::newRow("yolo-fastest") << 0.95;
    }

    /// A pass is found if exactly one walk lies mostly inside it, and that walk covers at least half of it.
    void eachPassIsOneWalk() {
        QFETCH(const double, least);
        const std::string project = extractedKth(QTest::currentDataTag());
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
        const std::string project = extractedKth();
        QCOMPARE(runAmble({"train", project, "--test-where", "scenario=d3"}).status, 0);
        QCOMPARE_GE(runAmble({"evaluate", project, "--json"}).json()["rank1"].toDouble(), 0.7);
    }

    /// Trains on 16 people, and matches 8 others across views. All are of the protocol's training side.
    void theDefaultRecipeMatchesAcrossViews() {
        for (int person = 1; person <= 24; ++person)
            unpackCasiaB(std::format("{:03}", person), m_scratch / "casia-b");
        const std::string project = toText(m_scratch / "views");
        succeed({"import", project, toText(m_scratch / "casia-b")});
        succeed({"train", project, "--test-where", "person=017..024", "--steps", "120"});
        const double rank1 =
            succeed({"evaluate", project, "--gallery-where", "person=017..024 & condition=nm & sequence=01..04",
                     "--probe-where", "condition=nm & sequence=05,06", "--across",
                     "view"})["across"]["rank1"]["different"]
                .toDouble();
        qInfo("Cross-view rank-1 %.3f", rank1);
        QCOMPARE_GE(rank1, 0.8);
    }

    void swappedLabelsHeadTheReviewQueue() {
        const std::string project = extractedKth();
        const QJsonArray walks = succeed({"walks", project}).array();
        const auto placeOf = [](const QJsonValue& walk) {
            return std::pair(walk["video"].toString(), walk["first_frame"].toInt());
        };
        std::set<std::pair<QString, int>> swapped;
        for (int i = 0; i < 10; ++i) {
            const QJsonValue walk = walks[23 * i + 5];
            swapped.insert(placeOf(walk));
            succeed({"label", project, walk["video"].toString().toStdString(),
                     "person=" + walks[23 * (9 - i) + 5]["labels"]["person"].toString().toStdString(), "--track",
                     std::to_string(walk["track"].toInt())});
        }
        const QJsonArray queue = succeed({"review", project}).array();
        for (int i = 0; i < std::min<qsizetype>(20, queue.size()); ++i)
            swapped.erase(placeOf(queue[i]));
        QCOMPARE_LE(swapped.size(), 2U);
    }

    /// Three times, 14 people are trained on, 8 others are enrolled, and 8 are strangers.
    void unseenPeopleAreNamedAndStrangersAreNot() {
        QCOMPARE(QProcess::execute("tar", {"-xf", toQt(realData() / "data/silhouettes/casia-c.tar.xz"), "-C",
                                           toQt(m_scratch / "")}),
                 0);
        std::array<std::vector<double>, 2> named; // rightly among the enrolled, and at all among strangers
        for (int seed = 0; seed < 3; ++seed) {
            std::vector<std::string> people;
            for (int i = 1; i <= 30; ++i)
                people.push_back(std::format("{:03}", i));
            Random(seed).shuffle(people);
            const std::string project = toText(m_scratch / std::format("open-set-{}", seed));
            const auto with = [&](std::vector<std::string> command, std::span<const std::string> chosen,
                                  const QStringList& conditions) {
                for (const std::string& person : chosen)
                    for (const QFileInfo& walk :
                         QDir(toQt(m_scratch / "casia-c" / person)).entryInfoList(conditions))
                        command.push_back(walk.filePath().toStdString());
                return command;
            };
            succeed(with({"import", project, "--layout", "casia-c"}, std::span(people).first(14), {"f*"}));
            succeed(
                {"train", project, "--seed", std::to_string(seed), "--steps", "10"}); // the network has no say here
            for (std::size_t i = 14; i < 22; ++i)
                runAmble(with({"enrol", project, "--person", people[i]}, std::span(people).subspan(i, 1), {"fn*"}));
            // Everyone's walks have the same names, so the rows give their paths.
            const auto identify = [&](std::span<const std::string> chosen) {
                return runAmble(with({"identify", project, "--json"}, chosen, {"fq*", "fs*"})).json().array();
            };
            for (const QJsonValue row : identify(std::span(people).subspan(14, 8)))
                named[0].push_back(row["person"].toString() == QFileInfo(row["video"].toString()).dir().dirName());
            for (const QJsonValue row : identify(std::span(people).last(8)))
                named[1].push_back(!row["person"].isNull());
        }
        qInfo("%.3f of %zu walks named rightly; %.3f of %zu strangers' walks named", cv::mean(named[0])[0],
              named[0].size(), cv::mean(named[1])[0], named[1].size());
        QCOMPARE_GE(cv::mean(named[0])[0], 0.9);
        QCOMPARE_LE(cv::mean(named[1])[0], 0.05);
    }
};

QTEST_GUILESS_MAIN(RealDataTest)
#include "tst_real_data.moc"
