// Enrolling, identifying, watching and forgetting, on synthetic walkers.

#include "core/media/video_writer.h"
#include "core/synthetic/stage.h"
#include "core/vision/runtime/dnn.h"
#include "core/workflows/recognition/recognise.h"
#include "core/workflows/recognition/watch.h"
#include "core/workflows/runs/run_outputs.h"
#include "core/workflows/training/demo.h"
#include "core/workflows/transfer/model_file.h"
#include "tests/support/support.h"

#include <QProcess>
#include <QTcpServer>

using namespace amble;
using namespace amble::test;

class RecognitionTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_project = toText(m_scratch / "p");
    const std::string m_zoe = "<b>Zoë</b> =1+1";

    /// Walkers 1 to 10 are trained on, 11 to 13 are enrolled, and the rest are strangers.
    [[nodiscard]] std::string video(int person, int day) const {
        return toText(m_scratch / std::format("videos/walker{:02}_day{}.mp4", person, day));
    }

    QJsonArray identify(const std::string& path) { return succeed({"identify", m_project, path}).array(); }

    std::string converted(const QString& options, const std::string& name) {
        runFfmpeg({}, toPath(video(11, 3)), options, m_scratch / name);
        return toText(m_scratch / name);
    }

    [[nodiscard]] bool anyFileHolds(const std::string& text) const {
        return std::ranges::any_of(
            std::filesystem::recursive_directory_iterator(m_scratch / "p"), [&](const auto& entry) {
                return entry.is_regular_file() && readFile(entry.path()).find(text) != std::string::npos;
            });
    }

