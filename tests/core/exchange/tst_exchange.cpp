#include "core/exchange/mark_annotation.h"
#include "core/media/video_writer.h"
#include "core/project/edits.h"
#include "core/project/table.h"
#include "core/workflows/training/demo.h"
#include "core/workflows/transfer/export.h"
#include "core/workflows/transfer/import_boxes.h"
#include "tests/support/random_edit.h"
#include "tests/support/support.h"

#include <set>

using namespace amble;
using namespace amble::test;

namespace {

/// Each box as a line of text, to a tenth of a pixel, with as much else as a format can hold.
QStringList linesOf(const Annotation& annotation, const std::string& format) {
    QStringList lines;
    for (Mark mark : marksOf(annotation)) {
        const Box box = format == "yolo" ? intersection(mark.box, {0, 0, 128, 64}) : mark.box;
        std::string line = std::format("{:03} {:.1f} {:.1f} {:.1f} {:.1f}", mark.frame, box.x + 0.012F,
                                       box.y + 0.012F, box.width + 0.012F, box.height + 0.012F);
        if (format != "yolo")
            line += std::format(" track {}", mark.track.value_or(0));
        if (const bool inWalk = mark.attributes.erase("walk") > 0; format != "yolo" && format != "mot")
            line += std::format(" {} {} {}", inWalk,
                                int(annotation.tracks.at(mark.track.value_or(0)).at(mark.frame).origin),
                                describe(mark.attributes));
        if (box.area() > 0)
            lines << QString::fromStdString(line);
    }
    lines.sort();
    return lines;
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Progress m_progress;
    int m_projects = 0;

    /// Of one video of 400 frames of 128×64.
    Path freshProject() {
        const Path folder = m_scratch / std::format("p{}", ++m_projects);
        copy(m_scratch / "blank", folder, std::filesystem::copy_options::recursive);
        return folder;
    }

    Annotation imported(const std::string& name, std::string_view text, ImportBoxesOptions options = {}) {
        Project project(freshProject());
        options.path = m_scratch.write(name, text);
        options.path = options.path.parent_path() == (m_scratch / "x").parent_path() ? options.path
                                                                                     : options.path.parent_path();
        for (const std::string& problem : runImportBoxes(project, options, m_progress).problems)
            throw Error(Fault::BadInput, "{}", problem);
        return project.annotation(1);
    }

private slots:
    void initTestCase() {
        writeVideo(m_scratch / "hall #1.mp4", 400, 25, [](int) { return cv::Mat::zeros(64, 128, CV_8UC3); });
        succeed({"import", toText(m_scratch / "blank"), toText(m_scratch / "hall #1.mp4")});
    }

    void aRoundTripKeepsAllThatTheFormatHolds_data() {
        QTest::addColumn<QString>("name");
        for (const BoxFormat& format : boxFormats())
            QTest::newRow(format.name.c_str()) << QString::fromStdString(format.name);
    }

    void aRoundTripKeepsAllThatTheFormatHolds() {
        QFETCH(QString, name);
        const std::string format = name.toStdString();
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Project from(freshProject());
            Random random(seed);
            from.edit(1, [&](Annotation& annotation) {
                annotation = sampleAnnotation();
                annotation.walks.at(1).labels = {
                    {"person", "<b>Zoë</b> & \"007\""}, {"walk", "=1+1"}, {"score", "../x"}};
                annotation.walks.at(2).excluded = true;
                for (int i = 0; i < 8; ++i)
                    errorOf([&] { editAtRandom(annotation, random); });
                for (auto& [number, track] : annotation.tracks)
                    for (TrackBox& each : track.boxes)
                        each.box = {std::round(each.box.x) / 4, std::round(each.box.y) / 4,
                                    std::ceil(each.box.width) / 4, std::ceil(each.box.height) / 4};
            });
            // Into one folder each time: nothing of the export before may stay.
            QVERIFY(runExport(from, {m_scratch / format, format}, m_progress).leftOut.contains("cannot hold"));
            Project to(freshProject());
            for (int again = 0; again < 2; ++again) {
                QCOMPARE(join(runImportBoxes(to, {m_scratch / format}, m_progress).problems), "");
                QCOMPARE(linesOf(to.annotation(1), format), linesOf(from.annotation(1), format));
            }
        }
    }

    void motCountsFromOneHoweverItIsTyped() {
        for (const char* text :
             {"1,7,2.5,3,10,20,1,1,1\n", "\uFEFFFrame;Id;X;Y;W;H\r\n\r\n1;7;2,5;3;10;20\r\n",
              "1 7  2.5 3 10 20 -1 -1 -1 -1", "1, 7, 2.5, 3, 10, 20,", "1.0\t7\t2.5\t3\t10\t20\t1\t-4.5\t8\t0"}) {
            const Track track = imported("typed.txt", text).tracks.at(7);
            QVERIFY2(track.first == 0 && track.at(0).box == (Box{2.5, 3, 10, 20}), text);
        }
        VERIFY_ERROR("has a box in frame 0", imported("zero.txt", "0,7,2,3,10,20\n"));
        QCOMPARE(imported("zero.txt", "0,7,2,3,10,20\n", {.countFrom = 0}).tracks.at(7).first, 0);
        VERIFY_ERROR("line 2: 'x' is not a number", imported("bad.txt", "1,7,2,3,10,20\n2,7,x,3,10,20\n"));
        VERIFY_ERROR("two boxes in frame 0", imported("twice.txt", "1,7,2,3,10,20\n1,7,9,3,10,20\n"));
    }

