#include "ui/dataset/walk_grid.h"

#include "ui/common/widgets.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace amble {

class WalkGrid::Delegate final : public QStyledItemDelegate {
public:
    Delegate(Document& document, WalkModel& walks, Clips& clips, QObject* parent)
        : QStyledItemDelegate(parent), m_document(document), m_walks(walks), m_clips(clips) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return Clip::size + QSize(12, 12 + 2 * option.fontMetrics.height());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const WalkId id = m_walks.walkAt(index.row());
        if (!m_document.catalogue().contains(id))
            return;
        const VideoRecord& video = m_document.catalogue().videos.at(id.video).record;
        const Walk& walk = m_document.catalogue().walk(id);
        const QString key =
            QString("%1 %2 %3 %4").arg(id.video).arg(walk.track).arg(walk.frames.first).arg(walk.frames.last);
        const Clip* clip = m_clips.get(key, video, [&project = m_document.project(), id] {
            const Annotation annotation = project.annotation(id.video);
            return annotation.boxesOf(annotation.walks.at(id.number));
        });
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        painter->setOpacity(walk.excluded ? 0.35 : 1);
        const QRect picture(option.rect.topLeft() + QPoint(6, 6), Clip::size);
        drawClip(*painter, clip, picture, option.palette);
        const std::string person = labelOf(m_document.catalogue().labels(id), "person");
        const auto fitted = [&](const QString& text) {
            return option.fontMetrics.elidedText(text, Qt::ElideMiddle, picture.width());
        };
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(QRect(picture.bottomLeft() + QPoint(0, 3), option.rect.bottomRight()),
                          fitted(person.empty() ? WalkGrid::tr("(no person)") : qs(person)) + '\n' +
                              fitted(qs(video.name)));
        painter->restore();
    }

private:
    Document& m_document;
    WalkModel& m_walks;
    Clips& m_clips;
};

WalkGrid::WalkGrid(Document& document, WalkModel& walks) : m_clips(document.project()) {
    named(this, "walkGrid", tr("Walks as thumbnails"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(2000);
    setSelectionMode(ExtendedSelection);
    setSelectionBehavior(SelectRows);
    setItemDelegate(new Delegate(document, walks, m_clips, this));
    setModel(&walks);
    connect(&m_ticker, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    m_ticker.start(1000 / Clip::picturesPerSecond);
    // Boxes are edited while the grid is out of sight.
    connect(&document, &Document::changed, this, [this] {
        if (!isVisible())
            m_clips.clear();
    });
}

} // namespace amble
