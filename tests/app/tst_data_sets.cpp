#include "core/media/silhouette_pickle.h"
#include "core/project/table.h"
#include "core/workflows/training/experiment.h"
#include "tests/support/support.h"
#include <QProcess>
#include <opencv2/imgproc.hpp>

using namespace amble;
using namespace amble::test;

class DataSetsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    [[nodiscard]] std::string at(const std::string& name) const { return toText(m_scratch / name); }

    /// Aligned silhouettes that show the person by their width. With a coat, everyone has the first one's.
    static cv::Mat framesOf(int person, bool coat, int take) {
        cv::Mat stacked;
        for (int frame = 0; frame < frames; ++frame) {
            cv::Mat mask = cv::Mat::zeros(64, 64, CV_8U);
            const int half = 4 + 4 * (coat ? 0 : person % 3);
            mask(cv::Rect(32 - half, 0, 2 * half, 64)) = 255;
            cv::RNG(1 + 1000 * (1000 * person + take) + frame)
                .fill(mask.colRange(31, 33), cv::RNG::UNIFORM, 0, 256);
            stacked.push_back(cv::Mat(mask > 127));
        }
        return stacked;
    }

    void tar(const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(toQt(m_scratch / ""));
        process.start("tar", arguments.split(' '));
        QCOMPARE(outcomeOf(process).status, 0);
    }

    static constexpr int frames = 30;