    void anAbsenceIsNotFilledIn() {
        const Annotation annotation = imported(
            "gap.txt", "1,1,2,3,10,20,1,1,1\n9,1,2,3,10,20,1,1,1\n5,2,2,3,10,20,1,3,1\n6,3,2,3,10,20,0,1,1\n");
        QCOMPARE(annotation.tracks.size(), 1U); // neither a car nor a box to ignore
        QCOMPARE(marksOf(annotation).size(), 2U);
    }

    void motRowsThatAreNotVisibleAreNoBoxes() {
        std::string rows;
        for (int frame = 1; frame <= 100; ++frame)
            rows +=
                std::format("{},1,{},3,10,20,1,1,{}\n", frame, frame, frame > 40 && frame <= 60 ? "0.0" : "0.3");
        const Annotation annotation = imported("hidden.txt", rows);
        QCOMPARE(marksOf(annotation).size(), 80U);
        QVERIFY(annotation.walkAt(1, 39) && !annotation.walkAt(1, 40) && !annotation.walkAt(1, 59) &&
                annotation.walkAt(1, 60));
    }

    void aCvatProjectIsReadTaskByTask() {
        const auto task = [](int id, const char* subset, int size) {
            return std::format(
                "<task><id>{0}</id><name>t{0}</name><size>{1}</size><subset>{2}</subset><start_frame>0</"
                "start_frame><stop_frame>{3}</stop_frame><source>v{0}.mp4</source></task>",
                id, size, subset, size - 1);
        };
        const auto track = [](int task, int frame) {
            return std::format(
                R"(<track id="0" label="person" task_id="{}"><box frame="{}" xtl="1" ytl="1" xbr="9" ybr="30"/></track>)",
                task, frame);
        };
        const auto project = [](const std::string& tasks, const std::string& tracks) {
            return "<annotations><meta><project><tasks>" + tasks + "</tasks></project></meta>" + tracks +
                   "</annotations>";
        };
        const auto videos = readBoxFiles(
            m_scratch.write("all.xml", project(task(4, "Test", 50) + task(7, "Test", 30) + task(5, "Train", 20),
                                               track(7, 53) + track(4, 1) + track(5, 2))),
            "");
        QCOMPARE(videos.size(), 3U);
        for (std::size_t i = 0; const auto& [name, frame, last] :
                                {std::tuple("v4.mp4", 1, 49), {"v7.mp4", 3, 29}, {"v5.mp4", 2, 19}}) {
            const MarkedVideo& video = videos[i++];
            QVERIFY(std::ranges::contains(video.names, name) && video.marks.size() == 1);
            QCOMPARE(std::pair(video.marks[0].frame, video.lastFrame), std::pair(frame, last));
        }
        QCOMPARE(imported("one.xml", project(task(4, "Test", 50), track(4, 10))).tracks.at(1).frames(),
                 (FrameRange{10, 49}));
    }

    void cvatCountsFromZeroAndInterpolates() {
        const auto box = [](int frame, int outside, int x) {
            return std::format(
                R"(<box frame="{}" outside="{}" xtl="{}" ytl="0" xbr="{}" ybr="80"><attribute name="Person">007</attribute></box>)",
                frame, outside, x, x + 20);
        };
        const std::string meta =
            "<meta><task><original_size><width>256</width><height>128</height></original_size></task></meta>";
        const Annotation annotation =
            imported("a.xml", "<annotations>" + meta + R"(<track id="0" label="Person">)" + box(10, 0, 0) +
                                  box(20, 0, 40) + box(24, 1, 56) + box(390, 0, 0) + "</track></annotations>");
        const std::vector<Mark> marks = marksOf(annotation);
        QCOMPARE(marks.size(),
                 14U + 10U); // up to the box that is outside, and from the last one to the video's end
        QVERIFY(marks[5].frame == 15 && marks[5].box == (Box{10, 0, 10, 40}));
        QVERIFY(marks[13].frame == 23 && marks[13].box == (Box{26, 0, 10, 40}));
        QCOMPARE(marks[0].attributes.at("person"), "007");
    }

    void picturesThatDoNotShowWhereTheyCountFromAreRefused() {
        VERIFY_ERROR("--count-from", imported("y/img_0005.txt", "0 0.5 0.5 0.25 0.5\n"));
        const Track track = imported("y/img_0005.txt", "0 0.5 0.5 0.25 0.5\n", {.countFrom = 1}).tracks.at(1);
        QVERIFY(track.first == 4 && track.at(4).box == (Box{48, 16, 32, 32}));
        QCOMPARE(imported("y/img_0000.txt", "").tracks.at(1).first, 5);
    }

