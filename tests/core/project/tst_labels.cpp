#include "core/base/random.h"
#include "core/media/video.h"
#include "core/project/label_table.h"
#include "core/project/name_pattern.h"
#include "core/project/table.h"
#include "core/workflows/library/import_plan.h"
#include "tests/support/support.h"

using namespace amble;

class LabelsTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

private slots:
    void patternsReadNames() {
        const auto read = [](const char* pattern, const char* path) {
            return describe(NamePattern::fromTemplate(pattern).match(toPath(path)).value_or(Labels{{"no", "fit"}}));
        };
        QCOMPARE(read("person{person}_walking_{scenario}*", "/a/person01_walking_d1"), "person=01 scenario=d1");
        QCOMPARE(read("person{person}_walking_{scenario}*", "/a/PERSON01_Walking_d1_uncomp"),
                 "person=01 scenario=d1");
        QCOMPARE(read("{Person}/{view} (?)", "/a/Zoë Lee/090 (2)"), "person=Zoë Lee view=090");
        QCOMPARE(read("x{person}", "/a/yx1"), "no=fit");
        VERIFY_ERROR("stray {", NamePattern::fromTemplate("{person"));
        VERIFY_ERROR("once", NamePattern::fromTemplate("{a}_{a}"));
    }

    void layoutsAreRecognised_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("labels");
        QTest::newRow("casia-a") << "fyc/45_2" << "person=fyc sequence=2 view=45";
        QTest::newRow("casia-b") << "007/bg-01/090" << "condition=bg person=007 sequence=01 view=090";
        QTest::newRow("casia-c") << "007/fq01/frames" << "condition=fq person=007 sequence=01";
        QTest::newRow("ou-isir-lp") << "Seq01/0000024" << "person=0000024 sequence=01";
        QTest::newRow("ou-mvlp") << "Silhouette_015-00/00002" << "person=00002 sequence=00 view=015";
        QTest::newRow("tum-gaid") << "p151/s02" << "condition=s person=p151 sequence=02";
    }

    void layoutsAreRecognised() {
        QFETCH(const QString, folder);
        QFETCH(const QString, labels);
        const Path root = m_scratch / QTest::currentDataTag();
        for (const char* frame : {"1.png", "2.png"})
            writeImage(root / fromQt(folder) / frame, test::numberedFrame(1));
        Progress progress;
        for (const char* layout : {"", QTest::currentDataTag()}) {
            const ImportPlan plan = planImport({.paths = {root}, .layout = layout}, progress);
            QCOMPARE(plan.items.size(), 1U);
            QCOMPARE(describe(plan.items[0].labels), labels.toStdString());
        }
    }

    void tablesReadAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << QByteArray("video,person\na.mp4,007\nb.mp4,Zoë\n");
        QTest::newRow("semicolons") << QByteArray(
            "\xEF\xBB\xBFVideo;PERSON;\r\n\r\na.mp4; 007 ;\r\n;;\r\n\"b.mp4\";\"Zoë\";");
        QTest::newRow("titled") << QByteArray(
            "Walks, May\n\nPerson\tFile name\n007\tA\nZoë\tC:\\Users\\me\\B.MP4\n");
        QTest::newRow("utf-16") << QByteArray(QStringEncoder(
            QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(u"video,person\ra,007\rb,Zoë"));
    }

    void tablesReadAsPeopleSaveThem() {
        QFETCH(const QByteArray, bytes);
        LabelTable table(m_scratch.write("t.csv", bytes.toStdString()));
        QCOMPARE(describe(table.labelsFor("/x/a.mp4")), "person=007");
        QCOMPARE(table.unusedRows().size(), 1U);
        QCOMPARE(describe(table.labelsFor("/x/b.mp4")), "person=Zoë");
    }

    void foldersTellVideosOfOneNameApart() {
        LabelTable table(
            m_scratch.write("t.csv", "video,person\nada/1.mp4,Ada\nbo\\1.mp4,Bo\n2.mp4,Ada\n2.mp4,Bo\n"));
        QCOMPARE(describe(table.labelsFor("/x/bo/1.mp4")), "person=Bo");
        QCOMPARE(describe(table.labelsFor("/x/cy/1.mp4")), "");
        VERIFY_ERROR("rows 4 and 5 both fit", table.labelsFor("/x/2.mp4"));
    }

    void unclearTablesAreRefused() {
        VERIFY_ERROR("is no xlsx workbook", LabelTable(m_scratch.write("t.xlsx", "PK")));
        VERIFY_ERROR("no header row", LabelTable(m_scratch.write("t.csv", "a.mp4,Ada\n")));
        VERIFY_ERROR("row 2: there are more cells",
                     LabelTable(m_scratch.write("t.csv", "video,person\na.mp4,Lee, Ada\n")));
        VERIFY_ERROR("not UTF-8", LabelTable(m_scratch.write("t.csv", "video,person\na.mp4,Zo\xEB\n")));
        VERIFY_ERROR("never closed", LabelTable(m_scratch.write("t.csv", "video,person\na.mp4,\"Ada\n")));
    }

    void csvKeepsTextAsText() {
        QCOMPARE(formatCsv({{"=1+1", "-0.5", "@x", "a,\"b\""}}), "\xEF\xBB\xBF'=1+1,-0.5,'@x,\"a,\"\"b\"\"\"\r\n");
        Random random(5);
        for (int i = 0; i < 500; ++i) {
            Row row(1 + random.below(4));
            for (std::string& cell : row)
                cell = std::string("x") + "a,;\"\n"[random.below(5)] + "\" \r'"[random.below(4)] + "y";
            QCOMPARE(parseDelimited(formatCsv({row}).substr(3), ',', "t").front(), row);
        }
    }
};

QTEST_GUILESS_MAIN(LabelsTest)
#include "tst_labels.moc"
