// Several processes on loopback against one.

#include "core/base/parallel.h"
#include "core/learn/distributed/process_group.h"
#include "core/workflows/runs/snapshot.h"
#include "core/workflows/training/demo.h"
#include "tests/support/launcher.h"

#include <future>

using namespace amble;
using namespace amble::test;

class DistributedTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_alone = toText(m_scratch / "alone");
    std::string m_shared = toText(m_scratch / "shared");

    static std::vector<std::string> training(const std::string& project, const std::string& name) {
        return {"train",        project,
                "--test-where", "day=3",
                "--steps",      "150",
                "--name",       name,
                "--set",        "matcher.weight=0",
                "--set",        "training.batch=8",
                "--set",        "training.windows_per_class=2"};
    }
    static std::string weightsOf(const std::string& project, const std::string& name) {
        return readFile(Run::find(Project(toPath(project)), name).weightsFile());
    }

    /// The addresses on which a process listens, as Linux lists them.
    static std::set<QString> listeningOn(const QProcess& process) {
        std::set<QString> sockets;
        for (const auto& entry :
             std::filesystem::directory_iterator(std::format("/proc/{}/fd", process.processId()))) {
            std::error_code closedSince;
            sockets.insert(toQt(read_symlink(entry.path(), closedSince)));
        }
        std::set<QString> addresses;
        for (const char* name : {"/proc/net/tcp", "/proc/net/tcp6"})
            if (QFile table(name); table.open(QFile::ReadOnly))
                for (const QString& line : QString(table.readAll()).split('\n'))
                    if (const QStringList row = line.split(' ', Qt::SkipEmptyParts);
                        row.value(3) == "0A" && sockets.contains("socket:[" + row.value(9) + "]"))
                        addresses.insert(row[1].section(':', 0, 0));
        return addresses;
    }

private slots:
    void init() { markAsRun(); }

    void initTestCase() {
        Progress progress;
        renderDemoVideos(m_scratch / "videos", {.people = 3, .days = 3, .rows = 120}, progress);
        for (const std::string& project : {m_alone, m_shared})
            succeed({"import", project, toText(m_scratch / "videos"), "--pattern", "{person}_day{day}"});
    }

    void sharedExtractionGivesTheSameProject() {
        const QJsonDocument alone = succeed({"extract", m_alone});
        const auto outcomes = Launcher(3, {"extract", m_shared}, "SLURM_PROCID", "SLURM_STEP_NUM_TASKS").finish();
        for (const Outcome& outcome : outcomes)
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY(outcomes[1].output.isEmpty());
        QCOMPARE(outcomes[0].json()["frames"], alone["frames"]);
        QCOMPARE(outcomes[0].json()["walks"].toInt(), 18);
        Project first(toPath(m_alone));
        Project second(toPath(m_shared));
        QCOMPARE(Snapshot::of(second).fingerprint(), Snapshot::of(first).fingerprint());
        const auto cache = [](const Project& project) {
            std::map<Path, std::string> files;
            for (const auto& entry : std::filesystem::recursive_directory_iterator(project.folder() / "cache"))
                if (entry.is_regular_file())
                    files[entry.path().lexically_relative(project.folder())] = contentHash({entry.path()});
            return files;
        };
        QVERIFY(cache(first) == cache(second));
    }

    void twoProcessesEndWithTheWeightsOfOne() {
        AFTER(sharedExtractionGivesTheSameProject);
        auto arguments = training(m_alone, "one");
        arguments.insert(arguments.end(), {"--set", "training.batch_parts=2"});
        succeed(arguments);
        for (const Outcome& outcome :
             Launcher(2, training(m_shared, "two"), "OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE").finish())
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY(weightsOf(m_shared, "two") == weightsOf(m_alone, "one"));
        QCOMPARE_GT(succeed({"evaluate", m_shared})["rank1"].toDouble(), 0.6);
    }

    void aJobThatLosesAProcessResumes() {
        AFTER(twoProcessesEndWithTheWeightsOfOne);
        const Path folder = m_scratch / "shared/models/run-2";
        Launcher stopped(2, training(m_shared, "broken"));
        QTRY_VERIFY_WITH_TIMEOUT(exists(folder / "run.json"), 120'000);
        if (exists(Path("/proc/net/tcp")))
            QCOMPARE(listeningOn(stopped.process(0)), std::set<QString>{"0100007F"}); // 127.0.0.1 and nothing else
        stopped.process(0).terminate();
        QCOMPARE(stopped.finish()[0].status, 130);
        QVERIFY(exists(Run::load(folder).checkpointFile()));

        const auto saved = last_write_time(folder / "run.json");
        Launcher killed(2, {"train", m_shared, "--resume", "broken"});
        QTRY_VERIFY_WITH_TIMEOUT(last_write_time(folder / "run.json") != saved, 120'000);
        killed.process(1).kill();
        const Outcome leader = killed.finish()[0];
        QCOMPARE(leader.status, int(Fault::Conflict));
        QVERIFY2(leader.errors.contains("Another process of this job has ended") &&
                     leader.errors.contains("--resume broken"),
                 qPrintable(leader.errors));

        for (const Outcome& outcome : Launcher(2, {"train", m_shared, "--resume", "broken"}).finish())
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY(weightsOf(m_shared, "broken") == weightsOf(m_alone, "one"));
    }

    void machinesWhoseNamesLeadToLoopbackMeet() {
        const std::string project = toText(m_scratch / "two machines");
        succeed({"import", project, toText(m_scratch / "videos")});
        QProcess job;
        job.start(toQt(sourceFolder() / "tests/support/two-machines"),
                  {ambleProgram(), "extract", QString::fromStdString(project), "--distributed", "--json"});
        const Outcome outcome = outcomeOf(job);
        if (constexpr int unavailable = 77; outcome.status == unavailable)
            QSKIP("It takes network namespaces, and iproute2");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(outcome.json()["walks"].toInt(), 18);
    }

    void underPmiSlurmSaysWhichGpu() {
        const std::map<const char*, const char*> variables{
            {"PMI_RANK", "0"}, {"PMI_SIZE", "1"}, {"SLURM_LOCALID", "3"}};
        for (const auto& [name, value] : variables)
            qputenv(name, value);
        QCOMPARE(ProcessGroup::join().size(), 1);
        for (const auto& [name, value] : variables)
            qunsetenv(name);
        QCOMPARE(std::async(std::launch::async, localRank).get(), 3);
    }

    void aWrongJobIsRefused() {
        QVERIFY(runAmble({"extract", m_shared, "--distributed"}).errors.contains("torchrun, mpirun or srun"));
        const auto outcomes = Launcher(2, {"train", m_shared, "--set", "training.batch=2"}).finish();
        QVERIFY(outcomes[0].errors.contains("too small for 2 parts") && outcomes[1].status != 0);
    }
};

QTEST_GUILESS_MAIN(DistributedTest)
#include "tst_distributed.moc"
