#include "ui/identify/match_board.h"

#include "core/base/error.h"
#include "core/vision/flow/flow.h"
#include "core/vision/imaging/blur.h"
#include "core/vision/imaging/clip.h"
#include "core/vision/regions/walk_signals.h"
#include "ui/annotate/overlays.h"
#include "ui/common/pictures.h"
#include "ui/identify/board_style.h"
#include "ui/identify/walker_card.h"

#include <ranges>

namespace amble {

using namespace board;

namespace {

constexpr std::size_t mostWalkers = 3;
constexpr std::size_t mostClips = 60;

int letterSize(QSize screen) {
    return std::max(9, std::min(screen.height() / 50, screen.width() / 88));
}

/// The silhouette in white, and the flow inside it in colour, facing as they were filmed. Either is null where the
/// regions lack it.
std::pair<QImage, QImage> picturesOf(const Capture& capture, double seconds) {
    const RegionFormat& format = capture.format;
    if (!capture.regions || capture.regions->steps() == 0 || format.maskChannel < 0)
        return {};
    std::vector<cv::Mat> channels;
    cv::split(capture.regions->picture(int(seconds * regionRate) % capture.regions->steps()), channels);
    if (capture.regions->mirrored()) {
        for (cv::Mat& channel : channels)
            cv::flip(channel, channel, 1);
        if (format.flowScale > 0)
            channels[0] *= -1;
    }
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

QImage pictureOf(const std::vector<cv::Mat>& clip, double seconds, bool blur) {
    if (clip.empty())
        return {};
    cv::Mat picture = clip[std::size_t(seconds * clipPicturesPerSecond) % clip.size()].clone();
    if (blur)
        blurPeople(picture, std::array{Box{0, 0, clipWidth, clipHeight}});
    return imageOf(picture);
}

} // namespace

QRect MatchBoard::pictureArea(QSize screen, QSize frame) {
    const int letter = letterSize(screen);
    const int tall = screen.height() - 7 * letter;
    // The cards take what a portrait picture leaves.
    const int wanted = frame.isEmpty() ? screen.width() : tall * frame.width() / frame.height();
    return {letter, letter, std::clamp(wanted, screen.width() / 5, screen.width() * 57 / 100), tall};
}

const std::vector<cv::Mat>& MatchBoard::clipOf(int enrolment) {
    if (m_clips.size() > mostClips)
        m_clips.clear();
    const auto [entry, fresh] = m_clips.try_emplace(enrolment);
    if (!fresh)
        return entry->second;
    try {
        Project project(m_folder);
        entry->second = decodeClip(Enrolments(project).clip(enrolment));
    } catch (const Error&) {
        entry->second.clear(); // the name and the score still show
    }
    return entry->second;
}

void MatchBoard::choose(const std::vector<Watched>& people) {
    const auto inSight = [](const Watched& person) { return person.box.has_value(); };
    auto judged = people | std::views::filter([](const Watched& each) { return bool(each.capture->regions); });
    for (Watched& person : m_shown)
        if (const auto now = std::ranges::find(judged, person.number, &Watched::number); now != judged.end())
            person = *now;
        else
            person.box.reset();
    for (const Watched& person : judged) {
        if (!person.box || std::ranges::contains(m_shown, person.number, &Watched::number))
            continue;
        if (const auto gone = std::ranges::find_if_not(m_shown, inSight); gone != m_shown.end())
            *gone = person;
        else if (m_shown.size() < mostWalkers)
            m_shown.push_back(person);
        else if (const auto unnamed = std::ranges::find_if(
                     m_shown, [](const Watched& each) { return each.verdict.kind != Verdict::Kind::Named; });
                 unnamed != m_shown.end() && person.verdict.kind == Verdict::Kind::Named)
            *unnamed = person;
    }
    if (std::ranges::any_of(m_shown, inSight))
        std::erase_if(m_shown, [&](const Watched& person) {
            return !std::ranges::contains(judged, person.number, &Watched::number);
        });
}

void MatchBoard::drawLegend(QPainter& painter, const QRectF& area) {
    const double line = painter.fontMetrics().height();
    const auto item = [&](int place, double indent, const QString& text) {
        const QRectF cell(area.left() + place * area.width() / 3, area.top(), area.width() / 3 - line,
                          area.height());
        painter.setPen(quiet);
        painter.drawText(cell.adjusted(indent, 0, 0, 0), int(Qt::AlignVCenter) | Qt::TextWordWrap, text);
        return QPointF(cell.left(), cell.center().y());
    };
    item(0, 0, tr("Amble names people by their outline and movement as they walk, never by their face."));
    const QPointF wheel =
        item(1, 3.4 * line, tr("Each colour is a direction in which a part of the body moves. White is still."));
    overlays::drawWheel(painter, QRectF(wheel.x(), wheel.y() - 1.4 * line, 2.8 * line, 2.8 * line));
    const QPointF bars =
        item(2, 4.7 * line, tr("A bar shows how alike two walks are. Only past the white mark is a name given."));
    drawScore(painter, {bars.x(), bars.y() - 0.9 * line, 4 * line, line / 2}, 0.85F, 0.6F, nameColour);
    drawScore(painter, {bars.x(), bars.y() + 0.4 * line, 4 * line, line / 2}, 0.35F, 0.6F, guessColour);
}

void MatchBoard::draw(QPainter& painter, QSize screen, const WatchView& view, double seconds, bool blur) {
    choose(view.people);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const int letter = letterSize(screen);
    QFont font = painter.font();
    font.setPixelSize(letter);
    painter.setFont(font);
    const QRectF picture = pictureArea(screen, {view.frame.picture.cols, view.frame.picture.rows});
    drawLegend(painter, {picture.bottomLeft(), QPointF(screen.width(), screen.height())});

    const QRectF room(QPointF(picture.right() + letter, picture.top()),
                      QPointF(screen.width() - letter, picture.bottom()));
    if (m_shown.empty())
        write(painter, room, tr("Waiting for someone to walk by…"), quiet, Qt::AlignCenter, 1.4);
    const double pitch = (room.height() + letter) / double(std::max<std::size_t>(1, m_shown.size()));
    for (double top = room.top(); const Watched& person : m_shown) {
        const auto [outline, movement] = picturesOf(*person.capture, seconds);
        WalkerCard card{person, pictureOf(person.capture->clip, seconds, blur), outline, movement};
        for (const Candidate& match : person.verdict.matches | std::views::take(WalkerCard::mostMatches))
            card.matches.push_back(pictureOf(clipOf(match.enrolment), seconds, blur));
        card.draw(painter, {room.left(), top, room.width(), pitch - letter});
        top += pitch;
    }
    painter.restore();
}

} // namespace amble
