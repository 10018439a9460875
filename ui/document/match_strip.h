#pragma once

#include "ui/document/clips.h"

#include <QTimer>
#include <QWidget>

namespace amble {

/// A walk playing beside its best matches. A click, or Enter, asks for the frame that is showing.
class MatchStrip : public QWidget {
    Q_OBJECT

public:
    struct Card {
        QString title;
        QString detail;
        std::optional<bool> right; ///< Unset for the walk itself.
        VideoRecord video;         ///< Its id is 0 where there is no walk to show.
        Track boxes;
        std::shared_ptr<const Clip> clip; ///< In place of the two before.
    };

    explicit MatchStrip(Project& project);

    /// `message` shows while there are no cards.
    void setCards(std::vector<Card> cards, const QString& message = {});
    [[nodiscard]] const std::vector<Card>& cards() const { return m_cards; }
    [[nodiscard]] QRect placeOf(int card) const;

signals:
    void frameChosen(int video, int frame, const amble::Box& box);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Clip* clipOf(const Card& card);
    void open(int card);

    std::vector<Card> m_cards;
    QString m_message;
    int m_current = 0;
    QTimer m_ticker;
    Clips m_clips;
};

} // namespace amble
