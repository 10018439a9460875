#include "tests/support/support.h"
#include "ui/common/percent.h"
#include "ui/common/widgets.h"

#include <QTextDocument>

using namespace amble;

class CommonTest : public QObject {
    Q_OBJECT

private slots:
    void aShareIsNeverRoundedToNoneOrAll() {
        QCOMPARE(percent(0), "0%");
        QCOMPARE(percent(1.0 / 300), "0.3%");
        QCOMPARE(percent(0.654), "65%");
        QCOMPARE(percent(0.9996), "99.96%");
        QCOMPARE(percent(1), "100%");
    }

    void percentagesAndDecimalsRoundAlike() {
        QCOMPARE(describeShare(0.625), "0.63");
        for (int right = 2; right < 198; ++right)
            QCOMPARE(percent(right / 200.0).chopped(1).toInt(), std::stoi(describeShare(right / 200.0).substr(2)));
    }

    void markupInATooltipStaysText() {
        QTextDocument shown;
        shown.setHtml(plainTip("<b>Zoë</b>"));
        QCOMPARE(shown.toPlainText(), "<b>Zoë</b>");
    }
};

QTEST_MAIN(CommonTest)
#include "tst_common.moc"
