// Every parser on seeded mutations of a sound input. tests/fuzz/run searches far longer.

#include "core/base/random.h"
#include "core/methods/toml_tables.h"
#include "core/project/label_table.h"
#include "core/project/table.h"
#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

using namespace amble;
using namespace amble::test;

class ParsersTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void damagedInputIsAnErrorAtWorst() {
        for (const FuzzTarget& target : fuzzTargets()) {
            QVERIFY2(errorOf([&] { target.parse(target.seed); }) == "(none)", target.name.c_str());
            Random random(1);
            for (int i = 0; i < 300; ++i) {
                std::string bytes = target.seed;
                for (int changes = 1 + random.below(3); changes > 0; --changes)
                    bytes.replace(random.below(int(bytes.size())), random.below(3),
                                  i % 2 == 0 ? std::string(1, char(random.bits()))
                                             : bytes.substr(random.below(int(bytes.size())), 4));
                errorOf([&] { target.parse(bytes); }); // any other exception ends the test
            }
        }
    }

    void aRecipeWithABadHeadingIsAnError() {
        for (const char* text : {"[$a]", "é = 1"})
            VERIFY_ERROR("mine.toml", parseTables(text, "mine.toml"));
    }

    void namesThatDifferOnlyInCaseAreRefused() {
        for (const char* text : {"A = 1\n[a]", "[a]\n[A]", "[a]\nrate = 1\nRate = 2", "[a]\n['']\na = 1"})
            VERIFY_ERROR("given twice", parseTables(text, "mine.toml"));
    }

    void aWorkbookIsReadAsItShows() {
        writeWorkbook(
            m_scratch / "labels.XLSX",
            {R"(<x:worksheet xmlns:x="x"><x:sheetData><x:row r="1"><x:c r="A1" t="inlineStr"><x:is><x:t>Study</x:t></x:is></x:c></x:row>)"
             R"(<x:row r="3"><x:c r="B3" t="s"><x:v>0</x:v></x:c><x:c r="C3" t="s"><x:v>1</x:v></x:c><x:c r="E3" t="s"><x:v>2</x:v></x:c></x:row>)"
             R"(<x:row r="4"><x:c r="B4" t="s"><x:v>3</x:v></x:c><x:c s="1"><x:v>7</x:v></x:c><x:c r="E4" s="2"><x:v>45322</x:v></x:c></x:row>)"
             R"(<x:row r="5"><x:c r="B5" t="str"><x:f>A1</x:f><x:v>b.mp4</x:v></x:c><x:c r="E5"><x:v>0.30000000000000004</x:v></x:c></x:row>)"
             R"(</x:sheetData><x:mergeCells><x:mergeCell ref="C4:C5"/></x:mergeCells></x:worksheet>)",
             "<sst><si><t>VIDEO</t></si><si><r><t>Per</t></r><r><t>son</t></r><rPh><t>x</t></rPh></si><si><t>Day</"
             "t></si><si><t>D:\\walks\\a.mp4</t></si></sst>",
             R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>)"});
        LabelTable table(m_scratch / "labels.XLSX");
        QCOMPARE(describe(table.labelsFor("/v/a.mp4")), "day=2024-01-31 person=007");
        QCOMPARE(describe(table.labelsFor("/v/b.mp4")), "day=0.3 person=007");
    }

    void aWorkbookPastTheLimitsIsRefused() {
        writeWorkbook(m_scratch / "error.xlsx",
                      {R"(<w><sheetData><row><c r="A1" t="e"><v>#REF!</v></c></row></sheetData></w>)"});
        VERIFY_ERROR("cell A1", LabelTable(m_scratch / "error.xlsx"));
        std::string wide;
        for (int row = 0; row < 1500; ++row)
            wide += R"(<row><c r="XFD1"><v>1</v></c></row>)";
        writeWorkbook(m_scratch / "wide.xlsx", {"<w><sheetData>" + wide + "</sheetData></w>"});
        VERIFY_ERROR("more than the limit", LabelTable(m_scratch / "wide.xlsx"));
    }

    void aTableThatAmbleWroteReadsBack() {
        for (const char* name : {"007", "=1+1", "<b>Zoë</b>", "../x", "Lee, \"Ada\"", "-x"}) {
            const Path file = m_scratch.write("own.csv", formatCsv({{"video", "person"}, {"a.mp4", name}}));
            QCOMPARE(LabelTable(file).labelsFor("a.mp4").at("person"), name);
        }
    }
};

QTEST_GUILESS_MAIN(ParsersTest)
#include "tst_parsers.moc"
