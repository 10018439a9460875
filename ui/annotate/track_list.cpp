#include "ui/annotate/track_list.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHeaderView>

namespace amble {

TrackList::TrackList(Player& player) : m_player(player) {
    named(this, "trackList", tr("Tracks"));
    setHeaderLabels({tr("Track"), tr("Frames"), tr("Hide"), tr("Lock")});
    setRootIsDecorated(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    connect(&player, &Player::changed, this, &TrackList::refresh);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && currentColumn() < Hidden)
            m_player.jumpTo(item->data(Name, Qt::UserRole).toInt());
    });
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int column) {
        if (column < Hidden)
            m_player.jumpTo(item->data(Name, Qt::UserRole).toInt());
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        m_player.setState(item->data(Name, Qt::UserRole).toInt(),
                          {item->checkState(Hidden) == Qt::Checked, item->checkState(Locked) == Qt::Checked});
    });
}

void TrackList::refresh() {
    // The rows are kept, since this can be called from a click on one.
    const QSignalBlocker quiet(this);
    int row = 0;
    for (const auto& [number, track] : m_player.annotation().tracks) {
        if (track.deleted)
            continue;
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        ++row;
        item->setText(Name, m_player.captionOf(number, track.first + track.frames().count() / 2));
        item->setData(Name, Qt::UserRole, number);
        item->setData(Name, Qt::DecorationRole, seriesColour(number));
        item->setText(Frames, QString("%1–%2").arg(track.first).arg(track.frames().last));
        item->setCheckState(Hidden, m_player.stateOf(number).hidden ? Qt::Checked : Qt::Unchecked);
        item->setCheckState(Locked, m_player.stateOf(number).locked ? Qt::Checked : Qt::Unchecked);
        if (number == m_player.track() && item != currentItem())
            setCurrentItem(item);
    }
    while (topLevelItemCount() > row)
        delete takeTopLevelItem(row);
}

} // namespace amble