private slots:
    void init() { markAsRun(); }

    void initTestCase() {
        Progress progress;
        renderDemoVideos(m_scratch / "videos", {.people = 17, .days = 3, .rows = 120}, progress);
        std::vector<std::string> arguments{"import", m_project, "--pattern", "{person}_day{day}"};
        for (int i = 0; i < 30; ++i)
            arguments.push_back(video(i / 3 + 1, i % 3 + 1));
        succeed(arguments);
        succeed({"extract", m_project});
    }

    void theVideosAreTheSameInEveryRun() {
        Progress progress;
        renderDemoVideos(m_scratch / "again", {.people = 8, .days = 3, .rows = 120}, progress);
        for (const auto& entry : std::filesystem::directory_iterator(m_scratch / "again"))
            QVERIFY(readFile(entry.path()) == readFile(m_scratch / "videos" / entry.path().filename()));
    }

    void theMatcherIsCalibratedOnPeopleKeptOut() {

        succeed({"train", m_project, "--test-where", "day=3", "--steps", "20"});
        const QJsonDocument scores = succeed({"evaluate", m_project});
        QCOMPARE_GE(scores["rank1"].toDouble(), 0.8);
        QCOMPARE(scores["open_set"]["people"].toInt(), 10);
        QCOMPARE_LE(scores["open_set"]["strangers_named"].toDouble(), 0.05);
    }

    void anEmptyGalleryNamesNobody() {
        AFTER(theMatcherIsCalibratedOnPeopleKeptOut);
        const QJsonArray rows = identify(video(1, 1));
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[0]["person"].isNull() && rows[0]["matches"].toArray().isEmpty());
    }

    void peopleNeverTrainedOnAreNamedAndStrangersAreNot() {
        AFTER(theMatcherIsCalibratedOnPeopleKeptOut);
        for (const auto& [person, name] : {std::pair<int, std::string>(11, m_zoe), {12, "007"}, {13, "Cy"}})
            QCOMPARE(succeed({"enrol", m_project, "--person", name, video(person, 1), video(person, 2)})["walks"]
                         .toInt(),
                     4);
        int right = 0;
        for (const auto& [person, name] : {std::pair<int, std::string>(11, m_zoe), {12, "007"}, {13, "Cy"}})
            for (const QJsonValue row : identify(video(person, 3))) {
                QCOMPARE(row["matches"][0]["person"].toString().toStdString(), name);
                QCOMPARE(row["matches"].toArray().size(), 3);
                right += row["person"].toString().toStdString() == name ? 1 : 0;
            }
        QCOMPARE_GE(right, 4);
        std::vector<std::string> strangers{"identify", m_project};
        for (int i = 0; i < 17 * 3; ++i)
            if (const int person = i / 3 + 1; person < 11 || person > 13)
                strangers.push_back(video(person, i % 3 + 1));
        const QJsonArray rows = succeed(strangers).array();
        QCOMPARE(rows.size(), 84);
        QCOMPARE_LE(double(std::count_if(rows.begin(), rows.end(),
                                         [](const QJsonValue& row) { return !row["person"].isNull(); })) /
                        84,
                    0.05);
        QCOMPARE(succeed({"walks", m_project}).array().size(), 60);
    }

    void videosOfOneNameAreListedByPath() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        QSet<QString> expected{"walker13_day3.mp4"};
        for (const int person : {11, 12}) {
            const Path copy =
                m_scratch.write(std::format("cameras/{}/0001.mp4", person), readFile(toPath(video(person, 3))));
            expected.insert(toQt(copy));
        }
        QSet<QString> listed;
        for (const QJsonValue row :
             succeed({"identify", m_project, toText(m_scratch / "cameras"), video(13, 3)}).array())
            listed.insert(row["video"].toString());
        QCOMPARE(listed, expected);
    }

    void thePartsAddUpToTheScore() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        const QJsonValue row = identify(video(11, 3))[0];
        double sum = 0;
        for (const QJsonValue part : row["parts"].toArray())
            sum += part.toDouble();
        QCOMPARE_LT(std::abs(sum - row["matches"][0]["score"].toDouble()), 1e-4);
        QCOMPARE_GT(row["moments"][0]["frame"].toInt(), row["first_frame"].toInt());
    }

    void enrollingTwiceCountsOnce() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        succeed({"enrol", m_project, "--person", "Cy", video(13, 1)});
        for (const QJsonValue person : succeed({"gallery", m_project})["people"].toArray())
            QCOMPARE(person["walks"].toInt(), 4);
    }

    void theSameWalkHasTheSameNameHoweverItIsStored_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("60 frames a second") << "-vf minterpolate=fps=60 -crf 16";
        QTest::newRow("three times the size") << "-vf scale=480:360 -crf 16";
        QTest::newRow("narrow pixels") << "-vf scale=240:120,setsar=2/3 -crf 16";
        QTest::newRow("10-bit grey") << "-pix_fmt gray10le -c:v ffv1";
        QTest::newRow("interlaced")
            << "-vf minterpolate=fps=50,scale=320:240,interlace=lowpass=0 -flags +ildct+ilme -crf 16";
    }

    void theSameWalkHasTheSameNameHoweverItIsStored() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        QFETCH(QString, options);
        const QJsonArray rows = identify(converted(options, "same.mkv"));
        QCOMPARE(rows.size(), 2);
        for (const QJsonValue row : rows)
            QCOMPARE(row["person"].toString().toStdString(), m_zoe);
    }

    void aShortWalkSaysSo() {
        AFTER(theMatcherIsCalibratedOnPeopleKeptOut);
        for (int frame = 0; frame < 12; ++frame) {
            cv::Mat mask = cv::Mat::zeros(60, 120, CV_8U);
            mask(cv::Rect(10 + 2 * frame, 10, 12, 40)) = 255;
            writeImage(m_scratch / std::format("short/{}.png", frame), mask);
        }
        const QJsonArray rows = identify(toText(m_scratch / "short"));
        QCOMPARE(rows.size(), 1);
        QVERIFY(rows[0]["person"].isNull());
        QCOMPARE(rows[0]["status"].toString(), "too short");
        QCOMPARE(runAmble({"enrol", m_project, "--person", "Di", toText(m_scratch / "short")}).status, 3);
    }

    void twoWalkersAreNotEnrolledAsOne() {
        AFTER(theMatcherIsCalibratedOnPeopleKeptOut);
        const Stage stage(
            {240, 240}, 25, 1,
            {{Walker::random(20), 1, 0, false, 0.35F, 0.45F}, {Walker::random(21), 2, 0, true, 0.35F, 0.95F}});
        const Path file = m_scratch / "two.mp4";
        writeVideo(file, stage.frames(), 25, [&](int frame) { return stage.render(frame).picture; });
        QVERIFY(runAmble({"enrol", m_project, "--person", "Di", toText(file)}).errors.contains("Several people"));
        QCOMPARE(succeed({"enrol", m_project, "--person", "Di", toText(file), "--track", "2"})["walks"].toInt(), 1);
        QCOMPARE(succeed({"forget", m_project, "--person", "Di"})["enrolments"].toInt(), 1);
    }

    void aPlayedFileIsNamedLive() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        const QJsonDocument result = succeed({"watch", m_project, video(11, 3)});
        QCOMPARE(result["frames"].toInt() + result["dropped"].toInt(),
                 openVideo(toPath(video(11, 3)))->info().frames());
        QCOMPARE(result["tracks"][0]["matches"][0]["person"].toString().toStdString(), m_zoe);
    }

    void aLongWatchNamesAsAtItsStart() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        Project project(m_scratch / "p");
        Progress progress;
        const auto embedder = std::make_shared<const Embedder>(Run::find(project, ""));
        const auto open = [&] { return openVideo(toPath(video(11, 3))); };
        Watcher watcher(ExtractionSettings::of(project), embedder, Footage(open));
        watcher.setGallery(std::make_shared<const Gallery>(project, *embedder, progress));
        const auto file = open();
        // After half a minute it drops its oldest frames.
        int judged = 0;
        int right = 0;
        for (int first = 0; first < 45 * 25; first += file->info().frames()) {
            for (int frame = 0; frame < file->info().frames(); ++frame) {
                watcher.see({file->colour(frame), (first + frame) / 25.0, frame});
                for (const Watched& person : watcher.people())
                    if (person.box && !person.verdict.matches.empty() && first + frame > 29 * 25) {
                        ++judged;
                        right += person.verdict.matches.front().person == m_zoe ? 1 : 0;
                    }
            }
        }
        QCOMPARE_GT(judged, 50);
        QCOMPARE_GT(right, judged * 3 / 4);
        QCOMPARE_LT(watcher.rememberedFrames(), 30 * 25 + 2);
    }

    void aSlowReaderLosesFramesAndNotTime() {
        LiveSource source(video(11, 3));
        std::optional<LiveFrame> frame;
        QVERIFY(QTest::qWaitFor([&] { return (frame = source.next()).has_value(); }));
        QTRY_VERIFY_WITH_TIMEOUT(source.state().dropped > 20, 20'000);
        QCOMPARE_GT(source.next().value_or(LiveFrame()).number, 20);
    }

    void aStreamIsNamedAndSurvivesBeingUnplugged() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        QTcpServer probe;
        QVERIFY(probe.listen(QHostAddress::LocalHost));
        const QString address = QString("tcp://127.0.0.1:%1").arg(probe.serverPort());
        probe.close();
        Project project(m_scratch / "p");
        Progress progress;
        const auto embedder = std::make_shared<const Embedder>(Run::find(project, ""));
        std::optional<QProcess> camera;
        int plugged = 0;
        std::int64_t framesAtPlugging = -1;
        std::set<int> matchedWhile;
        const Stopwatch clock;
        runWatch(
            project, embedder, {std::make_shared<const Gallery>(project, *embedder, progress)},
            {address.toStdString()}, progress, [&](const WatchView& view, WatchControl& control) {
                if (!view.source.problem.empty() && view.frames > framesAtPlugging && ++plugged <= 2) {
                    framesAtPlugging = view.frames;
                    camera.emplace().start(ffmpegProgram(), {"-re", "-i", QString::fromStdString(video(11, 3)),
                                                             "-c", "copy", "-f", "mpegts", address + "?listen"});
                }
                for (const Watched& person : view.people)
                    if (person.box && !person.verdict.matches.empty() && person.verdict.matches[0].person == m_zoe)
                        matchedWhile.insert(plugged);
                control.done = plugged > 2 || clock.seconds() > 120;
            });
        if (camera)
            camera->waitForFinished();
        QVERIFY(matchedWhile.contains(1) && matchedWhile.contains(2));
        const Outcome refused = runAmble({"watch", m_project, "tcp://ada:secret@" + address.mid(6).toStdString()});
        QVERIFY(refused.status == 3 && refused.errors.contains("refused") && !refused.errors.contains("secret"));
    }

    void aPoorWalkIsNotNamedUnderAMatcher() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        for (int frame = 0; frame < 50; ++frame) { // it glides
            cv::Mat mask = cv::Mat::zeros(60, 160, CV_8U);
            mask(cv::Rect(10 + 2 * frame, 10, 12, 40)) = 255;
            writeImage(m_scratch / std::format("glider/{}.png", frame), mask);
        }
        QCOMPARE(identify(toText(m_scratch / "glider")).at(0)["status"].toString(), "poor");
    }

    void theOnnxModelGivesTheRunsEmbeddings() {
        AFTER(theMatcherIsCalibratedOnPeopleKeptOut);
        for (const std::string format : {"templates", "embeddings"})
            succeed({"export", m_project, toText(m_scratch / format), "--format", format, "--run", "default-1"});
        succeed({"export", m_project, toText(m_scratch / "lab.onnx"), "--format", "onnx", "--run", "default-1"});
        const auto load = [&](const std::string& name) {
            const std::string bytes = readFile(m_scratch / name);
            std::string values = bytes.substr(bytes.find('\n', 10) + 1);
            return cv::Mat(1, int(values.size() / sizeof(float)), CV_32F, values.data()).clone();
        };
        const cv::Mat cycles = load("templates/walker01_day1/walk-1.cycles.npy");
        const int windows = cycles.cols / (6 * 32 * 22 * 3);
        cv::dnn::Net net = cv::dnn::readNetFromONNX(toText(m_scratch / "lab.onnx"));
        net.setInput(cycles.reshape(1, {windows, 6, 32, 22, 3}), "cycles");
        net.setInput(load("templates/walker01_day1/walk-1.npy").reshape(1, {windows, 1, 32, 22, 26}), "templates");
        std::vector<cv::Mat> outputs;
        net.forward(outputs, std::vector<std::string>{"embedding", "matcher"});
        const cv::Mat stored = load("embeddings/embeddings.npy");
        const bool rounded = Run::starter().loadModel(Run::starter().loadRecipe(), "cpu").usesBfloat16();
        int first = 0;
        for (const auto& [output, weight, tolerance] :
             {std::tuple(outputs[0], 0.3, rounded ? 1e-2 : 1e-4), {outputs[1], 0.7, 1e-4}}) {
            cv::Mat mean = cv::Mat::zeros(1, output.cols, CV_32F);
            for (int i = 0; i < windows; ++i)
                mean += output.row(i) * (std::sqrt(weight) / cv::norm(output.row(i)) / windows);
            QCOMPARE_LT(cv::norm(mean, stored.colRange(first, first + mean.cols), cv::NORM_INF), tolerance);
            first += mean.cols;
        }
    }

    void anExportedModelScoresAlikeAndNamesNobody() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        const Path file = m_scratch / "lab.amble";
        succeed({"export", m_project, toText(file), "--format", "model", "--run", "default-1"});
        std::string bytes = readFile(file);
        QVERIFY(!bytes.contains("walker") && !bytes.contains(toText(m_scratch / "")));
        const std::string weights = ModelToImport(file).weights;
        const auto classifier = Safetensors::decode(weights, {}).tensors.at("head.classes").copy<float>();
        QCOMPARE(std::ranges::count(classifier, 0.F), std::ssize(classifier));

        const std::string other = toText(m_scratch / "other");
        QCOMPARE(succeed({"import-model", other, toText(file)})["run"].toString(), "lab");
        succeed({"enrol", other, "--person", "007", video(12, 1), video(12, 2)});
        const auto scoreIn = [&](const std::string& project, const std::string& run) {
            return succeed({"identify", project, video(12, 3), "--run", run})[0]["matches"][0]["score"].toDouble();
        };
        QCOMPARE_LT(std::abs(scoreIn(other, "lab") - scoreIn(m_project, "default-1")), 1e-5);
        QVERIFY(runAmble({"evaluate", other}).errors.contains("has no score"));

        const auto refusal = [&](const std::string& contents) {
            return runAmble(
                       {"import-model", toText(m_scratch / "none"), toText(m_scratch.write("bad.amble", contents))})
                .errors;
        };
        QVERIFY(refusal(bytes.substr(0, bytes.size() / 2)).contains("bad.amble is damaged"));
        bytes.back() ^= 1;
        QVERIFY(refusal(bytes).contains("checksum"));
        const std::string newer = R"({"format":2})";
        QVERIFY(refusal(Safetensors{{{"amble.model", {"U8", {std::ssize(newer)}, newer}}}}.encode())
                    .contains("Update Amble"));
        QVERIFY(!exists(m_scratch / "none"));
    }

    void theGalleryFollowsToANewRun() {
        AFTER(peopleNeverTrainedOnAreNamedAndStrangersAreNot);
        succeed(
            {"train", m_project, "--recipe", "gei", "--test-where", "person=walker06..walker10", "--name", "gei"});
        const QJsonValue row = identify(video(12, 1))[0];
        QCOMPARE(row["matches"][0]["person"].toString(), "007");
        QVERIFY(row["threshold"].isDouble());
    }

    void wrongLabelsHeadTheQueueAndMissingOnesAreSuggested() {
        succeed({"label", m_project, "walker01_day1.mp4", "person=walker02"});
        succeed({"label", m_project, "walker05_day2.mp4", "person=walker07", "--track", "2"});
        succeed({"label", m_project, "walker09_day3.mp4", "person="});
        const QJsonArray queue = succeed({"review", m_project}).array();
        QCOMPARE((std::set{queue[0]["video"].toString(), queue[1]["video"].toString()}),
                 (std::set<QString>{"walker01_day1.mp4", "walker05_day2.mp4"}));
        const QJsonValue group = succeed({"suggest", m_project})[0];
        QCOMPARE(group["person"].toString(), "walker09");
        QCOMPARE(group["walks"].toArray().size(), 2);
    }

    void aForgottenPersonLeavesNoTrace() {
        AFTER(theGalleryFollowsToANewRun);
        QVERIFY(anyFileHolds(m_zoe));
        succeed({"forget", m_project, "--person", m_zoe});
        QVERIFY(!anyFileHolds(m_zoe) && !anyFileHolds("walker11"));

        Project open(m_scratch / "p"); // as the window would be, which keeps the write-ahead log
        const Path cache = open.cacheFolder(open.videoNamed("walker03_day1.mp4"));
        const QJsonDocument gone = succeed({"forget", m_project, "--person", "walker03"});
        QCOMPARE(gone["walks"].toInt(), 6);
        QCOMPARE(gone["runs"].toArray(), (QJsonArray{"default-1", "gei"}));
        QVERIFY(!exists(cache) && !anyFileHolds("walker03_day"));
        QCOMPARE(succeed({"evaluate", m_project, "default-1"})["probes"].toInt(), 18);
        QVERIFY(RunOutputs(Run::find(open, "default-1"), 60).embeddings()[12].empty());
        QVERIFY(RunOutputs(Run::find(open, "default-1"), 60).scoresOf(12).empty());
        succeed({"forget", m_project, "--person", "walker03", "--delete-runs"});
        QVERIFY(!anyFileHolds("walker03"));
        QCOMPARE(runAmble({"forget", m_project, "--person", "walker03"}).status, 4);
    }
};

QTEST_GUILESS_MAIN(RecognitionTest)
#include "tst_recognition.moc"
