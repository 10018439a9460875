#include "core/workflows/reports/cross_view.h"
#include "tests/support/support.h"

using namespace amble;
using namespace amble::test;

class CrossViewTest : public QObject {
    Q_OBJECT

private slots:
    void theProbesOwnViewIsLeftOutAndViewsCountEqually() {
        const Protocol protocol = Protocol::named("CASIA-B");
        const auto scores = scoreCrossView(protocol,
                                           {{"bg", "000", 0, {true, false, false}},
                                            {"nm", "000", 0, {true, true, false}},
                                            {"nm", "018", 0, {true, false, true}},
                                            {"nm", "018", 1, {true, false, true}}},
                                           {"000", "018", "036"})
                                .value_or(CrossViewScores());
        QCOMPARE(scores.headline(), "nm 0.750 / bg 0.000");
        QCOMPARE(scores.table("mine").at(2), Row({"bg", "mine", "0.0", "0.0", ""}));
        QVERIFY(!scoreCrossView(protocol, {{"nm", "000", 0, {true}}}, {"000"}));
    }

    void publishedFiguresStandBesideTheWholeTestOnly() {
        std::vector<CrossViewProbe> probes;
        for (int person = 0; person < 50; ++person) {
            probes.push_back({"cl", "000", person, {true}});
            const auto rows = scoreCrossView(Protocol::named("casia-b"), probes, {"018"})
                                  .value_or(CrossViewScores())
                                  .table("mine");
            QCOMPARE(std::ranges::contains(rows, Row({"cl", "GaitSet (published)", "70.4", ""})), person == 49);
        }
    }
};

QTEST_GUILESS_MAIN(CrossViewTest)
#include "tst_cross_view.moc"
