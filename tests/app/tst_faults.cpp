// Kills, full disks, damaged files and input past the limits. AMBLE_TEST_KILLS sets the number of kills.

#include "core/base/random.h"
#include "core/project/edits.h"
#include "core/workflows/runs/snapshot.h"
#include "core/workflows/training/demo.h"
#include "tests/support/support.h"

#include <QProcess>
#include <QTcpServer>
#include <QtEndian>

#include <csignal>
#include <iostream>
#include <sys/resource.h>
#include <unistd.h>

using namespace amble;
using namespace amble::test;

namespace {

using Words = std::vector<std::string>;

/// Stores edit after edit, and prints the number of each once it is stored.
void editForever(const Path& folder, const std::string& label) {
    for (Project project(folder);;) {
        int number = 0;
        project.edit(1, [&](Annotation& annotation) {
            number = annotation.labels.contains(label) ? std::stoi(annotation.labels.at(label)) + 1 : 1;
            annotation.labels[label] = annotation.walks.at(1).labels[label] = std::to_string(number);
            edits::setKeyframe(annotation, 1, annotation.tracks.at(1).first, {float(number), 5, 30, 60});
        });
        std::cout << number << '\n' << std::flush;
        QThread::usleep(200);
    }
}

void start(QProcess& process, const Words& words, const QString& program = ambleProgram()) {
    QStringList arguments;
    for (const std::string& word : words)
        arguments << QString::fromStdString(word);
    process.start(program, arguments);
    process.waitForStarted();
}

Outcome runWith(const std::function<void()>& restriction, const Words& words) {
    QProcess process;
    process.setChildProcessModifier(restriction);
    start(process, words);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Random m_random{1};
    int m_copies = 0;
    const int m_killsEach =
        qEnvironmentVariableIsSet("AMBLE_TEST_KILLS") ? qEnvironmentVariableIntValue("AMBLE_TEST_KILLS") / 4 : 5;

    [[nodiscard]] std::string at(const std::string& name) const { return toText(m_scratch / name); }

    std::string copyOf(const std::string& project) {
        remove_all(m_scratch / std::format("copy-{}", m_copies));
        const std::string name = at(std::format("copy-{}", ++m_copies));
        copy(m_scratch / project, toPath(name), std::filesystem::copy_options::recursive);
        return name;
    }

    [[nodiscard]] Words importInto(const std::string& project) const {
        return {"import", project, at("videos"), "--pattern", "{person}_day{day}"};
    }
    static Words train(const std::string& project) {
        return {"train",        project,
                "--test-where", "day=2",
                "--steps",      "100",
                "--name",       "run",
                "--set",        "training.batch=8",
                "--set",        "training.windows_per_class=2"};
    }

    /// False if it ended by itself first.
    bool killWithin(double seconds, const Words& words, int signal = SIGKILL) {
        QProcess process;
        start(process, words);
        if (process.waitForFinished(int(1000 * m_random.between(0, float(seconds)))))
            return false;
        kill(pid_t(process.processId()), signal);
        process.waitForFinished();
        return true;
    }

    static double secondsOf(const Words& words) {
        const Stopwatch clock;
        succeed(words);
        return clock.seconds();
    }

    static std::vector<Annotation> contentOf(const std::string& folder) {
        Project project(toPath(folder));
        std::vector<Annotation> all;
        for (const VideoRecord& video : project.videos())
            all.push_back(project.annotation(video.id));
        return all;
    }

    double m_importSeconds = 0;
    double m_extractSeconds = 0;
    double m_trainSeconds = 0;

private slots:
    void initTestCase() {
        Progress progress;
        renderDemoVideos(m_scratch / "videos", {.people = 3, .days = 2, .rows = 120}, progress);
        m_importSeconds = secondsOf(importInto(at("imported")));
        copy(m_scratch / "imported", m_scratch / "extracted", std::filesystem::copy_options::recursive);
        m_extractSeconds = secondsOf({"extract", at("extracted")});
        copy(m_scratch / "extracted", m_scratch / "trained", std::filesystem::copy_options::recursive);
        m_trainSeconds = secondsOf(train(at("trained")));
        succeed({"enrol", at("trained"), "--person", "Ada", at("videos/walker01_day1.mp4")});
    }

    void killedEditorsLoseNoAcknowledgedEdit() {
        const std::string project = copyOf("extracted");
        for (int kills = 0; kills < m_killsEach; kills += 2) {
            // Two at once, as the window and the command line may be.
            std::map<std::string, QProcess> editors;
            for (const char* label : {"a", "b"})
                start(editors[label], {"--edit", project, label}, QCoreApplication::applicationFilePath());
            for (auto& [label, editor] : editors)
                QVERIFY(editor.waitForReadyRead());
            for (auto& [label, editor] : editors) {
                QThread::usleep(m_random.below(100'000));
                QCOMPARE(editor.state(), QProcess::Running);
                editor.kill();
                editor.waitForFinished();
                const int acknowledged = editor.readAllStandardOutput().trimmed().split('\n').last().toInt();
                const Annotation stored = contentOf(project).front();
                const int number = std::stoi(stored.labels.at(label));
                QVERIFY(number == acknowledged || number == acknowledged + 1);
                QCOMPARE(stored.walks.at(1).labels.at(label), stored.labels.at(label)); // whole or not at all
            }
        }
    }

    void aKilledImportGoesOn() {
        for (int kills = 0; kills < m_killsEach;) {
            remove_all(m_scratch / "fresh");
            kills += killWithin(m_importSeconds, importInto(at("fresh"))) ? 1 : 0;
            succeed(importInto(at("fresh")));
            QVERIFY(contentOf(at("fresh")) == contentOf(at("imported")));
        }
    }

    void aKilledExtractionGoesOn() {
        for (int kills = 0; kills < m_killsEach;) {
            const std::string project = copyOf("imported");
            for (int i = 0;
                 i < 4 && kills < m_killsEach && killWithin(m_extractSeconds * 0.7, {"extract", project}); ++i)
                ++kills;
            succeed({"extract", project});
            QVERIFY(contentOf(project) == contentOf(at("extracted")));
        }
    }

    void aKilledTrainingEndsWhereAnUnbrokenOneDoes() {
        for (int kills = 0; kills < m_killsEach;) {
            const std::string project = copyOf("extracted");
            const auto next = [&]() -> Words {
                const std::vector<Run> runs = Run::all(Project(toPath(project)));
                if (runs.empty())
                    return train(project);
                return runs.back().finished ? Words{"runs", project} : Words{"train", project, "--resume", "run"};
            };
            // Checkpoints are half a minute apart, so a polite stop leaves one for the kills to fall back on.
            killWithin(m_trainSeconds / 2, next(), SIGTERM);
            for (int i = 0; i < 5 && kills < m_killsEach && next()[0] == "train"; ++i)
                kills += killWithin(m_trainSeconds, next()) ? 1 : 0;
            succeed(next());
            const Path folder = Run::find(Project(toPath(project)), "run").folder;
            for (const char* file : {"weights.safetensors", "matcher.safetensors", "outputs.safetensors"})
                QVERIFY(readFile(folder / file) == readFile(m_scratch / "trained/models/run-1" / file));
        }
    }

    void aFailedWriteGivesTheSystemsCause() {
        const Outcome outcome = runWith(
            [] {
                const rlimit most{40'000, 40'000}; // enough for the database's shared memory
                setrlimit(RLIMIT_FSIZE, &most);
            },
            train(copyOf("trained")));
        QVERIFY2(outcome.errors.contains("File too large"), qPrintable(outcome.errors));
    }

    void aFullDiskLosesNothing() {
        const std::string project = copyOf("imported");
        const auto onAFullDisk = [&](const Words& words) {
            const Outcome outcome = runWith(
                [] {
                    const rlimit most{100'000, 100'000};
                    setrlimit(RLIMIT_FSIZE, &most);
                },
                words);
            QVERIFY2(outcome.status == 5 && outcome.errors.contains("Cannot") &&
                         !outcome.errors.contains("Unknown"),
                     qPrintable(outcome.errors));
            succeed({"extract", project});
            QVERIFY(contentOf(project) == contentOf(at("extracted")));
        };
        onAFullDisk({"extract", project});
        onAFullDisk(train(project)); // in the search for copies
        succeed({"train", project, "--recipe", "gei", "--test-where", "day=2"});
        onAFullDisk(train(project)); // at the checkpoint
        succeed({"train", project, "--resume", "run"});
    }

    void aReadOnlyProjectIsReadAndNotChanged() {
        copy(sourceFolder() / "tests/fixtures/format-1", m_scratch / "locked",
             std::filesystem::copy_options::recursive);
        using std::filesystem::perms;
        permissions(m_scratch / "", perms::group_exec | perms::others_exec, std::filesystem::perm_options::add);
        permissions(m_scratch / "locked", perms::owner_write, std::filesystem::perm_options::remove);
        const auto cleanUp = qScopeGuard([&] { permissions(m_scratch / "locked", perms::owner_all); });
        const auto asAnyone = [] { std::ignore = geteuid() == 0 && setuid(65534); }; // root may write anywhere
        if (runWith(asAnyone, {"--version"}).output.isEmpty())
            QSKIP("other users cannot run the program from here");
        QCOMPARE(runWith(asAnyone, {"walks", at("locked"), "--json"}).json().array().size(), 12);
        QCOMPARE(runWith(asAnyone, {"evaluate", at("locked"), "finished"}).status, 0);
        const Outcome outcome = runWith(asAnyone, {"label", at("locked"), "walker01_day1.mp4", "a=b"});
        QVERIFY2(outcome.status == 5 && outcome.errors.contains("read-only"), qPrintable(outcome.errors));
        QVERIFY(readFile(m_scratch / "locked/amble.db") ==
                readFile(sourceFolder() / "tests/fixtures/format-1/amble.db"));
    }

    void aDamagedFileIsNamed() {
        const std::string video = at("videos/walker01_day2.mp4");
        for (const char* name :
             {"amble.db", "run.json", "recipe.toml", "walks.json", "outputs.safetensors", "matcher.safetensors"})
            for (const bool cut : {true, false}) {
                const std::string project = copyOf("trained");
                const Path file = toPath(project) / (name[0] == 'a' ? "" : "models/run-1") / name;
                std::string bytes = readFile(file);
                writeFile(file, cut ? bytes.substr(0, bytes.size() / 3) + "["
                                    : bytes.replace(20, bytes.size() / 2, bytes.size() / 2, '\xFF'));
                const Outcome outcome =
                    runAmble(name[0] == 'm' || name[1] == 'e' ? Words{"identify", project, video}
                                                              : Words{"evaluate", project});
                QVERIFY2(outcome.status == 3 && outcome.errors.contains(name), qPrintable(name + outcome.errors));
            }
    }

    void aDamagedCacheIsMadeAgain() {
        const std::string project = copyOf("extracted");
        for (const auto& entry : std::filesystem::recursive_directory_iterator(toPath(project) / "cache"))
            if (std::string bytes = entry.is_regular_file() ? readFile(entry.path()) : ""; !bytes.empty()) {
                const int place = m_random.below(int(bytes.size()));
                bytes[place] = char(~bytes[place]);
                writeCacheFile(entry.path(), place % 3 == 0 ? bytes.substr(0, place) : bytes);
            }
        succeed(train(project));
        QVERIFY(readFile(toPath(project) / "models/run-1/outputs.safetensors") ==
                readFile(m_scratch / "trained/models/run-1/outputs.safetensors"));
    }

    void aProjectOpensNoAddress() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const std::string address = std::format("http://127.0.0.1:{}/a.mp4", server.serverPort());
        Project project(toPath(copyOf("imported")));
        VideoRecord video = project.video(1);
        video.relativePath = video.absolutePath = address;
        project.store(video);
        QVERIFY(runAmble({"extract", toText(project.folder())}).errors.contains("is gone"));
        const std::string xml = std::format(R"(<!DOCTYPE annotations SYSTEM "{}"><annotations/>)", address);
        runAmble({"import-boxes", toText(project.folder()), toText(m_scratch.write("walker01_day1.xml", xml))});
        QCOMPARE(runAmble({"identify", at("trained"), address}).status, 3);
        QVERIFY(!server.waitForNewConnection(50));
    }

    void inputPastTheLimitsIsRefused() {
        m_scratch.write("large/wide.y4m", "YUV4MPEG2 W20000 H100 F25:1 Cmono\nFRAME\n");
        runFfmpeg("-f lavfi -i color=s=16x16:r=1/3600:d=400000", {}, "-video_track_timescale 100",
                  m_scratch / "large/long.mp4");
        resize_file(m_scratch.write("large/vast.mp4", ""), maxVideoBytes + 1);
        writeImage(m_scratch / "large/frames/1.png", cv::Mat::zeros(2, 20000, CV_8U));
        writeImage(m_scratch / "large/frames/2.png", cv::Mat::zeros(2, 20000, CV_8U));
        for (const auto& [name, cause] : {std::pair("wide.y4m", "from 1 to 16384"),
                                          {"long.mp4", "100 hours"},
                                          {"vast.mp4", "1 TiB"},
                                          {"frames", "from 1 to 16384"}}) {
            const Outcome outcome = runAmble({"import", at("refused"), at("large/") + name});
            QVERIFY2(outcome.status == 3 && outcome.errors.contains(name) && outcome.errors.contains(cause),
                     qPrintable(outcome.errors));
        }
        VERIFY_ERROR("limit of 2000000 walks", Project(m_scratch / "extracted").requireRoomFor(maxWalks));
    }
};

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc == 4 && std::string_view(argv[1]) == "--edit")
        editForever(toPath(argv[2]), argv[3]);
    FaultsTest test;
    return QTest::qExec(&test, argc, argv);
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}

#include "tst_faults.moc"
