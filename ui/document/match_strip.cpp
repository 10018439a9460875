#include "ui/document/match_strip.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace amble {

MatchStrip::MatchStrip(Project& project) : m_clips(project) {
    named(this, "matches", tr("A walk and its best matches"));
    setToolTip(tr("Click a picture to open that frame in Annotate."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(130);
    connect(&m_ticker, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    m_ticker.start(1000 / Clip::picturesPerSecond);
}

void MatchStrip::setCards(std::vector<Card> cards, const QString& message) {
    m_cards = std::move(cards);
    m_message = message;
    m_current = 0;
    update();
}

QRect MatchStrip::placeOf(int card) const {
    constexpr int gap = 24; // between the walk and its matches
    const int wide = std::min(190, (width() - gap) / std::max(1, int(m_cards.size())));
    return QRect(card * wide + (card > 0 ? gap : 0), 0, wide, height()).adjusted(3, 3, -3, -3);
}

const Clip* MatchStrip::clipOf(const Card& card) {
    const Box middle = card.boxes.boxes[card.boxes.boxes.size() / 2].box;
    const QString key = QString("%1 %2 %3 %4").arg(card.video.id).arg(card.boxes.first).arg(middle.x).arg(middle.y);
    return m_clips.get(key, card.video, [boxes = card.boxes] { return boxes; });
}

void MatchStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().placeholderText().color());
    if (m_cards.empty())
        painter.drawText(rect(), Qt::AlignCenter, m_message);
    const int line = fontMetrics().height();
    for (int i = 0; i < std::ssize(m_cards); ++i) {
        const Card& card = m_cards[i];
        const QRect place = placeOf(i);
        QPen border(palette().mid(), 1);
        if (card.right && (*card.right || i == 1))
            border = QPen(*card.right ? seriesColour(0) : warningColour(), 2);
        painter.setPen(hasFocus() && i == m_current ? QPen(palette().text(), 2) : border);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(place, 6, 6);
        if (card.video.id != 0 || card.clip)
            drawClip(painter, card.clip ? card.clip.get() : clipOf(card),
                     place.adjusted(6, line + 8, -6, -line - 8), palette());
        const QRect text = place.adjusted(6, 4, -6, -4);
        painter.setPen(palette().text().color());
        painter.drawText(
            text, Qt::AlignTop | Qt::AlignHCenter,
            fontMetrics().elidedText(card.title + (card.right == true ? " ✓" : ""), Qt::ElideMiddle, text.width()));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(text, Qt::AlignBottom | Qt::AlignHCenter,
                         fontMetrics().elidedText(card.detail, Qt::ElideMiddle, text.width()));
    }
}

void MatchStrip::open(int card) {
    if (card >= std::ssize(m_cards) || m_cards[card].video.id == 0)
        return;
    const Card chosen = m_cards[card];
    const Clip* clip = clipOf(chosen);
    const int frame = clip && !clip->frames.empty() ? clip->frames[clip->current()] : chosen.boxes.first;
    emit frameChosen(chosen.video.id, frame, chosen.boxes.at(frame).box);
}

void MatchStrip::mouseReleaseEvent(QMouseEvent* event) {
    for (int i = 0; i < std::ssize(m_cards); ++i)
        if (placeOf(i).contains(event->pos()))
            open(i);
}

void MatchStrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        m_current = std::clamp(m_current + (event->key() == Qt::Key_Left ? -1 : 1), 0,
                               std::max(0, int(m_cards.size()) - 1));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        open(m_current);
    else
        QWidget::keyPressEvent(event);
}

} // namespace amble