    void editsAreNotReplacedUnasked() {
        Project project(freshProject());
        project.edit(1, [](Annotation& annotation) {
            edits::drawTrack(annotation, 0, {2, 3, 10, 20});
            edits::drawTrack(annotation, 50, {2, 3, 10, 20});
            annotation.walks.at(1).labels["person"] = "Ada";
            annotation.walks.at(2).labels["person"] = "Bo";
        });
        const Annotation before = project.annotation(1);
        const Path file = m_scratch.write("new.txt", "1,1,2,3,10,21\n");
        QCOMPARE(runImportBoxes(project, {file}, m_progress).problems.size(), 1U);
        QVERIFY(project.annotation(1) == before);
        QCOMPARE(runImportBoxes(project, {.path = file, .replace = true}, m_progress).videos, 1);
        std::set<std::string> people;
        for (const auto& [number, walk] : project.annotation(1).walks)
            people.insert(walk.labels.at("person"));
        QCOMPARE(people, (std::set<std::string>{"Ada", "Bo"}));
        QCOMPARE(succeed({"extract", toText(project.folder())})["frames"].toInt(), 0);
    }

    void otherToolsFilesAreRead() {
        REQUIRE_REAL_DATA();
        const auto first = [](const char* folder) {
            return readBoxFiles(realData() / "data/formats" / folder, "").at(0);
        };
        QVERIFY(first("mot/mot_seq").marks.at(0).box == (Box{0, 4, 4, 8}));
        QCOMPARE(first("mot/mot_seq_with_seqinfo").marks.at(0).category, "label_2");
        QVERIFY(first("cvat").marks.at(0).frame == 10 && first("cvat").marks.at(0).box == (Box{3, 4, 7, 1}));
        for (const char* folder : {"coco/coco_instances", "coco/coco_roboflow"})
            QVERIFY(first(folder).marks.at(0).box == (Box{2, 2, 3, 1}) &&
                    first(folder).marks.at(0).category == "b");
        for (const char* folder : {"yolo/strict", "yolo/labels", "yolo/annotations"})
            QVERIFY(first(folder).marks.size() == 2 && first(folder).marks.at(1).category == "label_4");
        QVERIFY(first("voc").marks.size() == 2 && first("voc").marks.at(1).box == (Box{4, 5, 2, 2}));
    }

    void arraysComeWithTheirLabels() {
        const std::string project = toText(m_scratch / "demo");
        runDemo(m_scratch / "demo", {.people = 2, .days = 2, .rows = 120, .mostSteps = 2}, m_progress);
        succeed({"label", project, "walker01_day1.mp4", "person=../x"});
        for (const char* format : {"regions", "silhouettes", "embeddings", "opengait"}) {
            QCOMPARE(succeed({"export", project, toText(m_scratch / format), "--format", format})["videos"].toInt(),
                     4);
            QCOMPARE(std::ranges::count(readFile(m_scratch / format / "walks.csv"), '\n'), 9);
        }
        const std::string masks = readFile(m_scratch / "silhouettes/walker01_day1/walk-1.npy");
        const std::size_t steps = (masks.size() - 128) / (64L * 44);
        QVERIFY(masks.starts_with(
            std::string("\x93NUMPY\1\0v\0", 10) +
            std::format("{{'descr': '|u1', 'fortran_order': False, 'shape': ({}, 64, 44,), }}", steps)));
        QCOMPARE(masks[127], '\n');
        QCOMPARE(std::size_t(openVideo(m_scratch / "opengait/_.._x/walker01_day1-1/000")->info().frames()), steps);
        QVERIFY(!exists(m_scratch / "x"));
    }

    void openGaitGetsItsOwnFolderNamesAndWalksAsFilmed() {
        for (int frame = 0; frame < 30; ++frame) {
            cv::Mat mask = cv::Mat::zeros(80, 160, CV_8U);
            const int x = 120 - 3 * frame;
            mask(cv::Rect(x, 10, 14, 60)) = 255;
            mask(cv::Rect(x - 8, 10, 8, 6)) = 255; // a nose, to the left
            writeImage(m_scratch / std::format("mvlp/Silhouette_090-00/00001/{:04}.png", frame + 1), mask);
        }
        succeed({"import", toText(m_scratch / "ou"), toText(m_scratch / "mvlp")});
        succeed({"export", toText(m_scratch / "ou"), toText(m_scratch / "ou-out"), "--format", "opengait"});
        const cv::Mat top = openVideo(m_scratch / "ou-out/00001/00/090")->grey(0).row(4);
        QCOMPARE_GT(cv::countNonZero(top.colRange(0, top.cols / 2)),
                    cv::countNonZero(top.colRange(top.cols / 2, top.cols)) + 8);
    }
};

QTEST_GUILESS_MAIN(ExchangeTest)
#include "tst_exchange.moc"
