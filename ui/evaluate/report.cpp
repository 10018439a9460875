#include "ui/evaluate/report.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/evaluate/filter.h"
#include "core/system/files.h"
#include "core/workflows/reports/score_tables.h"
#include "ui/common/percent.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/evaluate/confusion_view.h"
#include "ui/evaluate/score_plots.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>
#include <QTextDocument>

namespace amble {
namespace {

constexpr std::size_t mostBars = 24;

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(const std::vector<const Evaluation*>& evaluations, bool dataChanged) : m_main(*evaluations.front()) {
        const QString title = tr("Recognition by gait: %1").arg(qs(m_main.run.name));
        m_html = "<!DOCTYPE html><html><head><meta charset=\"utf-8\">" + tagged("title", title) +
                 "<style>body { font-family: sans-serif; font-size: 10pt; color: #1c2128; background: white; "
                 "max-width: 46em; margin: auto; }"
                 "table { border-collapse: collapse; } th { background: #eceef2; text-align: left; }"
                 "td, th { padding: 3px 10px; border-bottom: 1px solid #d0d5dd; }</style></head><body>" +
                 tagged("h1", title);
        if (const auto& crossView = m_main.crossView) {
            m_html += tagged("h2", tr("Rank-1 across views: %1").arg(qs(describeHeadline(m_main))));
            addTable(crossView->table(m_main.run.name));
            m_html += tagged("p", tr("Each probe is matched to one other view at a time. Published figures are "
                                     "others' results, and were not measured here."));
            m_html += tagged("h2", tr("With the probe's own view allowed"));
        }
        addFindings(dataChanged);
        m_html += tagged("h2", tr("Who was taken for whom")) +
                  tagged("p", tr("Each row holds the walks that truly belong to one name. Blue cells are right "
                                 "answers, and orange cells are mistakes."));
        ConfusionView confusion;
        confusion.setEvaluation(m_main);
        addFigure(confusion, {600, 460});
        addCurves(evaluations);
        addBreakdowns();
        for (const auto& [study, rows] : m_main.run.studies) {
            m_html += tagged("h2", qs(translated(study)));
            addTable(studyTable(rows));
        }
        m_html += tagged("h2", tr("Scores for each name")) +
                  tagged("p", tr("Precision is how often a name was right when it was given. Recall is how many of "
                                 "its walks got it."));
        addTable(classTable(m_main));
        m_html += tagged("h2", tr("How this was measured"));
        addTable(summaryTable(m_main));
        m_html += "</body></html>\n";
    }

    [[nodiscard]] const QString& html() const { return m_html; }

private:
    static QString tagged(const QString& tag, const QString& text) {
        return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
    }

    void addFindings(bool dataChanged) {
        const Rate& first = m_main.metrics.rank1;
        m_html += tagged(
            "p", tr("Amble was shown %1 test walks and asked for the “%2” of each, out of %3. Its first answer was "
                    "right for %4 of them, "
                    "and the right answer was among its first five for %5. Always giving the commonest answer "
                    "would be right for %6.")
                     .arg(QString::number(first.count), qs(m_main.run.split.target),
                          QString::number(m_main.classes.size()), percent(first.value),
                          percent(m_main.metrics.rank5.value), percent(m_main.metrics.commonestShare)));
        m_html += tagged(
            "p", tr("With this many walks, the true rate for such recordings probably lies between %1 and %2. "
                    "These figures do not tell how it would do with other cameras, places or people.")
                     .arg(percent(first.low), percent(first.high)));
        QStringList remarks = qs(describe(m_main.remarks));
        if (dataChanged)
            remarks << tr("The project's walks or labels have changed since this run.");
        for (const QString& remark : remarks)
            m_html += "<p>" + tagged("b", remark) + "</p>";
    }

    void addCurves(const std::vector<const Evaluation*>& evaluations) {
        m_html += tagged("h2", tr("With more guesses")) +
                  tagged("p", tr("How often the right answer is among the first few."));
        Plot cmc(plots::cmcAxes());
        cmc.setSeries(plots::cmc(evaluations));
        addFigure(cmc, {600, 280});
        if (evaluations.size() > 1)
            addTable(comparisonTable(evaluations));
        m_html += tagged("h2", tr("Checking a claimed name")) +
                  tagged("p", tr("A stricter check accepts fewer wrong names, and fewer right ones. The nearer the "
                                 "curve is to the top left, the better."));
        Plot roc(plots::rocAxes());
        roc.setSeries(plots::roc(evaluations));
        addFigure(roc, {600, 280});
    }

    void addBreakdowns() {
        const std::vector<Labels> labels = m_main.probeLabels();
        for (const std::string& name : labelNamesOf(labels))
            if (const auto count = valuesOf(labels, name).size();
                name != m_main.run.split.target && count > 1 && count <= mostBars) {
                m_html += tagged("h2", tr("By %1").arg(qs(name)));
                addTable(breakdownTable(m_main, name));
            }
    }

    void addFigure(Figure& figure, QSize size) {
        figure.setPalette(themePalette(false));
        m_html += QString("<p><img width=\"%1\" height=\"%2\" alt=\"%3\" src=\"data:image/png;base64,%4\"></p>\n")
                      .arg(QString::number(size.width()), QString::number(size.height()),
                           figure.accessibleName().toHtmlEscaped(), pngOf(figure.image(size)).toBase64());
    }

    void addTable(const std::vector<Row>& rows) {
        m_html += "<table>";
        for (const Row& row : rows) {
            m_html += "<tr>";
            for (const std::string& cell : row)
                m_html += tagged(&row == rows.data() ? "th" : "td", qs(cell));
            m_html += "</tr>";
        }
        m_html += "</table>\n";
    }

    const Evaluation& m_main;
    QString m_html;
};

QByteArray pdfOf(const QString& html) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({});
    QTextDocument document;
    document.setHtml(html);
    document.print(&pdf);
    return buffer.data();
}

} // namespace

void writeReport(const std::vector<const Evaluation*>& evaluations, bool dataChanged, const Path& file) {
    const std::string type = lowerAscii(toText(file.extension()));
    if (type != ".html" && type != ".pdf")
        throw Error(Fault::Usage, "Cannot write {}: end its name with .html or .pdf.", toText(file));
    const Report report(evaluations, dataChanged);
    writeFile(file, (type == ".pdf" ? pdfOf(report.html()) : report.html().toUtf8()).toStdString());
}

} // namespace amble
