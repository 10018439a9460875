#include "core/media/video_writer.h"
#include "core/project/edits.h"
#include "core/workflows/extraction/region_store.h"
#include "core/workflows/library/open_video.h"
#include "core/workflows/runs/run_outputs.h"
#include "core/workflows/training/demo.h"
#include "tests/support/support.h"

#include <QProcess>

using namespace amble;
using namespace amble::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_project = at("home/p");

    [[nodiscard]] std::string at(const std::string& name) const { return toText(m_scratch / name); }

    /// Copies a fixture to the project `name`, whose gallery must match Zoë's other video with this score.
    void checkStoredGallery(const std::string& fixture, const std::string& name, double score) {
        copy(sourceFolder() / "tests/fixtures" / fixture, m_scratch / name,
             std::filesystem::copy_options::recursive);
        const std::string video = toText(sourceFolder() / "tests/fixtures/format-1/videos/walker02_day2.mp4");
        QCOMPARE(succeed({"gallery", at(name)})["people"].toArray().size(), 3);
        const QJsonValue match = succeed({"identify", at(name), video})[0]["matches"][0];
        QCOMPARE(match["person"].toString(), "Zoë");
        QCOMPARE_LT(std::abs(match["score"].toDouble() - score), 0.02);
    }

private slots:
    void init() { markAsRun(); }

    void initTestCase() {
        Progress progress;
        renderDemoVideos(m_scratch / "home/videos", {.people = 4, .days = 3, .rows = 120}, progress);
    }

    void aBadVideoIsNamedAndTheRestGoOn() {
        m_scratch.write("home/videos/walker09_day1.mp4", "not a video");
        copy_file(m_scratch / "home/videos/walker01_day1.mp4", m_scratch / "home/videos/walker08_day3.mp4");
        const Outcome outcome =
            runAmble({"import", m_project, at("home/videos"), "--pattern", "{person}_day{day}", "--json"});
        QCOMPARE(outcome.status, 3);
        QVERIFY(outcome.errors.contains("walker09_day1.mp4 is not a video"));
        QVERIFY(outcome.errors.contains("walker08_day3.mp4 is the same as walker01_day1.mp4"));
        QCOMPARE(outcome.json()["added"].toInt(), 12);
    }

    void extractionFindsEveryPass() {
        AFTER(aBadVideoIsNamedAndTheRestGoOn);
        QVERIFY(runAmble({"train", m_project}).errors.contains("extract them first"));
        const QJsonDocument first = succeed({"extract", m_project});
        QCOMPARE(first["walks"].toInt(), 24);
        QCOMPARE(first["detector"].toString(), "motion");
        QCOMPARE(succeed({"extract", m_project})["frames"].toInt(), 0);
        const QJsonArray walks = succeed({"walks", m_project}).array();
        QCOMPARE(walks.size(), 24);
        QCOMPARE(walks[23]["video"].toString(), "walker04_day3.mp4");
        QCOMPARE(walks[23]["labels"]["person"].toString(), "walker04");
    }

    void regionsAfterAnEditAreThoseOfAFreshStart() {
        AFTER(extractionFindsEveryPass);
        Project project(toPath(m_project));
        Progress progress;
        for (const char* recipe : {"default", "gei", "wrn-k4"})
            for (const int number : {1, 2}) { // rightward and leftward
                const RegionStore store(project, Recipe::load(recipe).representation);
                const Annotation annotation = project.annotation(1);
                const Track before = annotation.boxesOf(annotation.walks.at(number));
                Track after = before;
                after.boxes[40].box.x += 2;
                store.get(project.video(1), before, progress);
                const std::string reused(store.get(project.video(1), after, progress, before).values().bytes);
                remove(store.fileOf(project.video(1), after));
                QVERIFY(reused == store.get(project.video(1), after, progress).values().bytes);
            }
    }

    void motCountsFramesFromOne() {
        AFTER(extractionFindsEveryPass);
        succeed({"export", m_project, at("out"), "--format", "mot"});
        const Track track = Project(m_project).annotation(1).tracks.at(1);
        QVERIFY(readFile(m_scratch / "out/walker01_day1/gt/gt.txt")
                    .starts_with(std::format("{},1,{:.2f},", track.first + 1, track.boxes[0].box.x)));
    }

    void trainingNamesTheWalkersOfAnotherDay() {
        AFTER(extractionFindsEveryPass);
        const QJsonDocument run = succeed({"train", m_project, "--test-where", "day=3", "--steps", "50", "--set",
                                           "training.batch=32", "--name", "whole"});
        QCOMPARE(run["steps"].toInt(), 50);
        QVERIFY(run["samples_per_second"].toDouble() > 0 &&
                run["last_loss"].toDouble() < run["first_loss"].toDouble());
        for (const QJsonDocument& scores :
             {succeed({"evaluate", m_project}), succeed({"evaluate", m_project, "whole", "--gallery"})}) {
            QCOMPARE(scores["probes"].toInt(), 8);
            QCOMPARE_GE(scores["rank1"].toDouble(), 0.75);
            QCOMPARE(scores["data_changed"].toBool(), false);
        }
    }

    void theDemoTellsItsWalkersApartAndNamesThem() {
        const QJsonDocument scores = succeed({"demo", toText(m_scratch / "demo")});
        QCOMPARE_GE(scores["rank1"].toDouble(), 0.9);
        QCOMPARE_GT(scores["open_set"]["identification_rate"].toDouble(), 0.3);
        QCOMPARE_LE(scores["open_set"]["strangers_named"].toDouble(), 0.05);
    }

    void aStoppedRunResumesToTheSameWeights() {
        AFTER(trainingNamesTheWalkersOfAnotherDay);
        QProcess process;
        process.start(ambleProgram(), {"train", m_project.c_str(), "--test-where", "day=3", "--steps", "50",
                                       "--set", "training.batch=32", "--name", "broken"});
        QTRY_VERIFY_WITH_TIMEOUT(exists(m_scratch / "home/p/models/run-2/run.json"), 60'000);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 130);
        QVERIFY(process.readAllStandardError().contains("--resume broken"));
        QCOMPARE(succeed({"evaluate", m_project})["run"].toString(), "whole");

        // Neither an edit nor the loss of the cache may reach a run that has begun.
        Project(m_project).edit(1, [](Annotation& a) { edits::setKeyframe(a, 1, 40, {5, 5, 30, 60}); });
        remove_all(m_scratch / "home/p/cache");
        succeed({"train", m_project, "--resume", "broken"});
        QVERIFY(readFile(m_scratch / "home/p/models/run-1/weights.safetensors") ==
                readFile(m_scratch / "home/p/models/run-2/weights.safetensors"));
        QCOMPARE(succeed({"evaluate", m_project})["data_changed"].toBool(), true);
    }

    void aWalkTooShortToScoreCountsAsWrong() {
        AFTER(extractionFindsEveryPass);
        Project(m_project).edit(
            3, [](Annotation& a) { edits::trimWalk(a, 1, a.walks.at(1).frames.first + 3, false); });
        succeed({"train", m_project, "--test-where", "day=3", "--steps", "5"});
        const QJsonDocument scores = succeed({"evaluate", m_project});
        QCOMPARE(scores["probes"].toInt(), 8);
        QCOMPARE(scores["unscored"].toInt(), 1);
        QCOMPARE(scores["rank5"].toDouble(), 7 / 8.0);
    }

    void peopleNeverTrainedOnAreMatchedToAGallery() {
        AFTER(extractionFindsEveryPass);
        succeed({"train", m_project, "--test-where", "person=walker03,walker04", "--steps", "20"});
        QCOMPARE(succeed({"evaluate", m_project})["rank1"].toDouble(), 0);
        const QJsonDocument scores = succeed(
            {"evaluate", m_project, "--gallery-where", "person=walker03..walker04 & day=1", "--across", "day"});
        QCOMPARE(scores["probes"].toInt(), 8);
        QCOMPARE_GE(scores["rank1"].toDouble(), 0.75);
        QCOMPARE(scores["across"]["rank1"]["rates"].toArray().size(), 2);
    }

    void thePapersSplitSaysThatItLeaks() {
        AFTER(extractionFindsEveryPass);
        succeed({"train", m_project, "--recipe", "wrn-ex3d-v3", "--split", "leaky-windows", "--steps", "2", "--set",
                 "network.widening=1", "--set", "training.batch=4", "--set", "windows.length=15"});
        QVERIFY(succeed({"evaluate", m_project})["remarks"][0].toString().startsWith("This split leaks"));
    }

    void recipesAreComparedOverFolds() {
        AFTER(extractionFindsEveryPass);
        const QJsonArray rows = succeed({"compare", m_project, "gei", "fdf", "--folds", "3"}).array();
        QCOMPARE(rows.size(), 2);
        for (const QJsonValue row : rows) {
            QCOMPARE(row["probes"].toInt(), 24);
            QCOMPARE(row["runs"].toArray().size(), 3);
            QCOMPARE_GE(row["rank1"].toDouble(), 0.75);
        }
    }

    void everySilhouetteNetworkTrains() {
        AFTER(extractionFindsEveryPass);
        const QJsonArray rows =
            succeed({"compare", m_project, "gei-cnn", "gei-siamese", "c3d-siamese", "--test-where", "day=3",
                     "--steps", "30", "--set", "network.width=4", "--set", "representation.rows=32", "--set",
                     "representation.columns=32", "--set", "training.batch=16"})
                .array();
        for (const QJsonValue row : rows)
            QCOMPARE_GE(row["rank1"].toDouble(), 0.5);
        QVERIFY(QJsonDocument(rows[2]["runs"].toArray()).toJson().contains("trained from scratch"));
    }

    void selectorsAndClassifiersNeverSeeTheTestLabels() {
        AFTER(extractionFindsEveryPass);
        const auto named = [&] {
            succeed({"train", m_project, "--recipe", "gei", "--test-where", "day=3", "--set",
                     "selector.kind=ant-colony", "--set", "selector.iterations=5", "--set",
                     "classifier.method=cubic-svm"});
            const RunOutputs outputs(Run::find(Project(m_project), ""), 24);
            Vectors scores;
            while (scores.size() < 24)
                scores.push_back(outputs.scoresOf(scores.size()));
            return std::pair(scores, succeed({"evaluate", m_project})["rank1"].toDouble());
        };
        const auto relabel = [&](int shift) {
            for (int person = 0; person < 4; ++person)
                Project(m_project).edit(3 * person + 3, [&](Annotation& a) {
                    a.labels["person"] = std::format("walker0{}", (person + shift) % 4 + 1);
                });
        };
        const auto [scores, rank1] = named();
        relabel(1);
        const auto [sameScores, wrong] = named();
        relabel(0);
        QVERIFY(scores == sameScores);
        QVERIFY(rank1 >= 0.75 && wrong <= 0.25);
    }

    void aTrainedDetectorFindsTheWalks() {
        succeed({"import", at("own"), at("home/videos/walker01_day1.mp4"), at("home/videos/walker01_day2.mp4"),
                 at("home/videos/walker02_day1.mp4"), at("home/videos/walker02_day2.mp4"),
                 at("home/videos/walker03_day1.mp4"), "--pattern", "{person}_*"});
        succeed({"extract", at("own")});
        succeed({"train", at("own"), "--recipe", "yolov2-squeezenet", "--test-where", "person=walker03", "--steps",
                 "500", "--set", "network.width=32", "--set", "representation.rows=48", "--set",
                 "representation.columns=64"});
        QCOMPARE_GE(succeed({"evaluate", at("own")})["map"].toDouble(), 0.7);
        QCOMPARE_GE(succeed({"extract", at("own"), "--detector", "run-1"})["walks"].toInt(), 9);
    }

    void reportsAreWritten() {
        AFTER(aStoppedRunResumesToTheSameWeights);
        if (!exists(fromQt(ambleProgram() + "-gui")))
            QSKIP("amble-gui was not built");
        for (const char* file : {"r.html", "r.pdf", "r.csv"})
            succeed({"report", m_project, at(file), "whole", "broken"});
        QVERIFY(readFile(m_scratch / "r.html").contains("data:image/png;base64,iVBOR"));
        QVERIFY(readFile(m_scratch / "r.pdf").starts_with("%PDF"));
        QCOMPARE(std::ranges::count(readFile(m_scratch / "r.csv"), '\n'), 1 + 2 * 8);
        QVERIFY(readFile(m_scratch / "r.csv").contains("\nbroken,walker01_day3.mp4,"));
        QCOMPARE(runAmble({"report", m_project, at("r.csv"), "whole", "nothing"}).status, 4);
        QVERIFY(
            runAmble({"report", m_project, at("r.html"), "nothing"}).errors.contains("There is no run 'nothing'"));
    }

    void movedVideosAreRelinkedAndChangedOnesNoticed() {
        AFTER(extractionFindsEveryPass);
        std::filesystem::rename(m_scratch / "home", m_scratch / "moved");
        m_project = at("moved/p");
        remove_all(m_scratch / "moved/p/cache");
        std::filesystem::rename(m_scratch / "moved/videos/walker02_day1.mp4", m_scratch / "elsewhere.mp4");
        writeVideo(m_scratch / "moved/videos/walker02_day2.mp4", 30, 25, numberedFrame);
        const Outcome outcome = runAmble({"extract", m_project, "--json"});
        QCOMPARE(outcome.json()["problems"].toArray().size(), 2);
        QVERIFY(outcome.errors.contains("walker02_day1.mp4 is gone") &&
                outcome.errors.contains("walker02_day2.mp4 has changed"));

        succeed({"import", m_project, at("elsewhere.mp4"), at("moved/videos/walker02_day2.mp4")});
        const Outcome again = runAmble({"extract", m_project, "--json"});
        QCOMPARE(again.status, 0);
        QVERIFY(again.errors.contains("walker02_day2.mp4: found nobody"));
        QCOMPARE(again.json()["walks"].toInt(), 22);
    }

    void aGivenRateCorrectsAVideoFileForGood() {
        const auto rate = [&] { return Project(m_scratch / "slow").video(1).fps; };
        writeVideo(m_scratch / "slow.mp4", 50, 25, numberedFrame);
        succeed({"import", at("slow"), at("slow.mp4")});
        succeed({"import", at("slow"), at("slow.mp4"), "--fps", "100"});
        succeed({"import", at("slow"), at("slow.mp4")});
        QCOMPARE(rate(), 100);
        Project project(m_scratch / "slow");
        QCOMPARE(openVideo(project, project.video(1))->info().times.back(), 0.49);
        succeed({"export", at("slow"), at("slow-out")});
        QVERIFY(readFile(m_scratch / "slow-out/slow/seqinfo.ini").contains("frameRate=100"));
    }

    void silhouettesAreWalksAtOnce() {
        for (int frame = 0; frame < 30; ++frame) {
            cv::Mat mask = cv::Mat::zeros(60, 120, CV_8U);
            mask(cv::Rect(10 + 2 * frame, 10, 12, 40)) = frame < 3 ? 0 : 1;
            writeImage(m_scratch / std::format("masks/007/fn00/{}.png", frame), mask);
        }
        succeed({"import", at("masked"), at("masks"), "--layout", "casia-c"});
        const QJsonValue walk = succeed({"walks", at("masked")})[0];
        QCOMPARE(walk["first_frame"].toInt(), 3);
        QCOMPARE(walk["last_frame"].toInt(), 29);
        QCOMPARE(walk["labels"]["person"].toString(), "007");
    }

    void ouIsirsListsCutPassesIntoViews() {
        std::array<std::string, 2> lists;
        for (int pass = 0; pass < 6; ++pass) {
            const auto [person, sequence] = std::pair(pass / 2 + 1, pass % 2);
            lists[0] += std::format("{:07},{},5,24\r\n", person, sequence);
            lists[1] += std::format("{:07},{},20,39\r\n", person, sequence);
            for (int file = 5; file < 40; ++file) {
                cv::Mat mask = cv::Mat::zeros(128, 88, CV_8U);
                mask(cv::Rect(30, 4 + sequence, 12 + 10 * person + file % 3, 120)) = 255;
                writeImage(m_scratch / std::format("oulp/Silhouette(88x128)/Seq0{}/{:07}/{:08}.png", sequence,
                                                   person, file),
                           mask);
            }
        }
        m_scratch.write("oulp/SubjectIDList(1.0)/IDList_OULP-C1V1-A-55_Gallery.csv", lists[0]);
        m_scratch.write("oulp/SubjectIDList(1.0)/IDList_OULP-C1V1-A-65_Gallery.csv", lists[1]);
        succeed({"import", at("lp"), at("oulp"), "--layout", "ou-isir-lp"});
        const QJsonValue walk = succeed({"walks", at("lp")})[1];
        QCOMPARE(walk["labels"]["view"].toString(), "65");
        QCOMPARE(walk["first_frame"].toInt(), 15);
        const QJsonValue run = succeed({"compare", at("lp"), "gei", "--protocol", "ou-isir-lp"})[0]["runs"][0];
        QCOMPARE(run["probes"].toInt(), 6);
        QCOMPARE(run["across"]["rank1"]["different"].toDouble(), 1);
    }

    void badArgumentsGetAStatusAndAReason() {
        AFTER(movedVideosAreRelinkedAndChangedOnesNoticed);
        const std::vector<std::pair<std::vector<std::string>, QString>> cases{
            {{"walks", at("nowhere")}, "not an Amble project"},
            {{"extract", m_project, "--detector", "eyes"}, "detector must be one of"},
            {{"extract", m_project, "--detector", "yolox"}, "amble models get yolox"},
            {{"train", m_project, "--recipe", "conv-bilstm"}, "amble models get resnet18"},
            {{"train", m_project, "--recipe", "best"}, "There is no recipe 'best'"},
            {{"train", m_project, "--test-where", "day=1..3"}, "Nothing is left to train on"},
            {{"import", at("new"), at("nowhere")}, "does not exist"},
            {{"frame", at("elsewhere.mp4"), "99999", at("f.png")}, "there is no frame 99999"}};
        for (const auto& [arguments, reason] : cases) {
            const Outcome outcome = runAmble(arguments);
            QVERIFY2(outcome.status >= 1 && outcome.status <= 63 && outcome.errors.contains(reason),
                     qPrintable(outcome.errors));
        }
        QVERIFY(!exists(m_scratch / "new"));
        QCOMPARE(succeed({"extract", m_project})["detector"].toString(), "motion");
    }

    /// What a released version stored must open whole. The fixtures are never made again.
    void storedProjectsOpen() {
        copy(sourceFolder() / "tests/fixtures/format-1", m_scratch / "old",
             std::filesystem::copy_options::recursive);
        const QJsonArray walks = succeed({"walks", at("old")}).array();
        QCOMPARE(walks.size(), 12);
        QCOMPARE(walks[0]["labels"]["person"].toString(), "walker01");
        QCOMPARE(succeed({"evaluate", at("old"), "finished"})["rank1"].toDouble(), 1);
        succeed({"train", at("old"), "--resume", "stopped"});
        QCOMPARE(succeed({"evaluate", at("old"), "stopped"})["probes"].toInt(), 6);
        succeed({"enrol", at("old"), "--run", "finished", "--person", "Ada", at("old/videos/walker01_day1.mp4")});
    }

    void aStoredGalleryOpens() {
        checkStoredGallery("format-2", "second", 0.5);
        QCOMPARE(succeed({"evaluate", at("second")})["rank1"].toDouble(), 1);
    }

    void aStoredTemplateNetScoresAsItDid() {
        checkStoredGallery("format-3", "third", 0.74);
        QCOMPARE(succeed({"evaluate", at("third")})["probes"].toInt(), 6);
    }

    void aStoredGalleryOfTheStarterModelOpens() {
        checkStoredGallery("format-4", "fourth", 0.82);
        QCOMPARE(succeed({"gallery", at("fourth")})["enrolments"].toArray().size(), 6);
    }

    void aRunThatIsStoredAsLargeOnesAreScoresAsItDid() {
        checkStoredGallery("format-5", "fifth", 0.70);
        QCOMPARE(succeed({"evaluate", at("fifth")})["rank1"].toDouble(), 1);
        QCOMPARE(succeed({"evaluate", at("fifth"), "--gallery"})["probes"].toInt(), 6);
        QCOMPARE(succeed({"forget", at("fifth"), "--person", "walker01"})["walks"].toInt(), 4);
        QCOMPARE(succeed({"evaluate", at("fifth")})["probes"].toInt(), 4);
    }

    void aRunOfANewerVersionIsRefused() {
        AFTER(aStoredGalleryOpens);
        const Path file = m_scratch / "second/models/run-1/run.json";
        std::string text = readFile(file);
        writeFile(file, text.replace(text.find("\"format\":2"), 10, "\"format\":9"));
        QVERIFY(runAmble({"evaluate", at("second")}).errors.contains("Update Amble"));
        QVERIFY(readFile(file) == text);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "tst_command_line.moc"