private slots:
    void init() { markAsRun(); }

    void initTestCase() {
        int take = 0;
        for (const int person : {1, 2, 75, 76, 77})
            for (const std::string sequence : {"nm-01", "nm-05", "cl-01"})
                for (const char* view : {"000", "090", "180"})
                    m_scratch.write(std::format("pkl/{:03}/{}/{}/{}.pkl", person, sequence, view, view),
                                    encodeSilhouettePickle(framesOf(person, sequence == "cl-01", ++take), frames));
    }

    void picklesAreWalksWithTheirFoldersLabels() {
        QCOMPARE(succeed({"import", at("p"), at("pkl")})["added"].toInt(), 45);
        const QJsonArray walks = succeed({"walks", at("p")}).array();
        QCOMPARE(walks[0]["video"].toString(), "001/cl-01/000");
        QCOMPARE(walks[0]["last_frame"].toInt(), frames - 1);
        QCOMPARE(walks[44]["labels"].toObject(),
                 QJsonObject({{"person", "077"}, {"condition", "nm"}, {"sequence", "05"}, {"view", "180"}}));
        succeed({"import", at("one"), at("pkl/075/nm-01/090/090.pkl"), "--pattern", "{who}/{take}/{angle}"});
        QCOMPARE(succeed({"walks", at("one")})[0]["labels"]["who"].toString(), "075");
        succeed({"export", at("one"), at("boxes"), "--format", "coco"});
    }

    void exportedPicklesHoldTheFramesThatCameIn() {
        AFTER(picklesAreWalksWithTheirFoldersLabels);
        succeed({"export", at("p"), at("out"), "--format", "opengait-pickles"});
        const auto before = openVideo(m_scratch / "pkl/076/nm-05/090/090.pkl");
        const auto after = openVideo(m_scratch / "out/076/nm-05/090/090.pkl");
        QCOMPARE(after->info().frames(), frames);
        for (int frame = 0; frame < frames; ++frame)
            QCOMPARE(cv::norm(before->grey(frame), after->grey(frame)), 0);
    }

    void theProtocolLeadsWithItsStandardFigure() {
        AFTER(picklesAreWalksWithTheirFoldersLabels);
        const QJsonValue run = succeed({"compare", at("p"), "gei", "--protocol", "casia-b"})[0]["runs"][0];
        const QJsonValue conditions = run["protocol"]["conditions"];
        QCOMPARE(conditions["nm"]["rank1"].toDouble(), 1);
        QCOMPARE(run["per_class"]["076"]["named_as"].toObject(), QJsonObject({{"075", 3}, {"076", 3}}));
        QCOMPARE(conditions["cl"]["by_view"].toArray(), QJsonArray({1.0 / 3, 1.0 / 3, 1.0 / 3}));
        QCOMPARE(succeed({"evaluate", at("p"), "--probe-where", "condition=cl", "--across",
                          "view"})["across"]["rank1"]["different"]
                     .toDouble(),
                 1.0 / 3);
        QVERIFY(run["protocol"]["published"].toObject().isEmpty()); // three people are not the protocol's fifty
        const QString text = runAmble({"evaluate", at("p")}).output;
        QVERIFY2(text.split('\n').at(1).contains("nm 1.000 / cl 0.333"), qPrintable(text));
        QVERIFY(runAmble({"evaluate", at("p"), "--protocol-table", "CSV"})
                    .output.contains("cl,gei,33.3,33.3,33.3,33.3"));
        QVERIFY(runAmble({"evaluate", at("p"), "--protocol-table", "latex"}).output.contains("nm & gei & 100.0"));
    }

    void anExperimentRunsBothSplitsOnItsOwnWalks() {
        AFTER(picklesAreWalksWithTheirFoldersLabels);
        const QJsonValue row =
            succeed({"reproduce", at("p"), "C3D", "--recipe", "gei", "--where", "condition=nm"})[0];
        // Each is tested on nm-05 from three views. Of all five people, 001 and 076 look alike, as do 002 and 077.
        QCOMPARE(row["paper"]["probes"].toInt(), 15);
        QVERIFY(row["paper"]["score"].toDouble() < 1);
        QCOMPARE(row["honest"]["probes"].toInt(), 9);
        QCOMPARE(row["honest"]["score"].toDouble(), 1);
        QVERIFY(row["published"].isNull());

        const Outcome table =
            runAmble({"reproduce", at("p"), "wrn-casia-b", "--only", "paper", "--steps", "2", "--set",
                      "network.widening=1", "--set", "windows.length=3", "--set", "training.batch=4"});
        QVERIFY2(table.output.contains("0.984"), qPrintable(table.errors));
        QCOMPARE(succeed({"runs", at("p")}).array().last()["run"].toString(), "wrn-ex3d-v3 leaky-windows");
    }

    void aWalkWithNoTestedWindowIsNoProbe() {
        AFTER(picklesAreWalksWithTheirFoldersLabels);
        succeed({"train", at("p"), "--recipe", "gei", "--target", "view", "--split", "leaky-windows",
                 "--test-share", "0.2", "--set", "windows.length=15", "--set", "windows.stride=15"});
        QCOMPARE_LE(succeed({"evaluate", at("p")})["probes"].toInt(), 18); // a fifth of the 90 windows
    }

    void anExperimentThatCannotRunTrainsNothing() {
        AFTER(picklesAreWalksWithTheirFoldersLabels);
        const QJsonDocument before = succeed({"runs", at("p")});
        for (const auto& [experiment, cause] :
             {std::pair("wrn-kth", "scenario"), {"kurtosis", "resnet101"}, {"c3", "c3d"}}) {
            const Outcome outcome = runAmble({"reproduce", at("p"), experiment});
            QVERIFY2(outcome.status != 0 && outcome.errors.contains(cause), qPrintable(outcome.errors));
        }
        QCOMPARE(succeed({"runs", at("p")}), before);
    }

    void everyExperimentsRecipesTakeItsSettings() {
        for (const Experiment& experiment : Experiment::all()) {
            QVERIFY(experiment.asInPaper || experiment.honest);
            for (const std::string& recipe : experiment.recipes)
                QCOMPARE(errorOf([&] { Recipe::load(recipe, experiment.settings); }), "(none)");
        }
    }

    void latexKeepsTextAsText() {
        QVERIFY(formatLatex({{"a_b & 5%", "\\input{x}"}, {"[1]", "$"}})
                    .contains(R"(a\_b \& 5\% & \textbackslash{}input\{x\} \\)"));
    }

    void archivesInAnArchiveAreImportedAndForgotten() {
        tar("-czf 001.tar.gz -C pkl 001");
        tar("-cJf 075.tar.xz -C pkl 075");
        tar("-cf Set.TAR 001.tar.gz 075.tar.xz");
        QCOMPARE(succeed({"import", at("a"), at("Set.TAR"), at("pkl/002")})["added"].toInt(), 27);
        QCOMPARE(succeed({"import", at("a"), at("Set.TAR")})["known"].toInt(), 18);
        QCOMPARE(succeed({"forget", at("a"), "--person", "075"})["walks"].toInt(), 9);
        int left = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(m_scratch / "a/unpacked")) {
            QVERIFY2(entry.path().filename() != "075", entry.path().c_str());
            left += entry.is_regular_file() ? 1 : 0;
        }
        QCOMPARE(left, 9);
        succeed({"forget", at("a"), "--person", "002"});
        QVERIFY(exists(m_scratch / "pkl/002/nm-01/000/000.pkl")); // the user's own files stay
    }

    void aDamagedOrEscapingArchiveIsNamedAndLeavesNothing() {
        tar("-czf whole.tgz pkl");
        const std::string whole = readFile(m_scratch / "whole.tgz");
        m_scratch.write("cut.tgz", whole.substr(0, whole.size() / 2));
        tar("-cPf up.tar --transform s,^pkl,../../../escaped, pkl/001");
        for (const std::string name : {"cut.tgz", "up.tar"}) {
            const Outcome outcome = runAmble({"import", at("bad"), at(name)});
            QCOMPARE(outcome.status, 3);
            QVERIFY2(outcome.errors.contains(name.c_str()), qPrintable(outcome.errors));
            QVERIFY(!exists(m_scratch / "bad/unpacked") || is_empty(m_scratch / "bad/unpacked"));
        }
        QVERIFY(!exists(m_scratch / "bad/escaped"));
    }
};

QTEST_GUILESS_MAIN(DataSetsTest)
#include "tst_data_sets.moc"
