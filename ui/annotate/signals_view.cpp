#include "ui/annotate/signals_view.h"

#include "core/workflows/recognition/recognise.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace amble {

namespace {

constexpr int inset = 8;

} // namespace

struct SignalsView::Tools {
    std::unique_ptr<Embedder> embedder;
};

SignalsView::SignalsView(Player& player) : m_player(player), m_tools(std::make_shared<Tools>()) {
    named(this, "signals", tr("Signals of the selected walk"));
    setToolTip(tr("The selected walk, from its first frame to its last. Click to go to a frame. The score is "
                  "against the best match among the enrolled people, and the dashed line is what a name takes."));
    setFixedHeight(3 * (fontMetrics().height() + 5));
    m_rest.setSingleShot(true);
    m_rest.setInterval(500); // scoring is slow, and must not hold up the regions after an edit
    connect(&m_rest, &QTimer::timeout, this, &SignalsView::loadScores);
    connect(&player.document(), &Document::galleryChanged, &m_rest, qOverload<>(&QTimer::start));
    connect(&player.document(), &Document::forgot, this, [this] { setStrip({}); });
    connect(&player, &Player::moved, this, qOverload<>(&QWidget::update));
}

void SignalsView::setStrip(const Strip& strip) {
    m_worker.cancel();
    m_stance.clear();
    m_agreement.clear();
    m_scores.clear();
    m_match.clear();
    m_frames = strip.cells.empty() ? FrameRange() : FrameRange{strip.cells.front().frame, strip.cells.back().frame};
    for (std::size_t step = 0; step < strip.quality.stance.size(); ++step) {
        m_stance.emplace_back(strip.frames[step], (1 + strip.quality.stance[step]) / 2);
        m_agreement.emplace_back(strip.frames[step], strip.quality.agreement[step]);
    }
    m_rest.start();
    update();
}

void SignalsView::loadScores() {
    if (m_frames.count() == 0 || m_player.walk() == 0)
        return;
    m_worker.run(
        [tools = m_tools, folder = m_player.document().folder(), video = m_player.video(),
         boxes =
             m_player.annotation().boxesOf(m_player.annotation().walks.at(m_player.walk()))](Progress& progress) {
            Project project(folder);
            if (Enrolments(project).all().empty())
                return Verdict();
            if (Run run = runToRecogniseWith(project, {});
                !tools->embedder || tools->embedder->run.identity() != run.identity())
                tools->embedder = std::make_unique<Embedder>(std::move(run));
            std::vector<ObservedVideo> videos{
                {.record = video, .walks = {{1, boxes}}, .scratch = std::make_shared<QTemporaryDir>()}};
            observe(project, *tools->embedder, videos, false, progress);
            return videos[0].walks.empty()
                       ? Verdict()
                       : Gallery(project, *tools->embedder, progress).judge(videos[0].walks[0].embedding);
        },
        [this](const Verdict& verdict) {
            m_scores = verdict.moments;
            m_threshold = verdict.threshold;
            m_match = verdict.matches.empty() ? QString() : qs(verdict.matches.front().person);
            update();
        });
}

int SignalsView::indent() const {
    return inset + 16 * fontMetrics().averageCharWidth();
}

double SignalsView::xOf(double frame) const {
    return indent() + (frame - m_frames.first + 0.5) / m_frames.count() * (width() - indent() - inset);
}

void SignalsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_frames.count() == 0)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const double tall = height() / 3.0;
    const auto drawRow = [&](int place, const QString& caption, const std::vector<std::pair<int, float>>& values) {
        const QRectF band(indent(), place * tall + 1, width() - indent() - inset, tall - 2);
        painter.fillRect(band, palette().alternateBase());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(inset, place * tall, indent() - inset, tall), Qt::AlignVCenter,
                         fontMetrics().elidedText(caption, Qt::ElideRight, indent() - inset - 4));
        QPolygonF curve;
        for (const auto& [frame, value] : values)
            curve << QPointF(xOf(frame), band.bottom() - band.height() * std::clamp(value, 0.F, 1.F));
        painter.setPen(QPen(seriesColour(place), 1.5));
        painter.drawPolyline(curve);
        painter.setPen(QPen(seriesColour(place), 4, Qt::SolidLine, Qt::RoundCap));
        if (&values == &m_scores)
            painter.drawPoints(curve);
        return band;
    };
    drawRow(0, tr("Step phase"), m_stance);
    drawRow(1, tr("Mask quality"), m_agreement);
    const QRectF band = drawRow(2, m_match.isEmpty() ? tr("Score") : tr("Score: %1").arg(m_match), m_scores);
    painter.setPen(palette().placeholderText().color());
    if (m_scores.empty() && !m_rest.isActive() && !m_worker.busy())
        painter.drawText(band, Qt::AlignCenter,
                         tr("Scores show once someone is enrolled, for walks of over a second."));
    if (m_threshold && !m_scores.empty()) {
        const double y = band.bottom() - band.height() * std::clamp(*m_threshold, 0.F, 1.F);
        painter.setPen(QPen(palette().placeholderText(), 1, Qt::DashLine));
        painter.drawLine(QLineF(band.left(), y, band.right(), y));
    }
    painter.setPen(QPen(palette().text(), 1.5));
    if (m_frames.contains(m_player.frame()))
        painter.drawLine(QLineF(xOf(m_player.frame()), 0, xOf(m_player.frame()), height()));
}

void SignalsView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void SignalsView::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - indent()) / (width() - indent() - inset);
    if (m_frames.count() > 0)
        m_player.seek(std::clamp(m_frames.first + int(share * m_frames.count()), m_frames.first, m_frames.last));
}

} // namespace amble
