// The commands that the manual gives, and the command line's conventions.

#include "core/base/random.h"
#include "core/workflows/training/demo.h"
#include "tests/support/support.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

using namespace amble;
using namespace amble::test;

namespace {

QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

QString page(const QString& name) {
    return QString::fromStdString(readFile(sourceFolder() / fromQt(name)));
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QMap<QString, QString> m_help;

    Outcome shell(const QString& script) {
        QProcess process;
        process.setWorkingDirectory(toQt(m_scratch / ""));
        process.start("bash",
                      {"-eo", "pipefail", "-c", "PATH=$0:$PATH\n" + script, QFileInfo(ambleProgram()).path()});
        return outcomeOf(process);
    }

private slots:
    void initTestCase() {
        const QString commands = QString(runAmble({"--help"}).output).section("SUBCOMMANDS:", 1);
        for (const QString& name : captures(commands, "^  ([a-z-]+)  "))
            m_help[name] = QString(runAmble({name.toStdString(), "--help"}).output).simplified();
        QCOMPARE_GT(m_help.size(), 25);
    }

    void everyCommandHasAnExampleAndIsInTheReferences() {
        const QString manual = runAmble({"man"}).output;
        const QString listed = page("docs/command-line.md");
        for (const auto& [name, help] : m_help.asKeyValueRange()) {
            QVERIFY2(help.contains("Example: amble " + name + " "), qPrintable(name));
            QVERIFY2(manual.contains(".SS " + name + "\n") && listed.contains("`" + name), qPrintable(name));
        }
    }

    void everyDocumentedCommandAndOptionExists() {
        QString text = page("README.md") + page("packaging/slurm-job.sh") + "`amble " +
                       captures(m_help.values().join('\n'), "Example: amble (.*)$").join("`\n`amble ") + "`\n";
        for (const QString& name : QDir(toQt(sourceFolder() / "docs")).entryList({"*.md"}))
            text += page("docs/" + name);
        const QStringList lines =
            captures(text, "`amble ([^`]+)`") + captures(text, "^(?:(?:srun|mpirun|torchrun) .*)?amble (.+)$");
        QCOMPARE_GT(lines.size(), 80);
        for (const QString& line : lines) {
            const QString name = line.simplified().section(' ', 0, 0);
            if (name == "COMMAND" || (name.startsWith("--") && runAmble({name.toStdString()}).status == 0))
                continue;
            QVERIFY2(m_help.contains(name), qPrintable(line));
            for (const QString& option : captures(line, R"((?:^|\s)(--[a-z-]+))"))
                QVERIFY2(m_help[name].contains(QRegularExpression(option + "[ ,]")), qPrintable(line));
        }
    }

    void theDocumentedCommandsRun() {
        Progress progress;
        renderDemoVideos(m_scratch / "videos", {.people = 6, .days = 3, .rows = 120}, progress);
        rename(m_scratch / "videos/walker06_day1.mp4", m_scratch / "ada.mp4");
        remove(m_scratch / "videos/walker06_day2.mp4");
        copy_file(m_scratch / "videos/walker05_day1.mp4", m_scratch / "bo.mp4");
        rename(m_scratch / "videos/walker06_day3.mp4", m_scratch / "hall.mp4");
        // Every line, but for what needs a network, a camera or a display, or another tool's file.
        QStringList lines = captures(page("docs/tutorial.md") + page("README.md") + page("docs/recognition.md") +
                                         page("docs/exchange.md"),
                                     "^(amble .*?)(?: +#.*)?$");
        lines.removeIf([](const QString& line) {
            return line.contains(QRegularExpression("models get|/dev/video|annotations.xml"));
        });
        lines.removeDuplicates();
        QCOMPARE_GT(lines.size(), 12);
        QString printed;
        for (const QString& line : lines) {
            const Outcome outcome = shell(line);
            QVERIFY2(outcome.status == 0, qPrintable(line + "\n" + outcome.errors));
            printed += outcome.output + outcome.errors;
        }
        QVERIFY(printed.contains("Rank-1") && printed.contains("Ada"));
        QVERIFY(!printed.contains('\x1b') && !printed.contains('\r')); // nothing for a terminal goes into a pipe
    }

    void aMistypedNameGetsASuggestion_data() {
        QTest::addColumn<QString>("meant");
        QTest::newRow("trian study") << "train";
        QTest::newRow("train study --recipie gei") << "--recipe";
        QTest::newRow("train study --recipe wrn-ex3d-3") << "wrn-ex3d-v3";
        QTest::newRow("train study --set training.epoch=3") << "epochs";
        QTest::newRow("train study --test-where dya=3") << "day";
        QTest::newRow("extract study --detector motoin") << "motion";
        QTest::newRow("evaluate study defualt-1") << "default-1";
        QTest::newRow("export study out --format cvta") << "cvat";
        QTest::newRow("models get yolo-fast3st") << "yolo-fastest";
        QTest::newRow("remove study walker01_day1.mp") << "walker01_day1.mp4";
    }

    void aMistypedNameGetsASuggestion() {
        QFETCH(const QString, meant);
        const Outcome outcome = shell(QString("amble ") + QTest::currentDataTag());
        QVERIFY2(outcome.status != 0 && outcome.errors.contains("Did you mean '" + meant + "'?"),
                 qPrintable(outcome.errors));
    }

    void anyOneSlipIsRecognised() {
        const std::vector<std::string> names{"extract", "evaluate", "identify", "gallery"};
        Random random(1);
        for (int i = 0; i < 300; ++i) {
            const std::string& name = names[random.below(4)];
            std::string typed = name;
            const int place = random.below(int(name.size()) - 1);
            if (i % 3 == 0)
                std::swap(typed[place], typed[place + 1]);
            else
                typed.replace(place, 1, i % 3 - 1, 'q');
            QCOMPARE(didYouMean(typed, names), " Did you mean '" + name + "'?");
        }
        QCOMPARE(didYouMean("walks", names), "");
    }

    void bashCompletesCommandsAndOptions() {
        const Outcome outcome = shell(R"sh(eval "$(amble completion bash)"
            COMP_WORDS=(amble ex); COMP_CWORD=1; _amble; echo "${COMPREPLY[@]}"
            COMP_WORDS=(amble train study --res); COMP_CWORD=3; _amble; echo "${COMPREPLY[@]}")sh");
        QCOMPARE(outcome.output, "extract export\n--resume\n");
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "tst_manual.moc"
