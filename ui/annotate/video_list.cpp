#include "ui/annotate/video_list.h"

#include "ui/common/post.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>

namespace amble {

class VideoList::Model final : public QAbstractTableModel {
public:
    Model(const Catalogue& catalogue, QObject* parent) : QAbstractTableModel(parent), m_catalogue(catalogue) {}

    [[nodiscard]] const std::vector<int>& ids() const { return m_ids; }
    [[nodiscard]] int rowOf(int video) const { return int(std::ranges::find(m_ids, video) - m_ids.begin()); }

    void filter(const std::string& text) {
        std::vector<int> ids;
        for (const auto& [id, video] : m_catalogue.videos)
            if (text.empty() || lowerAscii(video.record.name).contains(text))
                ids.push_back(id);
        if (ids != m_ids) {
            beginResetModel();
            m_ids = std::move(ids);
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return int(m_ids.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto entry = m_catalogue.videos.find(m_ids[index.row()]);
        if (entry == m_catalogue.videos.end())
            return {};
        const auto& [video, annotation] = entry->second;
        if (role == Qt::ToolTipRole)
            return plainTip(qs(video.absolutePath));
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 0)
            return qs(video.name);
        return annotation.walks.empty() && video.extractedWith.empty() ? QString("–")
                                                                       : QString::number(annotation.walks.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const QString heading = section == 0 ? VideoList::tr("Video") : VideoList::tr("Walks");
        return role == Qt::DisplayRole ? heading : QVariant();
    }

private:
    const Catalogue& m_catalogue;
    std::vector<int> m_ids;
};

VideoList::VideoList(Player& player, QWidget* page)
    : m_player(player), m_search(named(new QLineEdit, "findVideo", tr("Find a video"))),
      m_view(makeTable("videos", tr("Videos"))), m_model(new Model(player.document().catalogue(), this)) {
    m_search->setPlaceholderText(tr("Find a video"));
    m_search->setClearButtonEnabled(true);
    m_view->setModel(m_model);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->horizontalHeader()->setStretchLastSection(false);
    m_view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->setColumnWidth(1, fontMetrics().horizontalAdvance(tr("Walks")) + 14);
    fill(this, column({m_search, m_view}, 6));

    const auto move = [this](int by) { openRow(m_model->rowOf(m_player.video().id) + by); };
    makeAction(page, "nextVideo", tr("Next video"), {Qt::Key_PageDown}, [=] { move(1); });
    makeAction(page, "previousVideo", tr("Previous video"), {Qt::Key_PageUp}, [=] { move(-1); });
    makeAction(page, "findVideo", tr("Find a video"), {QKeySequence::Find}, [this] { m_search->setFocus(); });
    m_view->addAction(
        makeAction(page, "removeVideo", tr("Remove the video from the project…"), {}, [this] { removeCurrent(); }));
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& now) {
                if (!now.isEmpty())
                    openRow(now.first().top());
            });
    connect(m_search, &QLineEdit::textChanged, this, &VideoList::refresh);
    connect(&player.document(), &Document::changed, this, &VideoList::refresh);
    connect(&player, &Player::changed, this, &VideoList::followPlayer);
    post(this, [this] { refresh(); });
}

void VideoList::refresh() {
    m_model->filter(lowerAscii(m_search->text().trimmed().toStdString()));
    m_view->viewport()->update();
    if (m_player.video().id == 0)
        openRow(0);
    followPlayer();
}

void VideoList::followPlayer() {
    if (const QModelIndex index = m_model->index(m_model->rowOf(m_player.video().id), 0);
        index.row() != m_view->currentIndex().row())
        m_view->setCurrentIndex(index);
}

void VideoList::openRow(int row) {
    const auto& videos = m_player.document().catalogue().videos;
    if (row < 0 || row >= std::ssize(m_model->ids()) || m_model->ids()[row] == m_player.video().id ||
        !videos.contains(m_model->ids()[row]))
        return;
    const auto& [video, annotation] = videos.at(m_model->ids()[row]);
    const auto first =
        std::ranges::min_element(annotation.walks, {}, [](const auto& entry) { return entry.second.frames.first; });
    const Walk walk = first == annotation.walks.end() ? Walk() : first->second;
    m_player.open(video.id, walk.frames.first + walk.frames.count() / 2, walk.track);
}

void VideoList::removeCurrent() {
    const VideoRecord video = m_player.video();
    QMessageBox question(QMessageBox::Warning, tr("Remove the video"), {}, QMessageBox::Yes | QMessageBox::Cancel,
                         this);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("Remove %1 with its tracks and labels? This cannot be undone. The file itself stays.")
                         .arg(qs(video.name)));
    question.setDefaultButton(QMessageBox::Cancel);
    if (video.id != 0 && question.exec() == QMessageBox::Yes)
        m_player.document().startJob(tr("Removing"), [video](Project& project, Progress&) {
            project.remove(video);
            return tr("Removed %1.").arg(qs(video.name));
        });
}

} // namespace amble
