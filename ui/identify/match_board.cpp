#include "ui/identify/match_board.h"

#include "core/base/error.h"
#include "core/vision/flow/flow.h"
#include "core/vision/imaging/blur.h"
#include "core/vision/imaging/clip.h"
#include "core/vision/regions/walk_signals.h"
#include "ui/common/pictures.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/identify/live_picture.h"

#include <QPainter>

namespace amble {

namespace {

constexpr std::size_t mostWalkers = 3;
constexpr std::size_t mostMatches = 3;
constexpr std::size_t mostClips = 60;
const QColor ground(24, 26, 31);
const QColor plate(38, 41, 48);
const QColor quiet(170, 176, 186);

void write(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
           int flags = Qt::AlignCenter) {
    painter.setPen(colour);
    painter.drawText(area, flags, painter.fontMetrics().elidedText(text, Qt::ElideRight, int(area.width())));
}

/// The silhouette in white, and the flow inside it in colour. Either is null where the regions lack it.
std::pair<QImage, QImage> picturesOf(const Capture& capture, double seconds) {
    const RegionFormat& format = capture.format;
    if (!capture.regions || capture.regions->steps() == 0 || format.maskChannel < 0)
        return {};
    const cv::Mat picture = capture.regions->picture(int(seconds * regionRate) % capture.regions->steps());
    std::vector<cv::Mat> channels;
    cv::split(picture, channels);
    cv::Mat mask;
    channels[format.maskChannel].convertTo(mask, CV_8U, 255);
    QImage colours;
    if (cv::Mat flow; format.flowScale > 0) {
        cv::merge(channels.data(), 2, flow);
        colours = imageOf(colourCode(flow, format.flowScale / 2)).convertToFormat(QImage::Format_ARGB32);
        colours.setAlphaChannel(imageOf(mask));
    }
    return {imageOf(mask), colours};
}

/// A bar from 0 to 1, with a mark at the threshold.
void drawScore(QPainter& painter, const QRectF& bar, float score, std::optional<float> threshold,
               const QColor& colour) {
    painter.fillRect(bar, ground);
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * std::clamp(score, 0.F, 1.F), bar.height())),
                     colour);
    if (threshold)
        painter.fillRect(QRectF(bar.left() + bar.width() * *threshold - 1, bar.top() - 3, 2, bar.height() + 6),
                         Qt::white);
}

} // namespace

const std::vector<QImage>& MatchBoard::clipOf(int enrolment, bool blur) {
    if (m_clips.size() > mostClips)
        m_clips.clear();
    const auto [entry, fresh] = m_clips.try_emplace({enrolment, blur});
    if (!fresh)
        return entry->second;
    try {
        Project project(m_folder);
        for (cv::Mat& picture : decodeClip(Enrolments(project).clip(enrolment))) {
            if (blur)
                blurPeople(picture, std::array{Box{0, 0, clipWidth, clipHeight}});
            entry->second.push_back(imageOf(picture));
        }
    } catch (const Error&) {
        entry->second.clear(); // the name and the score still show
    }
    return entry->second;
}

void MatchBoard::drawWalker(QPainter& painter, const QRectF& card, const Watched& person, double seconds,
                            bool blur) {
    const Verdict& verdict = person.verdict;
    const bool named = verdict.kind == Verdict::Kind::Named;
    const double line = painter.fontMetrics().height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(card, line / 3, line / 3);
    const QRectF inner = card.adjusted(line / 2, line / 3, -line / 2, -line / 3);

    painter.save();
    QFont large = painter.font();
    large.setPixelSize(large.pixelSize() * 3 / 2);
    large.setBold(named);
    painter.setFont(large);
    write(painter, {inner.topLeft(), QSizeF(inner.width(), 1.7 * line)},
          QString("%1   %2").arg(QString::number(person.number), captionOf(person)),
          named ? seriesColour(2).lighter(130) : Qt::white, Qt::AlignVCenter);
    painter.restore();

    const double pitch = inner.width() / (2.2 + mostMatches);
    const double tall = std::min(inner.height() - 3.9 * line, 0.93 * pitch * clipHeight / clipWidth);
    const auto tile = [&](double place, const QImage& picture, const QString& caption, const QColor& colour) {
        const double wide = tall * clipWidth / clipHeight;
        const QRectF frame(inner.left() + (place + 0.5) * pitch - wide / 2, inner.top() + 1.9 * line, wide, tall);
        painter.fillRect(frame, Qt::black);
        painter.drawImage(frame, picture);
        write(painter, {inner.left() + place * pitch, frame.bottom(), pitch, 1.2 * line}, caption, colour);
        return QRectF(frame.left(), frame.bottom() + 1.35 * line, wide, 0.45 * line);
    };
    const auto [mask, flow] = picturesOf(*person.capture, seconds);
    if (!mask.isNull())
        tile(0, mask, tr("Outline"), quiet);
    if (!flow.isNull())
        tile(1, flow, tr("Movement"), quiet);
    for (std::size_t i = 0; i < std::min(mostMatches, verdict.matches.size()); ++i) {
        const Candidate& match = verdict.matches[i];
        const std::vector<QImage>& clip = clipOf(match.enrolment, blur);
        const bool answer = named && i == 0;
        const QRectF bar =
            tile(2.2 + double(i),
                 clip.empty() ? QImage() : clip[std::size_t(seconds * clipPicturesPerSecond) % clip.size()],
                 QString("%1 %2").arg(qs(match.person)).arg(match.score, 0, 'f', 2), answer ? Qt::white : quiet);
        drawScore(painter, bar, match.score, verdict.threshold, answer ? seriesColour(2) : seriesColour(1));
    }
}

void MatchBoard::draw(QPainter& painter, const QRectF& area, const std::vector<Watched>& people, double seconds,
                      bool blur) {
    for (const Watched& person : people)
        if (const auto known = std::ranges::find(m_shown, person.number, &Watched::number); known != m_shown.end())
            *known = person;
        else if (person.box && person.capture->regions)
            m_shown.push_front(person);
    std::ranges::stable_partition(m_shown, [&](const Watched& person) {
        return person.box && std::ranges::contains(people, person.number, &Watched::number);
    });
    m_shown.resize(std::min(m_shown.size(), mostWalkers));

    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(area, ground);
    QFont font = painter.font();
    font.setPixelSize(std::max(9, int(std::min(area.height() / 44, area.width() / 36))));
    painter.setFont(font);
    const double line = painter.fontMetrics().height();
    QRectF room = area.adjusted(0.7 * line, 0.7 * line, -0.7 * line, -0.5 * line);

    const QString legend = tr("Amble goes by outline and movement alone, never by face or colour. Hue shows which "
                              "way each part moves. Beside each walker play the enrolled people who walk most like "
                              "them. A name is given only when a bar passes the white mark.");
    constexpr int flags = int(Qt::AlignBottom) | Qt::TextWordWrap;
    painter.setPen(quiet);
    QRectF used;
    painter.drawText(room, flags, legend, &used);
    room.setBottom(used.top() - line / 2);
    if (m_shown.empty())
        write(painter, room, tr("Waiting for someone to walk by…"), quiet);
    const double natural = 5.1 * line + 0.93 * (room.width() - line) / (2.2 + mostMatches) * clipHeight / clipWidth;
    const double pitch = std::min(natural, room.height() / double(std::max<std::size_t>(1, m_shown.size())));
    for (double top = room.top(); const Watched& person : m_shown) {
        drawWalker(painter, {room.left(), top, room.width(), pitch - line / 2}, person, seconds, blur);
        top += pitch;
    }
    painter.restore();
}

} // namespace amble
